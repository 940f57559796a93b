import { keepByRule } from '../bots/drawing';
import type { Card } from '../cards/card';
import { seededRandom, shuffled } from '../cards/random';
import type { Game } from '../games/games';
import { range, sum } from '../lists';
import { type Chances, Tally } from './tally';

/**
 * The chances of the cards kept, against opponents who are dealt at random and then draw by the usual rule.
 * Comparing hands as they stand before the draw would make every unmade hand look hopeless.
 */
export function chancesThroughDraw(
  game: Game,
  kept: readonly Card[],
  unseen: readonly Card[],
  opponents: number,
  samples: number,
): Chances & { margin: number } {
  const tally = new Tally(game, opponents + 1);
  const random = seededRandom(sum(unseen));
  for (let sample = 0; sample < samples; sample++) {
    const deck = shuffled(unseen, random);
    const filled = (cards: readonly Card[]): Card[] => [...cards, ...deck.splice(0, 5 - cards.length)];
    const own = filled(kept);
    const others = range(opponents)
      .map(() => filled([]))
      .map((hand) => {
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
