import { cardSymbol } from '../../cards/notation';
import type { Payout } from '../../hand/showdown/odd-chips';
import type { PotPart, PotResult } from '../../hand/showdown/settlement';
import { capitalised, counted, inLanguage, type Language, listed, phrase, type Translated } from '../../language';
import { at, distinct, sum } from '../../lists';
import type { CardsFault } from '../../odds/cards-fault';
import { mainHand } from '../../ranking/pot-share';
import { handName } from '../../ranking/rankings';
import type { Ruling } from '../../rulings/ruling';
import { potName } from '../../words/games';
import { beforeAmount } from '../../words/money';
import type { Voice } from '../../words/voice';
import type { Outcome } from '../outcome';

type Half = PotPart['half'];

export const MISREAD_TITLE = { en: 'Easy to misread', de: 'Wird oft falsch gelesen' };

const HEADLINES = {
  wins: phrase(
    (player: number, amount: string, v: Voice) => `${v.Does(player, 'win', 'wins')} ${amount}`,
    (player, amount, v) => `${v.Does(player, 'gewinnst', 'gewinnt')} ${amount}`,
  ),
  scoops: phrase(
    (player: number, amount: string, v: Voice) => `${v.Does(player, 'scoop', 'scoops')} ${amount}`,
    (player, amount, v) => `${v.Does(player, 'gewinnst', 'gewinnt')} High und Low: ${amount}`,
  ),
  soldHandWins: phrase(
    (player: number, amount: string, v: Voice) => `${v.Whose(player)} cashed-out hand wins ${amount} for the room`,
    (player, amount, v) => `${capitalised(v.owned(player, 'das', 'Blatt'))} gewinnt ${amount}, aber für den Anbieter`,
  ),
  youGet: phrase(
    (amount: string, total: string) => `You get ${amount} of ${total}`,
    (amount, total) => `Du bekommst ${amount} von ${total}`,
  ),
  quartered: { en: 'You were quartered', de: 'Du wurdest geviertelt' },
  split: { en: 'The pot is split', de: 'Der Pot wird geteilt' },
  severalWinners: { en: 'The pots go to several players', de: 'Die Pots gehen an mehrere Spieler' },
};

const PRIZES: Record<'only' | 'main', Record<Half, Translated>> = {
  only: {
    whole: { en: 'the pot', de: 'den Pot' },
    high: { en: 'the high', de: 'das High' },
    low: { en: 'the low', de: 'das Low' },
  },
  main: {
    whole: { en: 'the main pot', de: 'den Hauptpot' },
    high: { en: 'the main pot’s high', de: 'das High im Hauptpot' },
    low: { en: 'the main pot’s low', de: 'das Low im Hauptpot' },
  },
};
const BOARD_PRIZES = { ...PRIZES.only, whole: { en: 'this part', de: 'diesen Teil' } };

const SUMMARY = {
  wins: phrase(
    (players: number[], prize: string, v: Voice) => `${v.Does(players, 'win', 'wins', 'share')} ${prize}`,
    (players, prize, v) => `${v.Does(players, 'gewinnst', 'gewinnt', 'teilt euch', 'teilen sich')} ${prize}`,
  ),
  withHand: phrase(
    (hand: string) => ` with ${hand}`,
    (hand) => `: ${hand}`,
  ),
  lastClaim: { en: ', as no other hand was shown for it', de: ', weil kein anderes Blatt dafür aufgedeckt wurde' },
  uncontested: { en: ' uncontested', de: ' kampflos' },
  sidePots: phrase(
    (winners: number[], several: boolean, too: boolean, v: Voice) =>
      `The side ${several ? 'pots go' : 'pot goes'} to ${v.who(winners)}${too ? ' too' : ''}.`,
    (winners, several, too, v) =>
      `${several ? 'Die Side Pots gehen' : 'Der Side Pot geht'} ${too ? 'ebenfalls ' : ''}an ${v.who(winners, 'object')}.`,
  ),
};

const AS_LOWEST = { en: ', the lowest hand', de: ', das niedrigste Blatt' };

/** Where the winning hand's name alone would puzzle, by the ruling that decided. */
const EDGES: Partial<Record<Ruling['id'], Translated>> = {
  'hand.kickers': { en: ', on a kicker', de: ', mit dem besseren Kicker' },
  'ace-five.pairs/kinds': AS_LOWEST,
  'ace-five.pairs/same-kind': AS_LOWEST,
  'deuce-seven.ranking/kinds': AS_LOWEST,
  'deuce-seven.ranking/same-kind': AS_LOWEST,
  'short-deck.ranking/reversed': { en: ', which ranks higher in Short Deck', de: ', bei Short Deck das höhere Blatt' },
};

