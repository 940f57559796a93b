import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import { hasButton, isSplit } from '../../games/definition';
import type { Game } from '../../games/games';
import type { HouseRules } from '../../games/house-rules';
import { at, firstBestBy, range } from '../../lists';
import type { Contender, Ranking } from '../../ranking/ranking';
import type { Ruling } from '../../rulings/ruling';

export interface TabledHands {
  game: Game;
  house: HouseRules;
  /** By player: the cards shown, or null. */
  tabled: (Card[] | null)[];
}

export interface Payout {
  player: number;
  amount: Chips;
}

/** Which card claims stud's odd chip, by the side of the hands that tie. */
const ODD_CHIP_ORDERS = {
  'all-cards': { high: 'highest', low: 'lowest' },
  'five-played': { high: 'played', low: 'played' },
  seat: { high: 'seat', low: 'seat' },
} as const;

/** Equal pieces, with the units left over going one each to the earliest. */
export function splitEvenly(amount: Chips, ways: number): Chips[] {
  return range(ways).map((index) => Math.floor(amount / ways) + (index < amount % ways ? 1 : 0));
}

/** Divides an amount among tied winners, who are given in their order from the left of the button. */
export function divide(
  showdown: TabledHands,
  amount: Chips,
  winners: Contender[],
  { side, cardOrder }: Ranking,
): { payouts: Payout[]; why: Ruling[] } {
  const ways = winners.length;
  const odd = amount % ways;
  const pieces = splitEvenly(amount, ways);
  const payoutsFor = (order: { player: number }[]): Payout[] =>
    order.map(({ player }, index) => ({ player, amount: at(pieces, index) }));
  const lucky = (order: { player: number }[]): number[] => order.slice(0, odd).map(({ player }) => player);

  if (odd === 0) return { payouts: payoutsFor(winners), why: [] };
  if (hasButton(showdown.game)) {
    return { payouts: payoutsFor(winners), why: [{ id: 'pot.odd-chip', amount, ways, players: lucky(winners) }] };
  }
  const by = ODD_CHIP_ORDERS[showdown.house.oddChipStud][side];
  const merit = (card: Card): number => (by === 'lowest' ? -cardOrder(card) : cardOrder(card));
  const claims = winners.map(({ player, cards: played }) => {
    const own = showdown.tabled[player] ?? [];
    const candidates = by === 'played' ? own.filter((card) => played.includes(card)) : own;
    return { player, card: firstBestBy(candidates, merit) };
  });
  const order = by === 'seat' ? claims : claims.toSorted((a, b) => merit(b.card) - merit(a.card));
  const cards = order.slice(0, odd).map(({ card }) => card);
  const id = side === 'low' && !isSplit(showdown.game) ? 'razz.odd-chip' : 'pot.odd-chip.stud';
  return {
    payouts: payoutsFor(order),
    why: [{ id, amount, ways, players: lucky(order), cards, by }],
  };
}
