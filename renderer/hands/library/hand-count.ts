import type { Translated } from '#engine/language';

export function handCount(count: number, locale: string): Translated {
  const number = count.toLocaleString(locale);
  return count === 1 ? { en: '1 hand', de: '1 Hand' } : { en: `${number} hands`, de: `${number} Hände` };
}
