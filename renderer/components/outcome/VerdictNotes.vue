<script setup lang="ts">
import { computed } from 'vue';
import { mainRanking } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import type { PotPart } from '#engine/hand/showdown/settlement';
import type { Outcome } from '#engine/review/outcome';
import type { Ruling } from '#engine/rulings/ruling';
import { MISREAD_TITLE, partPlace, verdictTitle } from '#engine/review/words/outcome';
import type { Voice } from '#engine/words/voice';
import { useText } from '../../shared/text';
import NoteBox from '../NoteBox.vue';
import RulingText from '../RulingText.vue';
import { isMuckedWinner, muckedWinners } from './mucked-winners';

const { outcome, voice } = defineProps<{ outcome: Outcome; voice: Voice }>();
const text = useText({
  mucked: { en: 'A winning hand was mucked', de: 'Ein Gewinnerblatt wurde abgeworfen' },
  misread: MISREAD_TITLE,
});

/** The learner also hears why their own hand lost, even if it was not the closest. */
function ownLoss({ comparisons, verdict }: PotPart): Ruling[] {
  return comparisons
    .filter(
      ({ loser, why }) => voice.isYou(loser) && !verdict.some((each) => JSON.stringify(each) === JSON.stringify(why)),
    )
    .map(({ why }) => why);
}

/** Pots that are decided alike share one note. */
const verdicts = computed(() => {
  const notes = outcome.pots.flatMap(({ parts }, pot) =>
    parts.map((part) => ({
      place: partPlace(outcome, pot, part, voice.language),
      title: verdictTitle(part, voice),
      groups: [
        part.verdict.filter((why) => !isMuckedWinner(why)),
        ownLoss(part),
        ...part.division.map((ruling) => [ruling]),
      ],
    })),
  );
  const alike = Map.groupBy(notes, ({ title, groups }) => JSON.stringify([title, groups]));
  return [...alike.values()].map((same) => ({
    title: [same.map(({ place }) => place).join(', '), same[0]?.title].filter(Boolean).join(': '),
    groups: same[0]?.groups ?? [],
  }));
});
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
    v-for="({ title, groups }, index) in verdicts"
    :key="index"
    :title="title"
    :accent="index === 0 && mucked.length === 0"
  >
    <RulingText v-for="(rulings, group) in groups" :key="group" :rulings="rulings" :voice="voice" />
  </NoteBox>
  <NoteBox v-if="misreads.length > 0" :title="text.misread">
    <RulingText v-for="(ruling, index) in misreads" :key="index" :rulings="[ruling]" :voice="voice" />
  </NoteBox>
</template>
