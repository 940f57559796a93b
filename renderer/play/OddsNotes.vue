<script setup lang="ts">
import { type ComponentPublicInstance, computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { TableState } from '#electron/contract';
import type { Card } from '#engine/cards/card';
import { hasDraw, isSplit } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import { phrase } from '#engine/language';
import type { SeatChances, SeatOdds } from '#engine/odds/seat-odds';
import { describeOpponents, describePrice } from '#engine/odds/words';
import { CATEGORY_NAMES } from '#engine/ranking/categories';
import { percent } from '#engine/words/percent';
import type { Voice } from '#engine/words/voice';
import NoteBox from '../components/NoteBox.vue';
import OutsList from '../components/OutsList.vue';
import { call } from '../shared/api';
import { useText } from '../shared/text';

const { table, discards, voice } = defineProps<{ table: TableState; discards: Card[]; voice: Voice }>();
const text = useText({
  title: { en: 'Your odds', de: 'Deine Chancen' },
  bettors: { en: 'Players who bet usually hold better than that.', de: 'Wer setzt, hält meist Besseres.' },
  afterDraw: { en: 'What this draw ends in', de: 'Was dieser Tausch ergibt' },
  drawing: {
    en: 'This assumes the usual way of drawing, without bluffs.',
    de: 'Angenommen ist der übliche Tausch, ohne Bluffs.',
  },
  boardPairs: {
    en: 'Cards that only pair the board help everyone, and are not counted.',
    de: 'Karten, die nur das Board paaren, helfen allen und zählen nicht mit.',
  },
  exact: phrase(
    (count: string) => `Exact, over ${count} possible draws.`,
    (count) => `Exakt, über ${count} Möglichkeiten.`,
  ),
});

const odds = shallowRef<SeatOdds | null>(null);
/** The figures shown belong to an earlier moment, and new ones are on their way. */
const stale = shallowRef(false);
watch(
  [() => table.revision, () => discards.join()],
  async (_, __, onCleanup) => {
    let overtaken = false;
    onCleanup(() => (overtaken = true));
    stale.value = true;
    const answer = await call('odds.seat', { discards });
    if (!overtaken) [odds.value, stale.value] = [answer, false];
  },
  { immediate: true },
);

// Another street's outs would be wrong, not merely old.
watch(
  () => [table.info.identity, table.hand.stage].join(),
  () => (odds.value = null),
);
// What the picked discards end in is the thing to watch while picking.
const drawNote = useTemplateRef<ComponentPublicInstance>('drawNote');
watch(odds, () => discards.length > 0 && drawNote.value?.$el.scrollIntoView({ block: 'nearest' }), { flush: 'post' });

const game = computed(() => GAMES[table.hand.setup.game]);
const show = (share: number, decimals = 0): string => percent(share, voice.locale, decimals);
/** A sample without a win, or without a loss, does not show that there is none. */
const showEstimate = ({ equity, margin }: SeatChances): string =>
  show(margin > 0 ? Math.min(0.999, Math.max(0.001, equity)) : equity);
</script>

<template>
  <NoteBox v-if="odds?.draw" ref="drawNote" :title="text.afterDraw" class="odds" :aria-busy="stale">
    <p v-for="{ category, count } in odds.draw.kinds" :key="category" class="kind">
      {{ CATEGORY_NAMES[category][voice.language] }} <strong>{{ show(count / odds.draw.outcomes, 1) }}</strong>
    </p>
    <p v-if="odds.draw.outcomes > 1" class="muted small">
      {{ text.exact(odds.draw.outcomes.toLocaleString(voice.locale)) }}
    </p>
  </NoteBox>
  <NoteBox v-else-if="odds?.chances" :title="text.title" class="odds" :aria-busy="stale">
    <p>
      <strong>{{ showEstimate(odds.chances) }}</strong>
      <span v-if="odds.chances.margin > 0" class="muted small">
        ±{{ show(Math.max(odds.chances.margin, 0.001), 1) }}</span
      >
      {{ describeOpponents(odds.chances, voice.language) }}.
      <span v-if="hasDraw(game)" class="muted">{{ text.drawing }}</span>
      {{ ' ' }}<span v-if="odds.price" class="muted">{{ text.bettors }}</span>
    </p>
    <p v-if="isSplit(game)" class="muted small">
      High {{ show(odds.chances.byShare[0] ?? 0) }} · Low {{ show(odds.chances.byShare[1] ?? 0) }} · Scoop
      {{ show(odds.chances.scoop) }}
    </p>
    <p v-if="odds.price">{{ describePrice(odds.price, voice) }}</p>
    <OutsList v-if="odds.outs" :outs="odds.outs" />
    <p v-if="odds.outs && table.hand.boards[0]?.length" class="muted small">{{ text.boardPairs }}</p>
  </NoteBox>
</template>

<style scoped>
.odds {
  font-size: 0.95rem;
}

[aria-busy='true'] {
  opacity: 0.6;
  transition: opacity 0s 0.15s;
}

.kind {
  display: flex;
  justify-content: space-between;
  line-height: 1.15;
  font-variant-numeric: tabular-nums;
}
</style>
