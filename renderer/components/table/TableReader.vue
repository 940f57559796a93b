<script setup lang="ts">
import { nextTick, ref } from 'vue';
import { type Card, isKnown } from '#engine/cards/card';
import type { HandView } from '#engine/hand/view';
import { potName } from '#engine/words/games';
import { highName, lowName, spokenCard } from '#engine/words/hands';
import type { Voice } from '#engine/words/voice';
import { useKeys } from '../../shared/keys';
import { useText } from '../../shared/text';

/** Reads the table out through a screen reader, at the press of a key. */
const { hand, voice } = defineProps<{ hand: HandView; voice: Voice }>();
const text = useText({
  yours: { en: 'Your cards', de: 'Deine Karten' },
  noCards: { en: 'You have no cards.', de: 'Du hast keine Karten.' },
  noneOpen: { en: 'No cards lie open.', de: 'Es liegen keine Karten offen.' },
  wager: { en: 'wager', de: 'Einsatz' },
  stack: { en: 'stack', de: 'Stack' },
  keys: {
    en: 'J reads out your cards, K the open cards, L the pot.',
    de: 'J liest deine Karten vor, K die offenen Karten, L den Pot.',
  },
});
const spoken = ref('');
const list = (cards: Card[]): string => cards.map((card) => spokenCard(card, voice.language)).join(', ');

function ownCards(): string {
  const { cards = [], hand: best } = hand.players[voice.cast.hero ?? -1] ?? {};
  const names = best
    ? [highName(best.high.value, voice.language), ...(best.low ? [`Low ${lowName(best.low.value)}`] : [])]
    : [];
  return cards.length > 0
    ? [`${text.value.yours}: ${list(cards.map(({ card }) => card))}`, ...names].join('. ')
    : text.value.noCards;
}

function openCards(): string {
  const boards = hand.boards.filter(({ length }) => length > 0).map((board) => `Board: ${list(board)}`);
  const others = hand.players.flatMap(({ cards, folded }, player) => {
    const seen = cards.map(({ card }) => card).filter(isKnown);
    return seen.length > 0 && !folded && !voice.isYou(player) ? [`${voice.Who(player)}: ${list(seen)}`] : [];
  });
  return [...boards, ...others].join('. ') || text.value.noneOpen;
}

function pot(): string {
  const pots =
    hand.pots.length > 1
      ? hand.pots.map(
          ({ amount }, index) => `${potName(index, hand.pots.length, voice.language)} ${voice.money(amount)}`,
        )
      : [];
  const players = hand.players.flatMap(({ folded, wager, stack }, player) => {
    const amounts = [
      wager > 0 && `${text.value.wager} ${voice.money(wager)}`,
      stack !== null && `${text.value.stack} ${voice.money(stack)}`,
    ];
    return folded ? [] : [`${voice.Who(player)}: ${amounts.filter(Boolean).join(', ')}`];
  });
  return [`Pot ${voice.money(hand.pot)}`, ...pots, ...players].join('. ');
}

/** The same words are spoken again only after the region was empty. */
async function say(words: string): Promise<void> {
  spoken.value = '';
  await nextTick();
  window.setTimeout(() => (spoken.value = words), 50);
}
useKeys(() => ({ j: () => say(ownCards()), k: () => say(openCards()), l: () => say(pot()) }));
</script>

<template>
  <p class="spoken-only">{{ text.keys }}</p>
  <p class="spoken-only read-out" aria-live="assertive">{{ spoken }}</p>
</template>
