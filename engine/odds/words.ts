import { cardSymbols } from '../cards/notation';
import type { Reason } from '../hand/bot-reasons';
import { capitalised, counted, type Language, type Translated } from '../language';
import type { CallCheck, TurningPoint } from '../review/analysis';
import { STREET_NAMES } from '../words/stages';
import type { Voice } from '../words/voice';
import type { CallPrice, SeatChances } from './seat-odds';

/** Something possible never reads 0%, and something uncertain never 100%. */
export function percent(share: number, locale: string, decimals = 0): string {
  const smallest = 10 ** -(decimals + 2);
  const format = (value: number): string =>
    value.toLocaleString(locale, {
      style: 'percent',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  if (share > 1e-12 && share < smallest / 2) return `<\u00A0${format(smallest)}`;
  return share < 1 - 1e-12 && share >= 1 - smallest / 2 ? `>\u00A0${format(1 - smallest)}` : format(share);
}

export function describePrice({ toCall, toWin, needs, needsIfAllCall }: CallPrice, v: Voice): string {
  const [call, win] = [v.money(toCall), v.money(toWin)];
  const [share, lower] = [percent(needs, v.locale), percent(needsIfAllCall, v.locale)];
  return {
    en: `${call} to win ${win}: with no more betting, a call pays from a share of ${share}${lower === share ? '' : `, or ${lower} if all the others call too`}.`,
    de: `${call} zahlen, um ${win} zu gewinnen: Ohne weitere Einsätze lohnt sich das ab einem Anteil von ${share}${lower === share ? '' : `, oder ab ${lower}, wenn alle anderen mitgehen`}.`,
  }[v.language];
}

export function describeOpponents({ opponents, knows }: SeatChances, language: Language): string {
  const against = {
    en: `of the pot on average, against ${counted(opponents, 'opponent', 'opponents')}`,
    de: `des Pots im Schnitt, gegen ${counted(opponents, 'Gegner', 'Gegner')}`,
  };
  const holding = {
    nothing: { en: ' whose hidden cards are random', de: ' mit zufälligen verdeckten Karten' },
    draws: {
      en: ', judged only by the number of cards drawn',
      de: ', nur nach der Zahl der getauschten Karten geschätzt',
    },
    all: { en: ' whose cards lie face up', de: ' mit aufgedeckten Karten' },
  };
  return against[language] + holding[knows][language];
}

export function describeTurningPoint({ street, player, cards, before, after }: TurningPoint, v: Voice): string {
  const [from, to] = [percent(before, v.locale), percent(after, v.locale)];
  const when = STREET_NAMES[street][v.language] + (cards.length > 0 ? ` (${cardSymbols(cards)})` : '');
  return {
    en: `${when}: the hand turns. ${v.Whose(player)} share goes from ${from} to ${to}.`,
    de: `${when}: Hier kippt die Hand. ${capitalised(v.owned(player, 'der', 'Anteil'))} geht von ${from} auf ${to}.`,
  }[v.language];
}

export const CALL_VERDICTS: Record<CallCheck['verdict'], Translated | null> = {
  enough: null,
  short: {
    en: 'Less than needed is not yet a clear error while it is close, while it rests on a guess, or while later bets and calls can make up for it.',
    de: 'Weniger als nötig ist noch kein klarer Fehler, solange es knapp ist, auf einer Vermutung beruht oder spätere Einsätze es ausgleichen können.',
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
    en: 'The cards of matching rank stay, and the others are exchanged.',
    de: 'Die Karten mit gleichem Wert bleiben, der Rest wird getauscht.',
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
    en: 'The hand has no pair, so only its highest card or two stay.',
    de: 'Das Blatt hat kein Paar, also bleiben nur die ein oder zwei höchsten Karten.',
  },
  'best-draw': {
    en: 'Of the draws compared, this one most often beats typical hands.',
    de: 'Von den verglichenen Möglichkeiten schlägt diese typische Blätter am häufigsten.',
  },
  'cannot-bet': {
    en: 'No bet is possible here, and a check stays in for free.',
    de: 'Setzen ist hier nicht möglich, und Checken kostet nichts.',
  },
  'holds-back': {
    en: 'The hand is good, but a bet would risk much of the stack with cards still to come.',
    de: 'Das Blatt ist gut, aber ein Einsatz würde viel vom Stack riskieren, obwohl noch Karten kommen.',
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

type Weighed = Extract<Reason, { share: number }>;

/** Why a bot, or the hint, chose as it did. */
export function describeReason(reason: Reason, language: Language): string {
  if (!('share' in reason)) return PLAIN_REASONS[reason.why][language];
  const share = percent(reason.share, language);
  // "Less than 1%" and "more than 99%" are rough already.
  const about = /^\d/.test(share) ? { en: `about ${share}`, de: `etwa ${share}` } : { en: share, de: share };
  const estimate = reason.readsBets
    ? {
        en: `Judging by the play so far, the hand is worth ${about.en} of the pot.`,
        de: `Nach dem bisherigen Verlauf ist das Blatt ${about.de} des Pots wert.`,
      }
    : {
        en: `Leaving the betting aside, the hand is worth ${about.en} of the pot.`,
        de: `Lässt man die Einsätze außer Acht, ist das Blatt ${about.de} des Pots wert.`,
      };
  return `${estimate[language]} ${conclusionOf(reason, language)[language]}`;
}

function conclusionOf(reason: Weighed, language: Language): Translated {
  const mark = 'needs' in reason ? reason.needs : reason.average;
  const other = percent(mark, language);
  const roundsAlike = other === percent(reason.share, language);
  const higher = roundsAlike ? { en: 'slightly more', de: 'etwas mehr' } : { en: other, de: other };
  const enough = {
    en: `If nobody folds, ${roundsAlike ? 'that is just' : `${other} is`} enough for this call.`,
    de: `Wenn niemand passt, ${roundsAlike ? 'genügt das gerade' : `genügen schon ${other}`} zum Mitgehen.`,
  };
  switch (reason.why) {
    case 'value':
      return {
        en: `That is more than an even share (${other}), so more chips in the pot are welcome.`,
        de: `Das ist mehr als der Durchschnitt (${other}), also darf der Pot gern wachsen.`,
      };
    case 'check':
      return reason.share > mark && !roundsAlike
        ? {
            en: `That is more than an even share (${other}), but not by enough to put in more chips.`,
            de: `Das ist mehr als der Durchschnitt (${other}), aber nicht genug, um mehr zu setzen.`,
          }
        : {
            en: `An even share is ${other}, and a check stays in for free.`,
            de: `Der Durchschnitt liegt bei ${other}, und Checken kostet nichts.`,
          };
    case 'bluff':
      return {
        en: 'This is a bluff: nobody has bet in this round, and a bet may win the pot at once.',
        de: 'Das ist ein Bluff: In dieser Runde hat niemand gesetzt, und ein Einsatz kann den Pot sofort gewinnen.',
      };
    case 'call':
      return enough;
    case 'cannot-raise':
      return { en: `${enough.en} A raise is not possible.`, de: `${enough.de} Erhöhen ist nicht möglich.` };
    case 'loose-call':
      return {
        en: `The price asks for ${higher.en}, so this is a loose call, to see how it ends.`,
        de: `Zum Mitgehen bräuchte es ${higher.de}; hier siegt also die Neugier.`,
      };
    case 'fold':
      return {
        en: `That is too little: even if nobody folds, a call needs ${higher.en}.`,
        de: `Das ist zu wenig: Selbst wenn niemand passt, braucht es zum Mitgehen ${higher.de}.`,
      };
    case 'careful-fold':
      return {
        en: `That would cover the bare price if nobody folds, but with a margin for safety a call needs ${higher.en}.`,
        de: `Das deckt den reinen Preis, wenn niemand passt; mit Sicherheitsabstand braucht es aber ${higher.de}.`,
      };
  }
}
