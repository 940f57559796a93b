import { differingRules, type HouseRule } from '../games/house-rules';
import type { HandEvent } from '../hand/events';
import type { HandRecord } from '../hand/record';
import { finishingStacks, type Replayed } from '../hand/replay';
import type { Settlement } from '../hand/settlement';
import { sum } from '../lists';

/** Where a record and the rules part ways. Amounts are in chips, and a file's may be fractions of one. */
export type Difference =
  | { type: 'collected' | 'stack'; player: number; stated: number; computed: number }
  | { type: 'departure'; event: HandEvent };

export function differencesOf({ info }: HandRecord, { state, events }: Replayed): Difference[] {
  const differences: Difference[] = events
    .filter(({ type }) => type === 'departure')
    .map((event) => ({ type: 'departure', event }));
  const { settlement } = state;
  if (!settlement || !info.stated) return differences;

  const slack = roundingSlack(settlement);
  const compare = (type: 'collected' | 'stack', stated: (number | null)[], computed: (number | null)[]): void =>
    computed.forEach((ours, player) => {
      const theirs = stated[player] ?? null;
      if (ours === null || theirs === null || Math.abs(ours - theirs) <= slack) return;
      differences.push({ type, player, stated: theirs, computed: ours });
    });
  if (info.stated.collected) compare('collected', info.stated.collected, settlement.won);
  else if (info.stated.finishingStacks) compare('stack', info.stated.finishingStacks, finishingStacks(state));
  return differences;
}

/** Rooms place odd chips their own way, which can move one chip each time that something is divided. */
function roundingSlack({ pots }: Settlement): number {
  const shares = sum(pots.flatMap(({ parts }) => parts.map((part) => part.shares.length)));
  return shares > 1 ? shares : 0;
}

/** The house rules of this hand that are not the default ones. */
export function unusualHouseRules({ setup }: HandRecord): HouseRule[] {
  return differingRules(setup.house);
}
