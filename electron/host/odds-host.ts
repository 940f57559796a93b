import { viewOf } from '#engine/hand/view';
import { sum } from '#engine/lists';
import { heroOf, replayPractice, situationOf } from '#engine/session/practice';
import type { HandlersOf } from '../contract/call';
import type { ODDS_CALLS } from '../contract/odds';
import type { Connection } from '../store/database';
import { loadHand } from '../store/hands';
import { loadTable } from '../store/practice';
import type { WorkerClient } from '../workers/client';
import type { OddsTasks } from '../workers/odds-tasks';
import { newestOnly } from './newest-only';

export function oddsHandlers(db: Connection, odds: WorkerClient<OddsTasks>): HandlersOf<typeof ODDS_CALLS> {
  // Only one screen asks at a time.
  const newest = newestOnly();

  return {
    // The odds and the hint use the learner's own view, also while the cards lie open.
    'odds.seat': ({ discards }) => {
      const practice = loadTable(db)?.practice;
      if (!practice) return null;
      const player = heroOf(practice);
      return odds.call(
        'seatOdds',
        { view: viewOf(replayPractice(practice).state, player), player, discards },
        newest(),
      );
    },
    'odds.hint': () => {
      const practice = loadTable(db)?.practice;
      const situation = practice && situationOf(practice);
      if (!situation || situation.turn.player !== heroOf(practice)) return null;
      // The same situation always gets the same hint.
      const seed =
        situation.events.length + sum(situation.view.players.flatMap(({ cards }) => cards.map(({ card }) => card)));
      return odds.call('decide', { level: 'strong', situation, seed });
    },
    'odds.analysis': ({ id }) => {
      const hand = loadHand(db, id);
      return hand && odds.call('analyse', hand.record, newest());
    },
  };
}
