import type { Chips } from '../chips';
import { sum } from '../lists';
import type { HandSetup } from './record';
import type { HandState } from './state';

/** What passed between a player and the room, outside the pot. */
export interface RoomDeals {
  /** Paid in place of whatever the cards win. 0 without a cash-out, or if the record names no price. */
  cashOut: Chips;
  premium: Chips;
  payout: Chips;
}

/** Null if no money passed. */
export function roomDealsOf({ cashOuts = [], insurance = [] }: HandSetup, player: number): RoomDeals | null {
  const cashOut = sum(cashOuts.map((each) => (each.player === player ? each.amount : 0)));
  const { premium = 0, payout = 0 } = insurance.find((each) => each.player === player) ?? {};
  return cashOut + premium + payout > 0 ? { cashOut, premium, payout } : null;
}

/** By player: all that was really got, less all that was paid. Every net that is shown or stored comes from here. */
export function netResults({ setup, players, settlement }: HandState): Chips[] {
  return players.map(({ paid, dead }, player) => {
    const { cashOut = 0, premium = 0, payout = 0 } = roomDealsOf(setup, player) ?? {};
    const got = cashOut > 0 ? cashOut : (settlement?.won[player] ?? 0);
    return got + payout - paid - dead - premium;
  });
}
