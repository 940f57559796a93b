import { type Card, lowRankOf, suitIndexOf } from '../../cards/card';
import type { Chips } from '../../games/stakes';
import { at, firstBestBy, range } from '../../lists';
import type { Contender } from '../../ranking/compare';
import type { Ruling } from '../../rulings/ruling';
import type { Showdown } from './settlement';

export interface Share {
  player: number;
  amount: Chips;
}

/** Which card claims stud's odd chip, for each half of the pot. */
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
  showdown: Pick<Showdown, 'game' | 'house' | 'tabled'>,
  amount: Chips,
  winners: Contender[],
  isLow: boolean,
): { shares: Share[]; why: Ruling[] } {
  const ways = winners.length;
  const odd = amount % ways;
  const pieces = splitEvenly(amount, ways);
  const sharesFor = (order: { player: number }[]): Share[] =>
    order.map(({ player }, index) => ({ player, amount: at(pieces, index) }));
  const lucky = (order: { player: number }[]): number[] => order.slice(0, odd).map(({ player }) => player);

  if (odd === 0) return { shares: sharesFor(winners), why: [] };
  if (showdown.game.forcedBet === 'blinds') {
    return { shares: sharesFor(winners), why: [{ id: 'pot.odd-chip', amount, ways, players: lucky(winners) }] };
  }
  const by = ODD_CHIP_ORDERS[showdown.house.oddChipStud][isLow ? 'low' : 'high'];
  const worth = (card: Card): number => (isLow ? lowRankOf(card) * 4 + suitIndexOf(card) : card);
  const merit = (card: Card): number => (by === 'lowest' ? -worth(card) : worth(card));
  const claims = winners.map(({ player, cards: played }) => {
    const own = showdown.tabled[player] ?? [];
    const candidates = by === 'played' ? own.filter((card) => played.includes(card)) : own;
    return { player, card: firstBestBy(candidates, merit) };
  });
  const order = by === 'seat' ? claims : claims.toSorted((a, b) => merit(b.card) - merit(a.card));
  const cards = order.slice(0, odd).map(({ card }) => card);
  return {
    shares: sharesFor(order),
    why: [{ id: 'pot.odd-chip.stud', amount, ways, players: lucky(order), cards, by }],
  };
}
