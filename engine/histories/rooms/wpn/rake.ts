import { replayUnderFittingRules } from '../../../hand/fitting-rules';
import type { ReadHand } from '../../format';

const RATE = 0.05;

/** The room rakes the main pot first, and a side pot only as far as the rake has not reached its cap. */
export function withRakeInOrder(read: ReadHand): ReadHand {
  const { record } = read;
  const { rake = 0, players } = record.setup;
  const mayHaveSidePots = players.length > 2 && record.actions.some(({ type }) => type === 'show');
  const result = rake > 0 && mayHaveSidePots ? replayUnderFittingRules(record).replay : null;
  const pots = (result?.ok && result.state.settlement?.pots) || [];
  if (pots.length < 2) return read;
  let left = rake;
  const potsAfterRake = pots.map(({ amount }, index) => {
    const share = index === pots.length - 1 ? left : Math.min(left, Math.round(amount * RATE));
    left -= share;
    return amount - share;
  });
  if (potsAfterRake.some((amount) => amount < 0)) return read;
  return { ...read, record: { ...record, setup: { ...record.setup, potsAfterRake } } };
}
