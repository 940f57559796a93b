<script setup lang="ts">
import type { Answer } from '#engine/training/puzzle';
import KeyButton from '../components/KeyButton.vue';
import { emptyDraft } from '../components/question/draft';
import QuestionView from '../components/question/QuestionView.vue';
import { useSettings } from '../shared/settings';
import { useText } from '../shared/text';
import { type OpenQuiz, usePractice } from './practice-store';

const { question, feedback } = defineProps<OpenQuiz>();
const practice = usePractice();
const settings = useSettings();
const text = useText({
  title: { en: 'A question first', de: 'Erst eine Frage' },
  onward: { en: 'Play on', de: 'Weiterspielen' },
  next: { en: 'Next question', de: 'Nächste Frage' },
  skip: { en: 'Skip', de: 'Überspringen' },
  stop: { en: 'Stop asking', de: 'Nicht mehr fragen' },
});
const draft = (practice.draft.answers[question.topic] ??= emptyDraft());

async function answer(given: Answer): Promise<void> {
  if (Array.isArray(given)) await practice.answer(question, given);
}

async function goOn(): Promise<void> {
  if (feedback) practice.answered = null;
  else await practice.answer(question, null);
}
</script>

<template>
  <QuestionView :question="question" :feedback="feedback" :draft="draft" @answer="answer">
    <h1>{{ text.title }}</h1>
    <template #onward
      ><KeyButton class="primary" shortcut="Enter" @press="goOn">{{
        practice.table?.quiz ? text.next : text.onward
      }}</KeyButton></template
    >
    <template #tools>
      <KeyButton class="compact" shortcut="s" @press="goOn">{{ text.skip }}</KeyButton>
      <KeyButton class="compact" shortcut="a" @press="settings.change({ askMe: false })">{{ text.stop }}</KeyButton>
    </template>
  </QuestionView>
</template>

<style scoped>
h1 {
  font-size: 1.25rem;
}
</style>
