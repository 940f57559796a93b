import type { Chips } from '../../chips';
import type { Game } from '../../games/games';
import type { Post } from '../../hand/record';
import { at } from '../../lists';

/** With two players PHH's lists still start with the small blind, although the first player posts the big one. */
export function seatInList(player: number, count: number): number {
  return count === 2 ? 1 - player : player;
}

/** The forced bets that PHH's `antes` and `blinds_or_straddles` stand for. A negative blind is posted out of turn. */
export function postsFromLists(game: Game, antes: Chips[], blinds: Chips[]): Post[] {
  const paid = (amounts: Chips[]): Omit<Post, 'kind'>[] =>
    amounts
      .map((amount, index) => ({ player: seatInList(index, amounts.length), amount }))
      .filter(({ amount }) => amount !== 0);
  const anteKind = paid(antes).length === 1 ? 'table-ante' : 'ante';
  const antePosts = paid(antes).map(({ player, amount }): Post => ({ player, amount, kind: anteKind }));

  const live = paid(blinds).filter(({ amount }) => amount > 0);
  // The button's blind is the lowest. Between two players, a second blind makes them the ordinary ones.
  const button = live.findIndex(({ player }) => player === blinds.length - 1);
  const onButton =
    game.forcedBet === 'button-blind' &&
    button >= 0 &&
    live.every(({ amount }, index) => index === button || (blinds.length > 2 && amount > at(live, button).amount));
  const hasSmallBlind = !onButton && live.length > 1 && at(blinds, 0) > 0;
  const small = hasSmallBlind ? live.splice(0, 1) : [];
  const big = live.splice(onButton ? button : 0, 1);
  const others = [...live, ...paid(blinds).filter(({ amount }) => amount < 0)].sort((a, b) => a.amount - b.amount);
  return [
    ...antePosts.sort((a, b) => a.player - b.player),
    ...small.map(({ player, amount }): Post => ({ player, amount, kind: 'small-blind' })),
    ...big.map(({ player, amount }): Post => ({ player, amount, kind: onButton ? 'button-blind' : 'big-blind' })),
    ...others.map(({ player, amount }): Post => {
      const straddles = amount > (big[0]?.amount ?? 0);
      return { player, amount: Math.abs(amount), kind: straddles ? 'straddle' : 'extra-blind' };
    }),
  ];
}
