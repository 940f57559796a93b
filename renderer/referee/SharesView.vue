<script setup lang="ts">
import type { Outcome } from '#engine/review/outcome';
import { summary } from '#engine/review/words/outcome';
import { fractionOfPot, sharesHeadline } from '#engine/referee/words';
import type { Voice } from '#engine/words/voice';
import BoardHeading from '../components/outcome/BoardHeading.vue';
import ShownHands from '../components/outcome/ShownHands.vue';
import RichText from '../components/RichText.vue';
import { useText } from '../shared/text';

defineProps<{ outcome: Outcome; voice: Voice }>();
const text = useText({
  onePot: {
    en: 'This assumes one pot. If someone was all-in for less, enter what each player put in.',
    de: 'Das gilt für einen einzigen Pot. War jemand mit weniger all-in, trag ein, was jeder gesetzt hat.',
  },
});
</script>

<template>
  <div v-for="(board, run) in outcome.boards" :key="run" class="shares stack">
    <BoardHeading :cards="board.cards">
      <h2>{{ sharesHeadline(outcome, voice) }}</h2>
      <p class="muted"><RichText :text="summary(outcome, voice)" plain /></p>
    </BoardHeading>
    <ShownHands v-if="board.hands.length > 0" :outcome="outcome" :run="run" :voice="voice" />
    <ul>
      <template v-for="({ won }, player) in outcome.accounts" :key="player">
        <li v-if="won > 0" :style="{ flexGrow: won }">
          <strong>{{ voice.Who(player) }}:</strong> {{ fractionOfPot(outcome, won, voice.language) }}
        </li>
      </template>
    </ul>
    <p v-if="board.hands.length > 2" class="muted small">{{ text.onePot }}</p>
  </div>
</template>

<style scoped>
.shares {
  container-type: inline-size;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}

li {
  flex-basis: 0;
  padding: 0.6rem 0.7rem;
  border-radius: 0.45rem;
  background: var(--accent);
  color: var(--on-accent);
  white-space: nowrap;
}
</style>
