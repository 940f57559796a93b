import { aceLowOrder, type Card } from '../../cards/card';
import { aRank, rankName, suitName } from '../../cards/names';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { at, firstBestBy } from '../../lists';
import { hasPair } from '../../ranking/lowball';
import { handName, ranksOf } from '../../ranking/rankings';
import type { Value } from '../../ranking/value';
import type { RazzFigures } from '../../rulings/ruling';
import { oddChipByCard } from './pots';
import type { Wordings } from './wordings';

const top = (cards: Card[]): Card => firstBestBy(cards, aceLowOrder);
const isPaired = (value: Value): boolean => hasPair(ranksOf(value));

export const RAZZ_WORDS: Wordings<RazzFigures> = {
  'razz.bring-in': {
    en: ({ player, cards }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} is the highest upcard (the ace is low). In Razz that is the worst, so ${v.who(player)} must open the betting.`,
    de: ({ player, cards }, v) =>
      `${v.Does(player, 'hast', 'hat')} mit ${cardSymbols(cards)} die höchste offene Karte (das Ass zählt niedrig). Bei Razz ist das die schlechteste, also ${v.inverted(player, 'musst', 'muss')} eröffnen.`,
  },
  'razz.bring-in/suit': {
    en: ({ player, cards, rival, rivalCards }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} and ${v.whose(rival)} ${cardSymbols(rivalCards)} tie as the highest upcard, the worst in Razz. Here ${suitName(top(cards), 'en')} rank above ${suitName(top(rivalCards), 'en')}, so ${v.who(player)} must open.`,
    de: ({ player, cards, rival, rivalCards }, v) =>
      `Bei Razz eröffnet die höchste offene Karte. ${cardSymbols(cards)} bei ${v.who(player, 'dative')} und ${cardSymbols(rivalCards)} bei ${v.who(rival, 'dative')} sind gleich hoch. ${suitName(top(cards), 'de')} zählt hier mehr als ${suitName(top(rivalCards), 'de')}, also ${v.inverted(player, 'musst', 'muss')} eröffnen.`,
  },
  'razz.bring-in/all-in': {
    en: ({ player, cards, next }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} is the highest upcard, but ${v.does(player, 'are', 'is')} all-in. The bring-in passes left to ${v.who(next)}, who may also fold.`,
    de: ({ player, cards, next }, v) =>
      `${v.Does(player, 'hast', 'hat')} mit ${cardSymbols(cards)} die höchste offene Karte, ${v.verb(player, 'bist', 'ist')} aber all-in. Das Bring-in geht nach links an ${v.who(next, 'object')}; dabei ist auch Passen erlaubt.`,
  },
  'razz.bring-in/must-open': {
    en: ({ player }, v) =>
      `${v.Does(player, 'have', 'has')} the highest upcard, and in Razz that must open the betting. Checking and folding are not allowed.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'hast', 'hat')} die höchste offene Karte und ${v.verb(player, 'musst', 'muss')} bei Razz deshalb eröffnen. Checken und Passen sind dabei nicht erlaubt.`,
  },
  'razz.first-to-act': {
    en: ({ player, cards, value }, v) =>
      `${v.Does(player, 'act', 'acts')} first: ${cardSymbols(cards)} is the lowest hand showing (${handName(value, 'en')}), and in Razz that is the best.`,
    de: ({ player, cards, value }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}, denn ${cardSymbols(cards)} ist das niedrigste und bei Razz damit das beste offene Blatt: ${handName(value, 'de')}.`,
  },
  'razz.first-to-act/close': {
    en: ({ rival, value, rank, rivalRank }, v) =>
      `${isPaired(value) ? `${v.Does(rival, 'show', 'shows')} ${handName(value, 'en')}` : `${v.Whose(rival)} highest upcard is ${aRank(at(ranksOf(value), 0), 'en')}`} too, so the other upcards decide, highest first: the ${rankName(rank, 'en')} is lower than the ${rankName(rivalRank, 'en')}.`,
    de: ({ rival, value, rank, rivalRank }, v) =>
      `${v.Does(rival, 'zeigst', 'zeigt')} ebenfalls ${isPaired(value) ? handName(value, 'de', 'accusative') : `${aRank(at(ranksOf(value), 0), 'de')} als höchste Karte`}, also entscheiden die übrigen offenen Karten, die höchste zuerst: ${rankName(rank, 'de')} ist niedriger als ${rankName(rivalRank, 'de')}.`,
  },
  'razz.first-to-act/tie': {
    en: ({ player, cards, rival, rivalCards, by }, v) =>
      `${v.Who([player, rival])} show the same ranks. ${
        by === 'suit'
          ? `In Razz the lower suit of the top card decides: ${cardSymbol(top(cards))} is below ${cardSymbol(top(rivalCards))}`
          : 'In this house the player who is dealt to first starts'
      }, so ${v.does(player, 'act', 'acts')} first.`,
    de: ({ player, cards, rival, rivalCards, by }, v) =>
      `${v.Does([player, rival], '', '', 'zeigt', 'zeigen')} dieselben Werte. ${
        by === 'suit'
          ? `Bei Razz entscheidet die niedrigere Farbe der höchsten Karte: ${cardSymbol(top(cards))} steht unter ${cardSymbol(top(rivalCards))}`
          : 'Nach dieser Hausregel fängt an, wer zuerst Karten bekommt'
      }, also ${v.inverted(player, 'beginnst', 'beginnt')}.`,
  },
  'razz.first-to-act/all-in': {
    en: ({ player, cards, next }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} is the lowest hand showing, but ${v.does(player, 'are', 'is')} all-in. The turn passes left to ${v.who(next)}, not to the second-lowest hand.`,
    de: ({ player, cards, next }, v) =>
      `${v.Does(player, 'zeigst', 'zeigt')} mit ${cardSymbols(cards)} das niedrigste offene Blatt, ${v.verb(player, 'bist', 'ist')} aber all-in. Es geht links bei ${v.who(next, 'dative')} weiter, nicht beim zweitniedrigsten Blatt.`,
  },
  'razz.odd-chip': oddChipByCard({ en: 'In Razz', de: 'Bei Razz' }),
};
