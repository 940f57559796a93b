import type { PotPart } from '../../hand/showdown/settlement';
import { at } from '../../lists';
import type { RuleId } from '../../rulings/rule-ids';
import { ruleOf, type Ruling } from '../../rulings/ruling';
import { explainAll } from '../../words/explain';
import type { Voice } from '../../words/voice';
import type { Outcome } from '../outcome';
import { alsoBeaten } from './also-beaten';
import { partPlace, verdictTitle } from './outcome';

interface Paragraph {
  words: string;
  /** A rule is named once, after the last paragraph that rests on it. */
  rule: RuleId | null;
}

export interface VerdictNote {
  title: string;
  paragraphs: Paragraph[];
}

/** It gets a note of its own, ahead of the verdicts. */
export const isMuckedWinner = ({ id }: Ruling): boolean => id === 'showdown.muck/winner';

const reasonsOf = ({ verdict }: PotPart): Ruling[] => verdict.filter((why) => !isMuckedWinner(why));
const isSame = (one: Ruling, other: Ruling): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Why each pot went where it did. Pots that the same hands win in the same way share one note. */
export function verdictNotes(outcome: Outcome, v: Voice): VerdictNote[] {
  const placed = outcome.pots.flatMap(({ parts }, pot) =>
    parts.map((part) => ({ part, place: partPlace(outcome, pot, part, v.language) })),
  );
  return [...Map.groupBy(placed, ({ part }) => wayOfWinning(part)).values()].map((alike) => {
    const parts = alike.map(({ part }) => part);
    const places = alike.map(({ place }) => place).join(', ');
    return {
      title: [places, verdictTitle(at(parts, 0), v)].filter(Boolean).join(': '),
      paragraphs: paragraphsOn(parts, v),
    };
  });
}

/** All that a part's note says, but for whom the winners beat. */
function wayOfWinning(part: PotPart): string {
  const { board, half, payouts, comparisons, division } = part;
  const reasons = reasonsOf(part).filter((reason) => !comparisons.some(({ why }) => isSame(why, reason)));
  return JSON.stringify([board, half, payouts.map(({ player }) => player), reasons, division]);
}

/** The closest loser of each pot is named. The learner also hears why their own hand lost. */
function paragraphsOn(parts: PotPart[], v: Voice): Paragraph[] {
  const first = at(parts, 0);
  const told = reasonsOf(first);
  const inFull = (rulings: Ruling[]): Paragraph => ({ words: explainAll(rulings, v), rule: ruleOf(at(rulings, 0)) });
  const paragraphs = told.length > 0 ? [inFull(told)] : [];
  const losses = parts.flatMap(({ comparisons }) =>
    comparisons.filter(({ loser }, place) => place === 0 || v.isYou(loser)).map(({ why }) => why),
  );
  for (const why of losses) {
    if (told.some((each) => isSame(each, why))) continue;
    const named = alsoBeaten(why, told, v);
    paragraphs.push(named ? { words: named, rule: ruleOf(why) } : inFull([why]));
    told.push(why);
  }
  paragraphs.push(...first.division.map((why) => inFull([why])));
  return paragraphs.map(({ words, rule }, place) => ({
    words,
    rule: paragraphs.slice(place + 1).some((later) => later.rule === rule) ? null : rule,
  }));
}
