import {
  boardCardCount,
  drawCount,
  type GameDefinition,
  isSplit,
  type Limit,
  mainRanking,
  ownCardCount,
  usesExactlyTwo,
} from '../games/definition';
import { capitalised, inLanguage, type Language, phrase, type Translated } from '../language';
import { at, sum } from '../lists';
import type { RankingId } from '../ranking/ranking';
import { LIMIT_NAMES } from './games';
import { spelled } from './numbers';
import { aboutDeck } from './streets';
import { winningWords } from './winning';

export interface GameAndLimit {
  /** As the house plays it. */
  game: GameDefinition;
  limit: Limit;
}

export interface ChangeLine {
  /** "Cards", "Winner" or "Betting". */
  topic: string;
  text: string;
  /** False where the game before was the same in this, which the text says too. */
  isNew: boolean;
}

const TEXT = {
  cards: { en: 'Cards', de: 'Karten' },
  winner: { en: 'Winner', de: 'Wer gewinnt' },
  betting: { en: 'Betting', de: 'Einsätze' },
  asBefore: { en: 'As before.', de: 'Wie bisher.' },
  still: phrase(
    (limit: string) => `Still ${limit.toLowerCase()}`,
    (limit) => `Weiterhin ${limit}`,
  ),
  holeCards: phrase(
    (now: string, before: string | null) => `${now} hole cards${before ? ` instead of ${before}` : ''}`,
    (now, before) => `${now}${before ? ` statt ${before}` : ''} eigene Karten`,
  ),
  withBoard: phrase(
    (own: string, board: string) => `${own}, and ${board} on the board.`,
    (own, board) => `${own} und ${board} auf dem Board.`,
  ),
  earlyBoard: phrase(
    (count: number) => `The board shows ${spelled(count, 'en')} before the first bet.`,
    (count) => `Das Board zeigt ${spelled(count, 'de')} schon vor dem ersten Einsatz.`,
  ),
  exactlyTwo: { en: 'Exactly two of your own play.', de: 'Genau zwei eigene spielen.' },
  anyFive: { en: 'Any five cards may play.', de: 'Beliebige fünf Karten dürfen spielen.' },
  fullDeck: { en: 'The deck is complete again.', de: 'Das Deck ist wieder vollständig.' },
  stud: phrase(
    (own: string, up: string) => `${own} cards of your own, ${up} of them face up, and no board.`,
    (own, up) => `${own} eigene Karten, ${up} davon offen, und kein Board.`,
  ),
  draw: phrase(
    (own: string, draws: number) =>
      `${own} hidden cards, no board, and ${spelled(draws, 'en')} ${draws === 1 ? 'draw' : 'draws'}.`,
    (own, draws) =>
      `${own} verdeckte Karten, kein Board, und ${draws === 1 ? 'ein' : spelled(draws, 'de')}mal wird getauscht.`,
  ),
  'fixed-limit': { en: 'every bet has a set size', de: 'Jeder Einsatz hat eine feste Höhe' },
  'pot-limit': { en: 'bet up to the size of the pot', de: 'Du darfst bis zur Höhe des Pots setzen' },
  'no-limit': { en: 'bet up to your whole stack', de: 'Du darfst bis zu deinem ganzen Stack setzen' },
  blinds: { en: 'There are two blinds.', de: 'Es gibt zwei Blinds.' },
  'button-blind': {
    en: 'Everyone antes, and only the button posts a blind.',
    de: 'Alle zahlen ein Ante, und nur der Button setzt einen Blind.',
  },
  bringIn: phrase(
    (lowWins: boolean) => `Everyone antes, and the ${lowWins ? 'highest' : 'lowest'} upcard brings in.`,
    (lowWins) => `Alle zahlen ein Ante, und die ${lowWins ? 'höchste' : 'niedrigste'} offene Karte zahlt das Bring-in.`,
  ),
};

