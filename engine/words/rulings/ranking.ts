import type { Rank } from '../../cards/card';
import { cardSymbol } from '../../cards/notation';
import { at } from '../../lists';
import { categoryOf, MADE_CARDS, ranksOf } from '../../ranking/value';
import type { Duel, Figures, RankingFigures } from '../../rulings/ruling';
import { aRank, highName, kindName, rankName, rankRow, ranksName } from '../hands';
import { capitalised } from '../language';
import type { Voice } from '../voice';
import type { Wordings } from './wordings';

const ORDINALS = {
  en: ['first', 'second', 'third', 'fourth', 'fifth'],
  de: ['erste', 'zweite', 'dritte', 'vierte', 'fünfte'],
};

export function ordinal(position: number, v: Voice): string {
  return at(ORDINALS[v.language], position);
}

function decidingRanks({ winning, losing, position }: Duel): [Rank, Rank] {
  return [at(ranksOf(winning), position), at(ranksOf(losing), position)];
}

function bothHave({ winner, loser }: Duel, what: string, v: Voice): string {
  const players = [winner, loser];
  return v.language === 'en'
    ? `${v.Who(players)} both have ${what}`
    : `${v.Does(players, '', '', 'habt', 'haben')} beide ${what}`;
}

function sameKind(duel: Duel, v: Voice): string {
  return bothHave(duel, kindName(categoryOf(duel.winning), v.language, 'accusative'), v);
}

function cardBeats(duel: Duel, v: Voice): string {
  const [high, low] = decidingRanks(duel);
  return v.language === 'en'
    ? `${v.Whose(duel.winner)} ${rankName(high, 'en')} beats ${v.whose(duel.loser)} ${rankName(low, 'en')}`
    : `${v.Does(duel.winner, 'hast', 'hat')} ${aRank(high, 'de')}, ${v.who(duel.loser)} nur ${aRank(low, 'de')}`;
}

function setBeats(duel: Duel, v: Voice): string {
  const [high, low] = decidingRanks(duel);
  return v.language === 'en'
    ? `${v.Whose(duel.winner)} ${ranksName(high, 'en')} beat ${v.whose(duel.loser)} ${ranksName(low, 'en')}`
    : `${v.Does(duel.winner, 'hast', 'hat')} ${ranksName(high, 'de')}, ${v.who(duel.loser)} nur ${ranksName(low, 'de')}`;
}

function kickerCounts({ winning, position }: Duel): { kickers: number; equal: Rank[] } {
  const made = MADE_CARDS[categoryOf(winning)];
  return { kickers: 5 - made, equal: ranksOf(winning).slice(made, position) };
}

function wouldTake({ fromHand, fromBoard }: Figures['omaha.exactly-two/tempting'], v: Voice): string {
  if (v.language === 'en') return fromHand > 2 ? `${fromHand} hole cards` : `${fromBoard} board cards`;
  return fromHand > 2 ? `${fromHand} eigene Karten` : `${fromBoard} Karten vom Board`;
}

