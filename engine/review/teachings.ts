import type { Replayed } from '../hand/replay';
import type { Finding } from '../ranking/findings';
import { hasPair } from '../ranking/lowball';
import { categoryOf, ranksOf } from '../ranking/rankings';
import type { Ruling } from '../rulings/ruling';

/** What a hand can teach. Stores hold these names. */
export const TEACHINGS = [
  'kicker',
  'split',
  'board-plays',
  'side-pot',
  'quartered',
  'no-low',
  'odd-chip',
  'open-pair',
  'paired-low',
  'spoiled-low',
  'dropped-card',
  'flush-over-full-house',
] as const;
export type Teaching = (typeof TEACHINGS)[number];

const TAUGHT_BY: Partial<Record<Ruling['id'], Teaching>> = {
  'hand.kickers': 'kicker',
  'holdem.board-plays': 'board-plays',
  'pot.side-pots/side': 'side-pot',
  'low.quartered': 'quartered',
  'low.none': 'no-low',
  'pot.odd-chip': 'odd-chip',
  'pot.odd-chip.stud': 'odd-chip',
  'razz.odd-chip': 'odd-chip',
  'pot.odd-chip.hi-lo': 'odd-chip',
};

/** What a hand lost by, where its ranking departs from the usual one. */
function taughtByLoss(why: Finding): Teaching | undefined {
  switch (why.id) {
    case 'ace-five.pairs/kinds':
    case 'ace-five.pairs/same-kind':
    case 'deuce-seven.ranking/kinds':
    case 'deuce-seven.ranking/same-kind':
      return hasPair(ranksOf(why.losing)) ? 'paired-low' : 'spoiled-low';
    case 'badugi.compare/more-cards':
      return 'dropped-card';
    case 'short-deck.ranking/reversed':
      return categoryOf(why.winning) === 'flush' ? 'flush-over-full-house' : undefined;
    default:
      return undefined;
  }
}

/** Taken from the rulings that the hand was played and decided by. */
export function teachingsOf({ state }: Replayed): Teaching[] {
  const found = new Set<Teaching | undefined>();
  if (state.hadOpenPair) found.add('open-pair');
  for (const { why, parts } of state.settlement?.pots ?? []) {
    const rulings = [...why, ...parts.flatMap(({ verdict, division }) => [...verdict, ...division])];
    for (const { id } of rulings) found.add(TAUGHT_BY[id]);
    for (const { comparisons } of parts) for (const { why } of comparisons) found.add(taughtByLoss(why));
    const winnersOn = (run: number): number[] =>
      parts.flatMap(({ board, payouts }) => (board === run ? payouts.map(({ player }) => player) : []));
    if (parts.some(({ board }) => new Set(winnersOn(board)).size > 1)) found.add('split');
    if (parts.some(({ half, payouts }) => half === 'high' && payouts.length > 1)) found.add('quartered');
  }
  return TEACHINGS.filter((teaching) => found.has(teaching));
}
