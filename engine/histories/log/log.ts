import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import type { Limit } from '../../games/definition';
import type { GameId } from '../../games/games';
import type { HandInfo, HandSetup, Player, PostKind } from '../../hand/record';

/** `both-blinds` is a live big blind and a dead small one in one amount. */
export type LoggedPost = Exclude<PostKind, 'table-ante'> | 'both-blinds';

export type LoggedMove =
  /** `amount` is what was paid; for a straddle, the wager that it makes. */
  | { type: 'post'; kind: LoggedPost; amount: Chips }
  | { type: 'fold' | 'check' | 'muck' }
  /** `amount` is what the player adds. */
  | { type: 'call' | 'bet' | 'bring-in'; amount: Chips }
  | { type: 'raise'; to: Chips }
  /** `dealt` ends with the newest cards and may repeat earlier ones. `held` is a hand that became known without a show. */
  | { type: 'dealt' | 'held' | 'show' | 'discard'; cards: Card[] }
  /** `premium` and `payout` are those of insurance. */
  | { type: 'collect' | 'cash-out' | 'premium' | 'payout'; amount: Chips };

export type PlayerEntry = LoggedMove & { player: number; line: number };

/** Starts a street after the first. `cards` are the new ones on board number `run`, counted from 0. */
export interface StreetEntry {
  type: 'street';
  run: number;
  cards: Card[];
  line: number;
}

export type Entry = PlayerEntry | StreetEntry;

/** A hand as a room tells it, before it is put in the engine's terms. Players are named by their index in `seated`. */
export interface HandLog {
  game: GameId;
  limit: Limit;
  /** The two amounts that name the stakes: the blinds, or in fixed limit the bets. */
  level: [Chips, Chips];
  /** In the file's order, dealt in or not. */
  seated: (Player & { stack: Chips })[];
  buttonSeat: number | null;
  entries: Entry[];
  /** The board cards of streets that have no entry, by their number from 1. They are dealt when the rules call for them. */
  unmarkedStreets?: ReadonlyMap<number, Card[]>;
  /** How the board starts, for a game that turns up cards before the flop. Without it, the flop tells. */
  boardStart?: Card[];
  /** The total pot according to the file. */
  statedPot?: Chips;
  info: Omit<HandInfo, 'marks' | 'stated'>;
  extras: Pick<HandSetup, 'seatCount' | 'cap' | 'rake' | 'potsAfterRake' | 'addedMoney'>;
}
