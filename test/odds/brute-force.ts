import type { Card } from '#engine/cards/card';
import { combinations } from '#engine/lists';
import { type EquityQuestion, gameIn } from '#engine/odds/equity';
import type { Chances } from '#engine/odds/tally';
import type { PotShare } from '#engine/ranking/pot-share';
import type { RankingId } from '#engine/ranking/ranking';
import { readableHighValue } from '#engine/ranking/tables/readable';

/* Shares nothing with the tables, the rankings and the equity loops: every deal and every choice of cards is visited. */

const aceHigh = (card: Card): number => (card >> 2) + 2;
const aceLow = (card: Card): number => (aceHigh(card) === 14 ? 1 : aceHigh(card));
const digits = (numbers: number[]): number => numbers.reduce((all, number) => all * 15 + number, 0);
const allDiffer = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;
const SHAPES = { '11111': 0, '2111': 1, '221': 2, '311': 3, '32': 6, '41': 7 } as Record<string, number>;

/** The kind as in a high hand, from 0 for no pair to 8, and the ranks in their order. `lowest` is the ace's straight. */
function pattern(five: Card[], rankOf: (card: Card) => number, straights: { lowest?: string } | null): number[] {
  const ranks = five.map(rankOf);
  const count = (rank: number): number => ranks.filter((other) => other === rank).length;
  ranks.sort((a, b) => count(b) - count(a) || b - a);
  const kind = SHAPES[[...new Set(ranks)].map(count).join('')]!;
  if (kind > 0 || !straights) return [kind, ...ranks];
  if (ranks.join() === straights.lowest) ranks.splice(0, 5, ...ranks.slice(1), ranks[4]! - 1);
  const [isStraight, isFlush] = [ranks[0]! - ranks[4]! === 4, five.every((card) => card % 4 === five[0]! % 4)];
  return [isFlush ? (isStraight ? 8 : 5) : isStraight ? 4 : 0, ...ranks];
}

/** Higher is better, and -Infinity is no hand. */
const WORTH: Record<RankingId, (cards: Card[], tripsFirst: boolean) => number> = {
  high: readableHighValue,
  'eight-or-better': (five) =>
    allDiffer(five.map(aceLow)) && five.every((card) => aceLow(card) <= 8)
      ? WORTH['ace-to-five'](five, false)
      : -Infinity,
  'ace-to-five': (five) => -digits(pattern(five, aceLow, null)),
  'deuce-to-seven': (five) => -digits(pattern(five, aceHigh, {})),
  'short-deck': (five, tripsFirst) => {
    const [kind, ...ranks] = pattern(five, aceHigh, { lowest: '14,9,8,7,6' });
    return digits([[0, 1, 2, tripsFirst ? 4 : 3, tripsFirst ? 3 : 4, 6, 5, 7, 8][kind!]!, ...ranks]);
  },
  badugi: (four) =>
    Math.max(
      ...[1, 2, 3, 4]
        .flatMap((size) => combinations(four, size))
        .filter((cards) => allDiffer(cards.map(aceLow)) && allDiffer(cards.map((card) => card % 4)))
        .map((cards) => cards.length * 15 ** 4 - digits(cards.map(aceLow).sort((a, b) => b - a))),
    ),
};

export function plainWorth({ ranking, ownCards }: PotShare, own: Card[], board: Card[], tripsFirst = false): number {
  const choices =
    ownCards === 2
      ? combinations(own, 2).flatMap((two) => combinations(board, 3).map((three) => [...two, ...three]))
      : ranking.id === 'high'
        ? [[...own, ...board]]
        : combinations([...own, ...board], ranking.handSize);
  return Math.max(...choices.map((cards) => WORTH[ranking.id](cards, tripsFirst)));
}

function* completions(lists: Card[][], sizes: number[], deck: Card[]): Generator<Card[][]> {
  const [first, ...others] = lists;
  if (!first) return yield [];
  for (const added of combinations(deck, sizes[0]! - first.length)) {
    const left = deck.filter((card) => !added.includes(card));
    for (const rest of completions(others, sizes.slice(1), left)) yield [[...first, ...added], ...rest];
  }
}

function partsOf(worths: number[]): number[] {
  const best = Math.max(...worths);
  const winners = worths.filter((worth) => worth === best).length;
  return worths.map((worth) => (worth === best && best > -Infinity ? 1 / winners : 0));
}

export function bruteForce(question: EquityQuestion, ownSize: number, boardSize: number) {
  const { hands, board, dead, house } = question;
  const game = gameIn(question);
  const tripsFirst = house?.shortDeckTrips === 'trips-first';
  const deck = game.deck.filter((card) => ![...hands.flat(), ...board, ...dead].includes(card));
  const known = [board, ...hands].map((cards) => cards.filter((card) => card >= 0));
  const sums = hands.map((): Chances => ({ equity: 0, byShare: game.shares.map(() => 0), scoop: 0 }));
  let outcomes = 0;
  for (const [shared, ...held] of completions(known, [boardSize, ...hands.map(() => ownSize)], deck)) {
    const parts = game.shares.map((share) => partsOf(held.map((own) => plainWorth(share, own, shared!, tripsFirst))));
    const won = parts.filter((share) => share.some((part) => part > 0));
    sums.forEach((total, player) => {
      const part = won.reduce((all, share) => all + share[player]!, 0) / won.length;
      total.equity += part;
      total.byShare = total.byShare.map((sofar, share) => sofar + parts[share]![player]!);
      total.scoop += part === 1 ? 1 : 0;
    });
    outcomes++;
  }
  return { outcomes, sums };
}
