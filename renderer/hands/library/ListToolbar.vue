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
/** Where the list has not been counted, its loaded rows give a lower bound. */
const allBut = (count: number): string =>
  ((page.total ?? page.rows.length) - count).toLocaleString(settings.numberLocale) + (page.total === null ? '+' : '');
const tickedCount = computed(() => {
  const { all, except } = library.ticks;
  return all ? allBut(except.length) : String(except.length);
});
const anyTicked = computed(() => tickedCount.value !== '0');
const allTicked = computed(() => tickedCount.value === allBut(0));
</script>

<template>
  <div class="toolbar row">
    <input
      type="checkbox"
      :aria-label="text.all"
      :title="text.all"
      :checked="allTicked"
      :indeterminate="anyTicked && !allTicked"
      @change="library.tickAll(!allTicked)"
    />
    <span class="count" role="status">{{ anyTicked ? text.selected(tickedCount) : text.hands(allBut(0)) }}</span>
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
