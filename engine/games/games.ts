import type { PlainRuleId } from '../rulings/ruling';

export const GAME_IDS = ['holdem', 'omaha', 'omaha8', 'draw', 'stud', 'stud8'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const LIMITS = ['fixed-limit', 'pot-limit', 'no-limit'] as const;
export type Limit = (typeof LIMITS)[number];

export type StreetId =
  | 'preflop'
  | 'flop'
  | 'turn'
  | 'river'
  | 'before-draw'
  | 'after-draw'
  | 'third'
  | 'fourth'
  | 'fifth'
  | 'sixth'
  | 'seventh';

/** Some cards, then a betting round. */
export interface Street {
  id: StreetId;
  /** Cards for each player, dealt in this order. */
  down: number;
  up: number;
  board: number;
  /** The players exchange cards. */
  draw: boolean;
  fixedBet: 'smallBet' | 'bigBet';
  opener: 'left-of-blinds' | 'left-of-button' | 'lowest-upcard' | 'best-showing';
  /** A pair among the upcards lets everyone choose the big bet. */
  openPair: boolean;
}

export interface Game {
  id: GameId;
  maxSeats: number;
  limits: readonly Limit[];
  /** Games with blinds have a button. */
  forcedBet: 'blinds' | 'bring-in';
  streets: readonly Street[];
  /** How many of a player's own cards go into the five. */
  ownCardsUsed: 'any' | 2;
  hiLo: boolean;
  /** Raises allowed in a fixed-limit round under the standard cap. */
  standardRaises: number;
  rules: { seats: PlainRuleId; streets: PlainRuleId; hand: PlainRuleId; also?: PlainRuleId };
}

export const MIN_SEATS = 2;

function street(id: StreetId, details: Partial<Street> & Pick<Street, 'fixedBet' | 'opener'>): Street {
  return { id, down: 0, up: 0, board: 0, draw: false, openPair: false, ...details };
}

function flopStreets(holeCards: number): Street[] {
  return [
    street('preflop', { down: holeCards, fixedBet: 'smallBet', opener: 'left-of-blinds' }),
    street('flop', { board: 3, fixedBet: 'smallBet', opener: 'left-of-button' }),
    street('turn', { board: 1, fixedBet: 'bigBet', opener: 'left-of-button' }),
    street('river', { board: 1, fixedBet: 'bigBet', opener: 'left-of-button' }),
  ];
}

const holdem: Game = {
  id: 'holdem',
  maxSeats: 10,
  limits: LIMITS,
  forcedBet: 'blinds',
  streets: flopStreets(2),
  ownCardsUsed: 'any',
  hiLo: false,
  standardRaises: 3,
  rules: { seats: 'seats.flop-games', streets: 'holdem.streets', hand: 'holdem.any-five' },
};

const omaha: Game = {
  ...holdem,
  id: 'omaha',
  streets: flopStreets(4),
  ownCardsUsed: 2,
  rules: { seats: 'seats.flop-games', streets: 'omaha.streets', hand: 'omaha.exactly-two' },
};

const draw: Game = {
  ...holdem,
  id: 'draw',
  maxSeats: 6,
  streets: [
    street('before-draw', { down: 5, fixedBet: 'smallBet', opener: 'left-of-blinds' }),
    street('after-draw', { draw: true, fixedBet: 'bigBet', opener: 'left-of-button' }),
  ],
  standardRaises: 4,
  rules: { seats: 'seats.draw', streets: 'draw.streets', hand: 'showdown.cards-speak' },
};

const stud: Game = {
  id: 'stud',
  maxSeats: 8,
  limits: ['fixed-limit'],
  forcedBet: 'bring-in',
  streets: [
    street('third', { down: 2, up: 1, fixedBet: 'smallBet', opener: 'lowest-upcard' }),
    street('fourth', { up: 1, fixedBet: 'smallBet', opener: 'best-showing', openPair: true }),
    street('fifth', { up: 1, fixedBet: 'bigBet', opener: 'best-showing' }),
    street('sixth', { up: 1, fixedBet: 'bigBet', opener: 'best-showing' }),
    street('seventh', { down: 1, fixedBet: 'bigBet', opener: 'best-showing' }),
  ],
  ownCardsUsed: 'any',
  hiLo: false,
  standardRaises: 3,
  rules: { seats: 'seats.stud', streets: 'stud.streets', hand: 'showdown.cards-speak' },
};

export const GAMES: Record<GameId, Game> = {
  holdem,
  omaha,
  omaha8: { ...omaha, id: 'omaha8', hiLo: true },
  draw,
  stud,
  stud8: { ...stud, id: 'stud8', hiLo: true, rules: { ...stud.rules, also: 'stud.hi-lo.same-play' } },
};

export function ownCardCount(game: Game): number {
  return game.streets.reduce((count, { down, up }) => count + down + up, 0);
}

export function boardCardCount(game: Game): number {
  return game.streets.reduce((count, { board }) => count + board, 0);
}

/** `held` counts a player's own cards and the board. */
export function cardsToCome(game: Game, held: number): number {
  return ownCardCount(game) + boardCardCount(game) - held;
}

export function hasDraw(game: Game): boolean {
  return game.streets.some((each) => each.draw);
}

/** Whether a player's card at this place in the order of dealing lies face up. */
export function isUpcard(game: Game, position: number): boolean {
  let dealt = 0;
  for (const { down, up } of game.streets) {
    if (position < dealt + down + up) return position >= dealt + down;
    dealt += down + up;
  }
  return false;
}
