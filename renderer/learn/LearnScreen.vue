<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { phrase } from '#engine/language';
import type { ChapterOutline, LessonOutline } from '#engine/training/syllabus';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import ChapterTile from './ChapterTile.vue';
import { useLessons } from './lessons-store';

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
  further: { en: 'Further games', de: 'Weitere Spiele' },
  furtherLead: phrase(
    (done: number, all: number) =>
      `For later: each chapter shows only what differs from a game that you know. ${done} of ${all} done.`,
    (done, all) =>
      `Für später: Jedes Kapitel zeigt nur, was anders ist als in einem Spiel, das du schon kennst. ${done} von ${all} geschafft.`,
  ),
});
void training.refresh();

/** The beginner's path and the further games each count their own progress. */
function partOf(chapters: ChapterOutline[] = []): {
  chapters: ChapterOutline[];
  lessons: LessonOutline[];
  done: number;
} {
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  return { chapters, lessons, done: lessons.filter(training.isDone).length };
}
const path = computed(() => partOf(training.overview?.chapters.filter((chapter) => !chapter.further)));
const further = computed(() => partOf(training.overview?.chapters.filter((chapter) => chapter.further)));

/** The lesson that is under way, or the first open one: of a further chapter just visited, else of the path. */
const next = computed(() => {
  const visited = further.value.chapters.find(({ lessons }) => lessons.some(({ id }) => id === visits.latest));
  return (
    training.lessons.find((lesson) => lesson.id === visits.latest && visits.leftAt(lesson)) ??
    [...(visited?.lessons.some(training.isDone) ? visited.lessons : []), ...path.value.lessons].find(
      (lesson) => !training.isDone(lesson),
    )
  );
});
const isAtStart = computed(() => path.value.done === 0 && next.value === path.value.lessons[0]);
</script>

<template>
  <div class="page stack">
    <div class="row">
      <div>
        <h1>{{ text.title }}</h1>
        <p v-if="training.overview" class="muted">{{ text.lead(path.done, path.lessons.length) }}</p>
      </div>
      <RouterLink v-if="next" class="button primary push" :to="`/learn/${next.id}`">{{
        isAtStart && !visits.leftAt(next) ? text.start : `${text.next}: ${next.title[language]}`
      }}</RouterLink>
    </div>
    <div class="chapters">
      <ChapterTile v-for="(chapter, index) in path.chapters" :key="index" :chapter="chapter" :number="index + 1" />
    </div>
    <template v-if="training.overview">
      <div>
        <h2 class="further">{{ text.further }}</h2>
        <p class="muted">{{ text.furtherLead(further.done, further.lessons.length) }}</p>
      </div>
      <div class="chapters">
        <ChapterTile v-for="(chapter, index) in further.chapters" :key="index" :chapter="chapter" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.chapters {
  columns: 18rem;
  column-gap: 1rem;
}

.further {
  font-size: 1.5rem;
}
</style>
