import { type Language, listed, phrase } from '#engine/language';

export const DREW = { en: 'Drew', de: 'Getauscht' };

const NONE = { en: 'none', de: 'keine' };
const IN_ORDER = phrase(
  (counts: string) => `cards drawn: ${counts}`,
  (counts) => `getauschte Karten: ${counts}`,
);

/** "cards drawn: 2, 1 and none". */
export function spokenDraws(draws: readonly number[], language: Language): string {
  const counts = draws.map((count) => (count > 0 ? String(count) : NONE[language]));
  return IN_ORDER[language](listed(counts, language));
}
