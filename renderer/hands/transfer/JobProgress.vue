<script setup lang="ts">
import { phrase } from '#engine/language';
import { call } from '../../shared/api';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import { useTransfers } from './transfer-store';

const transfers = useTransfers();
const settings = useSettings();
const text = useText({
  hands: phrase(
    (count: string) => `${count} hands so far`,
    (count) => `Bisher ${count} Hände`,
  ),
  progress: { en: 'Progress', de: 'Fortschritt' },
  cancel: { en: 'Cancel', de: 'Abbrechen' },
});
</script>

<template>
  <section v-if="transfers.progress" class="job row" :aria-label="text.progress">
    <progress :value="transfers.progress.done" :aria-label="text.progress" />
    <span class="muted small">{{ text.hands(transfers.progress.hands.toLocaleString(settings.numberLocale)) }}</span>
    <button class="button compact" @click="call('library.cancel', null)">{{ text.cancel }}</button>
  </section>
</template>

<style scoped>
.job {
  gap: 1rem;
  padding: 0.35rem 1.2rem;
  border-top: 1px solid var(--line);
  background: var(--panel);
  font-variant-numeric: tabular-nums;
}

progress {
  flex: 1;
}
</style>
