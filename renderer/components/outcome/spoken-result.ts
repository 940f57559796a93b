import type { Outcome } from '#engine/review/outcome';
import { headline, summary } from '#engine/words/outcome';
import type { Voice } from '#engine/words/voice';

const RESULT = { en: 'Result', de: 'Ergebnis' };

/** Who wins, and after a showdown with what. */
export function spokenResult(outcome: Outcome, voice: Voice): string {
  const why = outcome.boards[0]?.hands.length ? ` ${summary(outcome, voice)}` : '';
  return `${RESULT[voice.language]}: ${headline(outcome, voice)}.${why}`;
}
