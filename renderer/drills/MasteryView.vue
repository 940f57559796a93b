<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { Mastery } from '#engine/training/progress';
import { skillName } from '#engine/training/words';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { pathOf } from './drills-store';
import { DRILL_WORDS } from './words';

const { mastery } = defineProps<{ mastery: Mastery[] }>();
const training = useTraining();
const language = useLanguage();
const text = useText({
  title: { en: 'How well you know each rule', de: 'Wie gut du jede Regel kennst' },
  about: {
    en: 'A rule grows strong when you still know it days later.',
    de: 'Eine Regel sitzt, wenn du sie auch nach Tagen noch kannst.',
  },
  weak: { en: 'Weak', de: 'Wackelt' },
  growing: { en: 'Growing', de: 'Wird besser' },
  strong: { en: 'Strong', de: 'Sitzt' },
  new: { en: 'Not practised yet', de: 'Noch nicht geübt' },
  score: DRILL_WORDS.score,
  lesson: { en: 'Lesson', de: 'Lektion' },
  drill: { en: 'Drill', de: 'Üben' },
});
const groups = computed(() =>
  (['weak', 'growing', 'strong', 'new'] as const)
    .map((standing) => ({ standing, rules: mastery.filter((each) => each.standing === standing) }))
    .filter(({ rules }) => rules.length > 0),
);
</script>

<template>
  <section class="stack">
    <div>
      <h2>{{ text.title }}</h2>
      <p class="muted">{{ text.about }}</p>
    </div>
    <details
      v-for="{ standing, rules } in groups"
      :key="standing"
      class="tile"
      :open="standing !== 'new'"
      :data-standing="standing"
    >
      <summary :class="{ bad: standing === 'weak', good: standing === 'strong' }">
        {{ text[standing] }} ({{ rules.length }})
      </summary>
      <ul>
        <li v-for="{ skill, right, wrong, level } in rules" :key="skill" class="row">
          {{ skillName(skill)[language] }}
          <span class="muted small push">{{ right + wrong > 0 ? text.score(right, right + wrong) : '' }}</span>
          <RouterLink v-if="training.lessonFor(skill)" class="link" :to="`/learn/${training.lessonFor(skill)}`">{{
            text.lesson
          }}</RouterLink>
          <RouterLink class="link" :to="pathOf({ topic: skill, level, game: training.gameFor(skill), timed: false })">{{
            text.drill
          }}</RouterLink>
        </li>
      </ul>
    </details>
  </section>
</template>

<style scoped>
summary {
  font-weight: 700;
  cursor: pointer;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
  column-gap: 2.5rem;
}

li {
  gap: 0.9rem;
  padding: 0.3rem 0;
  border-top: 1px solid var(--line);
}
</style>
