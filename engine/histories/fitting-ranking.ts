import { GAMES } from '../games/games';
import type { HandRecord } from '../hand/record';
import { replay, type Replayed } from '../hand/replay';
import { differencesOf } from '../review/differences';

interface Played {
  record: HandRecord;
  replayed: Replayed;
}

/** Rooms rank some games' hands in more than one way, and no history says which. The result that it states does. */
export function underFittingRanking(played: Played): Played {
  const { setup } = played.record;
  const misfit = ({ record, replayed }: Played): number => differencesOf(record, replayed).length;
  return (GAMES[setup.game].variations ?? []).reduce((best, { under, changes }) => {
    if (!changes.shares || misfit(best) === 0) return best;
    const record = { ...played.record, setup: { ...setup, house: { ...setup.house, ...under } } };
    const replayed = replay(record, 'lenient');
    return replayed.ok && misfit({ record, replayed }) < misfit(best) ? { record, replayed } : best;
  }, played);
}
