import { ACE, type Rank } from '../cards/card';
import { aRank, rankName, ranksName } from '../cards/names';
import type { Language, Translated } from '../language';
import { at } from '../lists';
import { type Case, type HighCategory, kindName } from './categories';

const GERMAN_UP_TO: Record<Rank, string> = { 11: 'zum Buben', 13: 'zum König', 14: 'zum Ass' };

interface HandWords {
  /** With its article, in the case wanted. */
  kind: string;
  top: Rank;
  /** The name of the rank at a position of the five, in the plural. */
  plural: (position: number) => string;
}

const withRank = ({ kind, plural }: HandWords): string => `${kind} (${plural(0)})`;
const upTo = ({ kind, top }: HandWords): string => `${kind} bis ${GERMAN_UP_TO[top] ?? `zur ${rankName(top, 'de')}`}`;

const HAND_NAMES: Record<HighCategory, Translated<(words: HandWords) => string>> = {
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
export function patternName(category: HighCategory, ranks: Rank[], language: Language, inCase: Case): string {
  return HAND_NAMES[category][language]({
    kind: kindName(category, language, inCase),
    top: at(ranks, 0),
    plural: (position) => ranksName(at(ranks, position), language),
  });
}
