<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Card } from '#engine/cards/card';
import type { Chips } from '#engine/chips';
import type { Action } from '#engine/hand/record';
import type { Turn } from '#engine/hand/step';
import type { HandView } from '#engine/hand/view';
import { counted, phrase } from '#engine/language';
import type { BetPreset } from '#engine/session/practice-view';
import { parseTypedAmount, typedAmount } from '#engine/words/money';
import type { Voice } from '#engine/words/voice';
import { useText } from '../../shared/text';
import BetSizer from './BetSizer.vue';
import OfferButton from './OfferButton.vue';
import { bettingOffers, type Offer } from './offers';

/** Made anew for each turn. */
const { hand, turn, voice, discards } = defineProps<{
  discards: Card[];
  hand: HandView;
  turn: Turn;
  presets: BetPreset[];
  voice: Voice;
}>();
const emit = defineEmits<{ act: [action: Action] }>();
/** As it is typed; undefined until it is changed. */
const amount = defineModel<string>('amount');
const text = useText({
  draw: { en: 'Draw', de: 'Tauschen' },
  pat: { en: 'No card selected: you stand pat', de: 'Keine Karte gewählt: Du behältst alle' },
  selected: phrase(
    (count: number) => `${counted(count, 'card', 'cards')} selected`,
    (count) => `${counted(count, 'Karte', 'Karten')} gewählt`,
  ),
  show: { en: 'Show', de: 'Aufdecken' },
  muck: { en: 'Muck', de: 'Verdeckt abwerfen' },
});

const own = computed(() => hand.players[turn.player]);
const range = computed(() => (turn.kind === 'bet' && turn.raise.allowed && !turn.raise.only ? turn.raise : null));
const typed = computed({
  get: () => amount.value ?? typedAmount(range.value?.min ?? 0, voice.language),
  set: (text) => (amount.value = text),
});
/** Null while what is typed is no amount. One out of range is passed on, so that the engine says why not. */
const size = computed((): Chips | null => {
  const parsed = parseTypedAmount(typed.value);
  return parsed.ok ? parsed.cents : null;
});

const offers = computed((): Offer[] => {
  const { player } = turn;
  if (turn.kind === 'bet') {
    return bettingOffers(turn, size.value, (own.value?.wager ?? 0) + (own.value?.stack ?? 0), voice);
  }
  if (turn.kind === 'draw') {
    const action: Action = { type: 'discard', player, cards: discards };
    return [
      {
        name: 'draw',
        label: text.value.draw,
        term: 'Draw',
        shortcut: 'd',
        primary: true,
        action,
        why: { id: 'draw.any-number' },
      },
    ];
  }
  return [
    {
      name: 'muck',
      label: text.value.muck,
      term: 'Muck',
      shortcut: 'm',
      action: turn.muck.allowed ? { type: 'muck', player } : null,
      why: turn.muck.why,
    },
    {
      name: 'show',
      label: text.value.show,
      term: 'Show',
      shortcut: 's',
      primary: true,
      action: { type: 'show', player, cards: [] },
      why: turn.why,
    },
  ];
});

const sizer = useTemplateRef('sizer');
function act(action: Action | null | undefined): void {
  if (action?.type === 'raise' && size.value === null) sizer.value?.askAgain();
  else if (action) emit('act', action);
}
</script>

<template>
  <div class="actions">
    <BetSizer
      v-if="range && range.min < range.max"
      ref="sizer"
      v-model="typed"
      :sizes="range"
      :presets="presets"
      :step="hand.setup.stakes.smallBlind || Math.ceil(hand.setup.stakes.smallBet / 2)"
      :voice="voice"
      @confirm="act(offers.at(-1)?.action)"
    />
    <div class="row">
      <span v-if="turn.kind === 'draw'" class="muted selection">{{
        discards.length > 0 ? text.selected(discards.length) : text.pat
      }}</span>
      <OfferButton v-for="(offer, index) in offers" :key="index" :offer="offer" :voice="voice" @act="act" />
    </div>
  </div>
</template>

<style scoped>
.actions {
  display: grid;
  gap: 0.55rem;
}

.row {
  justify-content: center;
}

.selection {
  min-width: min(19rem, 90%);
  margin-right: 0.5rem;
  text-align: right;
}
</style>
