import { cardSymbol } from '../../cards/notation';
import type { BadugiFigures } from '../../ranking/findings';
import { handName } from '../../ranking/rankings';
import { eachHas, sameKind, topDown } from './duel';
import type { Wordings } from './wordings';

const SHARED = { suit: { en: 'suit', de: 'dieselbe Farbe' }, rank: { en: 'rank', de: 'denselben Wert' } };

export const BADUGI_WORDS: Wordings<BadugiFigures> = {
  'badugi.compare/more-cards': {
    en: (duel, v) => `${eachHas(duel, v)}. The hand in which more cards play wins, however low the other is.`,
    de: (duel, v) =>
      `${eachHas(duel, v)}. Es gewinnt das Blatt, in dem mehr Karten spielen, egal wie niedrig das andere ist.`,
  },
  'badugi.compare/top-down': {
    en: (duel, v) => `${sameKind(duel, v)}, so the hands are ${topDown(duel, v)}.`,
    de: (duel, v) => `${sameKind(duel, v)}, also wird ${topDown(duel, v)}.`,
  },
  'badugi.compare/unused': {
    en: ({ player, card }, v) =>
      `${v.Whose(player)} ${cardSymbol(card)} does not help: a card that does not play breaks no tie.`,
    de: ({ player, card }, v) =>
      `${cardSymbol(card)} hilft ${v.who(player, 'dative')} nicht: Eine Karte, die nicht spielt, entscheidet auch keinen Gleichstand.`,
  },
  'badugi.hand/dropped': {
    en: ({ player, value, card, beside, shares }, v) =>
      `${v.Whose(player)} ${cardSymbol(card)} does not play: it has the same ${SHARED[shares].en} as the ${cardSymbol(beside)}. That leaves ${handName(value, 'en')}.`,
    de: ({ player, value, card, beside, shares }, v) =>
      `${cardSymbol(card)} spielt bei ${v.who(player, 'dative')} nicht mit, denn die Karte hat ${SHARED[shares].de} wie ${cardSymbol(beside)}. Es bleibt ${handName(value, 'de')}.`,
  },
};
