import { ACE, type Card, isKnown, LOW_ACE, makeCard, type Rank, rankOf, suitIndexOf, UNKNOWN_CARD } from './card';
import { STANDARD_DECK } from './deck';

const RANK_LETTERS = '23456789TJQKA';
const SUIT_LETTERS = 'cdhs';
const SUIT_SYMBOLS = '♣♦♥♠';
const HOLLOW_SUIT_SYMBOLS = '♧♢♡♤';
/** Phones add a variation selector to suit symbols, which is no part of the card. */
const SEPARATORS = /(?:[\s,]|\uFE0E|\uFE0F)+/u;

const AS_IN_FILES = new Map(STANDARD_DECK.map((card) => [writeCards([card]), card]));

type ParsedCards = { ok: true; cards: Card[] } | { ok: false; badCard: string };

/** Reads `AsTd`, and what people type: `10d`, `a♠`, spaces and commas. `??` is an unknown card. */
export function parseCards(text: string): ParsedCards {
  const cards: Card[] = [];
  for (const word of text.split(SEPARATORS)) {
    for (let start = 0; start < word.length;) {
      const written = word.slice(start, start + (word.startsWith('10', start) ? 3 : 2));
      const card = AS_IN_FILES.get(written) ?? parseCard(written);
      if (card === undefined) return { ok: false, badCard: written };
      cards.push(card);
      start += written.length;
    }
  }
  return { ok: true, cards };
}

function parseCard(written: string): Card | undefined {
  if (written === '??') return UNKNOWN_CARD;
  const [rankLetter, suitLetter] = written.startsWith('10') ? ['T', written[2]] : written;
  if (!rankLetter || !suitLetter) return undefined;
  const rank = RANK_LETTERS.indexOf(rankLetter.toUpperCase());
  const suit = (SUIT_LETTERS + SUIT_SYMBOLS + HOLLOW_SUIT_SYMBOLS).indexOf(suitLetter.toLowerCase());
  return rank < 0 || suit < 0 ? undefined : makeCard(rank + 2, suit % 4);
}

/** For files: `AsTd??`. */
export function writeCards(cards: readonly Card[]): string {
  const write = (card: Card): string => RANK_LETTERS.charAt(rankOf(card) - 2) + SUIT_LETTERS.charAt(suitIndexOf(card));
  return cards.map((card) => (isKnown(card) ? write(card) : '??')).join('');
}

/** As printed on the card: `A`, `10`. */
export function rankSymbol(rank: Rank): string {
  return rank === 10 ? '10' : RANK_LETTERS.charAt((rank === LOW_ACE ? ACE : rank) - 2);
}

/** For people: `10♦`. */
export function cardSymbol(card: Card): string {
  return isKnown(card) ? rankSymbol(rankOf(card)) + SUIT_SYMBOLS.charAt(suitIndexOf(card)) : '??';
}

export function cardSymbols(cards: readonly Card[]): string {
  return cards.map(cardSymbol).join(' ');
}

/** Cards that are written into the source, where a bad one is a programming mistake. */
export function cardsOf(written: string): Card[] {
  const parsed = parseCards(written);
  if (!parsed.ok) throw new Error(`Not a card: ${parsed.badCard}`);
  return parsed.cards;
}
