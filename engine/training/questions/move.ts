import type { Action } from '../../hand/record';
import { currentTurn, step } from '../../hand/step';
import { betPresets } from '../../table/practice-view';
import { describeEvent } from '../../words/events';
import type { Translated } from '../../words/language';
import { type Puzzle, remarksOn, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** The learner makes a move with the table's own buttons. `otherwise` answers one that is legal but not the task. */
export function askMove(moment: Moment, wanted: Action, prompt: Translated, otherwise: Translated): Puzzle {
  const turn = currentTurn(moment.state);
  const made = step(moment.state, wanted);
  const [event] = made.ok ? made.events : [];
  if (!turn || !made.ok || !event) throw new Error(`The task ${JSON.stringify(wanted)} is not a legal move`);
  const table = tableOf(moment);
  const solution: Action =
    wanted.type === 'check-or-call' && turn.kind === 'bet'
      ? { ...wanted, type: turn.call.allowed ? 'call' : 'check' }
      : wanted;
  return {
    question: {
      table,
      prompt,
      form: { kind: 'move', presets: turn.kind === 'bet' ? betPresets(table.hand, turn) : [] },
    },
    solution,
    because: [{ text: say(moment, (v) => describeEvent(event, v)) }, ...remarksOn(moment, ...event.why.slice(-1))],
    marked: [],
    after: tableOf({ ...moment, state: made.state, events: [...moment.events, ...made.events] }),
    whyWrong(answer) {
      if (Array.isArray(answer)) return [{ text: otherwise }];
      const tried = step(moment.state, answer);
      if (!tried.ok) return remarksOn(moment, tried.why);
      return isSameMove(answer, solution) ? null : [{ text: otherwise }];
    },
  };
}

function isSameMove(one: Action, other: Action): boolean {
  if (one.type === 'raise' && other.type === 'raise') return one.to === other.to;
  if (one.type === 'discard' && other.type === 'discard') return sameSet(one.cards, other.cards);
  return one.type === other.type;
}
