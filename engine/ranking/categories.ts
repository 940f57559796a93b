import type { Language, Translated } from '../language';

/** The patterns of five cards, from the most common to the rarest. */
export const HIGH_CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'trips',
  'straight',
  'flush',
  'full-house',
  'quads',
  'straight-flush',
] as const;
export type HighCategory = (typeof HIGH_CATEGORIES)[number];

/** A low without a pattern goes by its top card. From the five up. */
export const LOW_CATEGORIES = [
  'five-low',
  'six-low',
  'seven-low',
  'eight-low',
  'nine-low',
  'ten-low',
  'jack-low',
  'queen-low',
  'king-low',
  'ace-high',
] as const;

/** By how many cards play. */
export const BADUGI_CATEGORIES = ['one-card', 'two-card', 'three-card', 'badugi'] as const;

/** The kinds of hand in all rankings. Stores and exports hold these words, so they never change. */
export const CATEGORIES = [...HIGH_CATEGORIES, ...LOW_CATEGORIES, ...BADUGI_CATEGORIES] as const;
export type Category = (typeof CATEGORIES)[number];

const MADE_CARDS: Partial<Record<Category, number>> = {
  pair: 2,
  'two-pair': 4,
  trips: 3,
  straight: 5,
  flush: 5,
  'full-house': 5,
  quads: 4,
  'straight-flush': 5,
  'two-card': 2,
  'three-card': 3,
  badugi: 4,
};

/** How many cards make the combination. The rest are kickers. */
export function madeCards(category: Category): number {
  return MADE_CARDS[category] ?? 1;
}

export const CATEGORY_NAMES: Record<Category, Translated> = {
  'high-card': { en: 'High card', de: 'Höchste Karte' },
  pair: { en: 'One pair', de: 'Ein Paar' },
  'two-pair': { en: 'Two pair', de: 'Zwei Paare' },
  trips: { en: 'Three of a kind', de: 'Drilling' },
  straight: { en: 'Straight', de: 'Straße' },
  flush: { en: 'Flush', de: 'Flush' },
  'full-house': { en: 'Full house', de: 'Full House' },
  quads: { en: 'Four of a kind', de: 'Vierling' },
  'straight-flush': { en: 'Straight flush', de: 'Straight Flush' },
  'five-low': { en: 'Five low', de: 'Fünfer-Low' },
  'six-low': { en: 'Six low', de: 'Sechser-Low' },
  'seven-low': { en: 'Seven low', de: 'Siebener-Low' },
  'eight-low': { en: 'Eight low', de: 'Achter-Low' },
  'nine-low': { en: 'Nine low', de: 'Neuner-Low' },
  'ten-low': { en: 'Ten low', de: 'Zehner-Low' },
  'jack-low': { en: 'Jack low', de: 'Buben-Low' },
  'queen-low': { en: 'Queen low', de: 'Damen-Low' },
  'king-low': { en: 'King low', de: 'Königs-Low' },
  'ace-high': { en: 'Ace high', de: 'Ass hoch' },
  'one-card': { en: 'One card', de: 'Eine Karte' },
  'two-card': { en: 'Two cards', de: 'Zwei Karten' },
  'three-card': { en: 'Three cards', de: 'Drei Karten' },
  badugi: { en: 'Badugi', de: 'Badugi' },
};

/** A kind of hand inside a sentence: the nominative, then the accusative where it differs. */
const KINDS: Record<Category, Translated<[string, string?]>> = {
  'high-card': { en: ['a high card'], de: ['„Höchste Karte“'] },
  pair: { en: ['a pair'], de: ['ein Paar'] },
  'two-pair': { en: ['two pair'], de: ['zwei Paare'] },
  trips: { en: ['three of a kind'], de: ['ein Drilling', 'einen Drilling'] },
  straight: { en: ['a straight'], de: ['eine Straße'] },
  flush: { en: ['a flush'], de: ['ein Flush', 'einen Flush'] },
  'full-house': { en: ['a full house'], de: ['ein Full House'] },
  quads: { en: ['four of a kind'], de: ['ein Vierling', 'einen Vierling'] },
  'straight-flush': { en: ['a straight flush'], de: ['ein Straight Flush', 'einen Straight Flush'] },
  'five-low': { en: ['a five low'], de: ['ein Fünfer-Low'] },
  'six-low': { en: ['a six low'], de: ['ein Sechser-Low'] },
  'seven-low': { en: ['a seven low'], de: ['ein Siebener-Low'] },
  'eight-low': { en: ['an eight low'], de: ['ein Achter-Low'] },
  'nine-low': { en: ['a nine low'], de: ['ein Neuner-Low'] },
  'ten-low': { en: ['a ten low'], de: ['ein Zehner-Low'] },
  'jack-low': { en: ['a jack low'], de: ['ein Buben-Low'] },
  'queen-low': { en: ['a queen low'], de: ['ein Damen-Low'] },
  'king-low': { en: ['a king low'], de: ['ein Königs-Low'] },
  'ace-high': { en: ['ace-high'], de: ['Ass hoch'] },
  'one-card': { en: ['a one-card hand'], de: ['ein Ein-Karten-Blatt'] },
  'two-card': { en: ['a two-card hand'], de: ['ein Zwei-Karten-Blatt'] },
  'three-card': { en: ['a three-card hand'], de: ['ein Drei-Karten-Blatt'] },
  badugi: { en: ['a badugi'], de: ['ein Badugi'] },
};

export type Case = 'nominative' | 'accusative';

export function kindName(category: Category, language: Language, inCase: Case = 'nominative'): string {
  const [nominative, accusative = nominative] = KINDS[category][language];
  return { nominative, accusative }[inCase];
}
