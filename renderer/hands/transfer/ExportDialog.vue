<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Selection } from '#electron/contract';
import AppDialog from '../../components/AppDialog.vue';
import ChoiceGroup from '../../components/ChoiceGroup.vue';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import PortabilityNotes from './PortabilityNotes.vue';
import { useTransfers } from './transfer-store';

const { selection } = defineProps<{ selection: Selection }>();
const emit = defineEmits<{ close: [] }>();
const settings = useSettings();
const transfers = useTransfers();
const text = useText({
  title: { en: 'Export hands', de: 'Hände exportieren' },
  phhs: {
    en: 'For Kicker and other poker programs. It can be imported again, with your notes, tags and stars.',
    de: 'Für Kicker und andere Pokerprogramme. Lässt sich wieder importieren, mit deinen Notizen, Stichwörtern und Sternen.',
  },
  text: {
    en: 'To read or to share: every step with its explanation.',
    de: 'Zum Lesen und Teilen: jeder Schritt mit Erklärung.',
  },
  csv: {
    en: 'For a spreadsheet: one row for each hand, with your notes.',
    de: 'Für die Tabellenkalkulation: eine Zeile pro Hand, mit deinen Notizen.',
  },
  mask: { en: 'Mask the players’ names', de: 'Namen der Spieler verbergen' },
  keepNotes: {
    en: 'Include notes and tags, which may name players',
    de: 'Notizen und Stichwörter mitgeben (können Namen enthalten)',
  },
  save: { en: 'Save…', de: 'Speichern …' },
});
const FORMATS = [
  { value: 'phhs', name: 'PHH' },
  { value: 'text', name: 'Text' },
  { value: 'csv', name: 'CSV' },
] as const;
const format = ref<(typeof FORMATS)[number]['value']>('phhs');
const maskNames = ref(settings.values.maskNames);
const keepNotes = ref(false);
const isSingle = computed(() => 'ids' in selection && selection.ids.length === 1);

function save(): void {
  const chosen = format.value === 'phhs' && isSingle.value ? 'phh' : format.value;
  void transfers.exportHands(selection, {
    format: chosen,
    language: settings.language,
    maskNames: maskNames.value,
    keepNotes: keepNotes.value,
  });
  emit('close');
}
</script>

<template>
  <AppDialog :title="text.title" @close="emit('close')">
    <ChoiceGroup v-model="format" label="Format" :choices="FORMATS" />
    <p class="muted">{{ text[format] }}</p>
    <PortabilityNotes v-if="format === 'phhs'" :selection="selection" />
    <label class="row"><input v-model="maskNames" type="checkbox" />{{ text.mask }}</label>
    <label v-if="maskNames && format !== 'text'" class="row"
      ><input v-model="keepNotes" type="checkbox" />{{ text.keepNotes }}</label
    >
    <template #actions
      ><button class="button primary" @click="save">{{ text.save }}</button></template
    >
  </AppDialog>
</template>

<style scoped>
label {
  flex-wrap: nowrap;
}
</style>
