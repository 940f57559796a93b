import { ACE, type Card, isKnown, LOW_ACE, type Rank, rankOf, type Suit, suitOf } from './card';
import { rankSymbol } from './notation';
import { at } from '../lists';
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

const SUIT_NAMES: Record<Suit, Translated> = {
  clubs: { en: 'clubs', de: 'Kreuz' },
  diamonds: { en: 'diamonds', de: 'Karo' },
  hearts: { en: 'hearts', de: 'Herz' },
  spades: { en: 'spades', de: 'Pik' },
};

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

/** "K-K-A-J-8". The joint cannot break across lines. */
export function rankRow(ranks: readonly Rank[]): string {
  return ranks.map(rankSymbol).join('\u2011');
}
