import type { Replayed } from '../hand/replay';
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
  'pot.odd-chip.hi-lo': 'odd-chip',
};

/** Taken from the rulings that the hand was played and decided by. */
export function teachingsOf({ state }: Replayed): Teaching[] {
  const found = new Set<Teaching | undefined>();
  if (state.hadOpenPair) found.add('open-pair');
  for (const { why, parts } of state.settlement?.pots ?? []) {
    const rulings = [...why, ...parts.flatMap(({ verdict, division }) => [...verdict, ...division])];
    for (const { id } of rulings) found.add(TAUGHT_BY[id]);
    const winnersOn = (run: number): number[] =>
      parts.flatMap(({ board, payouts }) => (board === run ? payouts.map(({ player }) => player) : []));
    if (parts.some(({ board }) => new Set(winnersOn(board)).size > 1)) found.add('split');
    if (parts.some(({ half, payouts }) => half === 'high' && payouts.length > 1)) found.add('quartered');
  }
  return TEACHINGS.filter((teaching) => found.has(teaching));
}
