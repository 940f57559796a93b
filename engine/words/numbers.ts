import type { Language, Translated } from '../language';
import { at } from '../lists';

const NUMBERS: Translated<string[]> = {
  en: 'no one two three four five six seven eight nine'.split(' '),
  de: 'keine eine zwei drei vier fünf sechs sieben acht neun'.split(' '),
};

const ORDINALS: Translated<string[]> = {
  en: 'first second third fourth fifth'.split(' '),
  de: 'erste zweite dritte vierte fünfte'.split(' '),
};

/** A number of cards in words. */
export function spelled(count: number, language: Language): string {
  return NUMBERS[language][count] ?? String(count);
}

/** `position` counts from 0. */
export function ordinal(position: number, language: Language): string {
  return at(ORDINALS[language], position);
}
