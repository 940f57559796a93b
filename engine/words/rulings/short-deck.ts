import { capitalised } from '../../language';
import type { ShortDeckFigures } from '../../ranking/findings';
import { categoryOf, handName } from '../../ranking/rankings';
import { cardBeats, eachHas, sameKind } from './duel';
import type { Wordings } from './wordings';

export const SHORT_DECK_WORDS: Wordings<ShortDeckFigures> = {
  'short-deck.ranking/reversed': {
    en: (duel, v) =>
      `${eachHas(duel, v)}. ${categoryOf(duel.winning) === 'flush' ? 'With only nine cards in each suit a flush is the rarer hand, so in Short Deck it beats a full house' : 'In this house, three of a kind beats a straight in Short Deck'}.`,
    de: (duel, v) =>
      `${eachHas(duel, v)}. ${categoryOf(duel.winning) === 'flush' ? 'Mit nur neun Karten je Farbe ist der Flush seltener, deshalb schlägt er bei Short Deck das Full House' : 'Nach dieser Hausregel schlägt bei Short Deck ein Drilling die Straße'}.`,
  },
  'short-deck.ranking/full-house': {
    en: ({ player }, v) =>
      `${v.Whose(player)} full house is weaker than it looks: the board allows a flush, and in Short Deck a flush beats it.`,
    de: ({ player }, v) =>
      `${capitalised(v.owned(player, 'das', 'Full House'))} ist schwächer, als es aussieht: Das Board lässt einen Flush zu, und der steht bei Short Deck höher.`,
  },
  'short-deck.deck/lowest-straight': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. In A‑6‑7‑8‑9 the ace stands in for the five, so its top card is the nine. ${cardBeats(duel, v)}.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. In A‑6‑7‑8‑9 vertritt das Ass die Fünf, die oberste Karte ist also die Neun. ${cardBeats(duel, v)}.`,
  },
  'short-deck.deck/ace-plays-low': {
    en: ({ player, value }, v) =>
      `${v.Whose(player)} A‑6‑7‑8‑9 is ${handName(value, 'en')}: in Short Deck the ace can stand in for the missing five.`,
    de: ({ player, value }, v) =>
      `A‑6‑7‑8‑9 bei ${v.who(player, 'dative')} ist ${handName(value, 'de')}: Bei Short Deck darf das Ass die fehlende Fünf vertreten.`,
  },
};
