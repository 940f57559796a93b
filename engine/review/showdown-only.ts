import { type Card, isKnown } from '../cards/card';
import { boardCardCount, hasButton, MIN_SEATS, ownCardCount } from '../games/definition';
import type { Game } from '../games/games';
import { DEFAULT_HOUSE } from '../games/house-rules';
import { evenPot } from '../hand/showdown/pots';
import { type PotPart, settle } from '../hand/showdown/settlement';
import { at, bestBy, range } from '../lists';
import { type CardsFault, deckFault } from '../odds/cards-fault';
import { NO_HAND, type Side, type Value } from '../ranking/value';
import { type BoardOutcome, boardOutcomes, type ShownHand } from './outcome';

export interface Verdict extends BoardOutcome {
  /** For each of the game's shares, ascending. */
  winners: number[][];
  parts: PotPart[];
}

export function showdownFault(game: Game, board: Card[], hands: Card[][]): CardsFault | null {
  if (hands.length < MIN_SEATS || hands.length > game.maxSeats) return { fault: 'hand-count', most: game.maxSeats };
  // Stud has a common card when the deck runs short.
  const common = !hasButton(game) && board.length === 1 ? 1 : 0;
  const groups = [
    { hand: null, cards: board, due: boardCardCount(game) + common },
    ...hands.map((cards, hand) => ({ hand, cards, due: ownCardCount(game) - common })),
  ];
  for (const { hand, cards, due } of groups) {
    if (cards.length !== due) return { fault: 'card-count', hand, given: cards.length, least: due, most: due };
    if (!cards.every(isKnown)) return { fault: 'unknown-card', hand };
  }
  return deckFault(game.deck, [...board, ...hands.flat()]);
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
  const winners = game.shares.map((_, share) => {
    const valueOf = ({ best }: ShownHand): Value => best[share]?.value ?? NO_HAND;
    const leaders = bestBy(outcome.hands, valueOf).filter((hand) => valueOf(hand) !== NO_HAND);
    return leaders.map(({ player }) => player).sort((a, b) => a - b);
  });
  return { ...outcome, parts, winners };
}

/** Who wins for high, or for low. Nobody does where the game has no such share. */
export function winnersOfSide({ shares }: Game, { winners }: Verdict, side: Side): number[] {
  return winners[shares.findIndex(({ ranking }) => ranking.side === side)] ?? [];
}
