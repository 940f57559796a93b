import type { Card } from '../../cards/card';
import { rankName, suitName } from '../../cards/names';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { handName } from '../../ranking/rankings';
import type { OrderFigures } from '../../rulings/ruling';
import type { Wordings } from './wordings';

const top = (cards: Card[]): Card => Math.max(...cards);

export const ORDER_WORDS: Wordings<OrderFigures> = {
  'order.first-round': {
    en: ({ player }, v) =>
      `${v.Does(player, 'act', 'acts')} first, because the first round starts left of the big blind.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}, denn die erste Setzrunde startet links vom Big Blind.`,
  },
  'short-deck.button-blind/order': {
    en: ({ player }, v) =>
      `${v.Does(player, 'act', 'acts')} first: the button posts the only blind, so the first round too starts left of the button.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}: Der Button setzt den einzigen Blind, also startet auch die erste Setzrunde links vom Button.`,
  },
  'order.later-rounds': {
    en: ({ player }, v) =>
      `${v.Does(player, 'act', 'acts')} first, as the first player left of the button who can still bet.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}: Zuerst ist dran, wer links vom Button als Erster noch setzen kann.`,
  },
  'order.clockwise': {
    en: ({ player }, v) =>
      `It is ${v.whose(player)} turn. The turn moves clockwise and skips those who have folded or are all-in.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'bist', 'ist')} an der Reihe. Es geht im Uhrzeigersinn weiter; wer gepasst hat oder all-in ist, wird übersprungen.`,
  },
  'button.heads-up/order': {
    en: ({ player, firstRound }, v) =>
      `${v.Does(player, 'act', 'acts')} first: with two players the button acts ${firstRound ? 'first in this round, and last in all later ones' : 'last in this round, and in all later ones'}.`,
    de: ({ player, firstRound }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}: Zu zweit ist der Button ${firstRound ? 'in dieser Setzrunde zuerst dran, in allen späteren zuletzt' : 'in dieser und jeder späteren Setzrunde zuletzt dran'}.`,
  },
  'record.straddle/order': {
    en: ({ player }, v) =>
      `${v.Does(player, 'act', 'acts')} first. A straddle moves the start, usually to the straddler’s left.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}. Ein Straddle verschiebt den Anfang, meist auf den Platz links davon.`,
  },
  'record.unknown-cards/order': {
    en: ({ player }, v) =>
      `${v.Does(player, 'act', 'acts')} first in the record. Some upcards are unknown, so this cannot be checked.`,
    de: ({ player }, v) =>
      `Laut Aufzeichnung ${v.inverted(player, 'beginnst', 'beginnt')}. Weil offene Karten unbekannt sind, lässt sich das nicht prüfen.`,
  },
  'stud.bring-in.lowest-card': {
    en: ({ player, cards }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} is the lowest upcard, so ${v.who(player)} must open the betting.`,
    de: ({ player, cards }, v) =>
      `${v.Does(player, 'hast', 'hat')} mit ${cardSymbols(cards)} die niedrigste offene Karte und ${v.verb(player, 'musst', 'muss')} deshalb eröffnen.`,
  },
  'stud.suit-order': {
    en: ({ player, cards, rival, rivalCards }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} and ${v.whose(rival)} ${cardSymbols(rivalCards)} tie as the lowest upcard. Here ${suitName(top(cards), 'en')} rank below ${suitName(top(rivalCards), 'en')}, so ${v.who(player)} must open.`,
    de: ({ player, cards, rival, rivalCards }, v) =>
      `${cardSymbols(cards)} bei ${v.who(player, 'dative')} und ${cardSymbols(rivalCards)} bei ${v.who(rival, 'dative')} sind gleich niedrig. ${suitName(top(cards), 'de')} zählt hier weniger als ${suitName(top(rivalCards), 'de')}, also ${v.inverted(player, 'musst', 'muss')} eröffnen.`,
  },
  'stud.bring-in.all-in': {
    en: ({ player, cards, next }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} is the lowest upcard, but ${v.does(player, 'are', 'is')} all-in. The bring-in passes left to ${v.who(next)}, who may also fold.`,
    de: ({ player, cards, next }, v) =>
      `${v.Does(player, 'hast', 'hat')} mit ${cardSymbols(cards)} die niedrigste offene Karte, ${v.verb(player, 'bist', 'ist')} aber all-in. Das Bring-in geht nach links an ${v.who(next, 'object')}; dabei ist auch Passen erlaubt.`,
  },
  'stud.first-to-act': {
    en: ({ player, cards, value, isSplit }, v) =>
      `${v.Does(player, 'act', 'acts')} first: ${cardSymbols(cards)} is the best ${isSplit ? 'high ' : ''}hand showing (${handName(value, 'en')}).`,
    de: ({ player, cards, value, isSplit }, v) =>
      `${v.Does(player, 'beginnst', 'beginnt')}, denn ${cardSymbols(cards)} ist ${isSplit ? 'die beste offene High-Hand' : 'das beste offene Blatt'}: ${handName(value, 'de')}.`,
  },
  'stud.first-to-act/close': {
    en: ({ rival, value, rank, rivalRank }, v) =>
      `${v.Does(rival, 'show', 'shows')} ${handName(value, 'en')} too, so the other upcards decide, highest first: the ${rankName(rank, 'en')} beats the ${rankName(rivalRank, 'en')}.`,
    de: ({ rival, value, rank, rivalRank }, v) =>
      `${v.Does(rival, 'zeigst', 'zeigt')} ebenfalls ${handName(value, 'de', 'accusative')}, also entscheiden die übrigen offenen Karten, die höchste zuerst: ${rankName(rank, 'de')} schlägt ${rankName(rivalRank, 'de')}.`,
  },
  'stud.first-to-act.tie': {
    en: ({ player, cards, rival, rivalCards, by }, v) =>
      `${v.Who([player, rival])} show the same ranks. ${
        by === 'suit'
          ? `The suit of the top card decides: ${cardSymbol(top(cards))} is above ${cardSymbol(top(rivalCards))}`
          : 'In this house the player who is dealt to first starts'
      }, so ${v.does(player, 'act', 'acts')} first.`,
    de: ({ player, cards, rival, rivalCards, by }, v) =>
      `${v.Does([player, rival], '', '', 'zeigt', 'zeigen')} dieselben Werte. ${
        by === 'suit'
          ? `Die Farbe der höchsten Karte entscheidet: ${cardSymbol(top(cards))} steht über ${cardSymbol(top(rivalCards))}`
          : 'Nach dieser Hausregel fängt an, wer zuerst Karten bekommt'
      }, also ${v.inverted(player, 'beginnst', 'beginnt')}.`,
  },
  'stud.first-to-act.all-in': {
    en: ({ player, cards, next }, v) =>
      `${v.Whose(player)} ${cardSymbols(cards)} is the best hand showing, but ${v.does(player, 'are', 'is')} all-in. The turn passes left to ${v.who(next)}, not to the second-best hand.`,
    de: ({ player, cards, next }, v) =>
      `${v.Does(player, 'zeigst', 'zeigt')} mit ${cardSymbols(cards)} das beste offene Blatt, ${v.verb(player, 'bist', 'ist')} aber all-in. Es geht links bei ${v.who(next, 'dative')} weiter, nicht beim zweitbesten Blatt.`,
  },
  'stud.common-card.first-to-act': {
    en: ({ counts }) =>
      counts
        ? 'In this house the common card counts toward the hand showing.'
        : 'The common card does not change who acts first.',
    de: ({ counts }) =>
      counts
        ? 'Nach dieser Hausregel zählt die Gemeinschaftskarte zum offenen Blatt.'
        : 'Die Gemeinschaftskarte ändert nichts daran, wer beginnt.',
  },
  'round.lone-active-player': {
    en: ({ player, toCall }, v) =>
      `Everyone else is all-in, so ${v.does(player, 'match', 'matches')} only what they really put in: ${v.money(toCall)} to call.`,
    de: ({ player, toCall }, v) =>
      `Alle anderen sind all-in, also ${v.inverted(player, 'musst', 'muss')} nur ausgleichen, was wirklich gesetzt wurde: ${v.money(toCall)}.`,
  },
};
