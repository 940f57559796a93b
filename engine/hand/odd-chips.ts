import { type Card, lowRankOf, suitIndexOf } from '../cards/card';
import type { Chips } from '../games/stakes';
import { at, bestBy, range } from '../lists';
import type { Contender } from '../ranking/compare';
import type { Ruling } from '../rulings/ruling';
import type { Showdown } from './settlement';

export interface Share {
  player: number;
  amount: Chips;
}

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
  const by = ({ seat: 'seat', 'five-played': 'played', 'all-cards': isLow ? 'lowest' : 'highest' } as const)[
    showdown.house.oddChipStud
  ];
  const aceLowOrder = (card: Card): number => lowRankOf(card) * 4 + suitIndexOf(card);
  const highestOfLow = isLow ? aceLowOrder : (card: Card): number => card;
  const merit = by === 'lowest' ? (card: Card): number => -aceLowOrder(card) : highestOfLow;
  const claims = winners.map(({ player, cards: played }) => {
    const own = showdown.tabled[player] ?? [];
    const candidates = by === 'played' ? own.filter((card) => played.includes(card)) : own;
    return { player, card: at(bestBy(candidates, merit), 0) };
  });
  const order = by === 'seat' ? claims : claims.toSorted((a, b) => merit(b.card) - merit(a.card));
  const cards = order.slice(0, odd).map(({ card }) => card);
  return {
    shares: sharesFor(order),
    why: [{ id: 'pot.odd-chip.stud', amount, ways, players: lucky(order), cards, by }],
  };
}
