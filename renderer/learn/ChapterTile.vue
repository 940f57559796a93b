<script setup lang="ts">
import { Circle, CircleCheck } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { GAMES } from '#engine/games/games';
import { phrase } from '#engine/language';
import type { ChapterOutline } from '#engine/training/syllabus';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { useLessons } from './lessons-store';

/** Only the chapters of the beginner's path have a `number`. */
defineProps<{ chapter: ChapterOutline; number?: number }>();
const training = useTraining();
const visits = useLessons();
const language = useLanguage();
const text = useText({
  step: phrase(
    (step: number, of: number) => `step ${step} of ${of}`,
    (step, of) => `Schritt ${step} von ${of}`,
  ),
  done: { en: 'done', de: 'geschafft' },
  buildsOn: phrase(
    (game: string) => `Builds on ${game}`,
    (game) => `Baut auf ${game} auf`,
  ),
});
</script>

<template>
  <section class="tile">
    <div>
      <component :is="chapter.further ? 'h3' : 'h2'" class="title">
        <span v-if="number" class="muted">{{ number }}.</span> {{ chapter.title[language] }}
      </component>
      <p v-if="chapter.buildsOn" class="muted small">{{ text.buildsOn(GAMES[chapter.buildsOn].name) }}</p>
    </div>
    <ol>
      <li v-for="lesson in chapter.lessons" :key="lesson.id">
        <RouterLink :to="`/learn/${lesson.id}`" :class="{ done: training.isDone(lesson) }">
          <CircleCheck
            v-if="training.isDone(lesson)"
            class="good"
            role="img"
            :aria-hidden="false"
            :aria-label="text.done"
          />
          <Circle v-else class="muted" />
          {{ lesson.title[language] }}
          <span v-if="visits.leftAt(lesson)" class="muted small push left-at">{{
            text.step(visits.leftAt(lesson), lesson.stepCount)
          }}</span>
        </RouterLink>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.title {
  font-size: 1.25rem;
  line-height: 1.25;
}

section {
  margin-bottom: 1rem;
  break-inside: avoid;
}

li a {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  margin-inline: -0.5rem;
  padding: 0.3rem 0.5rem;
  border-radius: 0.5rem;
}

.left-at {
  white-space: nowrap;
}

li a:hover {
  background: var(--raised);
}
</style>
