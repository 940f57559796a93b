import { SIX_TO_ACE, STANDARD_DECK } from '../cards/deck';
import { eightOrBetter } from '../ranking/eight-or-better';
import { high } from '../ranking/high';
import { anyCards, exactlyTwo } from '../ranking/pot-share';
import { shortDeck, shortDeckTripsFirst } from '../ranking/short-deck';
import { type GameDefinition, LIMITS, type Street, street } from './definition';

/** `early` cards of the flop are turned up before the first betting round. */
export function flopStreets(holeCards: number, early = 0): Street[] {
  return [
    street('preflop', { down: holeCards, board: early, fixedBet: 'smallBet', opener: 'left-of-blinds' }),
    street('flop', { board: 3 - early, fixedBet: 'smallBet', opener: 'left-of-button' }),
    street('turn', { board: 1, fixedBet: 'bigBet', opener: 'left-of-button' }),
    street('river', { board: 1, fixedBet: 'bigBet', opener: 'left-of-button' }),
  ];
}

export const holdem: GameDefinition<'holdem'> = {
  id: 'holdem',
  name: 'Texas Hold’em',
  summary: {
    en: 'Two cards for you, five for everyone. The best game to start with.',
    de: 'Zwei Karten für dich, fünf für alle. Ideal für den Anfang.',
  },
  sample: 'AsKh',
  family: 'holdem',
  deck: STANDARD_DECK,
  streets: flopStreets(2),
  forcedBet: 'blinds',
  shares: [anyCards(high)],
  maxSeats: 10,
  limits: LIMITS,
  usualLimit: 'no-limit',
  standardRaises: 3,
  rules: { seats: 'seats.flop-games', streets: 'holdem.streets', hand: 'holdem.any-five' },
  codes: { phh: 'T', standardLimits: ['fixed-limit', 'no-limit'], names: ['Hold’em', 'NLH'] },
};

export const shortdeck: GameDefinition<'shortdeck'> = {
  ...holdem,
  id: 'shortdeck',
  name: 'Short Deck',
  summary: {
    en: 'Hold’em without the twos to fives. A flush beats a full house.',
    de: 'Hold’em ohne Zweien bis Fünfen. Ein Flush schlägt ein Full House.',
  },
  sample: 'Ah6h',
  deck: SIX_TO_ACE,
  forcedBet: 'button-blind',
  shares: [anyCards(shortDeck)],
  maxSeats: 9,
  rules: { ...holdem.rules, also: 'short-deck.deck' },
  codes: { phh: 'S', standardLimits: ['no-limit'], names: ['Short Deck Hold’em', '6+ Hold’em', 'Hold’em 6+'] },
  variations: [
    { under: { shortDeckTrips: 'trips-first' }, changes: { shares: [anyCards(shortDeckTripsFirst)] } },
    { under: { shortDeckBlinds: 'blinds' }, changes: { forcedBet: 'blinds' } },
  ],
};

export const omaha: GameDefinition<'omaha'> = {
  ...holdem,
  id: 'omaha',
  name: 'Omaha',
  summary: {
    en: 'Four cards for you, of which you must use exactly two.',
    de: 'Vier Karten für dich, von denen genau zwei spielen.',
  },
  sample: 'AhAcJhTc',
  family: 'omaha',
  streets: flopStreets(4),
  shares: [exactlyTwo(high)],
  usualLimit: 'pot-limit',
  rules: { seats: 'seats.flop-games', streets: 'omaha.streets', hand: 'omaha.exactly-two' },
  codes: { phh: 'O', standardLimits: ['pot-limit'], names: ['PLO'] },
};

export const omaha8: GameDefinition<'omaha8'> = {
  ...omaha,
  id: 'omaha8',
  name: 'Omaha Hi-Lo',
  summary: {
    en: 'Omaha, where the highest and the lowest hand share the pot.',
    de: 'Omaha, bei dem sich das höchste und das niedrigste Blatt den Pot teilen.',
  },
  sample: 'As2d3sKd',
  shares: [exactlyTwo(high), exactlyTwo(eightOrBetter)],
  usualLimit: 'fixed-limit',
  codes: { phh: 'O/8', standardLimits: ['fixed-limit'], names: ['PLO'] },
};

export const omaha5: GameDefinition<'omaha5'> = {
  ...omaha,
  id: 'omaha5',
  name: '5-Card Omaha',
  summary: {
    en: 'Five cards for you, and still exactly two of them play.',
    de: 'Fünf Karten für dich, und trotzdem spielen genau zwei.',
  },
  sample: 'AsKsQdJdTc',
  streets: flopStreets(5),
  maxSeats: 8,
  rules: { ...omaha.rules, streets: 'omaha.more-cards' },
  codes: { phh: '5O', standardLimits: [], names: ['5-Card Omaha', 'Omaha 5', 'Omaha 5-Card', '5-Card PLO', 'PLO 5'] },
};

export const bigo: GameDefinition<'bigo'> = {
  ...omaha5,
  id: 'bigo',
  name: 'Big O',
  summary: { en: 'Omaha Hi-Lo with five cards for you.', de: 'Omaha Hi-Lo mit fünf Karten für dich.' },
  sample: 'Ah2h3cKcKd',
  shares: omaha8.shares,
  codes: { phh: '5O/8', standardLimits: [], names: omaha5.codes.names },
};

export const omaha6: GameDefinition<'omaha6'> = {
  ...omaha5,
  id: 'omaha6',
  name: '6-Card Omaha',
  summary: {
    en: 'Six cards for you, and still exactly two of them play.',
    de: 'Sechs Karten für dich, und trotzdem spielen genau zwei.',
  },
  sample: 'AsKsQdJdTc9c',
  streets: flopStreets(6),
  maxSeats: 7,
  codes: { phh: '6O', standardLimits: [], names: ['Omaha 6', 'Omaha 6-Card', '6-Card PLO', 'PLO 6'] },
};

export const courchevel: GameDefinition<'courchevel'> = {
  ...omaha5,
  id: 'courchevel',
  name: 'Courchevel',
  summary: {
    en: '5-Card Omaha, with one board card up before the first bet.',
    de: '5-Card Omaha, bei dem eine Karte des Boards schon vor dem ersten Einsatz offen liegt.',
  },
  sample: 'AdKdQsQh9s',
  streets: flopStreets(5, 1),
  rules: { ...omaha5.rules, also: 'courchevel.first-card' },
  codes: { phh: 'C', standardLimits: [] },
};

export const courchevel8: GameDefinition<'courchevel8'> = {
  ...courchevel,
  id: 'courchevel8',
  name: 'Courchevel Hi-Lo',
  summary: {
    en: 'Courchevel, where the highest and the lowest hand share the pot.',
    de: 'Courchevel, bei dem sich das höchste und das niedrigste Blatt den Pot teilen.',
  },
  sample: 'Ad2d4sQsQh',
  shares: omaha8.shares,
  codes: { phh: 'C/8', standardLimits: [] },
};
