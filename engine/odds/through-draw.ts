import type { Card } from '../cards/card';
import { type Random, seededRandom, shuffled } from '../cards/random';
import type { Game } from '../games/games';
import { sum } from '../lists';
import { madeCards } from '../ranking/categories';
import { categoryOf } from '../ranking/rankings';
import { highValue } from '../ranking/tables/high-value';
import { dealAtRandom, slotsFor } from './deals';
import { keepByRule } from './drawing';
import { type Chances, Tally } from './tally';

/** How many cards an opponent took, or null if they have not drawn yet. */
export type DrawCount = number | null;

/** About one hand in 130 stands pat, the rarest draw. */
const TRIES = 2000;

/**
 * The chances of the cards kept, against opponents who draw by the usual rule. One who has drawn is dealt only hands
 * that take that many cards. Comparing hands as they stand before the draw would make every unmade hand look hopeless.
 */
export function chancesThroughDraw(
  game: Game,
  kept: readonly Card[],
  unseen: readonly Card[],
  opponents: readonly DrawCount[],
  samples: number,
): Chances & { margin: number } {
  const tally = new Tally(game, opponents.length + 1);
  const random = seededRandom(sum(unseen));
  for (let sample = 0; sample < samples; sample++) {
    const deck = shuffled(unseen, random);
    const filled = (cards: readonly Card[]): Card[] => [...cards, ...deck.splice(0, 5 - cards.length)];
    const own = filled(kept);
    const others = opponents.map((drew) => {
      // The rule never throws all five away, and whoever does holds five random cards.
      if (drew === 5) return filled([]);
      if (drew !== null) stackDeckFor(drew, deck, random);
      const hand = filled([]);
      const { cards } = keepByRule(hand, true);
      const drawn = filled(cards);
      // Discards go under the deck, which a full table can use up.
      deck.push(...hand.filter((card) => !cards.includes(card)));
      return drawn;
    });
    tally.addShowdown([own, ...others], []);
  }
  return { ...tally.chances(0), margin: tally.margin(0) };
}

/** Brings a random hand that draws `count` cards to the top of the deck. */
function stackDeckFor(count: number, deck: Card[], random: Random): void {
  const hand = slotsFor([], 5);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    dealAtRandom([hand], deck, random);
    if (draws(count, hand.cards)) return;
  }
}

/** Asks the slower rule only where the kind of hand leaves it open. An unmade hand takes one card, three or four. */
function draws(count: number, hand: Card[]): boolean {
  const category = categoryOf(highValue(hand));
  if (category !== 'high-card') return madeCards(category) === 5 - count;
  return count !== 0 && count !== 2 && keepByRule(hand, true).cards.length === 5 - count;
}
