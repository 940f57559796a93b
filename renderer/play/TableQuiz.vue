<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Answer, Feedback, Question } from '#engine/training/puzzle';
import KeyButton from '../components/KeyButton.vue';
import QuestionView from '../components/question/QuestionView.vue';
import { call } from '../shared/api';
import { useSettings } from '../shared/settings';
import { useText } from '../shared/text';

defineProps<{ question: Question }>();
defineEmits<{ done: [] }>();
const settings = useSettings();
const text = useText({
  title: { en: 'A question first', de: 'Erst eine Frage' },
  onward: { en: 'Play on', de: 'Weiterspielen' },
  skip: { en: 'Skip', de: 'Überspringen' },
  stop: { en: 'Stop asking', de: 'Nicht mehr fragen' },
});
const feedback = shallowRef<Feedback | null>(null);
let answered = false;

async function answer(given: Answer): Promise<void> {
  if (answered) return;
  answered = true;
  feedback.value = await call('quiz.answer', { answer: given });
}
</script>

<template>
  <QuestionView :question="question" :feedback="feedback" @answer="answer">
    <h1>{{ text.title }}</h1>
    <template #onward
      ><KeyButton class="primary" shortcut="Enter" @press="$emit('done')">{{ text.onward }}</KeyButton></template
    >
    <template #tools>
      <KeyButton class="compact" shortcut="s" @press="$emit('done')">{{ text.skip }}</KeyButton>
      <KeyButton class="compact" shortcut="a" @press="settings.change({ askMe: false })">{{ text.stop }}</KeyButton>
    </template>
  </QuestionView>
</template>

<style scoped>
h1 {
  font-size: 1.25rem;
}
</style>
