<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { computed, onScopeDispose } from 'vue';
import { RouterLink } from 'vue-router';
import { LEVELS } from '#engine/training/skills';
import { phrase } from '#engine/language';
import { DRILL_GROUPS, drillName, LEVEL_NAMES } from '#engine/training/words';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import GameSelect from '../components/GameSelect.vue';
import DealerTile from '../dealer/DealerTile.vue';
import { useSettings } from '../shared/settings';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { runName, TIMED_SECONDS } from './drill-run';
import { pathOf } from './drills-store';
import MasteryView from './MasteryView.vue';
import PausedRuns from './PausedRuns.vue';
import TodayTile from './TodayTile.vue';

const training = useTraining();
const settings = useSettings();
const language = useLanguage();
const text = useText({
  title: { en: 'Drills', de: 'Übungen' },
  game: { en: 'Game', de: 'Spiel' },
  mix: { en: 'The first six games', de: 'Die ersten sechs Spiele' },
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
const groups = computed(() => {
  const game = training.drillGame;
  const offered = training.overview?.byGame.find((each) => each.game === game)?.drills;
  return DRILL_GROUPS.map(({ title, drills: topics }) => ({
    title: title[language.value],
    rows: topics
      .filter((topic) => !game || offered?.includes(topic))
      .map((topic) => {
        const plan = { topic, level: level.value, game };
        return {
          topic,
          name: drillName(topic, game)[language.value],
          path: pathOf({ ...plan, timed: false }),
          timedPath: pathOf({ ...plan, timed: true }),
          best: training.overview?.bests[runName(plan)],
        };
      }),
  })).filter(({ rows }) => rows.length > 0);
});
</script>

<template>
  <div class="page stack">
    <div class="row">
      <h1>{{ text.title }}</h1>
      <GameSelect v-model="training.drillGame" class="push" :label="text.game" :none="text.mix" bare />
      <ChoiceGroup
        v-model="level"
        :label="text.level"
        :choices="LEVELS.map((value) => ({ value, name: LEVEL_NAMES[value][language] }))"
      />
    </div>
    <TodayTile />
    <PausedRuns />
    <DealerTile />
    <div v-if="training.overview" class="groups">
      <section v-for="{ title, rows } in groups" :key="title" class="tile">
        <h2>{{ title }}</h2>
        <ul>
          <li v-for="{ topic, name, path, timedPath, best } in rows" :key="topic">
            <RouterLink class="name" :to="path" :data-drill="topic">{{ name }}</RouterLink>
            <span v-if="best" class="muted small">{{ text.best }} {{ best }}</span>
            <RouterLink class="muted" :to="timedPath" :aria-label="text.timed(`${name} –`)"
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
  grid-template-columns: repeat(auto-fit, minmax(max(min(17rem, 100%), 30%), 1fr));
  gap: 1rem;
}

/* Each further group has a row of its own below the three columns. */
.groups > :nth-child(n + 4) {
  grid-column: 1 / -1;
}

.groups > :nth-child(n + 4) ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  column-gap: 3rem;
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
