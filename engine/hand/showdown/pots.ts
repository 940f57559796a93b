import type { Chips } from '../../chips';
import { at, indexesWhere, sortInPlace, sum } from '../../lists';
import type { Ruling } from '../../rulings/ruling';

export interface Pot {
  amount: Chips;
  /** By player. */
  paidIn: Chips[];
  /** The live players who paid this slice in full. */
  eligible: number[];
  why: Ruling[];
}

interface Contribution {
  paid: Chips;
  dead: Chips;
  folded: boolean;
}

type Account = Record<'paid' | 'stack' | 'returned', Chips>;

interface Uncalled {
  player: number;
  amount: Chips;
}

/** Whatever one player has put in beyond everyone else, folded players included. */
export function uncalledBet(players: readonly { paid: Chips }[]): Uncalled | null {
  let player = 0;
  let highest = 0;
  let second = 0;
  players.forEach(({ paid }, index) => {
    second = Math.max(second, Math.min(paid, highest));
    if (paid > highest) player = index;
    highest = Math.max(highest, paid);
  });
  return highest === second ? null : { player, amount: highest - second };
}

export function giveBack(owner: Account, amount: Chips): void {
  owner.paid -= amount;
  owner.stack += amount;
  owner.returned += amount;
}

export function returnUncalledBet(players: Account[]): Uncalled | null {
  const uncalled = uncalledBet(players);
  if (uncalled) giveBack(at(players, uncalled.player), uncalled.amount);
  return uncalled;
}

/**
 * The main pot, then the side pots. Between rounds a live player has paid less than another only by being all-in,
 * so the live players' totals are the places to cut. Dead money joins the main pot.
 */
export function buildPots(players: readonly Contribution[], addedMoney: Chips = 0): Pot[] {
  const live = indexesWhere(players, ({ folded }) => !folded);
  const paidBy = (player: number): Chips => at(players, player).paid;
  const cuts = levelsOf(players);

  const pots = cuts.map((cut, index): Pot => {
    const floor = cuts[index - 1] ?? 0;
    const ceiling = index === cuts.length - 1 ? Infinity : cut;
    const paidIn = players.map(
      ({ paid, dead }) => Math.max(0, Math.min(paid, ceiling) - floor) + (index === 0 ? dead : 0),
    );
    const why: Ruling[] = [];
    if (index > 0) {
      why.push({ id: 'pot.side-pots/side', above: floor, excluded: live.filter((player) => paidBy(player) < cut) });
    } else if (cuts.length > 1) {
      why.push({ id: 'pot.side-pots/main', each: cut, allIn: live.filter((player) => paidBy(player) === cut) });
    }
    const folded = players.reduce((total, each, player) => (each.folded ? total + at(paidIn, player) : total), 0);
    if (folded > 0) why.push({ id: 'pot.folded-chips', amount: folded });
    const added = index === 0 ? addedMoney : 0;
    if (added > 0) why.push({ id: 'record.rake/added', amount: added });
    return { amount: sum(paidIn) + added, paidIn, eligible: live.filter((player) => paidBy(player) >= cut), why };
  });
  return pots.filter(({ amount }) => amount > 0);
}

/** The different totals of the live players, the smallest first. */
export function levelsOf(players: readonly Contribution[]): Chips[] {
  const levels: Chips[] = [];
  for (const { paid, folded } of players) if (!folded && !levels.includes(paid)) levels.push(paid);
  return sortInPlace(levels, (a, b) => a - b);
}

/** Each pot's share of the rake: as the room states it where that adds up, otherwise in proportion. */
export function rakeByPot(pots: readonly Pot[], rake: Chips, potsAfterRake?: readonly Chips[]): Chips[] {
  if (potsAfterRake?.length === pots.length) {
    const stated = pots.map(({ amount }, index) => amount - at(potsAfterRake, index));
    if (sum(stated) === rake && Math.min(...stated, ...potsAfterRake) >= 0) return stated;
  }
  if (rake === 0) return pots.map(() => 0);
  const total = sum(pots.map(({ amount }) => amount));
  let potsSoFar = 0;
  let rakeSoFar = 0;
  return pots.map(({ amount }) => {
    potsSoFar += amount;
    const share = Math.round((Math.min(rake, total) * potsSoFar) / total) - rakeSoFar;
    rakeSoFar += share;
    return share;
  });
}

/** Stands in where only the cards are known. Up to ten winners divide it evenly, in halves too. */
export function evenPot(eligible: number[]): Pot {
  return { amount: 5040, paidIn: [], eligible, why: [] };
}
