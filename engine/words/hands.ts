import { ACE, type Card, isKnown, LOW_ACE, type Rank, rankOf, type Suit, suitOf } from '../cards/card';
import { rankSymbol } from '../cards/notation';
import { at } from '../lists';
import { type Category, categoryOf, type HighValue, lowRanksOf, type LowValue, ranksOf } from '../ranking/value';
import { type Language, phrase, type Translated } from '../language';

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
};

export type Case = 'nominative' | 'accusative';

const highAce = (rank: Rank): Rank => (rank === LOW_ACE ? ACE : rank);

export function rankName(rank: Rank, language: Language): string {
  return at(RANKS[language], highAce(rank) - 2);
}

export function ranksName(rank: Rank, language: Language): string {
  return at(PLURALS[language], highAce(rank) - 2);
}

const WITH_ARTICLE = phrase(
  (rank: Rank, name: string) => `${rank === ACE || rank === 8 ? 'an' : 'a'} ${name}`,
  (rank, name) => GERMAN_ACCUSATIVE[rank] ?? `eine ${name}`,
);

/** "an ace"; in German the accusative, "einen König". */
export function aRank(rank: Rank, language: Language): string {
  return WITH_ARTICLE[language](highAce(rank), rankName(rank, language));
}

export function suitName(card: Card, language: Language): string {
  return SUIT_NAMES[suitOf(card)][language];
}

const SPOKEN_CARD = phrase(
  (rank: string, suit: string) => `${rank} of ${suit}`,
  (rank, suit) => `${suit}-${rank}`,
);

/** For screen readers. */
export function spokenCard(card: Card, language: Language): string {
  if (!isKnown(card)) return { en: 'face-down card', de: 'verdeckte Karte' }[language];
  return SPOKEN_CARD[language](rankName(rankOf(card), language), suitName(card, language));
}

export function kindName(category: Category, language: Language, inCase: Case = 'nominative'): string {
  const [nominative, accusative = nominative] = KINDS[category][language];
  return { nominative, accusative }[inCase];
}

interface HandWords {
  /** With its article, in the case wanted. */
  kind: string;
  top: Rank;
  /** The name of the rank at a position of the five, in the plural. */
  plural: (position: number) => string;
}

const withRank = ({ kind, plural }: HandWords): string => `${kind} (${plural(0)})`;
const upTo = ({ kind, top }: HandWords): string => `${kind} bis ${GERMAN_UP_TO[top] ?? `zur ${rankName(top, 'de')}`}`;

const HAND_NAMES: Record<Category, Translated<(words: HandWords) => string>> = {
  'high-card': { en: ({ top }) => `${rankName(top, 'en')}-high`, de: ({ top }) => `${rankName(top, 'de')} hoch` },
  pair: { en: ({ kind, plural }) => `${kind} of ${plural(0)}`, de: ({ kind, plural }) => `${kind} ${plural(0)}` },
  'two-pair': {
    en: ({ kind, plural }) => `${kind} (${plural(0)} and ${plural(2)})`,
    de: ({ kind, plural }) => `${kind} (${plural(0)} und ${plural(2)})`,
  },
  trips: { en: withRank, de: withRank },
  straight: { en: ({ top }) => `${aRank(top, 'en')}-high straight`, de: upTo },
  flush: {
    en: ({ top }) => `${aRank(top, 'en')}-high flush`,
    de: ({ kind, top }) => `${kind} (${rankName(top, 'de')} hoch)`,
  },
  'full-house': {
    en: ({ kind, plural }) => `${kind} (${plural(0)} full of ${plural(3)})`,
    de: ({ kind, plural }) => `${kind} (drei ${plural(0)}, zwei ${plural(3)})`,
  },
  quads: { en: withRank, de: withRank },
  'straight-flush': {
    en: ({ top }) => (top === ACE ? 'a royal flush' : `${aRank(top, 'en')}-high straight flush`),
    de: (words) => (words.top === ACE ? words.kind.replace('Straight', 'Royal') : upTo(words)),
  },
};

/** "a pair of kings", "eine Straße bis zur Neun". */
export function highName(value: HighValue, language: Language, inCase: Case = 'nominative'): string {
  const category = categoryOf(value);
  const ranks = ranksOf(value);
  return HAND_NAMES[category][language]({
    kind: kindName(category, language, inCase),
    top: at(ranks, 0),
    plural: (position) => ranksName(at(ranks, position), language),
  });
}

/** "K-K-A-J-8". The joint cannot break across lines. */
export function rankRow(ranks: readonly Rank[]): string {
  return ranks.map(rankSymbol).join('\u2011');
}

export function lowName(value: LowValue): string {
  return rankRow(lowRanksOf(value));
}