const PAIRS_AND_ACES = {
  en: 'Pairs are good again, and the ace is high.',
  de: 'Paare sind wieder gut, und das Ass zählt hoch.',
};

/** What no longer holds when ordinary high hands follow another ranking. */
const BACK_TO_HIGH: Partial<Record<RankingId, Translated>> = {
  'ace-to-five': PAIRS_AND_ACES,
  badugi: PAIRS_AND_ACES,
  'deuce-to-seven': {
    en: 'Pairs, straights and flushes are good again.',
    de: 'Paare, Straßen und Flushes sind wieder gut.',
  },
  'short-deck': { en: 'A full house beats a flush again.', de: 'Ein Full House schlägt wieder den Flush.' },
};

/** One aspect of a game. Given the game before, it may point at what that had in its place. */
type Aspect = (now: GameAndLimit, before: GameAndLimit | null, language: Language) => string;

const cards: Aspect = ({ game }, before, language) => {
  const dealt = boardCardCount(game) > 0 ? withBoard(game, before?.game, language) : withoutBoard(game, language);
  const deck = aboutDeck(game, language);
  if (deck.length === 0 && before && before.game.deck.length < game.deck.length) deck.push(TEXT.fullDeck[language]);
  return capitalised([...dealt, ...deck].join(' '));
};

function withBoard(game: GameDefinition, before: GameDefinition | undefined, language: Language): string[] {
  const text = inLanguage(TEXT, language);
  const own = ownCardCount(game);
  const ownBefore = before && boardCardCount(before) > 0 ? ownCardCount(before) : own;
  const holeCards = text.holeCards(spelled(own, language), ownBefore === own ? null : spelled(ownBefore, language));
  const early = at(game.streets, 0).board;
  const sentences = [text.withBoard(holeCards, spelled(boardCardCount(game), language))];
  if (early > 0) sentences.push(text.earlyBoard(early));
  if (usesExactlyTwo(game)) sentences.push(text.exactlyTwo);
  else if (before && usesExactlyTwo(before)) sentences.push(text.anyFive);
  return sentences;
}

function withoutBoard(game: GameDefinition, language: Language): string[] {
  const text = inLanguage(TEXT, language);
  const own = spelled(ownCardCount(game), language);
  const upcards = sum(game.streets.map(({ up }) => up));
  return [upcards > 0 ? text.stud(own, spelled(upcards, language)) : text.draw(own, drawCount(game))];
}

const winner: Aspect = ({ game }, before, language) => {
  const { brief } = winningWords(game, language);
  const isPlainHigh = !isSplit(game) && mainRanking(game).id === 'high';
  const toUnlearn = before && isPlainHigh && BACK_TO_HIGH[mainRanking(before.game).id];
  return toUnlearn ? `${brief} ${toUnlearn[language]}` : brief;
};

const betting: Aspect = ({ game, limit }, before, language) => {
  const text = inLanguage(TEXT, language);
  const name = LIMIT_NAMES[limit][language];
  const forced = game.forcedBet === 'bring-in' ? text.bringIn(mainRanking(game).side === 'low') : text[game.forcedBet];
  return before?.limit === limit ? `${text.still(name)}. ${forced}` : `${name}: ${text[limit]}. ${forced}`;
};

const ASPECTS = { cards, winner, betting };

/** Three short lines on what is different in the game that starts now. The first game of a rotation has none before it. */
export function whatChanges(now: GameAndLimit, before: GameAndLimit | null, language: Language): ChangeLine[] {
  const text = inLanguage(TEXT, language);
  return (['cards', 'winner', 'betting'] as const).map((topic) => {
    const describe = ASPECTS[topic];
    const isNew = before === null || describe(now, null, language) !== describe(before, null, language);
    const words = isNew ? describe(now, before, language) : `${text.asBefore} ${describe(now, null, language)}`;
    return { topic: text[topic], text: words, isNew };
  });
}