const winnersOf = ({ payouts }: PotPart): number[] => payouts.map(({ player }) => player);
const winnersOfPots = (pots: PotResult[]): number[] => distinct(pots.flatMap(({ parts }) => parts.flatMap(winnersOf)));
const hasSeveralBoards = ({ parts }: PotResult): boolean => parts.some(({ board }) => board > 0);

/** The player shares one half with one other, and gets nothing else of this pot. */
function isQuartered(player: number, pot: PotResult): boolean {
  const [won, ...alsoWon] = pot.parts.filter((part) => winnersOf(part).includes(player));
  return won?.payouts.length === 2 && won.half !== 'whole' && alsoWon.length === 0 && !hasSeveralBoards(pot);
}

/** What is true of the whole hand, over all pots and boards. */
export function headline({ pots, accounts }: Outcome, v: Voice): string {
  const text = inLanguage(HEADLINES, v.language);
  const winners = winnersOfPots(pots);
  const total = v.money(sum(accounts.map(({ won }) => won)));
  const hasSold = (player: number): boolean => Boolean(at(accounts, player).deals?.cashOut);
  const [first, second] = winners;
  if (first !== undefined && second === undefined) {
    if (hasSold(first)) return text.soldHandWins(first, total, v);
    const tookLow = pots.some(({ parts }) => parts.some(({ half }) => half === 'low'));
    return (tookLow ? text.scoops : text.wins)(first, total, v);
  }
  const you = winners.find((player) => v.isYou(player) && !hasSold(player));
  if (you !== undefined && pots.every((pot) => isQuartered(you, pot))) return text.quartered;
  if (pots.length === 1) return text.split;
  return you === undefined ? text.severalWinners : text.youGet(v.money(at(accounts, you).won), total);
}

/** One short sentence for each part of the main pot, and one for the side pots. */
export function summary(outcome: Outcome, v: Voice): string {
  const [main, ...sidePots] = outcome.pots;
  const sentences = main?.parts.map((part) => mainPotSentence(outcome, part, v)) ?? [];
  if (sidePots.length > 0) {
    const oneWinner = winnersOfPots(outcome.pots).length === 1;
    sentences.push(SUMMARY.sidePots[v.language](winnersOfPots(sidePots), sidePots.length > 1, oneWinner, v));
  }
  return sentences.join(' ');
}

function mainPotSentence(outcome: Outcome, part: PotPart, v: Voice): string {
  const { pots, boards } = outcome;
  const text = inLanguage(SUMMARY, v.language);
  const players = winnersOf(part);
  const onOneOfSeveralBoards = hasSeveralBoards(at(pots, 0));
  const prizes = onOneOfSeveralBoards ? BOARD_PRIZES : PRIZES[pots.length > 1 ? 'main' : 'only'];
  const wins = text.wins(players, prizes[part.half][v.language], v);
  const why = part.verdict[0]?.id;
  if (why === 'showdown.muck/last-claim') return `${wins}${text.lastClaim}.`;
  const hand = boards[part.board]?.hands.find(({ player }) => player === players[0]);
  if (!hand) return `${wins}${text.uncontested}.`;
  const name = handName((hand.best[part.share] ?? mainHand(hand.best)).value, v.language);
  const place = onOneOfSeveralBoards ? `${partPlace(outcome, 0, part, v.language)}: ` : '';
  return `${place}${wins}${text.withHand(name)}${(why && EDGES[why]?.[v.language]) ?? ''}.`;
}

const VERDICT_TITLE = phrase(
  (players: number[], half: Half, v: Voice) => {
    const what = { whole: '', high: ' the high', low: ' the low' }[half];
    return players.length > 1 ? `Why${what || ' the pot'} is split` : `Why ${v.does(players, 'win', 'wins')}${what}`;
  },
  (players, half, v) => {
    const what = { whole: '', high: ' das High', low: ' das Low' }[half];
    return players.length > 1
      ? `Warum${what || ' der Pot'} geteilt wird`
      : `Warum ${v.who(players)}${what} ${v.verb(players, 'gewinnst', 'gewinnt')}`;
  },
);

/** "Why Bea wins the high". */
export function verdictTitle(part: PotPart, v: Voice): string {
  return VERDICT_TITLE[v.language](winnersOf(part), part.half, v);
}

