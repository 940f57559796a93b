import { STANDARD_DECK } from '../cards/deck';
import { aceToFive } from '../ranking/ace-to-five';
import { eightOrBetter } from '../ranking/eight-or-better';
import { high } from '../ranking/high';
import { anyCards } from '../ranking/pot-share';
import { type GameDefinition, type Street, street } from './definition';

export function studStreets({ openPair }: { openPair: boolean }): Street[] {
  return [
    street('third', { down: 2, up: 1, fixedBet: 'smallBet', opener: 'worst-showing', bringIn: true }),
    street('fourth', { up: 1, fixedBet: 'smallBet', opener: 'best-showing', openPair }),
    street('fifth', { up: 1, fixedBet: 'bigBet', opener: 'best-showing' }),
    street('sixth', { up: 1, fixedBet: 'bigBet', opener: 'best-showing' }),
    street('seventh', { down: 1, fixedBet: 'bigBet', opener: 'best-showing' }),
  ];
}

export const stud: GameDefinition<'stud'> = {
  id: 'stud',
  name: 'Seven-Card Stud',
  summary: {
    en: 'Seven cards of your own, four of them face up.',
    de: 'Sieben eigene Karten, vier davon liegen offen.',
  },
  sample: '????9h9cKd5s??',
  family: 'stud',
  deck: STANDARD_DECK,
  streets: studStreets({ openPair: true }),
  forcedBet: 'bring-in',
  shares: [anyCards(high)],
  maxSeats: 8,
  limits: ['fixed-limit'],
  usualLimit: 'fixed-limit',
  standardRaises: 3,
  rules: { seats: 'seats.stud', streets: 'stud.streets', hand: 'showdown.cards-speak' },
  codes: { phh: '7S', standardLimits: ['fixed-limit'], names: ['Stud', '7-Card Stud'] },
};

export const stud8: GameDefinition<'stud8'> = {
  ...stud,
  id: 'stud8',
  name: 'Stud Hi-Lo',
  summary: {
    en: 'Stud, where the highest and the lowest hand share the pot.',
    de: 'Stud, bei dem sich das höchste und das niedrigste Blatt den Pot teilen.',
  },
  sample: '????Ad3c4h6s??',
  shares: [anyCards(high), anyCards(eightOrBetter)],
  rules: { ...stud.rules, also: 'stud.hi-lo.same-play' },
  codes: { ...stud.codes, phh: '7S/8', names: ['7-Card Stud'] },
};

export const razz: GameDefinition<'razz'> = {
  ...stud,
  id: 'razz',
  name: 'Razz',
  summary: {
    en: 'Stud, where the lowest hand wins it all. The ace is low.',
    de: 'Stud, bei dem das niedrigste Blatt alles gewinnt. Das Ass zählt niedrig.',
  },
  sample: '????As2d4c7h??',
  streets: studStreets({ openPair: false }),
  shares: [anyCards(aceToFive)],
  rules: { ...stud.rules, hand: 'ace-five.ranking' },
  codes: { phh: 'R', standardLimits: ['fixed-limit'] },
};
