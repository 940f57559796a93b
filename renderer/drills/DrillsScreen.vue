<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { LEVELS } from '#engine/training/skills';
import { phrase } from '#engine/words/language';
import { DRILL_GROUPS, DRILL_NAMES, LEVEL_NAMES } from '#engine/words/training';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import { useSettings } from '../shared/settings';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { runName, TIMED_SECONDS, TODAY } from './drill-run';
import MasteryView from './MasteryView.vue';

const training = useTraining();
const settings = useSettings();
const language = useLanguage();
const text = useText({
  title: { en: 'Drills', de: 'Übungen' },
  today: { en: 'Today’s practice', de: 'Heutige Übung' },
  due: phrase(
    (count: number) =>
      `${count === 1 ? 'One rule is' : `${count} rules are`} up today. It takes a few minutes, with fresh cards each time.`,
    (count) =>
      `Heute ${count === 1 ? 'steht eine Regel' : `stehen ${count} Regeln`} an. Das dauert ein paar Minuten, jedes Mal mit neuen Karten.`,
  ),
  nothing: {
    en: 'Nothing more is due today. Any drill below can be played without end.',
    de: 'Heute steht nichts mehr an. Jede Übung unten kannst du endlos spielen.',
  },
  start: { en: 'Start', de: 'Los' },
  level: { en: 'Difficulty', de: 'Schwierigkeit' },
  timed: phrase(
    (name: string) => `${name} Timed run of ${TIMED_SECONDS / 60} minutes`,
    (name) => `${name} Auf Zeit, ${TIMED_SECONDS / 60} Minuten`,
  ),
  best: { en: 'best', de: 'Rekord' },
});
void training.refresh();
const level = computed({
  get: () => settings.values.drillLevel,
  set: (drillLevel) => void settings.change({ drillLevel }),
});
const due = computed(() => training.overview?.today.length ?? 0);
</script>

<template>
  <div class="page stack">
    <div class="row">
      <h1>{{ text.title }}</h1>
      <ChoiceGroup
        v-model="level"
        class="push"
        :label="text.level"
        :choices="LEVELS.map((value) => ({ value, name: LEVEL_NAMES[value][language] }))"
      />
    </div>
    <section class="tile today">
      <div>
        <h2>{{ text.today }}</h2>
        <p class="muted">{{ !training.overview ? '…' : due > 0 ? text.due(due) : text.nothing }}</p>
      </div>
      <RouterLink v-if="due > 0" class="button primary push" :to="`/drills/${TODAY}`">{{ text.start }}</RouterLink>
    </section>
    <div class="groups">
      <section v-for="({ title, drills }, index) in DRILL_GROUPS" :key="index" class="tile">
        <h2>{{ title[language] }}</h2>
        <ul>
          <li v-for="drill in drills" :key="drill">
            <RouterLink class="name" :to="`/drills/${drill}?level=${level}`" :data-drill="drill">{{
              DRILL_NAMES[drill][language]
            }}</RouterLink>
            <span v-if="training.overview?.bests[runName(drill, level)]" class="muted small"
              >{{ text.best }} {{ training.overview.bests[runName(drill, level)] }}</span
            >
            <RouterLink
              class="muted"
              :to="`/drills/${drill}?level=${level}&timed`"
              :aria-label="text.timed(`${DRILL_NAMES[drill][language]} –`)"
              ><span class="timer" :title="text.timed('').trim()"><Timer /></span
            ></RouterLink>
          </li>
        </ul>
      </section>
    </div>
    <MasteryView v-if="training.overview" :mastery="training.overview.mastery" />
  </div>
</template>

<style scoped>
.today {
  flex-direction: row;
  align-items: center;
  border-color: var(--accent-text);
  background: var(--accent-wash);
}

.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 1rem;
}

li {
  display: flex;
  align-items: center;
  margin-inline: -0.5rem;
}

li a {
  display: flex;
  padding: 0.42rem 0.5rem;
  border-radius: 0.5rem;
}

li a:hover {
  background: var(--raised);
}

.name {
  flex: 1;
}

.timer {
  display: flex;
}
</style>
