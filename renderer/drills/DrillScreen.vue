<script setup lang="ts">
import { computed, onScopeDispose, shallowRef } from 'vue';
import { onBeforeRouteLeave, RouterLink } from 'vue-router';
import { drillName, LEVEL_NAMES } from '#engine/training/words';
import KeyButton from '../components/KeyButton.vue';
import QuestionView from '../components/question/QuestionView.vue';
import { useSpokenCountdown } from '../shared/countdown';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import { clockFace, type RunPlan, TODAY } from './drill-run';
import { useDrills } from './drills-store';
import RunEnding from './RunEnding.vue';
import { DRILL_WORDS } from './words';

const { plan } = defineProps<{ plan: RunPlan }>();
const drills = useDrills();
const training = useTraining();
const language = useLanguage();
const text = useText({
  ...DRILL_WORDS,
  repeat: {
    en: 'A repeat: the same rule as before, with new cards.',
    de: 'Eine Wiederholung: dieselbe Regel wie zuvor, mit neuen Karten.',
  },
  next: { en: 'Next question', de: 'Nächste Frage' },
  finish: { en: 'Finish', de: 'Abschließen' },
  lesson: { en: 'The lesson on this', de: 'Zur Lektion' },
});

const run = shallowRef(drills.open(plan));
useSpokenCountdown(computed(() => run.value.secondsLeft));

// The clock runs only while the question is in sight.
const clock = window.setInterval(() => document.querySelector('dialog[open]') ?? run.value.tick(), 1000);
onScopeDispose(() => window.clearInterval(clock));
onBeforeRouteLeave(({ path }) => {
  if (path.startsWith('/learn/')) drills.detour = { lessonPath: path, run: run.value };
});
</script>

<template>
  <RunEnding
    v-if="run.ending"
    :timed="plan.timed"
    :score="run.score"
    :best="run.ending.best"
    @again="run = drills.open(plan)"
  />
  <QuestionView
    v-else-if="run.current"
    :key="run.current.seed"
    :question="run.current.question"
    :draft="run.current.draft"
    :feedback="run.feedback"
    :data-seed="run.current.seed"
    @answer="run.answer"
  >
    <div>
      <p class="eyebrow">{{ plan.topic === TODAY ? text.today : LEVEL_NAMES[run.current.level][language] }}</p>
      <h1>{{ drillName(run.current.question.drill, run.current.question.table.hand.setup.game)[language] }}</h1>
      <p class="muted">
        {{
          [
            run.score.asked > 0 && text.score(run.score.right, run.score.asked),
            run.remaining && text.more(run.remaining),
          ]
            .filter(Boolean)
            .join(' · ')
        }}
        <strong v-if="run.secondsLeft !== null" role="timer" class="chip">{{ clockFace(run.secondsLeft) }}</strong>
      </p>
      <p v-if="run.current.isRepeat" class="muted small">{{ text.repeat }}</p>
    </div>
    <template #onward>
      <RouterLink
        v-if="run.feedback?.whyWrong && training.lessonFor(run.feedback.skill)"
        class="button"
        :to="`/learn/${training.lessonFor(run.feedback.skill)}`"
        >{{ text.lesson }}</RouterLink
      >
      <KeyButton class="primary" shortcut="Enter" @press="run.next">{{
        run.remaining === 0 ? text.finish : text.next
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
