import { ACE, type Card, lowRankOf, rankOf } from '../cards/card';
import type { Game } from '../games/games';
import { distinct } from '../lists';
import type { Ruling } from '../rulings/ruling';
import { type BestHands, bestOfAnyFive } from './best-hand';
import { highValue } from './high';
import { qualifyingRanks } from './low';
import { CATEGORIES, categoryOf, MADE_CARDS, ranksOf } from './value';

interface Holding extends BestHands {
  player: number;
  own: readonly Card[];
  board: readonly Card[];
}

const WRAPAROUNDS = [
  [11, 12, 13, ACE, 2],
  [12, 13, ACE, 2, 3],
  [13, ACE, 2, 3, 4],
];

/** What a learner is likely to read into this hand, or to overlook in it. */
export function misreads(game: Game, holding: Holding): Ruling[] {
  const high = game.ownCardsUsed === 'any' ? anyFiveMisreads(holding) : temptingHand(holding);
  return [...high, ...lowMisreads(game, holding)];
}

/** Why a hand in a split game has no low. */
export function whyNoLow(game: Game, player: number, own: readonly Card[], board: readonly Card[]): Ruling {
  if (game.ownCardsUsed === 'any') return { id: 'low.qualifier', player, ranks: qualifyingRanks([...own, ...board]) };
  const onBoard = qualifyingRanks(board);
  const inHand = qualifyingRanks(own);
  if (onBoard.length < 3) return { id: 'low.omaha-exactly-two/board', ranks: onBoard };
  if (inHand.length < 2) return { id: 'low.omaha-exactly-two/hole', player, ranks: inHand };
  return { id: 'low.counterfeit/no-low', player, repeated: inHand.filter((rank) => onBoard.includes(rank)) };
}

function temptingHand({ player, own, board, high }: Holding): Ruling[] {
  const tempting = bestOfAnyFive(own, board);
  const category = categoryOf(tempting.value);
  // A flush is named after its top card alone.
  const namingCards = category === 'flush' ? 1 : MADE_CARDS[category];
  const name = (value: number): string => `${categoryOf(value)} ${ranksOf(value).slice(0, namingCards)}`;
  if (name(tempting.value) === name(high.value)) return [];
  const made = tempting.cards.slice(0, MADE_CARDS[category]);
  const held = made.filter((card) => own.includes(card)).length;
  // In a straight on the board, a hole card can stand in for the board card of its rank.
  const standIn = category === 'straight' && own.some((card) => made.some((other) => rankOf(other) === rankOf(card)));
  const fromHand = Math.max(held, standIn ? 1 : 0);
  const fromBoard = made.length - fromHand;
  return [
    { id: 'omaha.exactly-two/tempting', player, tempting: tempting.value, actual: high.value, fromHand, fromBoard },
  ];
}

function anyFiveMisreads({ player, own, board, high }: Holding): Ruling[] {
  const ranks = [...own, ...board].map(rankOf);
  const setsOf = (size: number): number[] =>
    distinct(ranks)
      .filter((rank) => ranks.filter((other) => other === rank).length === size)
      .sort((a, b) => b - a);
  const category = categoryOf(high.value);
  const thirdPair = setsOf(2)[2];
  const wraparound = WRAPAROUNDS.find((run) => run.every((rank) => ranks.includes(rank)));

  if (category === 'two-pair' && thirdPair) return [{ id: 'hand.two-pair/third-pair', player, rank: thirdPair }];
  if (category === 'full-house' && setsOf(3).length === 2) {
    return [{ id: 'hand.full-house/two-sets', player, value: high.value }];
  }
  if (wraparound && CATEGORIES.indexOf(category) < CATEGORIES.indexOf('straight')) {
    return [{ id: 'hand.no-wraparound', player, ranks: wraparound }];
  }
  return [];
}

function lowMisreads(game: Game, { player, own, board, high, low }: Holding): Ruling[] {
  if (!low) return [];
  const rulings: Ruling[] = [];
  const kind = categoryOf(highValue(low.cards));
  if (kind !== 'high-card') {
    rulings.push({ id: 'low.straights-flushes-ignored', player, low: low.value, kind });
  }
  const ace = low.cards.find((card) => rankOf(card) === ACE);
  if (
    ace !== undefined &&
    high.cards.slice(0, MADE_CARDS[categoryOf(high.value)]).includes(ace) &&
    ranksOf(high.value).includes(ACE)
  ) {
    rulings.push({ id: 'low.independent-hands', player, ace });
  }
  // Only a repeat that pushes a worse hole card into the low has visibly cost something.
  const lowestTwo = qualifyingRanks(own).slice(0, 2);
  const repeated = lowestTwo.filter((rank) => board.some((card) => lowRankOf(card) === rank));
  const standIn = low.cards.find((card) => own.includes(card) && !lowestTwo.includes(lowRankOf(card)));
  if (game.ownCardsUsed !== 'any' && repeated.length > 0 && standIn !== undefined) {
    rulings.push({ id: 'low.counterfeit', player, repeated, low: low.value });
  }
  return rulings;
}
