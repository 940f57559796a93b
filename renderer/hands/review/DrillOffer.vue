<script setup lang="ts">
import { Dumbbell } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { Outcome } from '#engine/review/outcome';
import { ruleOf } from '#engine/rulings/ruling';
import { drillName, skillName } from '#engine/training/words';
import { pathOf } from '../../drills/drills-store';
import { useLanguage, useText } from '../../shared/text';
import { useTraining } from '../../shared/training';

const { outcome } = defineProps<{ outcome: Outcome }>();
const training = useTraining();
const language = useLanguage();
const text = useText({ drill: { en: 'Drill', de: 'Üben' } });
if (!training.overview) void training.refresh();

const offer = computed(() => {
  const { game, pots, boards } = outcome;
  const drilled = training.overview?.byGame.find((each) => each.game === game)?.skills;
  if (!drilled || (boards[0]?.hands.length ?? 0) < 2) return null;
  const rules = (pots[0]?.parts ?? [])
    .flatMap(({ verdict }) => verdict.map(ruleOf))
    .filter((rule) => drilled.includes(rule));
  // A quarter says more about a hand than what won its other half.
  const skill = rules.find((rule) => rule === 'low.quartered') ?? rules[0];
  return {
    name: skill ? skillName(skill) : drillName('who-wins'),
    path: pathOf({ topic: skill ?? 'who-wins', level: 2, game, timed: false }),
  };
});
</script>

<template>
  <RouterLink v-if="offer" class="button compact offer" :to="offer.path"
    ><Dumbbell />{{ text.drill }}: {{ offer.name[language] }}</RouterLink
  >
</template>

<style scoped>
.offer {
  width: 100%;
  line-height: 1.15;
  white-space: normal;
}
</style>
