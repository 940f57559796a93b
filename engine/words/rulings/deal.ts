import { cardSymbol } from '../../cards/notation';
import type { DealFigures } from '../../rulings/ruling';
import { counted } from '../../language';
import type { Wordings } from './wordings';

export const DEAL_WORDS: Wordings<DealFigures> = {
  'deck.standard': {
    en: ({ card }) => `The ${cardSymbol(card)} appears twice, but a deck holds each card only once.`,
    de: ({ card }) => `${cardSymbol(card)} kommt zweimal vor, aber im Deck gibt es jede Karte nur einmal.`,
  },
  'short-deck.deck/not-in-deck': {
    en: ({ card }) => `There is no ${cardSymbol(card)} in Short Deck: its 36 cards run from the six to the ace.`,
    de: ({ card }) =>
      `${cardSymbol(card)} gibt es bei Short Deck nicht: Die 36 Karten reichen von der Sechs bis zum Ass.`,
  },
  'deal.order/not-due': {
    en: () => 'No such cards are due at this point of the hand.',
    de: () => 'An dieser Stelle der Hand werden diese Karten nicht ausgeteilt.',
  },
  'deal.order/count': {
    en: ({ due, dealt }) => `${counted(due, 'card is', 'cards are')} due here, not ${dealt}.`,
    de: ({ due, dealt }) => `Hier gibt es ${counted(due, 'Karte', 'Karten')}, nicht ${dealt}.`,
  },
  'deal.order/cards-first': {
    en: () => 'Nobody is to act: the cards for the next betting round must be dealt first.',
    de: () => 'Niemand ist an der Reihe: Erst müssen die Karten für die nächste Setzrunde ausgeteilt werden.',
  },
  'stud.deck-runs-out': {
    en: ({ players, cardsLeft, commonCard }) =>
      commonCard
        ? `The deck is too short to give ${players} players a card each, so one common card is dealt face up for all.`
        : `The deck is short, so the burn cards are shuffled back in. That makes ${cardsLeft} cards for ${players} players.`,
    de: ({ players, cardsLeft, commonCard }) =>
      commonCard
        ? `Der Talon reicht nicht für ${players} Spieler, also gibt es eine offene Gemeinschaftskarte für alle.`
        : `Der Talon ist knapp, also werden die Burn-Karten wieder eingemischt. Das ergibt ${cardsLeft} Karten für ${players} Spieler.`,
  },
  'draw.order': {
    en: ({ player }, v) => `The draw goes clockwise from the left of the button, so it is ${v.whose(player)} turn.`,
    de: ({ player }, v) =>
      `Getauscht wird reihum, beginnend links vom Button. Also ${v.inverted(player, 'bist', 'ist')} an der Reihe.`,
  },
  'draw.order/not-now': {
    en: () => 'Cards can be exchanged only in a draw game, and only between two betting rounds.',
    de: () => 'Getauscht wird nur in einem Draw-Spiel, und nur zwischen zwei Setzrunden.',
  },
  'draw.any-number/not-held': {
    en: ({ player, card }, v) =>
      `${v.Who(player)} cannot discard the ${cardSymbol(card)}: it is not in the hand, or is named twice.`,
    de: ({ player, card }, v) =>
      `${v.Does(player, 'kannst', 'kann')} ${cardSymbol(card)} nicht ablegen: Die Karte ist nicht auf der Hand oder doppelt genannt.`,
  },
  'draw.five-at-once': {
    en: ({ atOnce }) =>
      atOnce
        ? 'A whole new hand is allowed, and all five cards come at once.'
        : 'In this house four new cards come at once, and the fifth after the others have drawn.',
    de: ({ atOnce }) =>
      atOnce
        ? 'Ein ganz neues Blatt ist erlaubt, und alle fünf Karten kommen auf einmal.'
        : 'Nach dieser Hausregel gibt es erst vier Karten und die fünfte, wenn die anderen getauscht haben.',
  },
};
