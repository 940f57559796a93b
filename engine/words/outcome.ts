import { cardSymbol } from '../cards/notation';
import type { Share } from '../hand/odd-chips';
import type { PotPart } from '../hand/settlement';
import { at, distinct, indexesWhere } from '../lists';
import type { Difference } from '../review/differences';
import type { Outcome } from '../review/outcome';
import type { CardsFault } from '../review/showdown-only';
import { describeEvent } from './events';
import { explainAll } from './explain';
import { potName } from './games';
import { highName, lowName } from './hands';
import { counted, type Language } from './language';
import type { Voice } from './voice';

const winnersOf = ({ shares }: PotPart): number[] => shares.map(({ player }) => player);

export function headline({ pots, accounts }: Outcome, v: Voice): string {
  const english = v.language === 'en';
  const winners = indexesWhere(accounts, ({ won }) => won > 0);
  const main = pots[0]?.parts ?? [];
  const [first] = winners;
  if (winners.length === 1 && first !== undefined) {
    const amount = v.money(at(accounts, first).won);
    if (main.some(({ half }) => half === 'low') && main.every(({ shares }) => shares.length === 1)) {
      return english
        ? `${v.Does(first, 'scoop', 'scoops')} ${amount}`
        : `${v.Does(first, 'gewinnst', 'gewinnt')} High und Low: ${amount}`;
    }
    return `${english ? v.Does(first, 'win', 'wins') : v.Does(first, 'gewinnst', 'gewinnt')} ${amount}`;
  }
  const [mine, ...alsoMine] = main.filter((part) => winnersOf(part).some((player) => v.isYou(player)));
  if (mine && alsoMine.length === 0 && mine.half !== 'whole' && mine.shares.length === 2 && main.length === 2) {
    return english ? 'You were quartered' : 'Du wurdest geviertelt';
  }
  if (distinct(main.flatMap(winnersOf)).length > 1) return english ? 'The pot is split' : 'Der Pot wird geteilt';
  return english ? 'The pots go to different players' : 'Die Pots gehen an verschiedene Spieler';
}

/** One short sentence for each part of the main pot, and one for the side pots. */
export function summary({ pots, boards }: Outcome, v: Voice): string {
  const english = v.language === 'en';
  const parts = pots[0]?.parts ?? [];
  const sentences = parts.map((part) => {
    const players = winnersOf(part);
    const hand = boards[part.board]?.hands.find(({ player }) => player === players[0]);
    const subject = english
      ? v.Does(players, 'win', 'wins', 'share')
      : v.Does(players, 'gewinnst', 'gewinnt', 'teilt', 'teilen');
    const wins = `${subject} ${prize(part, pots.length, v.language)}`;
    if (part.verdict[0]?.id === 'showdown.muck/last-claim')
      return `${wins}, ${english ? 'as no other hand was shown for it' : 'weil kein anderes Blatt dafür aufgedeckt wurde'}.`;
    if (!hand) return `${wins} ${english ? 'uncontested' : 'kampflos'}.`;
    const what = part.half === 'low' && hand.low ? lowName(hand.low.value) : highName(hand.high.value, v.language);
    const onKicker =
      part.verdict[0]?.id === 'hand.kickers' ? (english ? ', on a kicker' : ', mit dem besseren Kicker') : '';
    const board = boards.length > 1 ? `Board ${part.board + 1}: ` : '';
    return `${board}${wins}${english ? ' with' : ':'} ${what}${onKicker}.`;
  });
  const sideWinners = distinct(pots.slice(1).flatMap((pot) => pot.parts.flatMap(winnersOf)));
  if (sideWinners.length > 0) {
    const several = pots.length > 2;
    const alike = distinct([...sideWinners, ...parts.flatMap(winnersOf)]).length === 1;
    sentences.push(
      english
        ? `The side ${several ? 'pots go' : 'pot goes'} to ${v.who(sideWinners)}${alike ? ' too' : ''}.`
        : `${several ? 'Die Side Pots gehen' : 'Der Side Pot geht'} ${alike ? 'ebenfalls ' : ''}an ${v.who(sideWinners, 'object')}.`,
    );
  }
  return sentences.join(' ');
}

function prize({ half }: PotPart, potCount: number, language: Language): string {
  if (half === 'high') return { en: 'the high', de: 'das High' }[language];
  if (half === 'low') return { en: 'the low', de: 'das Low' }[language];
  return potCount > 1
    ? { en: 'the main pot', de: 'den Hauptpot' }[language]
    : { en: 'the pot', de: 'den Pot' }[language];
}

