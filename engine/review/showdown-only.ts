import { type Card, isKnown, repeatedCard } from '../cards/card';
import { boardCardCount, type Game, MIN_SEATS, ownCardCount } from '../games/games';
import { DEFAULT_HOUSE } from '../games/house-rules';
import { evenPot } from '../hand/showdown/pots';
import { type PotPart, settle } from '../hand/showdown/settlement';
import { at, range } from '../lists';
import { type BoardOutcome, boardOutcomes } from './outcome';

/** What is wrong with cards that someone typed. `hand` is null for the board. */
export type CardsFault =
  | { fault: 'hand-count'; most: number }
  | { fault: 'card-count'; hand: number | null; given: number; least: number; most: number }
  | { fault: 'unknown-card'; hand: number | null }
  | { fault: 'deck-too-short'; missing: number }
  | { fault: 'twice'; card: Card };

export interface Verdict extends BoardOutcome {
  high: number[];
  low: number[];
  parts: PotPart[];
}

export function showdownFault(game: Game, board: Card[], hands: Card[][]): CardsFault | null {
  if (hands.length < MIN_SEATS || hands.length > game.maxSeats) return { fault: 'hand-count', most: game.maxSeats };
  // Stud has a common card when the deck runs short.
  const common = game.forcedBet === 'bring-in' && board.length === 1 ? 1 : 0;
  const groups = [
    { hand: null, cards: board, due: boardCardCount(game) + common },
    ...hands.map((cards, hand) => ({ hand, cards, due: ownCardCount(game) - common })),
  ];
  for (const { hand, cards, due } of groups) {
    if (cards.length !== due) return { fault: 'card-count', hand, given: cards.length, least: due, most: due };
    if (!cards.every(isKnown)) return { fault: 'unknown-card', hand };
  }
  const card = repeatedCard([...board, ...hands.flat()]);
  return card === undefined ? null : { fault: 'twice', card };
}

/** Who wins with these cards, and why. They must have passed `showdownFault`. */
export function judgeCards(game: Game, board: Card[], hands: Card[][]): Verdict {
  const pots = [evenPot(range(hands.length))];
  const settlement = settle({
    game,
    house: DEFAULT_HOUSE,
    boards: [board],
    tabled: hands,
    mucked: [],
    pots,
    rake: [0],
  });
  const { parts } = at(settlement.pots, 0);
  const outcome = at(boardOutcomes(game, [board], hands, settlement), 0);
  const winners = ({ shares }: PotPart): number[] => shares.map(({ player }) => player).sort((a, b) => a - b);
  const anyLow = outcome.hands.some(({ low }) => low !== null);
  return { ...outcome, parts, high: winners(at(parts, 0)), low: anyLow ? winners(at(parts, parts.length - 1)) : [] };
}
