import { countLive } from '../hand/state';
import { at } from '../lists';
import { ruleOf } from '../rulings/ruling';
import type { Puzzle } from './puzzle';
import { askOpener } from './questions/order';
import { askWinner, showdownAt } from './questions/winners';
import type { Moment } from './scene';
import type { Skill } from './skills';

/** With a button the order is the same on every later street, so it is asked only twice. */
const STREETS_ASKED_WITH_BUTTON = 2;

/** What "Ask me" asks at this moment of a practice hand, if anything: who brings in, who acts first, who wins. */
export function quizAt(moment: Moment): (Puzzle & { skill: Skill }) | null {
  const { state } = moment;
  const { phase, round, game, street } = state;
  if (
    phase === 'bet' &&
    round.turnsTaken === 0 &&
    (game.forcedBet === 'bring-in' || street < STREETS_ASKED_WITH_BUTTON)
  ) {
    return { ...askOpener(moment), skill: ruleOf(at(round.whyOpener, 0)) };
  }
  if (phase !== 'over' || countLive(state) < 2) return null;
  const { hands, parts } = showdownAt(moment);
  const [why] = at(parts, 0).verdict;
  return hands.length > 1 && why
    ? { ...askWinner(moment), skill: why.id === 'pot.split' ? 'hand.five-cards' : ruleOf(why) }
    : null;
}
