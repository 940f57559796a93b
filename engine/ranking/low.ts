import { type Card, lowRankOf, type Rank } from '../cards/card';
import { cardsToCome, type Game } from '../games/games';
import { combinations, distinct } from '../lists';
import { LOW_BITS, LOW_VALUES } from './tables';
import { LOW_QUALIFIER, type LowValue } from './value';

const NO_CARDS: readonly Card[] = [];

/** The different ranks of eight or below, lowest first. */
export function qualifyingRanks(cards: readonly Card[]): Rank[] {
  return distinct(cards.map(lowRankOf))
    .filter((rank) => rank <= LOW_QUALIFIER)
    .sort((a, b) => a - b);
}

/** Whether the cards still to come could complete a low. */
export function canMakeLow(game: Game, own: readonly Card[], board: readonly Card[]): boolean {
  const toCome = cardsToCome(game, own.length + board.length);
  if (game.ownCardsUsed === 'any') return qualifyingRanks([...own, ...board]).length + toCome >= 5;
  const onBoard = qualifyingRanks(board);
  return combinations(qualifyingRanks(own), 2).some(
    (two) => onBoard.filter((rank) => !two.includes(rank)).length + toCome >= 3,
  );
}

export function lowBitsOf(cards: readonly Card[]): number {
  let bits = 0;
  for (let index = 0; index < cards.length; index++) bits |= LOW_BITS[cards[index]!]!;
  return bits;
}

/** The best eight-or-better low among the cards. Straights and flushes do not count against it. */
export function lowValue(cards: readonly Card[], more: readonly Card[] = NO_CARDS): LowValue {
  return LOW_VALUES[lowBitsOf(cards) | lowBitsOf(more)]!;
}
