<script setup lang="ts">
import { computed, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { phrase } from '#engine/words/language';
import { DRILL_NAMES, LEVEL_NAMES } from '#engine/words/training';
import KeyButton from '../components/KeyButton.vue';
import QuestionView from '../components/question/QuestionView.vue';
import { announce } from '../shared/announcements';
import { useSpokenCountdown } from '../shared/countdown';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { type RunPlan, TODAY, useDrillRun } from './drill-run';

const { plan } = defineProps<{ plan: RunPlan }>();
const { current, feedback, score, remaining, secondsLeft, ending, answer, next } = useDrillRun(plan);
useSpokenCountdown(secondsLeft);
const training = useTraining();
const language = useLanguage();
const text = useText({
  today: { en: 'Today’s practice', de: 'Heutige Übung' },
  score: phrase(
    (right: number, asked: number) => `${right} of ${asked} right`,
    (right, asked) => `${right} von ${asked} richtig`,
  ),
  more: phrase(
    (count: number) => `${count} more to go`,
    (count) => `noch ${count}`,
  ),
  repeat: {
    en: 'A repeat: the same rule as before, with new cards.',
    de: 'Eine Wiederholung: dieselbe Regel wie zuvor, mit neuen Karten.',
  },
  next: { en: 'Next question', de: 'Nächste Frage' },
  finish: { en: 'Finish', de: 'Abschließen' },
  lesson: { en: 'The lesson on this', de: 'Zur Lektion' },
  all: { en: 'All drills', de: 'Alle Übungen' },
  done: { en: 'Done for today', de: 'Für heute geschafft' },
  tomorrow: {
    en: 'Each rule comes back when it is due: soon if you missed it, later if you knew it.',
    de: 'Jede Regel kommt wieder, wenn sie fällig ist: bald nach einem Fehler, später, wenn du sie konntest.',
  },
  timeUp: { en: 'Time is up', de: 'Die Zeit ist um' },
  record: { en: 'That is a new personal best!', de: 'Das ist deine neue Bestleistung!' },
  best: phrase(
    (best: number) => `Your best is ${best}.`,
    (best) => `Deine Bestleistung: ${best}.`,
  ),
});
const verdict = computed(() => {
  if (!ending.value) return '';
  if (!plan.timed) return text.value.tomorrow;
  return score.value.right > ending.value.best ? text.value.record : text.value.best(ending.value.best);
});
watch(ending, () => {
  const { right, asked } = score.value;
  announce(asked > 0 ? text.value.score(right, asked) : '', verdict.value);
});
</script>

<template>
  <div v-if="ending" class="empty">
    <h1>{{ plan.timed ? text.timeUp : text.done }}</h1>
    <h2 v-if="score.asked > 0">{{ text.score(score.right, score.asked) }}</h2>
    <p>{{ verdict }}</p>
    <RouterLink class="button primary" to="/drills">{{ text.all }}</RouterLink>
  </div>
  <QuestionView
    v-else-if="current"
    :key="current.seed"
    :question="current.question"
    :feedback="feedback"
    :data-seed="current.seed"
    @answer="answer"
  >
    <div>
      <p class="eyebrow">{{ plan.topic === TODAY ? text.today : LEVEL_NAMES[current.level][language] }}</p>
      <h1>{{ DRILL_NAMES[current.question.drill][language] }}</h1>
      <p class="muted">
        {{
          [score.asked > 0 && text.score(score.right, score.asked), remaining && text.more(remaining)]
            .filter(Boolean)
            .join(' · ')
        }}
        <strong v-if="secondsLeft !== null" role="timer" class="chip"
          >{{ Math.floor(secondsLeft / 60) }}:{{ String(secondsLeft % 60).padStart(2, '0') }}</strong
        >
      </p>
      <p v-if="current.isRepeat" class="muted small">{{ text.repeat }}</p>
    </div>
    <template #onward>
      <RouterLink
        v-if="feedback?.whyWrong && training.lessonFor(feedback.skill)"
        class="button"
        :to="`/learn/${training.lessonFor(feedback.skill)}`"
        >{{ text.lesson }}</RouterLink
      >
      <KeyButton class="primary" shortcut="Enter" @press="next">{{
        remaining === 0 ? text.finish : text.next
      }}</KeyButton>
    </template>
    <template #tools
      ><RouterLink class="button compact" to="/drills">{{ text.all }}</RouterLink></template
    >
  </QuestionView>
</template>

<style scoped>
.panel h1 {
  font-size: 1.25rem;
}
</style>
