import type { Rank } from '../../cards/card';
import { rankRow, ranksName } from '../../cards/names';
import { cardSymbol } from '../../cards/notation';
import { capitalised, type Language, phrase } from '../../language';
import { kindName, madeCards } from '../../ranking/categories';
import type { Duel, RankingFigures } from '../../ranking/findings';
import { categoryOf, handName, ranksOf } from '../../ranking/rankings';
import type { Value } from '../../ranking/value';
import { ordinal, spelled } from '../numbers';
import { bothHave, cardBeats, sameKind, setBeats } from './duel';
import type { Wordings } from './wordings';

function kickerCounts({ winning, position }: Duel): { kickers: number; equal: Rank[] } {
  const made = madeCards(categoryOf(winning));
  return { kickers: 5 - made, equal: ranksOf(winning).slice(made, position) };
}

/** A low's name may hold its ranks already. */
function ranksAndName(value: Value, language: Language): string {
  const [row, name] = [rankRow(ranksOf(value)), handName(value, language)];
  return name.includes(row) ? `: ${name}` : `, ${row}: ${name}`;
}

const howMany = (value: Value, language: Language): string => spelled(ranksOf(value).length, language);
const SAME_RANKS = phrase(
  (value: Value) =>
    `the same ${ranksOf(value).length > 1 ? `${howMany(value, 'en')} ranks` : 'rank'}${ranksAndName(value, 'en')}`,
  (value) =>
    `${ranksOf(value).length > 1 ? `dieselben ${howMany(value, 'de')} Werte` : 'denselben Wert'}${ranksAndName(value, 'de')}`,
);