/** Where a part belongs, if there is more than one pot or board: "Side pot · Board 2". */
export function partPlace({ pots }: Outcome, pot: number, { board }: PotPart, language: Language): string {
  const place = pots.length > 1 ? [potName(pot, pots.length, language)] : [];
  return [...place, ...(hasSeveralBoards(at(pots, pot)) ? [`Board ${board + 1}`] : [])].join(' · ');
}

const STANDINGS = { wins: { en: 'Wins', de: 'Gewinnt' }, ties: { en: 'Ties', de: 'Teilt' } };

/**
 * What a player's high or low hand achieves on one board: "Wins", or "Ties: Main pot · Wins: Side pot" where that
 * is not the same in every pot. Empty if it wins nothing.
 */
export function standing(
  { pots }: Outcome,
  { player, board, low }: { player: number; board: number; low: boolean },
  language: Language,
): string {
  const results = pots.flatMap((pot, index) =>
    pot.parts
      .filter((part) => part.board === board || !hasSeveralBoards(pot))
      .filter((part) => (part.half === 'low') === low && winnersOf(part).includes(player))
      .map(({ payouts }) => ({ index, verb: STANDINGS[payouts.length > 1 ? 'ties' : 'wins'][language] })),
  );
  return [...Map.groupBy(results, ({ verb }) => verb)]
    .map(([verb, alike]) => {
      const names = alike.map(({ index }) => potName(index, pots.length, language));
      return alike.length === pots.length ? verb : `${verb}: ${listed(names, language)}`;
    })
    .join(' · ');
}

/** "high half", "1/2 of the low". */
export function shareName({ half, payouts }: PotPart, language: Language): string {
  const ways = payouts.length;
  if (half === 'whole') return ways === 1 ? { en: 'all of it', de: 'alles' }[language] : `1/${ways}`;
  if (ways === 1) return { en: `${half} half`, de: half === 'high' ? 'High-Hälfte' : 'Low-Hälfte' }[language];
  return { en: `1/${ways} of the ${half}`, de: `1/${ways} vom ${half === 'high' ? 'High' : 'Low'}` }[language];
}

export function shareText({ player, amount }: Payout, v: Voice): string {
  return `${beforeAmount(v.Who(player))} ${v.money(amount)}`;
}

export const UNFINISHED = {
  en: 'The record stops before the hand is decided, so nobody is paid.',
  de: 'Die Aufzeichnung endet, bevor die Hand entschieden ist. Deshalb wird nichts ausgezahlt.',
};

export function describeCardsFault(fault: CardsFault, language: Language): string {
  return cardsFaultWords(fault)[language];
}

export function cardsFaultWords(fault: CardsFault): Translated {
  if (fault.fault === 'hand-count') {
    return { en: `This game takes 2 to ${fault.most} hands.`, de: `Dieses Spiel braucht 2 bis ${fault.most} Blätter.` };
  }
  if (fault.fault === 'deck-too-short') {
    return {
      en: `The deck is ${counted(fault.missing, 'card', 'cards')} short of completing these hands.`,
      de: `Für diese Blätter ${fault.missing === 1 ? 'fehlt eine Karte' : `fehlen ${fault.missing} Karten`} im Talon.`,
    };
  }
  if (fault.fault === 'not-in-deck') {
    const card = cardSymbol(fault.card);
    return { en: `The ${card} is not in this game’s deck.`, de: `${card} gehört in diesem Spiel nicht zum Deck.` };
  }
  if (fault.fault === 'twice') {
    const card = cardSymbol(fault.card);
    return {
      en: `The ${card} appears twice, but a deck holds it only once.`,
      de: `${card} kommt zweimal vor, ist im Deck aber nur einmal enthalten.`,
    };
  }
  const place =
    fault.hand === null
      ? { en: 'The board', de: 'Das Board' }
      : { en: `Hand ${fault.hand + 1}`, de: `Blatt ${fault.hand + 1}` };
  if (fault.fault === 'unknown-card') {
    return {
      en: `${place.en} has an unknown card, so it cannot be judged.`,
      de: `${place.de} enthält eine unbekannte Karte und lässt sich nicht bewerten.`,
    };
  }
  const exact = fault.least === fault.most;
  return {
    en: `${place.en} has ${counted(fault.given, 'card', 'cards')}, but this game takes ${exact ? '' : 'at most '}${fault.most}.`,
    de: `${place.de} hat ${counted(fault.given, 'Karte', 'Karten')}, in diesem Spiel sind es aber ${exact ? '' : 'höchstens '}${fault.most}.`,
  };
}
