import type { Card } from '../cards/card';
import type { Random } from '../cards/random';

/** A list of cards whose places from `known` on are still to be filled. */
export interface Slots {
  cards: Card[];
  known: number;
}

export function slotsFor(known: readonly Card[], size: number): Slots {
  return { cards: Array.from({ length: size }, (_, place) => known[place] ?? 0), known: known.length };
}

export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 1; taken <= count; taken++) ways = (ways * (from - taken + 1)) / taken;
  return ways;
}

/** The order within one list does not count; which list gets a card does. */
export function countDeals(groups: readonly Slots[], deckSize: number): number {
  let left = deckSize;
  return groups.reduce((ways, { cards, known }) => {
    const forGroup = choose(left, cards.length - known);
    left -= cards.length - known;
    return ways * forGroup;
  }, 1);
}

/** Fills the lists in every possible way. `visit` can ask for the cards that are left. */
export function forEachDeal(
  groups: readonly Slots[],
  deck: readonly Card[],
  visit: (rest: () => Card[]) => void,
  isCancelled?: () => boolean,
): void {
  const open = groups.filter(({ cards, known }) => known < cards.length);
  const taken = new Uint8Array(deck.length);
  const rest = (): Card[] => deck.filter((_, index) => taken[index] === 0);
  const fill = (group: number, place: number, from: number): void => {
    const { cards, known } = open[group]!;
    for (let index = from; index < deck.length; index++) {
      if (taken[index] === 1) continue;
      if (group === 0 && place === known && isCancelled?.()) return;
      taken[index] = 1;
      cards[place] = deck[index]!;
      if (place + 1 < cards.length) fill(group, place + 1, index + 1);
      else if (group + 1 < open.length) fill(group + 1, open[group + 1]!.known, 0);
      else visit(rest);
      taken[index] = 0;
    }
  };
  if (open[0]) fill(0, open[0].known, 0);
  else visit(rest);
}

/** Fills the lists at random, shuffling only as much of the deck as it needs. */
export function dealAtRandom(groups: readonly Slots[], deck: Card[], random: Random): void {
  let dealt = 0;
  for (let group = 0; group < groups.length; group++) {
    const { cards, known } = groups[group]!;
    for (let place = known; place < cards.length; place++) {
      const index = dealt + random(deck.length - dealt);
      const card = deck[index]!;
      deck[index] = deck[dealt]!;
      deck[dealt++] = cards[place] = card;
    }
  }
}
