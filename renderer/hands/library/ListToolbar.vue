<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide, Download, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { HandPage } from '#electron/contract';
import { phrase } from '#engine/words/language';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import ExportDialog from '../transfer/ExportDialog.vue';
import { FIELD_NAMES } from './field-names';
import { useLibrary } from './library-store';

const { page } = defineProps<{ page: HandPage }>();
const library = useLibrary();
const settings = useSettings();
const text = useText({
  ...FIELD_NAMES,
  all: { en: 'Select all that match', de: 'Alle passenden auswählen' },
  hands: phrase(
    (count: string) => `${count} ${count === '1' ? 'hand' : 'hands'}`,
    (count) => `${count} ${count === '1' ? 'Hand' : 'Hände'}`,
  ),
  selected: phrase(
    (count: string) => `${count} selected`,
    (count) => `${count} ausgewählt`,
  ),
  sort: { en: 'Sort by', de: 'Sortieren nach' },
  descending: { en: 'Descending; click to reverse', de: 'Absteigend; zum Umkehren klicken' },
  ascending: { en: 'Ascending; click to reverse', de: 'Aufsteigend; zum Umkehren klicken' },
  export: { en: 'Export', de: 'Exportieren' },
  delete: { en: 'Delete', de: 'Löschen' },
});
const exporting = ref(false);
const total = computed(() =>
  page.total === null
    ? `${page.rows.length.toLocaleString(settings.numberLocale)}+`
    : page.total.toLocaleString(settings.numberLocale),
);
const anyTicked = computed(() => library.ticked.length > 0);
</script>

<template>
  <div class="toolbar row">
    <input
      type="checkbox"
      :aria-label="text.all"
      :title="text.all"
      :checked="library.ticked === 'all'"
      :indeterminate="anyTicked && library.ticked !== 'all'"
      @change="library.ticked = library.ticked === 'all' ? [] : 'all'"
    />
    <span class="count" role="status">{{
      anyTicked ? text.selected(library.ticked === 'all' ? total : String(library.ticked.length)) : text.hands(total)
    }}</span>
    <template v-if="anyTicked">
      <button class="button compact" @click="exporting = true"><Download />{{ text.export }}</button>
      <button class="button compact" @click="library.remove(library.selection)"><Trash2 />{{ text.delete }}</button>
    </template>
    <select v-model="library.order" class="field push small" :aria-label="text.sort" :title="text.sort">
      <option v-for="(_, field) in FIELD_NAMES" :key="field" :value="field">{{ text[field] }}</option>
    </select>
    <button
      class="button compact"
      :aria-label="library.descending ? text.descending : text.ascending"
      :title="library.descending ? text.descending : text.ascending"
      @click="library.descending = !library.descending"
    >
      <component :is="library.descending ? ArrowDownWideNarrow : ArrowUpNarrowWide" />
    </button>
    <ExportDialog v-if="exporting" :selection="library.selection" @close="exporting = false" />
  </div>
</template>

<style scoped>
.toolbar {
  padding: 0.55rem 1rem 0.55rem 1.2rem;
  border-bottom: 1px solid var(--line);
}

.count {
  margin-inline: 0.35rem;
}
</style>
