<script setup lang="ts">
import { computed, watch } from 'vue';
import { useRouter } from 'vue-router';
import { GAMES } from '#engine/games/games';
import { ROTATIONS } from '#engine/games/rotations';
import { phrase } from '#engine/language';
import KeyButton from '../components/KeyButton.vue';
import QuestionView from '../components/question/QuestionView.vue';
import RichText from '../components/RichText.vue';
import { useDrills } from '../drills/drills-store';
import { useLanguage, useText, useWorded } from '../shared/text';
import { useTraining } from '../shared/training';
import { useGoals } from './goals-store';
import { isSolved, useLessons } from './lessons-store';

const { id } = defineProps<{ id: string }>();
const training = useTraining();
const lessons = useLessons();
const goals = useGoals();
const drills = useDrills();
const router = useRouter();
const language = useLanguage();
const worded = useWorded();
const text = useText({
  step: phrase(
    (step: number, of: number) => `Step ${step} of ${of}`,
    (step, of) => `Schritt ${step} von ${of}`,
  ),
  onward: { en: 'Continue', de: 'Weiter' },
  finished: { en: 'Lesson done!', de: 'Lektion geschafft!' },
  next: { en: 'Next', de: 'Weiter' },
  nextLesson: { en: 'Next lesson', de: 'Nächste Lektion' },
  practise: { en: 'Practise this', de: 'Das üben' },
  play: phrase(
    (game: string) => `Play ${game}`,
    (game) => `${game} spielen`,
  ),
  back: { en: 'Step back', de: 'Schritt zurück' },
  show: { en: 'Show the answer', de: 'Lösung zeigen' },
  again: { en: 'Start again', de: 'Von vorn' },
  toDrill: { en: 'Back to the drill', de: 'Zurück zur Übung' },
  all: { en: 'All lessons', de: 'Alle Lektionen' },
  path: { en: 'Your path', de: 'Dein Weg' },
});

const step = computed(() => lessons.stepOf(id));
const lesson = computed(() => training.lessons.find((each) => each.id === id));
const chapters = computed(() => training.overview?.chapters ?? []);
const chapter = computed(() => chapters.value.find((each) => each.lessons.some((one) => one.id === id)));
const isOnPath = computed(() => goals.steps.some((each) => each.id === id));
/** Off the chosen path, the beginner's course runs on from chapter to chapter, and a further chapter stands alone. */
const following = computed(() => {
  if (isOnPath.value) return goals.after(id);
  const own = chapter.value;
  const run = (own?.further ? [own] : chapters.value.filter(({ further }) => !further)).flatMap((each) => each.lessons);
  return run[run.findIndex((each) => each.id === id) + 1];
});
/** An activity is explained on the Learn screen before it begins. */
const isActivityNext = computed(() => following.value && 'activity' in following.value);
const toTable = computed(() => {
  const game = isActivityNext.value ? undefined : lesson.value?.leadsTo;
  return game && { path: `/play?set-up=${game}`, name: text.value.play({ ...GAMES, ...ROTATIONS }[game].name) };
});
/** A further lesson is practised in its own game. */
const toDrill = computed(() => {
  const own = chapter.value?.further ? lesson.value?.game : undefined;
  const skill = lesson.value?.teaches.find((each) => training.isDrilled(each, own));
  const game = own ?? (skill && training.gameFor(skill));
  return skill && `/drills/${skill}${game ? `?game=${game}` : ''}`;
});
const isLastStep = computed(() => step.value?.number === (lesson.value?.stepCount ?? 0) - 1);
const isFinished = computed(() => isLastStep.value && step.value !== undefined && isSolved(step.value));
const wayBack = computed(() => drills.wayBackFrom(`/learn/${id}`));
const overview = computed(() => (goals.path ? text.value.path : text.value.all));
const afterwards = computed(() => {
  if (wayBack.value) return { path: wayBack.value, name: text.value.toDrill };
  if (!following.value) return toTable.value ?? { path: '/learn', name: overview.value };
  // Beside the button that leads to the table, there is no room for the lesson's title.
  const name = toTable.value ? text.value.nextLesson : `${text.value.next}: ${following.value.title[language.value]}`;
  return { path: isActivityNext.value ? '/learn' : `/learn/${following.value.id}`, name };
});
watch(() => id, lessons.open, { immediate: true });
watch(() => id, training.refresh, { immediate: true });

/** A finished lesson that is left by its own buttons begins afresh next time. */
async function leave(path: string): Promise<void> {
  const finished = isFinished.value && id;
  await router.push(path);
  if (finished) lessons.forget(finished);
}

function restart(): Promise<void> {
  lessons.forget(id);
  return lessons.open(id);
}
</script>

<template>
  <QuestionView
    v-if="step && lesson"
    :key="`${id} ${step.number}`"
    :question="step.question"
    :draft="step.draft"
    :feedback="step.feedback"
    retry
    :revealed="step.revealed"
    :lead="`${step.number === 0 ? `${lesson.title[language]}. ` : ''}${worded(step.question.say)}`"
    :closing="isLastStep ? text.finished : ''"
    :data-step="step.number"
    @answer="lessons.answer(id, $event)"
  >
    <div class="intro">
      <p class="eyebrow">{{ text.step(step.number + 1, lesson.stepCount) }}</p>
      <h1>{{ lesson.title[language] }}</h1>
      <p><RichText :text="worded(step.question.say)" /></p>
    </div>
    <template #onward>
      <KeyButton v-if="!isLastStep" class="primary" shortcut="Enter" @press="lessons.goTo(id, step.number + 1)">{{
        text.onward
      }}</KeyButton>
      <template v-else>
        <strong class="good">{{ text.finished }}</strong>
        <button v-if="toDrill && !wayBack" class="button" @click="leave(toDrill)">
          {{ text.practise }}
        </button>
        <button v-if="toTable && following && !wayBack" class="button" @click="leave(toTable.path)">
          {{ toTable.name }}
        </button>
        <KeyButton class="primary" shortcut="Enter" @press="leave(afterwards.path)">{{ afterwards.name }}</KeyButton>
      </template>
    </template>
    <template #tools>
      <button v-if="wayBack && !isFinished" class="button compact" @click="leave(wayBack)">{{ text.toDrill }}</button>
      <button v-else class="button compact" @click="leave('/learn')">{{ overview }}</button>
      <button
        v-if="step.feedback?.whyWrong"
        class="button compact"
        @click="lessons.answer(id, step.feedback.solution, true)"
      >
        {{ text.show }}
      </button>
      <button v-else-if="isFinished" class="button compact" @click="$event.detail < 2 && restart()">
        {{ text.again }}
      </button>
      <button
        v-else-if="step.number > 0"
        class="button compact"
        @click="$event.detail < 2 && lessons.goTo(id, step.number - 1)"
      >
        {{ text.back }}
      </button>
    </template>
  </QuestionView>
</template>

<style scoped>
.intro {
  display: grid;
  gap: 0.3rem;
}

h1 {
  font-size: 1.25rem;
}
</style>
