<script setup lang="ts">
import { Circle, CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { phrase } from '#engine/language';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { isSolved, useLessons } from './lessons-store';

const training = useTraining();
const visits = useLessons();
const language = useLanguage();
const text = useText({
  title: { en: 'Learn poker, one idea at a time', de: 'Poker lernen, Schritt für Schritt' },
  lead: phrase(
    (done: number, all: number) =>
      `Short lessons, played on the table. Take them in order or open any one. ${done} of ${all} done.`,
    (done, all) =>
      `Kurze Lektionen direkt am Tisch. Nimm sie der Reihe nach oder such dir eine aus. ${done} von ${all} geschafft.`,
  ),
  start: { en: 'Start the course', de: 'Kurs beginnen' },
  next: { en: 'Continue', de: 'Weiter' },
  step: phrase(
    (step: number, of: number) => `step ${step} of ${of}`,
    (step, of) => `Schritt ${step} von ${of}`,
  ),
  done: { en: 'done', de: 'geschafft' },
});
void training.refresh();

const isDone = (id: string): boolean => training.overview?.lessonsDone.includes(id) ?? false;
const doneCount = computed(() => training.lessons.filter(({ id }) => isDone(id)).length);

/** The step at which a lesson was left, or 0 if it is not under way. */
function leftAt({ id, stepCount }: { id: string; stepCount: number }): number {
  const step = visits.stepOf(id);
  if (!step || (step.number === 0 && !step.feedback)) return 0;
  return step.number + 1 === stepCount && isSolved(step) ? 0 : step.number + 1;
}
const next = computed(
  () =>
    training.lessons.find((lesson) => lesson.id === visits.latest && leftAt(lesson)) ??
    training.lessons.find(({ id }) => !isDone(id)),
);
</script>

<template>
  <div class="page stack">
    <div class="row">
      <div>
        <h1>{{ text.title }}</h1>
        <p v-if="training.overview" class="muted">{{ text.lead(doneCount, training.lessons.length) }}</p>
      </div>
      <RouterLink v-if="next" class="button primary push" :to="`/learn/${next.id}`">{{
        doneCount === 0 && !leftAt(next) ? text.start : `${text.next}: ${next.title[language]}`
      }}</RouterLink>
    </div>
    <div class="chapters">
      <section v-for="({ title, lessons }, index) in training.overview?.chapters" :key="index" class="tile">
        <h2>
          <span class="muted">{{ index + 1 }}.</span> {{ title[language] }}
        </h2>
        <ol>
          <li v-for="lesson in lessons" :key="lesson.id">
            <RouterLink :to="`/learn/${lesson.id}`" :class="{ done: isDone(lesson.id) }">
              <CircleCheck
                v-if="isDone(lesson.id)"
                class="good"
                role="img"
                :aria-hidden="false"
                :aria-label="text.done"
              />
              <Circle v-else class="muted" />
              {{ lesson.title[language] }}
              <span v-if="leftAt(lesson)" class="muted small push left-at">{{
                text.step(leftAt(lesson), lesson.stepCount)
              }}</span>
            </RouterLink>
          </li>
        </ol>
      </section>
    </div>
  </div>
</template>

<style scoped>
.chapters {
  columns: 18rem;
  column-gap: 1rem;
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
