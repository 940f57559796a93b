<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide, Download, Trash2 } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import type { Selection } from '#electron/contract';
import { phrase } from '#engine/language';
import { call } from '../../shared/api';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import ExportDialog from '../transfer/ExportDialog.vue';
import ConfirmDeletion from './ConfirmDeletion.vue';
import { FIELD_NAMES } from './field-names';
import { handCount } from './hand-count';
import { useLibrary } from './library-store';
import TickAll from './TickAll.vue';

const library = useLibrary();
const { list } = library;
const settings = useSettings();
const text = useText({
  ...FIELD_NAMES,
  sort: { en: 'Sort by', de: 'Sortieren nach' },
  descending: { en: 'Descending; click to reverse', de: 'Absteigend; zum Umkehren klicken' },
  ascending: { en: 'Ascending; click to reverse', de: 'Aufsteigend; zum Umkehren klicken' },
  export: { en: 'Export', de: 'Exportieren' },
  delete: { en: 'Delete', de: 'Löschen' },
  question: phrase(
    (hands: string) => `Delete ${hands}?`,
    (hands) => `${hands} löschen?`,
  ),
  consequence: {
    en: 'Deleted hands go to the bin with their notes. You can put them back until you empty it.',
    de: 'Gelöschte Hände kommen mit ihren Notizen in den Papierkorb. Du kannst sie zurücklegen, bis du ihn leerst.',
  },
  toBin: { en: 'Move to the bin', de: 'In den Papierkorb' },
});
const exporting = ref(false);
const doomed = shallowRef<{ selection: Selection; hands: number } | null>(null);

/** The hands are counted afresh, and no more than these go, even if an import adds others meanwhile. */
async function askToDelete(): Promise<void> {
  const { selection } = list;
  const { hands, lastId } = await call('hands.count', selection);
  if (hands > 0) doomed.value = { selection: 'ids' in selection ? selection : { ...selection, upTo: lastId }, hands };
}

function remove(selection: Selection): void {
  doomed.value = null;
  list.tickAll(false);
  void library.remove(selection);
}
</script>

<template>
  <TickAll :list="list" />
  <template v-if="list.tickedCount !== 0">
    <button class="button compact" @click="exporting = true"><Download />{{ text.export }}</button>
    <button class="button compact" @click="askToDelete"><Trash2 />{{ text.delete }}</button>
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
  <ExportDialog v-if="exporting" :selection="list.selection" @close="exporting = false" />
  <ConfirmDeletion
    v-if="doomed"
    :question="text.question(handCount(doomed.hands, settings.numberLocale)[settings.language])"
    :consequence="text.consequence"
    :action="text.toBin"
    @confirm="doomed && remove(doomed.selection)"
    @close="doomed = null"
  />
</template>
