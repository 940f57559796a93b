interface Word {
  /** Spelled so that case, umlauts and digits make no difference. */
  whole: string;
  stem: string;
}
export type Words = readonly Word[];

const NUMBERS = ['two zwei', 'three drei', 'four vier', 'five funf', 'six sechs', 'seven sieben', 'eight acht'];
const DIGITS = new Map(NUMBERS.flatMap((names, index) => names.split(' ').map((name) => [name, String(index + 2)])));

/** What a question has besides its subject. */
const FILLERS = new Set(
  spelled(`a an and are can do does how i in is it mean means my of on or rule rules the to what what’s when which who
  am bedeutet bei beim das dem den der die ein eine einen heißt ich im ist kann man mit oder Regel Regeln sind und von
  wann was welche wer wie zu`),
);

function spelled(text: string): string[] {
  const words = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’`´]/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .replace(/\b(all|bring|buy)[^a-z0-9]+(ins?)\b/g, '$1$2')
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).map((word) => DIGITS.get(word) ?? word);
}

/** Drops the endings of plurals and verbs: "raises", "raising" and "raisen" are one word. */
const stemOf = (word: string): string =>
  word.replace(/(?<=.{3})(?<=[aeiou].*)(ing|ed)?[ens]{0,3}$/, '').replace(/(.)\1/g, '$1');

export function wordsOf(text: string): Words {
  const all = spelled(text);
  const telling = all.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : all).map((whole) => ({ whole, stem: stemOf(whole) }));
}

/** Every search compares with every name, so each is joined only once. */
const joinedBefore = new WeakMap<Words, string>();

function joined(words: Words): string {
  const stem = joinedBefore.get(words) ?? stemOf(words.map(({ whole }) => whole).join(''));
  joinedBefore.set(words, stem);
  return stem;
}

/** "Split pot", "Split-Pots" and "Splitpot" are the same. */
export const isSame = (some: Words, others: Words): boolean => joined(some) === joined(others);

/** Tells "pat" from "Patt". */
export const isSpelledAs = (some: Words, others: Words): boolean =>
  some.length === others.length && some.every(({ whole }, index) => whole === others[index]?.whole);

/** A shorter word turns up inside others by chance. */
const PART_FROM = 5;
const isIn = (word: Word, other: Word): boolean =>
  word.stem === other.stem ||
  (word.whole.length >= PART_FROM && (other.whole.startsWith(word.whole) || other.stem.endsWith(word.stem)));

/** Each word is there, if only as part of a compound: "Einsatz" is in "Mindesteinsatz". */
export const areIn = (words: Words, text: Words): boolean =>
  words.every((word) => text.some((other) => isIn(word, other)));

/** Also words that are still being typed. */
export const beginWordsIn = (words: Words, text: Words): boolean =>
  words.every((word) => text.some((other) => other.whole.startsWith(word.whole) || isIn(word, other)));
