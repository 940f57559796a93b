import { ACE, type Card, isKnown, LOW_ACE, type Rank, rankOf, type Suit, suitOf } from '../cards/card';
import { rankSymbol } from '../cards/notation';
import { at } from '../lists';
import { type Category, categoryOf, type HighValue, lowRanksOf, type LowValue, ranksOf } from '../ranking/value';
import type { Language, Translated } from './language';

const RANKS: Translated<string[]> = {
  en: 'two three four five six seven eight nine ten jack queen king ace'.split(' '),
  de: 'Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König Ass'.split(' '),
};
const PLURALS: Translated<string[]> = {
  en: 'twos threes fours fives sixes sevens eights nines tens jacks queens kings aces'.split(' '),
  de: 'Zweien Dreien Vieren Fünfen Sechsen Siebenen Achten Neunen Zehnen Buben Damen Könige Asse'.split(' '),
};
const GERMAN_ACCUSATIVE: Record<Rank, string> = { 11: 'einen Buben', 13: 'einen König', 14: 'ein Ass' };
const GERMAN_UP_TO: Record<Rank, string> = { 11: 'zum Buben', 13: 'zum König', 14: 'zum Ass' };

const SUIT_NAMES: Record<Suit, Translated> = {
  clubs: { en: 'clubs', de: 'Kreuz' },
  diamonds: { en: 'diamonds', de: 'Karo' },
  hearts: { en: 'hearts', de: 'Herz' },
  spades: { en: 'spades', de: 'Pik' },
};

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
};

/** A kind of hand inside a sentence. German gives the nominative, then the accusative where it differs. */
const KINDS: Record<Category, { en: string; de: [string, string?] }> = {
  'high-card': { en: 'a high card', de: ['„Höchste Karte“'] },
  pair: { en: 'a pair', de: ['ein Paar'] },
  'two-pair': { en: 'two pair', de: ['zwei Paare'] },
  trips: { en: 'three of a kind', de: ['ein Drilling', 'einen Drilling'] },
  straight: { en: 'a straight', de: ['eine Straße'] },
  flush: { en: 'a flush', de: ['ein Flush', 'einen Flush'] },
  'full-house': { en: 'a full house', de: ['ein Full House'] },
  quads: { en: 'four of a kind', de: ['ein Vierling', 'einen Vierling'] },
  'straight-flush': { en: 'a straight flush', de: ['ein Straight Flush', 'einen Straight Flush'] },
};

export type Case = 'nominative' | 'accusative';

const highAce = (rank: Rank): Rank => (rank === LOW_ACE ? ACE : rank);

export function rankName(rank: Rank, language: Language): string {
  return at(RANKS[language], highAce(rank) - 2);
}

export function ranksName(rank: Rank, language: Language): string {
  return at(PLURALS[language], highAce(rank) - 2);
}

/** "an ace"; in German the accusative, "einen König". */
export function aRank(rank: Rank, language: Language): string {
  const name = rankName(rank, language);
  if (language === 'de') return GERMAN_ACCUSATIVE[highAce(rank)] ?? `eine ${name}`;
  return `${/^[ae]/.test(name) ? 'an' : 'a'} ${name}`;
}

export function suitName(card: Card, language: Language): string {
  return SUIT_NAMES[suitOf(card)][language];
}

/** For screen readers. */
export function spokenCard(card: Card, language: Language): string {
  if (!isKnown(card)) return { en: 'face-down card', de: 'verdeckte Karte' }[language];
  const [rank, suit] = [rankName(rankOf(card), language), suitName(card, language)];
  return language === 'en' ? `${rank} of ${suit}` : `${suit}-${rank}`;
}

export function kindName(category: Category, language: Language, inCase: Case = 'nominative'): string {
  const [nominative, accusative = nominative] = KINDS[category].de;
  if (language === 'en') return KINDS[category].en;
  return inCase === 'nominative' ? nominative : accusative;
}

/** "a pair of kings", "eine Straße bis zur Neun". */
export function highName(value: HighValue, language: Language, inCase: Case = 'nominative'): string {
  const category = categoryOf(value);
  const ranks = ranksOf(value);
  const top = at(ranks, 0);
  const english = language === 'en';
  const kind = kindName(category, language, inCase);
  const plural = (position: number): string => ranksName(at(ranks, position), language);
  switch (category) {
    case 'high-card':
      return english ? `${rankName(top, language)}-high` : `${rankName(top, language)} hoch`;
    case 'pair':
      return english ? `${kind} of ${plural(0)}` : `${kind} ${plural(0)}`;
    case 'two-pair':
      return `${kind} (${plural(0)} ${english ? 'and' : 'und'} ${plural(2)})`;
    case 'trips':
    case 'quads':
      return `${kind} (${plural(0)})`;
    case 'full-house':
      return english ? `${kind} (${plural(0)} full of ${plural(3)})` : `${kind} (drei ${plural(0)}, zwei ${plural(3)})`;
    default:
      if (category === 'straight-flush' && top === ACE)
        return kind.replace('straight', 'royal').replace('Straight', 'Royal');
      if (english) return `${aRank(top, language)}-high ${CATEGORY_NAMES[category].en.toLowerCase()}`;
      if (category === 'flush') return `${kind} (${rankName(top, language)} hoch)`;
      return `${kind} bis ${GERMAN_UP_TO[top] ?? `zur ${rankName(top, language)}`}`;
  }
}

/** "K-K-A-J-8". The joint cannot break across lines. */
export function rankRow(ranks: readonly Rank[]): string {
  return ranks.map(rankSymbol).join('\u2011');
}

export function lowName(value: LowValue): string {
  return rankRow(lowRanksOf(value));
}
