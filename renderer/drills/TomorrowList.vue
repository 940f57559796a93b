<script setup lang="ts">
import { RouterLink } from 'vue-router';
import type { Skill } from '#engine/training/skills';
import { skillName } from '#engine/training/words';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { DRILL_WORDS } from './words';

defineProps<{ skills: Skill[] }>();
const training = useTraining();
const language = useLanguage();
const text = useText({ ...DRILL_WORDS, lesson: { en: 'The lesson on this', de: 'Zur Lektion' } });
</script>

<template>
  <div class="tomorrow">
    <strong>{{ text.tomorrow(skills.length) }}:</strong>
    <ul>
      <li v-for="skill in skills" :key="skill">
        <RouterLink
          v-if="training.lessonFor(skill)"
          class="link"
          :to="`/learn/${training.lessonFor(skill)}`"
          :title="text.lesson"
          >{{ skillName(skill)[language] }}</RouterLink
        >
        <template v-else>{{ skillName(skill)[language] }}</template>
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 1.2rem;
}
</style>
