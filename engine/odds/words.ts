import { cardSymbols } from '../cards/notation';
import { counted, type Language } from '../language';
import { CATEGORY_NAMES } from '../ranking/categories';
import { percent } from '../words/percent';
import type { Voice } from '../words/voice';
import type { OutKind, Outs } from './outs';
import type { CallPrice, SeatChances } from './seat-odds';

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

export function outsName({ aim }: Outs, makes: OutKind, language: Language): string {
  if (makes !== 'low') return CATEGORY_NAMES[makes][language];
  return aim === 'high' ? 'Low' : { en: 'Another low card', de: 'Eine weitere niedrige Karte' }[language];
}

export function describeOuts({ aim, kept, count, unseen }: Outs, language: Language): string {
  const held = cardSymbols(kept);
  const none = {
    high: { en: 'No outs: no single card lifts your hand.', de: 'Keine Outs: Keine einzelne Karte hebt dein Blatt.' },
    low: {
      en: 'No outs: no card up to a nine improves your low.',
      de: 'Keine Outs: Keine Karte bis zur Neun verbessert dein Low.',
    },
    draw: {
      en: `No outs: no unseen card makes a good hand of ${held}.`,
      de: `Keine Outs: Keine unbekannte Karte macht aus ${held} ein gutes Blatt.`,
    },
  };
  const some = {
    high: {
      en: `Outs: ${count} of the ${unseen} unseen cards would lift your hand, though it may still lose.`,
      de: `Outs: Mit ${count} der ${unseen} unbekannten Karten wird dein Blatt besser; verlieren kann es trotzdem.`,
    },
    low: {
      en: `Outs: ${count} of the ${unseen} unseen cards would clearly help your low, though it may still lose.`,
      de: `Outs: Mit ${count} der ${unseen} unbekannten Karten kommt dein Low deutlich voran; verlieren kann es trotzdem.`,
    },
    draw: {
      en: `Outs: if you keep ${held} and draw one, ${count} of the ${unseen} unseen cards would make one of these hands.`,
      de: `Outs: Behältst du ${held} und tauschst eine Karte, bekommst du mit ${count} der ${unseen} unbekannten Karten eines dieser Blätter.`,
    },
  };
  return (count === 0 ? none : some)[aim][language];
}
