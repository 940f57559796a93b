import type { Reason } from '../bots/decision';
import { cardSymbols } from '../cards/notation';
import type { CallCheck, TurningPoint } from '../odds/analysis';
import type { CallPrice, SeatChances } from '../odds/seat-odds';
import { counted, type Language, type Translated } from './language';
import { STREET_NAMES } from './stages';
import type { Voice } from './voice';

/** Something possible never reads 0%, and something uncertain never 100%. */
export function percent(share: number, language: Language, decimals = 0): string {
  const smallest = 10 ** -(decimals + 2);
  const format = (value: number): string =>
    value.toLocaleString(language, {
      style: 'percent',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  if (share > 1e-12 && share < smallest / 2) return `<\u00A0${format(smallest)}`;
  return share < 1 - 1e-12 && share >= 1 - smallest / 2 ? `>\u00A0${format(1 - smallest)}` : format(share);
}

export function describePrice({ toCall, toWin, needs }: CallPrice, v: Voice): string {
  const [call, win, share] = [v.money(toCall), v.money(toWin), percent(needs, v.language)];
  return v.language === 'en'
    ? `${call} to win ${win}: with no more betting, a call pays from a share of ${share}.`
    : `${call} zahlen, um ${win} zu gewinnen: Ohne weitere Einsätze lohnt sich das ab einem Anteil von ${share}.`;
}

export function describeOpponents({ opponents }: SeatChances, language: Language): string {
  return language === 'en'
    ? `of the pot on average, against ${counted(opponents, 'opponent', 'opponents')} whose hidden cards are random`
    : `des Pots im Schnitt, gegen ${counted(opponents, 'Gegner', 'Gegner')} mit zufälligen verdeckten Karten`;
}

export function describeTurningPoint({ street, player, cards, before, after }: TurningPoint, v: Voice): string {
  const [from, to] = [percent(before, v.language), percent(after, v.language)];
  const when = STREET_NAMES[street][v.language] + (cards.length > 0 ? ` (${cardSymbols(cards)})` : '');
  return v.language === 'en'
    ? `${when}: the hand turns. ${v.Whose(player)} share goes from ${from} to ${to}.`
    : `${when}: Hier kippt die Hand. Der Anteil von ${v.who(player, 'dative')} geht von ${from} auf ${to}.`;
}

export const CALL_VERDICTS: Record<CallCheck['verdict'], Translated | null> = {
  enough: null,
  short: {
    en: 'Below the price, but no clear error: it is close, or later bets and calls could make up for it.',
    de: 'Unter dem Preis, aber kein klarer Fehler: Es ist knapp, oder spätere Einsätze können es ausgleichen.',
  },
  error: {
    en: 'A clear error: no more chips could come in, and the price was too high even against random cards.',
    de: 'Ein klarer Fehler: Es konnte nichts mehr in den Pot kommen, und der Preis war selbst gegen zufällige Karten zu hoch.',
  },
};

const PLAIN_REASONS = {
  pat: {
    en: 'All five cards are part of the hand, so any draw would break it.',
    de: 'Alle fünf Karten gehören zum Blatt; jeder Tausch würde es zerstören.',
  },
  'keep-made': {
    en: 'The matching cards stay, and the rest may improve them.',
    de: 'Die gleichen Werte bleiben, der Rest kann sie noch verbessern.',
  },
  'flush-draw': {
    en: 'Four cards share a suit, and a fifth would make a flush.',
    de: 'Vier Karten haben dieselbe Farbe; eine fünfte ergäbe einen Flush.',
  },
  'straight-draw': {
    en: 'Four cards are in a row, and one more would make a straight.',
    de: 'Vier Karten liegen in Folge; eine weitere ergäbe eine Straße.',
  },
  'keep-high': {
    en: 'Nothing is made, so only the top of the hand stays.',
    de: 'Das Blatt hat noch nichts, also bleibt nur das Höchste.',
  },
  'best-draw': {
    en: 'Of the draws compared, this one most often beats typical hands.',
    de: 'Von den verglichenen Möglichkeiten schlägt diese typische Blätter am häufigsten.',
  },
  'bring-in': {
    en: 'The bring-in is the cheapest way to open, and gives nothing away.',
    de: 'Das Bring-in ist die billigste Eröffnung und verrät nichts.',
  },
  show: {
    en: 'Showing costs nothing, and the cards speak for themselves.',
    de: 'Aufdecken kostet nichts, und die Karten sprechen für sich.',
  },
};

/** Why a bot, or the hint, chose as it did. */
export function describeReason(reason: Reason, language: Language): string {
  if (!('share' in reason)) return PLAIN_REASONS[reason.why][language];
  const share = percent(reason.share, language);
  const other = percent('needs' in reason ? reason.needs : reason.average, language);
  const estimate = reason.readsBets
    ? {
        en: `Judging by the betting so far, the hand is worth about ${share} of the pot`,
        de: `Nach den bisherigen Einsätzen ist das Blatt etwa ${share} des Pots wert`,
      }
    : {
        en: `Against random cards, the hand is worth about ${share} of the pot`,
        de: `Gegen zufällige Karten ist das Blatt etwa ${share} des Pots wert`,
      };
  const conclusion = {
    value: {
      en: `. The average is ${other}, so more chips in the pot are welcome.`,
      de: `. Der Schnitt liegt bei ${other}, also darf der Pot gern wachsen.`,
    },
    check: {
      en: `. The average is ${other}, and a check stays in for free.`,
      de: `. Der Schnitt liegt bei ${other}, und Checken kostet nichts.`,
    },
    bluff: {
      en: ', so this is a bluff: nobody has bet, and a bet may win at once.',
      de: '. Das ist also ein Bluff: Niemand hat gesetzt, und ein Einsatz kann sofort gewinnen.',
    },
    call: { en: `, and ${other} would be enough for this call.`, de: `, und zum Mitgehen würden ${other} genügen.` },
    'loose-call': {
      en: `. The price asks for ${other}, so this is a loose call, to see how it ends.`,
      de: `. Der Preis verlangt ${other}; das ist also eher Neugier als Rechnung.`,
    },
    fold: {
      en: `, short of the ${other} wanted for this call.`,
      de: `, weniger als die ${other}, die zum Mitgehen nötig erscheinen.`,
    },
  };
  return estimate[language] + conclusion[reason.why][language];
}