/** "Why Bea wins the high". */
export function verdictTitle(part: PotPart, v: Voice): string {
  const players = winnersOf(part);
  if (v.language === 'en') {
    const what = { whole: '', high: ' the high', low: ' the low' }[part.half];
    return players.length > 1 ? `Why${what || ' the pot'} is split` : `Why ${v.does(players, 'win', 'wins')}${what}`;
  }
  const what = { whole: '', high: ' das High', low: ' das Low' }[part.half];
  return players.length > 1
    ? `Warum${what || ' der Pot'} geteilt wird`
    : `Warum ${v.who(players)}${what} ${v.verb(players, 'gewinnst', 'gewinnt')}`;
}

/** Where a part belongs, if there is more than one pot or board: "Side pot · Board 2". */
export function partPlace({ pots, boards }: Outcome, pot: number, { board }: PotPart, language: Language): string {
  const place = pots.length > 1 ? [potName(pot, pots.length, language)] : [];
  return [...place, ...(boards.length > 1 ? [`Board ${board + 1}`] : [])].join(' · ');
}

/** "high half", "half the low". */
export function shareName({ half, shares }: PotPart, language: Language): string {
  const ways = shares.length;
  if (half === 'whole') return ways === 1 ? { en: 'all of it', de: 'alles' }[language] : `1/${ways}`;
  if (ways === 1) return { en: `${half} half`, de: half === 'high' ? 'High-Hälfte' : 'Low-Hälfte' }[language];
  return { en: `1/${ways} of the ${half}`, de: `1/${ways} vom ${half === 'high' ? 'High' : 'Low'}` }[language];
}

export function shareText({ player, amount }: Share, v: Voice): string {
  return `${v.Who(player)} ${v.money(amount)}`;
}

export function describeDifference(difference: Difference, v: Voice): string {
  if (difference.type === 'departure')
    return `${describeEvent(difference.event, v)} ${explainAll(difference.event.why, v)}`;
  const { type, player } = difference;
  const [stated, computed] = [v.money(difference.stated), v.money(difference.computed)];
  if (v.language === 'en') {
    const claim = type === 'collected' ? `pays ${v.who(player)} ${stated}` : `leaves ${v.who(player)} with ${stated}`;
    return `The file ${claim}, but by the rules it is ${computed}.`;
  }
  const claim =
    type === 'collected'
      ? `${v.inverted(player, 'bekommst', 'bekommt')} ${stated}`
      : `${v.inverted(player, 'hast', 'hat')} am Ende ${stated}`;
  return `Laut Datei ${claim}, nach den Regeln aber ${computed}.`;
}

export const UNFINISHED = {
  en: 'The record stops before the hand is decided, so nobody is paid.',
  de: 'Die Aufzeichnung endet, bevor die Hand entschieden ist. Deshalb wird nichts ausgezahlt.',
};

export function describeCardsFault(fault: CardsFault, language: Language): string {
  const english = language === 'en';
  if (fault.fault === 'hand-count') {
    return english ? `This game takes 2 to ${fault.most} hands.` : `Dieses Spiel braucht 2 bis ${fault.most} Blätter.`;
  }
  if (fault.fault === 'deck-too-short') {
    return english
      ? `The deck is ${counted(fault.missing, 'card', 'cards')} short of completing these hands.`
      : `Für diese Blätter ${fault.missing === 1 ? 'fehlt eine Karte' : `fehlen ${fault.missing} Karten`} im Deck.`;
  }
  if (fault.fault === 'twice') {
    const card = cardSymbol(fault.card);
    return english
      ? `The ${card} appears twice, but a deck holds it only once.`
      : `${card} kommt zweimal vor, ist im Deck aber nur einmal enthalten.`;
  }
  const place =
    fault.hand === null ? (english ? 'The board' : 'Das Board') : `${english ? 'Hand' : 'Blatt'} ${fault.hand + 1}`;
  if (fault.fault === 'unknown-card') {
    return english
      ? `${place} has an unknown card, so it cannot be judged.`
      : `${place} enthält eine unbekannte Karte und lässt sich nicht bewerten.`;
  }
  const due = fault.least === fault.most ? `${fault.most}` : `${english ? 'at most' : 'höchstens'} ${fault.most}`;
  return english
    ? `${place} has ${counted(fault.given, 'card', 'cards')}, but this game takes ${due}.`
    : `${place} hat ${counted(fault.given, 'Karte', 'Karten')}, in diesem Spiel sind es aber ${due}.`;
}
