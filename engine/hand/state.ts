import { type Card, isKnown } from '../cards/card';
import type { Chips } from '../chips';
import { isUpcard, type Street } from '../games/definition';
import type { Game } from '../games/games';
import { at, indexesWhere, missing } from '../lists';
import type { Ruling } from '../rulings/ruling';
import type { HandEvent } from './events';
import type { HandSetup } from './record';
import type { Settlement } from './showdown/settlement';

export interface PlayerState {
  /** What can still be wagered. Infinity for an unknown stack. */
  stack: Chips;
  /** Chips beyond the table's cap, which are out of play. */
  reserve: Chips;
  /** Put in during this round. */
  wager: Chips;
  /** Put in during the hand, wager included: the amount at which side pots are cut. */
  paid: Chips;
  /** Put into the main pot without counting toward anything. */
  dead: Chips;
  returned: Chips;
  folded: boolean;
  /** The current bet after this player's last turn in the round; null before the first. */
  actedAt: Chips | null;
  cards: readonly Card[];
  /** From all draws, in their order. */
  discards: readonly Card[];
  /** How many cards were exchanged in each draw so far. */
  draws: readonly number[];
  cardsDue: number;
  shown: boolean;
  /** Cards turned over without the whole hand being shown. */
  exposed: readonly Card[];
}

export interface Round {
  currentBet: Chips;
  /** Pot and no limit: the largest full bet or raise so far, and what it was. */
  step: Chips;
  stepFrom: 'blind' | 'straddle' | 'bet' | 'raise';
  /** Fixed limit: the last wager that counted as full, and how many did. */
  level: Chips;
  fullBets: number;
  capped: boolean;
  bringInDue: boolean;
  /** Set on the street that knows the open pair, if one shows. */
  openPair: Ruling | null;
  /** Who first used the big bet that an open pair allows. */
  wentBig: number | null;
  opener: number;
  whyOpener: readonly Ruling[];
  /** Others who may open a recorded round instead, and why. */
  otherOpeners: { players: readonly number[]; id: 'record.straddle/order' | 'record.unknown-cards/order' } | null;
  turnsTaken: number;
  aggressor: number | null;
}

/** The stock after set-aside cards were shuffled back in. */
export interface Restock {
  /** How often that has happened. */
  count: number;
  /** The cards that are not in it: held at the latest shuffle, or dealt since. */
  without: readonly Card[];
}

type Phase = 'deal' | 'bet' | 'draw' | 'showdown' | 'over';

/** Lists inside a state are replaced, never changed, so a copy needs to go only as deep as `copyState` does. */
export interface HandState {
  setup: HandSetup;
  game: Game;
  phase: Phase;
  street: number;
  /** Changed through `playerToChange`. */
  players: Readonly<PlayerState>[];
  round: Round;
  /** Who must bet or draw now. */
  toAct: number | null;
  /** The first board, then any that were run again. */
  boards: readonly (readonly Card[])[];
  boardCardsDue: number;
  /** Cards not yet dealt or burned. */
  stock: number;
  burned: number;
  restock: Restock | null;
  /** Why this street's cards come as they do. */
  whyDeal: readonly Ruling[];
  /** No more betting is possible. */
  runOut: boolean;
  faceUp: boolean;
  /** A round was played in which an open pair offered both bet sizes. */
  hadOpenPair: boolean;
  potCount: number;
  showOrder: readonly number[];
  /** In the order in which they gave up their claim. */
  mucked: readonly number[];
  settlement: Settlement | null;
}

/**
 * How strictly actions are judged.
 * - `table`: live play. Only what is offered is accepted.
 * - `strict`: a record. It may also hold unknown cards, folds without a bet and shows in any order.
 * - `lenient`: a record from a room. Whatever can be replayed is, and is named as a departure.
 */
export type Judging = 'table' | 'strict' | 'lenient';

/** A private copy of a state that one action is changing, and the events so far. */
export interface Draft {
  state: HandState;
  events: HandEvent[];
  judging: Judging;
  /** The state that it was made from, if that is kept. It must stay as it is. */
  before?: HandState;
}

/** Why an action is refused, or null if it was carried out. A refused action leaves the draft as it was. */
export type Refusal = Ruling | null;

/** The rules ask for a player all the time, and `at`, which sees every kind of list, is slower. */
export function playerAt({ players }: HandState, index: number): Readonly<PlayerState> {
  return players[index] ?? missing(players, index);
}

export function currentStreet(state: HandState): Street {
  return at(state.game.streets, state.street);
}

export function isLastStreet(state: HandState): boolean {
  return state.street === state.game.streets.length - 1;
}

export function firstBoard(state: HandState): readonly Card[] {
  return at(state.boards, 0);
}

export function isLive(player: PlayerState): boolean {
  return !player.folded;
}

export function isActive(player: PlayerState): boolean {
  return !player.folded && player.stack > 0;
}

export function isAllIn(player: PlayerState): boolean {
  return !player.folded && player.stack === 0;
}

/** Shown, with every card known. */
export function isTabled({ shown, cards }: PlayerState): boolean {
  return shown && cards.every(isKnown);
}

export function boardsAreKnown({ boards }: HandState): boolean {
  return boards.every((board) => board.every(isKnown));
}

/** Some of the street's cards have not been dealt yet. */
export function cardsAreDue({ boardCardsDue, players }: HandState): boolean {
  return boardCardsDue > 0 || players.some(awaitsCards);
}

export function awaitsCards({ cardsDue }: PlayerState): boolean {
  return cardsDue > 0;
}

export function livePlayers(state: HandState): number[] {
  return indexesWhere(state.players, isLive);
}

export function countLive({ players }: HandState): number {
  return players.reduce((count, player) => count + Number(isLive(player)), 0);
}

export function countActive({ players }: HandState): number {
  return players.reduce((count, player) => count + Number(isActive(player)), 0);
}

/** Two or more can still bet against each other. */
export function isContested({ players }: HandState): boolean {
  let active = 0;
  return players.some((player) => isActive(player) && ++active === 2);
}

/** The first matching player clockwise, starting with `from` itself, which may be one past the last. */
export function firstFrom(state: HandState, from: number, matches: (player: PlayerState) => boolean): number | null {
  const count = state.players.length;
  for (let place = from; place < from + count; place++) {
    const index = place < count ? place : place - count;
    if (matches(playerAt(state, index))) return index;
  }
  return null;
}

/** With everyone all-in nobody acts, but the place still counts for the order of the showdown. */
export function nextActive(state: HandState, from: number): number {
  return firstFrom(state, from, isActive) ?? firstFrom(state, from, isLive) ?? from;
}

export function upcardsOf(state: HandState, player: number): Card[] {
  return playerAt(state, player).cards.filter((_, position) => isUpcard(state.game, position));
}

/** Everything in the middle, wagers included. */
export function totalPot(state: HandState): Chips {
  return state.players.reduce((total, { paid, dead }) => total + paid + dead, state.setup.addedMoney ?? 0);
}

/** Moves chips from the stack to the wager, as far as the stack reaches, and returns how many. */
export function wagerUpTo(player: PlayerState, total: Chips): Chips {
  const amount = Math.max(0, Math.min(total - player.wager, player.stack));
  player.stack -= amount;
  player.wager += amount;
  player.paid += amount;
  return amount;
}
