import type { HandEvent } from '../hand/events';
import type { RuleId } from '../rulings/rule-ids';
import { ruleOf } from '../rulings/ruling';
import { explain } from './explain';
import type { Voice } from './voice';

/** A filter that lets each text through the first time only. */
export function firstTimeOnly(): (text: string) => boolean {
  const said = new Set<string>();
  return (text) => !said.has(text) && Boolean(said.add(text));
}

/** For each event of a hand, the reasons that its log has not given yet. A departure from the rules always has its own. */
export function reasonsInLog(events: readonly HandEvent[], v: Voice): { rule: RuleId; words: string }[][] {
  const isNew = firstTimeOnly();
  return events.map(({ type, why }) =>
    why
      // The result explains who wins, but does not mention a walk.
      .filter(({ id }) => type !== 'won' || id === 'blind.walk')
      .map((ruling) => ({ rule: ruleOf(ruling), words: explain(ruling, v) }))
      .filter(({ words }) => isNew(words) || type === 'departure'),
  );
}
