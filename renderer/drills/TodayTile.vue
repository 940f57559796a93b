<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { TODAY } from './drill-run';
import { pathOf, useDrills } from './drills-store';
import TomorrowList from './TomorrowList.vue';
import { DRILL_WORDS } from './words';

const training = useTraining();
const drills = useDrills();
const text = useText({
  ...DRILL_WORDS,
  quick: {
    en: 'It takes a few minutes, with fresh cards each time.',
    de: 'Das dauert ein paar Minuten, jedes Mal mit neuen Karten.',
  },
  nothing: { en: 'Nothing more is due today.', de: 'Heute steht nichts mehr an.' },
  endless: { en: 'Any drill below can be played without end.', de: 'Jede Übung unten kannst du endlos spielen.' },
  begun: { en: 'Under way', de: 'Angefangen' },
  start: { en: 'Start', de: 'Los' },
});
const run = computed(() => drills.unfinished.find(({ plan }) => plan.topic === TODAY));
const due = computed(() => training.overview?.today.length ?? 0);
const tomorrow = computed(() => (run.value || due.value > 0 ? [] : (training.overview?.tomorrow ?? [])));
const status = computed(() => {
  const words = text.value;
  if (run.value) {
    const { score, remaining, feedback } = run.value;
    const left = (remaining ?? 0) + (feedback ? 0 : 1);
    const { right, asked } = score;
    return [words.begun, asked > 0 && words.score(right, asked), left && words.more(left)].filter(Boolean).join(' · ');
  }
  if (!training.overview) return '…';
  if (due.value > 0) return `${words.due(due.value)} ${words.quick}`;
  return tomorrow.value.length > 0 ? words.endless : `${words.nothing} ${words.endless}`;
});
</script>

<template>
  <section class="tile today">
    <div>
      <h2>{{ text.today }}</h2>
      <TomorrowList v-if="tomorrow.length > 0" :skills="tomorrow" />
      <p class="muted">{{ status }}</p>
    </div>
    <RouterLink v-if="run || due > 0" class="button primary push" :to="run ? pathOf(run.plan) : `/drills/${TODAY}`">{{
      run ? text.resume : text.start
    }}</RouterLink>
  </section>
</template>

<style scoped>
.today {
  flex-direction: row;
  align-items: center;
  border-color: var(--accent-text);
  background: var(--accent-wash);
}

.tomorrow {
  margin-block: 0.3rem 0.5rem;
}
</style>
