<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { computed, onScopeDispose } from 'vue';
import { RouterLink } from 'vue-router';
import { LEVELS } from '#engine/training/skills';
import { phrase } from '#engine/language';
import { DRILL_GROUPS, DRILL_NAMES, LEVEL_NAMES } from '#engine/training/words';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import { useSettings } from '../shared/settings';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { runName, TIMED_SECONDS } from './drill-run';
import MasteryView from './MasteryView.vue';
import PausedRuns from './PausedRuns.vue';
import TodayTile from './TodayTile.vue';

const training = useTraining();
const settings = useSettings();
const language = useLanguage();
const text = useText({
  title: { en: 'Drills', de: 'Übungen' },
  level: { en: 'Difficulty', de: 'Schwierigkeit' },
  timed: phrase(
    (name: string) => `${name} Timed run of ${TIMED_SECONDS / 60} minutes`,
    (name) => `${name} Auf Zeit, ${TIMED_SECONDS / 60} Minuten`,
  ),
  best: { en: 'best', de: 'Rekord' },
});
void training.refresh();
// Midnight may pass while this screen is open.
const refresher = window.setInterval(() => void training.refresh(), 60_000);
onScopeDispose(() => window.clearInterval(refresher));
const level = computed({
  get: () => settings.values.drillLevel,
  set: (drillLevel) => void settings.change({ drillLevel }),
});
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
    <TodayTile />
    <PausedRuns />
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
