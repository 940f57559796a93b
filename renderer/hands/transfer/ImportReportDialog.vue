<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { ImportReport } from '#electron/contract';
import { phrase } from '#engine/language';
import AppDialog from '../../components/AppDialog.vue';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import RefusalGroup from './RefusalGroup.vue';

const { report } = defineProps<{ report: ImportReport }>();
defineEmits<{ close: [] }>();
const settings = useSettings();
const text = useText({
  title: { en: 'Import report', de: 'Importbericht' },
  cancelled: {
    en: 'You cancelled the import. What was read until then is kept, and importing again adds the rest.',
    de: 'Du hast den Import abgebrochen. Was bis dahin gelesen wurde, bleibt; ein neuer Import ergänzt den Rest.',
  },
  added: { en: 'added', de: 'hinzugefügt' },
  duplicates: { en: 'already there', de: 'schon vorhanden' },
  refused: { en: 'refused', de: 'abgelehnt' },
  repaired: phrase(
    (count: number, shown: string) =>
      count === 1
        ? 'One hand that was already there has been repaired from a better copy. Your notes on it are kept.'
        : `${shown} hands that were already there have been repaired from better copies. Your notes on them are kept.`,
    (count, shown) =>
      count === 1
        ? 'Eine schon vorhandene Hand wurde mit einer besseren Fassung repariert. Deine Notizen dazu bleiben erhalten.'
        : `${shown} schon vorhandene Hände wurden mit besseren Fassungen repariert. Deine Notizen dazu bleiben erhalten.`,
  ),
  more: phrase(
    (count: number) => `… and ${count} more. The command “kicker import --json” lists them all.`,
    (count) => `… und ${count} weitere. Der Befehl „kicker import --json“ listet alle auf.`,
  ),
  open: { en: 'Review this hand', de: 'Diese Hand ansehen' },
  done: { en: 'Done', de: 'Fertig' },
});
const unlisted = computed(() => report.refusals.reduce((rest, { count }) => rest - count, report.refused));
</script>

<template>
  <AppDialog :title="text.title" class="report" @close="$emit('close')">
    <p v-if="report.cancelled">{{ text.cancelled }}</p>
    <div class="counts">
      <p v-for="count in ['added', 'duplicates', 'refused'] as const" :key="count" class="tile" :data-count="count">
        <strong
          :class="{ good: count === 'added' && report.added > 0, bad: count === 'refused' && report.refused > 0 }"
          >{{ report[count].toLocaleString(settings.numberLocale) }}</strong
        >
        {{ text[count] }}
      </p>
    </div>
    <p v-if="report.repaired > 0" data-count="repaired">
      {{ text.repaired(report.repaired, report.repaired.toLocaleString(settings.numberLocale)) }}
    </p>
    <ul v-if="report.refused > 0" class="refusals">
      <li v-for="(group, index) in report.refusals" :key="index"><RefusalGroup :group="group" /></li>
      <li v-if="unlisted > 0">{{ text.more(unlisted) }}</li>
    </ul>
    <template #actions>
      <RouterLink
        v-if="report.lastId && report.added + report.duplicates === 1"
        class="button"
        :to="`/hands/${report.lastId}`"
        @click="$emit('close')"
        >{{ text.open }}</RouterLink
      >
      <button class="button primary" @click="$emit('close')">{{ text.done }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.report {
  --dialog-width: 44rem;
}

.counts {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.7rem;
}

.tile {
  gap: 0;
}

strong {
  font-size: 1.7rem;
}

li {
  padding: 0.45rem 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
