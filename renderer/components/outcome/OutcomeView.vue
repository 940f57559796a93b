<script setup lang="ts">
import type { BoardOutcome, Outcome } from '#engine/review/outcome';
import { potName } from '#engine/words/games';
import { headline, summary } from '#engine/review/words/outcome';
import type { Voice } from '#engine/words/voice';
import { type CardMarks, marksFor } from '../card-marks';
import RichText from '../RichText.vue';
import AccountTable from './AccountTable.vue';
import BoardHeading from './BoardHeading.vue';
import PotBar from './PotBar.vue';
import ShownHands from './ShownHands.vue';

const { outcome, heading = 'h1' } = defineProps<{ outcome: Outcome; heading?: 'h1' | 'h2'; voice: Voice }>();

function unused({ cards, hands }: BoardOutcome): CardMarks {
  const playing = hands.flatMap(({ best }) => best.flatMap((hand) => hand?.cards ?? []));
  return marksFor([hands.length > 0 ? cards.filter((card) => !playing.includes(card)) : [], 'dim']);
}
</script>

<template>
  <div class="outcome stack">
    <template v-for="(board, run) in outcome.boards" :key="run">
      <BoardHeading :cards="board.cards" :marks="unused(board)">
        <template v-if="run === 0">
          <component :is="heading">{{ headline(outcome, voice) }}</component>
          <p class="muted"><RichText :text="summary(outcome, voice)" plain /></p>
        </template>
        <h2 v-else>Board {{ run + 1 }}</h2>
      </BoardHeading>
      <ShownHands
        v-if="board.hands.length > 0"
        :outcome="outcome"
        :run="run"
        :accounts="outcome.boards.length > 1 ? undefined : outcome.accounts"
        :voice="voice"
      />
    </template>
    <div
      class="pots"
      :class="{
        early: outcome.boards.length === 1 && (outcome.boards[0]?.hands.length ?? 0) > 3 && outcome.pots.length < 3,
      }"
    >
      <PotBar
        v-for="(pot, index) in outcome.pots"
        :key="index"
        :pot="pot"
        :name="potName(index, outcome.pots.length, voice.language)"
        :voice="voice"
      />
    </div>
    <AccountTable :accounts="outcome.accounts" :voice="voice" />
  </div>
</template>

<style scoped>
.outcome {
  container-type: inline-size;
}

/* Below a long list of hands the pots would be out of sight. */
.board-heading:first-child,
.early {
  order: -1;
}

.pots {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 1rem 1.4rem;
}
</style>
