import type { Outcome } from '#engine/review/outcome';
import { isMuckedWinner } from '#engine/review/words/verdict-notes';
import type { Ruling } from '#engine/rulings/ruling';

/** These come ahead of the other verdicts, since nothing else in the hand matters as much. */
export function muckedWinners({ pots }: Outcome): Ruling[] {
  return pots.flatMap(({ parts }) => parts.flatMap(({ verdict }) => verdict.filter(isMuckedWinner)));
}
