<script setup lang="ts">
import { computed } from 'vue';
import { mainRanking } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import type { Outcome } from '#engine/review/outcome';
import { MISREAD_TITLE } from '#engine/review/words/outcome';
import { verdictNotes } from '#engine/review/words/verdict-notes';
import type { Voice } from '#engine/words/voice';
import { useText } from '../../shared/text';
import NoteBox from '../NoteBox.vue';
import RichText from '../RichText.vue';
import RuleLink from '../RuleLink.vue';
import RulingText from '../RulingText.vue';
import { muckedWinners } from './mucked-winners';

const { outcome, voice } = defineProps<{ outcome: Outcome; voice: Voice }>();
const text = useText({
  mucked: { en: 'A winning hand was mucked', de: 'Ein Gewinnerblatt wurde abgeworfen' },
  misread: MISREAD_TITLE,
});

const verdicts = computed(() => verdictNotes(outcome, voice));
const mucked = computed(() => muckedWinners(outcome));

const FEW_MISREADS = 3;
/** The learner's own come first. One example of each kind will do for many hands, and for lows, which nearly all have one. */
const misreads = computed(() => {
  const all = outcome.boards
    .flatMap(({ hands }) => hands)
    .toSorted((a, b) => Number(voice.isYou(b.player)) - Number(voice.isYou(a.player)))
    .flatMap((hand) => hand.misreads);
  if (all.length <= FEW_MISREADS && mainRanking(GAMES[outcome.game]).side === 'high') return all;
  return all.filter((ruling) => ruling === all.find(({ id }) => id === ruling.id));
});
</script>

<template>
  <NoteBox v-if="mucked.length > 0" :title="text.mucked" accent class="mucked-winner">
    <RulingText v-for="(ruling, index) in mucked" :key="index" :rulings="[ruling]" :voice="voice" />
  </NoteBox>
  <NoteBox
    v-for="({ title, paragraphs }, index) in verdicts"
    :key="index"
    :title="title"
    :accent="index === 0 && mucked.length === 0"
  >
    <template v-for="({ words, rule }, place) in paragraphs" :key="place">
      <p><RichText :text="words" /></p>
      <RuleLink v-if="rule" :rule="rule" />
    </template>
  </NoteBox>
  <NoteBox v-if="misreads.length > 0" :title="text.misread">
    <RulingText v-for="(ruling, index) in misreads" :key="index" :rulings="[ruling]" :voice="voice" />
  </NoteBox>
</template>