export const RANKING_WORDS: Wordings<RankingFigures> = {
  'hand.ranks': {
    en: ({ winner, loser, winning, losing }, v) =>
      `${v.Does(winner, 'have', 'has')} ${highName(winning, 'en')} and ${v.does(loser, 'have', 'has')} ${highName(losing, 'en')}. ${capitalised(kindName(categoryOf(winning), 'en'))} ranks above ${kindName(categoryOf(losing), 'en')}, so no kicker plays.`,
    de: ({ winner, loser, winning, losing }, v) =>
      `${v.Does(winner, 'hast', 'hat')} ${highName(winning, 'de', 'accusative')}, ${v.who(loser)} nur ${highName(losing, 'de', 'accusative')}. Das höhere Blatt in der Rangfolge gewinnt; ein Kicker spielt keine Rolle.`,
  },
  'hand.ranks/same-kind': {
    en: (duel, v) => `${sameKind(duel, v)}, and the higher one wins. ${setBeats(duel, v)}, so no kicker plays.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}, also gewinnt der höhere Wert. ${setBeats(duel, v)}; ein Kicker spielt keine Rolle.`,
  },
  'hand.straight': {
    en: (duel, v) => `${sameKind(duel, v)}, so only the top card counts and no kicker plays. ${cardBeats(duel, v)}.`,
    de: (duel, v) => `${sameKind(duel, v)}, also zählt nur die oberste Karte und kein Kicker. ${cardBeats(duel, v)}.`,
  },
  'hand.wheel': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. In A‑2‑3‑4‑5 the ace counts as one, so its top card is the five. ${cardBeats(duel, v)}.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. In A‑2‑3‑4‑5 zählt das Ass als Eins, die oberste Karte ist also die Fünf. ${cardBeats(duel, v)}.`,
  },
  'hand.flush': {
    en: (duel, v) =>
      `${categoryOf(duel.winning) === 'flush' ? sameKind(duel, v) : bothHave(duel, 'only high cards', v)}, so the five cards are compared from the top, and the ${duel.position === 0 ? 'highest' : ordinal(duel.position, v)} decides. ${cardBeats(duel, v)}.`,
    de: (duel, v) =>
      `${categoryOf(duel.winning) === 'flush' ? sameKind(duel, v) : bothHave(duel, 'nicht einmal ein Paar', v)}, also werden die fünf Karten von oben verglichen. Die ${duel.position === 0 ? 'höchste' : ordinal(duel.position, v)} entscheidet: ${cardBeats(duel, v)}.`,
  },
  'hand.full-house': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'The three of a kind counts first, whatever the pair' : 'The three of a kind is the same, so the pair decides'}. ${setBeats(duel, v)}.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'Zuerst zählt der Drilling, egal wie hoch das Paar ist' : 'Der Drilling ist gleich, also entscheidet das Paar'}. ${setBeats(duel, v)}.`,
  },
  'hand.two-pair': {
    en: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'The higher pair counts first' : 'The higher pair is the same, so the lower one decides'}. ${setBeats(duel, v)}, and no kicker plays.`,
    de: (duel, v) =>
      `${sameKind(duel, v)}. ${duel.position === 0 ? 'Zuerst zählt das höhere Paar' : 'Das höhere Paar ist gleich, also entscheidet das niedrigere'}. ${setBeats(duel, v)}; ein Kicker spielt keine Rolle.`,
  },
  'hand.kickers': {
    en: (duel, v) => {
      const { kickers, equal } = kickerCounts(duel);
      const which =
        equal.length === 0
          ? ''
          : ` The first ${equal.length === 1 ? 'is' : 'two are'} the same (${rankRow(equal)}), so it is down to the ${ordinal(equal.length, v)}.`;
      return `${bothHave(duel, highName(duel.winning, 'en'), v)}, so ${kickers === 1 ? 'the one kicker decides' : 'the kickers decide, highest first'}.${which} ${cardBeats(duel, v)}.`;
    },
    de: (duel, v) => {
      const { kickers, equal } = kickerCounts(duel);
      const which =
        equal.length === 0
          ? ''
          : ` ${equal.length === 1 ? 'Der erste ist' : 'Die ersten beiden sind'} gleich (${rankRow(equal)}), erst der ${ordinal(equal.length, v)} trennt die Blätter.`;
      return `${bothHave(duel, highName(duel.winning, 'de', 'accusative'), v)}, also ${kickers === 1 ? 'entscheidet der eine Kicker' : 'entscheiden die Kicker, der höchste zuerst'}.${which} ${cardBeats(duel, v)}.`;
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
      `${v.Does(player, 'have', 'has')} three of a kind twice. Only five cards play, so that is ${highName(value, 'en')}.`,
    de: ({ player, value }, v) =>
      `${v.Does(player, 'hast', 'hat')} zwei Drillinge. Weil nur fünf Karten spielen, ist das ${highName(value, 'de')}.`,
  },
  'hand.no-wraparound': {
    en: ({ player, ranks }, v) =>
      `${v.Whose(player)} ${rankRow(ranks)} is no straight: the ace can stand at either end, but never in the middle.`,
    de: ({ player, ranks }, v) =>
      `${rankRow(ranks)} bei ${v.who(player, 'dative')} ist keine Straße: Das Ass darf am Anfang oder am Ende stehen, aber nie in der Mitte.`,
  },
  'pot.split': {
    en: ({ players, value }, v) =>
      `${v.Who(players)} play the same five ranks, ${rankRow(ranksOf(value))}: ${highName(value, 'en')}. Equal hands share.`,
    de: ({ players, value }, v) =>
      `${v.Does(players, '', '', 'spielt', 'spielen')} dieselben fünf Werte, ${rankRow(ranksOf(value))}: ${highName(value, 'de')}. Bei Gleichstand wird geteilt.`,
  },
  'holdem.board-plays': {
    en: ({ players, value }, v) =>
      `The board itself makes ${highName(value, 'en')}, and no hole card improves on those five cards. ${v.Who(players)} play the board and share.`,
    de: ({ players, value }, v) =>
      `Das Board allein ergibt ${highName(value, 'de', 'accusative')}, und keine eigene Karte verbessert diese fünf. ${v.Does(players, '', '', 'spielt', 'spielen')} das Board; der Pot wird geteilt.`,
  },
  'omaha.exactly-two/tempting': {
    en: (figures, v) => {
      const { player, tempting, actual, fromHand, fromBoard } = figures;
      const reason =
        fromHand > 2 || fromBoard > 3 ? `that would take ${wouldTake(figures, v)}` : 'those cards leave no legal five';
      return `${v.Does(player, 'seem', 'seems')} to have ${highName(tempting, 'en')}, but ${reason}. Omaha takes exactly two from the hand and three from the board, which leaves ${highName(actual, 'en')}.`;
    },
    de: (figures, v) => {
      const { player, tempting, actual, fromHand, fromBoard } = figures;
      const reason =
        fromHand > 2 || fromBoard > 3
          ? `dafür wären ${wouldTake(figures, v)} nötig`
          : 'so ergeben sich keine erlaubten fünf Karten';
      return `Auf den ersten Blick ${v.inverted(player, 'hast', 'hat')} ${highName(tempting, 'de', 'accusative')}, aber ${reason}. Omaha verlangt genau zwei aus der Hand und drei vom Board. Das ergibt nur ${highName(actual, 'de', 'accusative')}.`;
    },
  },
};
