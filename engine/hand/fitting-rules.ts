import { gameOf } from '../games/games';
import { relevantHouseRules } from '../games/house-effects';
import { HOUSE_CHOICES, type HouseRule, type HouseRules } from '../games/house-rules';
import { countDepartures, type Playable, type Replay, replay } from './replay';

/**
 * Finds the house rules under which a room played this hand: its own, changed one at a time wherever that removes
 * a refusal or a departure. What no house rule explains stays a departure.
 */
export function replayUnderFittingRules<Hand extends Playable>(hand: Hand): { hand: Hand; replay: Replay } {
  let best = { hand, replay: replay(hand, 'lenient') };
  if (misfit(best.replay) === 0) return best;
  const untried = new Set(relevantHouseRules(gameOf(hand.setup), hand.setup.limit));
  while (misfit(best.replay) > 0) {
    const attempts = [...untried].flatMap((rule) =>
      alternatives(best.hand.setup.house, rule).map((house) => {
        const changed = { ...hand, setup: { ...hand.setup, house } };
        return { rule, hand: changed, replay: replay(changed, 'lenient') };
      }),
    );
    const [better] = attempts.sort((a, b) => misfit(a.replay) - misfit(b.replay));
    if (!better || misfit(better.replay) >= misfit(best.replay)) break;
    untried.delete(better.rule);
    best = { hand: better.hand, replay: better.replay };
  }
  return best;
}

function alternatives(house: HouseRules, rule: HouseRule): HouseRules[] {
  const choices: readonly string[] = HOUSE_CHOICES[rule];
  return choices.filter((choice) => choice !== house[rule]).map((choice) => ({ ...house, [rule]: choice }));
}

/** Any refusal is worse than any number of departures, and an early refusal is worse than a late one. */
function misfit(result: Replay): number {
  if (result.ok) return countDepartures(result);
  return Number.MAX_SAFE_INTEGER - (result.action ?? 0);
}
