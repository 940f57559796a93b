import { cardSymbol } from '../../cards/notation';
import { type Language, listed, phrase } from '../../language';
import type { BadugiFigures, DroppedCard } from '../../ranking/findings';
import { handName } from '../../ranking/rankings';
import { eachHas, sameKind, topDown } from './duel';
import type { Wordings } from './wordings';

const SHARED = { suit: { en: 'suit', de: 'dieselbe Farbe' }, rank: { en: 'rank', de: 'denselben Wert' } };

const CLASH = phrase(
  ({ card, beside, shares }: DroppedCard, isOnly: boolean) =>
    `${isOnly ? 'it' : `the ${cardSymbol(card)}`} has the same ${SHARED[shares].en} as the ${cardSymbol(beside)}`,
  ({ card, beside, shares }, isOnly) =>
    `${isOnly ? 'die Karte' : cardSymbol(card)} hat ${SHARED[shares].de} wie ${cardSymbol(beside)}`,
);

function clashes(dropped: DroppedCard[], language: Language): string {
  const each = dropped.map((one) => CLASH[language](one, dropped.length === 1));
  return listed(each, language);
}

function namesOf(dropped: DroppedCard[], language: Language): string {
  const names = dropped.map(({ card }) => cardSymbol(card));
  return listed(names, language);
}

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
    en: ({ player, value, dropped }, v) =>
      `${v.Whose(player)} ${namesOf(dropped, 'en')} ${dropped.length > 1 ? 'do' : 'does'} not play: ${clashes(dropped, 'en')}. That leaves ${handName(value, 'en')}.`,
    de: ({ player, value, dropped }, v) =>
      `${namesOf(dropped, 'de')} ${dropped.length > 1 ? 'spielen' : 'spielt'} bei ${v.who(player, 'dative')} nicht mit, denn ${clashes(dropped, 'de')}. Es bleibt ${handName(value, 'de')}.`,
  },
};
