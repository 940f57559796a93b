import type { Outcome } from '#engine/review/outcome';
import { explain } from '#engine/words/explain';
import { headline, summary } from '#engine/review/words/outcome';
import type { Voice } from '#engine/words/voice';
import { muckedWinners } from './mucked-winners';

const RESULT = { en: 'Result', de: 'Ergebnis' };

/** Who wins, and after a showdown with what. */
export function spokenResult(outcome: Outcome, voice: Voice): string {
  const why = outcome.boards[0]?.hands.length ? ` ${summary(outcome, voice)}` : '';
  const mucked = muckedWinners(outcome).map((ruling) => ` ${explain(ruling, voice)}`);
  return `${RESULT[voice.language]}: ${headline(outcome, voice)}.${why}${mucked.join('')}`;
}
