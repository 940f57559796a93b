<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import type { Answer as Reply } from '#electron/contract';
import type { Answer, Feedback } from '#engine/training/puzzle';
import { phrase } from '#engine/words/language';
import KeyButton from '../components/KeyButton.vue';
import QuestionView from '../components/question/QuestionView.vue';
import RichText from '../components/RichText.vue';
import { call } from '../shared/api';
import { useLanguage, useText, useWorded } from '../shared/text';
import { useTraining } from '../shared/training';

const { id } = defineProps<{ id: string }>();
const training = useTraining();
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
  practise: { en: 'Practise this', de: 'Das üben' },
  play: { en: 'To the practice table', de: 'Zum Übungstisch' },
  back: { en: 'Step back', de: 'Schritt zurück' },
  show: { en: 'Show the answer', de: 'Lösung zeigen' },
  all: { en: 'All lessons', de: 'Alle Lektionen' },
});
void training.refresh();

const shown = shallowRef<{ id: string; step: number; question: Reply<'lesson.question'> } | null>(null);
const feedback = shallowRef<Feedback | null>(null);
const revealed = shallowRef(false);
const place = computed(() => training.lessons.findIndex((each) => each.id === shown.value?.id));
const lesson = computed(() => training.lessons[place.value]);
const following = computed(() => training.lessons[place.value + 1]);
const drilled = computed(() => lesson.value?.teaches.find(training.isDrilled));

async function open(step: number): Promise<void> {
  shown.value = { id, step, question: await call('lesson.question', { lesson: id, step }) };
  feedback.value = null;
}
watch(
  () => id,
  () => open(0),
  { immediate: true },
);

async function answer(given: Answer, reveals = false): Promise<void> {
  revealed.value = reveals;
  if (shown.value) feedback.value = await call('lesson.answer', { lesson: id, step: shown.value.step, answer: given });
}
</script>

<template>
  <QuestionView
    v-if="shown && lesson"
    :key="`${shown.id} ${shown.step}`"
    :question="shown.question"
    :feedback="feedback"
    retry
    :revealed="revealed"
    :lead="`${shown.step === 0 ? `${lesson.title[language]}. ` : ''}${worded(shown.question.say)}`"
    :closing="shown.step + 1 < lesson.stepCount ? '' : text.finished"
    :data-step="shown.step"
    @answer="answer"
  >
    <div class="intro">
      <p class="eyebrow">{{ text.step(shown.step + 1, lesson.stepCount) }}</p>
      <h1>{{ lesson.title[language] }}</h1>
      <p><RichText :text="worded(shown.question.say)" /></p>
    </div>
    <template #onward>
      <KeyButton
        v-if="shown.step + 1 < lesson.stepCount"
        class="primary"
        shortcut="Enter"
        @press="open(shown.step + 1)"
        >{{ text.onward }}</KeyButton
      >
      <template v-else>
        <strong class="good">{{ text.finished }}</strong>
        <RouterLink v-if="drilled" class="button" :to="`/drills/${drilled}`">{{ text.practise }}</RouterLink>
        <KeyButton
          class="primary"
          shortcut="Enter"
          @press="router.push(following ? `/learn/${following.id}` : '/play')"
        >
          {{ following ? `${text.next}: ${following.title[language]}` : text.play }}
        </KeyButton>
      </template>
    </template>
    <template #tools>
      <RouterLink class="button compact" to="/learn">{{ text.all }}</RouterLink>
      <button v-if="feedback?.whyWrong" class="button compact" @click="answer(feedback.solution, true)">
        {{ text.show }}
      </button>
      <button v-else-if="shown.step > 0" class="button compact" @click="open(shown.step - 1)">{{ text.back }}</button>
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