export const RANKING_WORDS: Wordings<RankingFigures> = {
  'hand.ranks': {
    en: ({ winner, loser, winning, losing }, v) =>
      `${v.Does(winner, 'have', 'has')} ${handName(winning, 'en')} and ${v.does(loser, 'have', 'has')} ${handName(losing, 'en')}. ${capitalised(kindName(categoryOf(winning), 'en'))} ranks above ${kindName(categoryOf(losing), 'en')}.`,
    de: ({ winner, loser, winning, losing }, v) =>
      `${v.Does(winner, 'hast', 'hat')} ${handName(winning, 'de', 'accusative')}, ${v.who(loser)} nur ${handName(losing, 'de', 'accusative')}. Das höhere Blatt in der Rangfolge gewinnt.`,
  },
  'hand.ranks/same-kind': {
    en: (duel, v) => `${sameKind(duel, v)}, and the higher one wins. ${setBeats(duel, v)}.`,
    de: (duel, v) => `${sameKind(duel, v)}, also gewinnt der höhere Wert. ${setBeats(duel, v)}.`,
  },
  'hand.straight': {
    en: (duel, v) => `${sameKind(duel, v)}, so only the top card counts. ${cardBeats(duel, v)}.`,
    de: (duel, v) => `${sameKind(duel, v)}, also zählt nur die oberste Karte. ${cardBeats(duel, v)}.`,
  },
  'hand.wheel': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. In A‑2‑3‑4‑5 the ace counts as one, so its top card is the five. ${cardBeats(duel, v)}.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. In A‑2‑3‑4‑5 zählt das Ass als Eins, die oberste Karte ist also die Fünf. ${cardBeats(duel, v)}.`,
  },
  'hand.flush': {
    en: (duel, v) =>
      `${categoryOf(duel.winning) === 'flush' ? sameKind(duel, v) : bothHave(duel, 'only high cards', v)}, so the five cards are compared from the top, and the ${duel.position === 0 ? 'highest' : ordinal(duel.position, v.language)} decides. ${cardBeats(duel, v)}.`,
    de: (duel, v) =>
      `${categoryOf(duel.winning) === 'flush' ? sameKind(duel, v) : bothHave(duel, 'weder ein Paar noch etwas Besseres', v)}, also werden die fünf Karten von oben verglichen. Die ${duel.position === 0 ? 'höchste' : ordinal(duel.position, v.language)} entscheidet: ${cardBeats(duel, v)}.`,
  },
  'hand.full-house': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'The three of a kind counts first, whatever the pair' : 'The three of a kind is the same, so the pair decides'}. ${setBeats(duel, v)}.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'Zuerst zählt der Drilling, egal wie hoch das Paar ist' : 'Der Drilling ist gleich, also entscheidet das Paar'}. ${setBeats(duel, v)}.`,
  },
  'hand.two-pair': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'The higher pair counts first' : 'The higher pair is the same, so the lower one decides'}. ${setBeats(duel, v)}.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'Zuerst zählt das höhere Paar' : 'Das höhere Paar ist gleich, also entscheidet das niedrigere'}. ${setBeats(duel, v)}.`,
  },
  'hand.kickers': {
    en: (duel, v) => {
      const { kickers, equal } = kickerCounts(duel);
      const which =
        equal.length === 0
          ? ''
          : ` The first ${equal.length === 1 ? 'is' : 'two are'} the same (${rankRow(equal)}), so it is down to the ${ordinal(equal.length, v.language)}.`;
      return `${bothHave(duel, handName(duel.winning, 'en'), v)}, so ${kickers === 1 ? 'the one kicker decides' : 'the kickers decide, highest first'}.${which} ${cardBeats(duel, v)}.`;
    },
    de: (duel, v) => {
      const { kickers, equal } = kickerCounts(duel);
      const which =
        equal.length === 0
          ? ''
          : ` ${equal.length === 1 ? 'Der erste ist' : 'Die ersten beiden sind'} gleich (${rankRow(equal)}), erst der ${ordinal(equal.length, v.language)} trennt die Blätter.`;
      return `${bothHave(duel, handName(duel.winning, 'de', 'accusative'), v)}, also ${kickers === 1 ? 'entscheidet der eine Kicker' : 'entscheiden die Kicker, der höchste zuerst'}.${which} ${cardBeats(duel, v)}.`;
    },
  },
  'hand.five-cards': {
    en: ({ player, card }, v) =>
      `${v.Whose(player)} ${cardSymbol(card)} does not help: only the best five cards count, and it is not among them.`,
    de: ({ player, card }, v) =>
      `${cardSymbol(card)} hilft ${v.who(player, 'dative')} nicht: Die Karte gehört nicht zu den besten fünf, und nur die zählen.`,
  },
  'hand.two-pair/third-pair': {
    en: ({ player, rank }, v) =>
      `${v.Does(player, 'have', 'has')} three pairs, but only the top two fit into five cards. The ${ranksName(rank, 'en')} do not count as a pair.`,
    de: ({ player, rank }, v) =>
      `${v.Does(player, 'hast', 'hat')} drei Paare, aber in fünf Karten passen nur die beiden höchsten. Die ${ranksName(rank, 'de')} zählen nicht als Paar.`,
  },
  'hand.full-house/two-sets': {
    en: ({ player, value }, v) =>
      `${v.Does(player, 'have', 'has')} three of a kind twice. Only five cards play, so that is ${handName(value, 'en')}.`,
    de: ({ player, value }, v) =>
      `${v.Does(player, 'hast', 'hat')} zwei Drillinge. Weil nur fünf Karten spielen, ist das ${handName(value, 'de')}.`,
  },
  'hand.no-wraparound': {
    en: ({ player, ranks }, v) =>
      `${v.Whose(player)} ${rankRow(ranks)} is no straight: the ace can stand at either end, but never in the middle.`,
    de: ({ player, ranks }, v) =>
      `${rankRow(ranks)} bei ${v.who(player, 'dative')} ist keine Straße: Das Ass darf am Anfang oder am Ende stehen, aber nie in der Mitte.`,
  },
  'pot.split': {
    en: ({ players, value }, v) => `${v.Who(players)} play ${SAME_RANKS.en(value)}. Equal hands share.`,
    de: ({ players, value }, v) =>
      `${v.Does(players, '', '', 'spielt', 'spielen')} ${SAME_RANKS.de(value)}. Bei Gleichstand wird geteilt.`,
  },
  'holdem.board-plays': {
    en: ({ players, value }, v) =>
      `The board itself makes ${handName(value, 'en')}, and ${v.who(players)} cannot improve on those five cards. That is called playing the board, and equal hands share.`,
    de: ({ players, value }, v) =>
      `Das Board allein ergibt ${handName(value, 'de', 'accusative')}. ${v.Does(players, '', '', 'könnt', 'können')} diese fünf Karten nicht verbessern. Das heißt „das Board spielen“, und bei Gleichstand wird geteilt.`,
  },
  'omaha.exactly-two/tempting': {
    en: ({ player, tempting, actual, fromHand, fromBoard }, v) => {
      const reason =
        fromHand > 2 || fromBoard > 3
          ? `that would take ${fromHand > 2 ? `${fromHand} hole cards` : `${fromBoard} board cards`}`
          : 'those cards leave no legal five';
      return `${v.Does(player, 'seem', 'seems')} to have ${handName(tempting, 'en')}, but ${reason}. Omaha takes exactly two from the hand and three from the board, which leaves ${handName(actual, 'en')}.`;
    },
    de: ({ player, tempting, actual, fromHand, fromBoard }, v) => {
      const reason =
        fromHand > 2 || fromBoard > 3
          ? `dafür wären ${fromHand > 2 ? `${fromHand} eigene Karten` : `${fromBoard} Karten vom Board`} nötig`
          : 'so ergeben sich keine erlaubten fünf Karten';
      return `Auf den ersten Blick ${v.inverted(player, 'hast', 'hat')} ${handName(tempting, 'de', 'accusative')}, aber ${reason}. Omaha verlangt genau zwei aus der Hand und drei vom Board. Das ergibt nur ${handName(actual, 'de', 'accusative')}.`;
    },
  },
};
