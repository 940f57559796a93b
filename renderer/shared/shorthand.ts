import { rankOf, type Suit, suitOf } from '#engine/cards/card';
import { cardsOf } from '#engine/cards/notation';
import { rankName, spokenCard, suitName } from '#engine/cards/names';
import type { Language } from '#engine/language';

/** A part of a sentence. Shorthand has the words that a screen reader says in its place. */
export interface Part {
  text: string;
  spoken?: string;
  suit?: Suit;
}

const RANK = '(?:10|[2-9JQKA])';
/** In quotes, “??” is something to type. */
const CARD = `${RANK}[♣♦♥♠]|(?<![“„])\\?\\?`;
const RANK_ROW = `(?<![\\p{L}\\d-])${RANK}(?:[-\u2011]${RANK})+(?![\\p{L}\\d])`;
const SHORTHAND = new RegExp(`(${CARD}|${RANK_ROW}|[♣♦♥♠])`, 'u');
const FACE_DOWN = { en: 'face down', de: 'verdeckt' };

function spelledOut(text: string, before: string, gapToNext: string | undefined, language: Language): Part {
  if (text.length === 1) {
    const name = cardsOf(`A${text}`).map((card) => suitName(card, language))[0] ?? '';
    return { text, spoken: before.endsWith(`${name} `) ? '' : name };
  }
  const ranks = text.split(/[-\u2011]/);
  const [card] = ranks.length === 1 ? cardsOf(text) : [];
  if (card === undefined) {
    const cards = cardsOf(ranks.map((rank) => `${rank}s`).join(' '));
    return { text, spoken: cards.map((each) => rankName(rankOf(each), language)).join(', ') };
  }
  // In a deal, the face-down cards stand in brackets before the open ones.
  const ending = gapToNext === ' ' ? ',' : gapToNext === ') ' ? ` ${FACE_DOWN[language]}` : '';
  return { text, spoken: spokenCard(card, language) + ending, suit: text === '??' ? undefined : suitOf(card) };
}

/** Cuts out cards ("Q♠"), rows of ranks ("8-7-4-2-A") and lone suit symbols. */
export function partsOf(sentence: string, language: Language): Part[] {
  const texts = sentence.split(SHORTHAND);
  return texts.map((text, index) =>
    index % 2 === 0
      ? { text }
      : spelledOut(text, texts[index - 1] ?? '', texts[index + 2] && texts[index + 1], language),
  );
}

export function inWords(sentence: string, language: Language): string {
  return partsOf(sentence, language)
    .map(({ text, spoken }) => spoken ?? text)
    .join('');
}
