<script setup lang="ts">
import { Dumbbell } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { Outcome } from '#engine/review/outcome';
import { ruleOf } from '#engine/rulings/ruling';
import { skillName } from '#engine/training/words';
import { useLanguage, useText } from '../../shared/text';
import { useTraining } from '../../shared/training';

const { outcome } = defineProps<{ outcome: Outcome }>();
const training = useTraining();
const language = useLanguage();
const text = useText({ drill: { en: 'Drill', de: 'Üben' } });
if (!training.overview) void training.refresh();

/** A quarter says more about a hand than what won its other half. */
const skill = computed(() => {
  const rules = (outcome.pots[0]?.parts ?? []).flatMap(({ verdict }) => verdict.map(ruleOf)).filter(training.isDrilled);
  return rules.find((rule) => rule === 'low.quartered') ?? rules[0];
});
</script>

<template>
  <RouterLink v-if="skill" class="button compact offer" :to="`/drills/${skill}?level=2`"
    ><Dumbbell />{{ text.drill }}: {{ skillName(skill)[language] }}</RouterLink
  >
</template>

<style scoped>
.offer {
  width: 100%;
  line-height: 1.15;
  white-space: normal;
}
</style>
