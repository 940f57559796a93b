import type { Suit } from '#engine/cards/card';
import { GLOSSARY, type Term } from '#engine/words/glossary';
import type { Language } from '#engine/words/language';

export type Piece = { text: string; suit?: Suit; term?: Term };

const SUIT_OF_SYMBOL: Record<string, Suit> = { '♣': 'clubs', '♦': 'diamonds', '♥': 'hearts', '♠': 'spades' };
const CARD = '(?:10|[2-9JQKA])[♣♦♥♠]';
const patterns = new Map<Language, RegExp>();

function patternFor(language: Language): RegExp {
  const terms = GLOSSARY.map(({ forms }) => `(${forms[language] || '(?!)'})`).join('|');
  const pattern = patterns.get(language) ?? new RegExp(`${CARD}|(?<![\\p{L}-])(?:${terms})(?![\\p{L}-])`, 'giu');
  patterns.set(language, pattern);
  return pattern;
}

/** Cuts a sentence into plain text, cards and, if wanted, the first use of each glossary term. It stays text throughout. */
export function piecesOf(sentence: string, language: Language, linkTerms: boolean): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const match of sentence.matchAll(patternFor(language))) {
    const [text, ...groups] = match;
    const suit = SUIT_OF_SYMBOL[text.slice(-1)];
    const term = GLOSSARY[groups.findIndex((group) => group !== undefined)];
    if (!suit && (!linkTerms || pieces.some((piece) => piece.term === term))) continue;
    pieces.push({ text: sentence.slice(end, match.index) }, { text, suit, term });
    end = match.index + text.length;
  }
  return [...pieces, { text: sentence.slice(end) }];
}
