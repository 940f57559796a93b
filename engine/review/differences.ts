import { differingRules, type HouseRule } from '../games/house-rules';
import type { HandEvent } from '../hand/events';
import type { HandRecord } from '../hand/record';
import { finishingStacks, type Replayed } from '../hand/replay';
import type { Settlement } from '../hand/showdown/settlement';
import type { HandState } from '../hand/state';
import { at, sum } from '../lists';

/** Where a record and the rules part ways. Amounts are in chips, and a file's may be fractions of one. */
export type Difference =
  | { type: 'collected' | 'stack'; player: number; stated: number; computed: number }
  | { type: 'pot'; stated: number; computed: number }
  /** The file states a result that its own actions and cards do not lead to. */
  | { type: 'undecided' }
  | { type: 'departure'; event: HandEvent };

export function differencesOf({ info }: HandRecord, { state, events }: Replayed): Difference[] {
  const differences: Difference[] = events
    .filter(({ type }) => type === 'departure')
    .map((event) => ({ type: 'departure', event }));
  const { settlement } = state;
  if (!info.stated) return differences;
  if (!settlement) return [...differences, { type: 'undecided' }];

  const { pot } = info.stated;
  const computed = sum(settlement.pots.map(({ amount }) => amount));
  if (pot !== undefined && !countsPotOtherwise(state, pot - computed))
    differences.push({ type: 'pot', stated: pot, computed });

  const slack = roundingSlack(settlement);
  const compare = (type: 'collected' | 'stack', stated: (number | null)[], computed: (number | null)[]): void =>
    computed.forEach((ours, player) => {
      const theirs = stated[player] ?? null;
      if (ours === null || theirs === null || Math.abs(ours - theirs) <= slack) return;
      if (type === 'collected' && countsOwnBetOtherwise(state, player, theirs - ours)) return;
      differences.push({ type, player, stated: theirs, computed: ours });
    });
  if (info.stated.collected) compare('collected', info.stated.collected, settlement.won);
  else if (info.stated.finishingStacks) compare('stack', info.stated.finishingStacks, finishingStacks(state));
  return differences;
}

/** Writers differ on whether the total holds the rake, the room's added money and a returned bet. */
function countsPotOtherwise(state: HandState, excess: number): boolean {
  const { rake = 0, addedMoney = 0 } = state.setup;
  return [0, rake, addedMoney, rake + addedMoney].some(
    (left) =>
      excess + left === 0 || state.players.some((_, player) => countsOwnBetOtherwise(state, player, excess + left)),
  );
}

/** Some converters count a returned bet as won, or leave the big blind's own chips out of a walk. The stacks agree. */
function countsOwnBetOtherwise(state: HandState, player: number, excess: number): boolean {
  const { returned, paid, actedAt, folded } = at(state.players, player);
  const walk = !folded && state.street === 0 && actedAt === null && state.showOrder.length === 0;
  // Without a small blind, such a walk looks just like one whose small blind's line is missing.
  if (walk && !state.setup.posts.some(({ kind }) => kind === 'small-blind')) return false;
  return returned > 0 && (excess === returned || (walk && excess === -paid));
}

/**
 * Rooms place odd chips their own way, which can move one chip each time that something is divided.
 * They may also take the rake unevenly from players who tie.
 */
export function roundingSlack({ pots }: Settlement): number {
  const shares = sum(pots.flatMap(({ parts }) => parts.map((part) => part.payouts.length)));
  const tied = pots.filter(({ parts }) => parts.some((part) => part.payouts.length > 1));
  return shares > 1 ? shares + sum(tied.map(({ rake }) => Math.ceil(rake / 2))) : 0;
}

/** The house rules of this hand that are not the default ones. */
export function unusualHouseRules({ setup }: HandRecord): HouseRule[] {
  return differingRules(setup.house);
}
