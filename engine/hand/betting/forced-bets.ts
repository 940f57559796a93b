import type { Chips } from '../../chips';
import { gameOf } from '../../games/games';
import { at } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { playerToChange } from '../copy-state';
import { type HandSetup, isOpeningBlind, type Post } from '../record';
import { type Draft, playerAt, wagerUpTo } from '../state';

/** The forced bets of an ordinary hand. Without `smallBlind` its seat is empty, and the first player posts the big one. */
export function standardPosts(setup: Omit<HandSetup, 'posts'>, smallBlind = true): Post[] {
  const { game, stakes, house, players, tournament } = setup;
  const posts: Post[] =
    stakes.ante > 0 ? players.map((_, player) => ({ player, kind: 'ante', amount: stakes.ante })) : [];
  if (stakes.bigBlind === 0) return posts;
  if (gameOf({ game, house }).forcedBet === 'button-blind')
    return [...posts, { player: players.length - 1, kind: 'button-blind', amount: stakes.bigBlind }];
  const [small, afterSmall] = players.length === 2 && house.headsUpBlinds === 'button-small' ? [1, 0] : [0, 1];
  const big = smallBlind ? afterSmall : 0;
  if (tournament?.bigBlindAnte) posts.push({ player: big, kind: 'table-ante', amount: tournament.bigBlindAnte });
  if (smallBlind) posts.push({ player: small, kind: 'small-blind', amount: stakes.smallBlind });
  return [...posts, { player: big, kind: 'big-blind', amount: stakes.bigBlind }];
}

/** The forced bets in the order in which a short stack pays them. A big-blind ante always comes last. */
function postingOrder({ posts, house, tournament }: HandSetup): Record<'before' | 'antes' | 'after' | 'last', Post[]> {
  const isAnte = ({ kind }: Post): boolean => kind === 'ante' || kind === 'table-ante';
  const comesLast = ({ kind }: Post): boolean => tournament !== undefined && kind === 'table-ante';
  const last = posts.filter(comesLast);
  const antes = posts.filter((post) => isAnte(post) && !comesLast(post));
  const blinds = posts.filter((post) => !isAnte(post));
  const blindsFirst = house.anteOrBlindFirst === 'blind';
  return { before: blindsFirst ? blinds : [], antes, after: blindsFirst ? [] : blinds, last };
}

export function postsAsPaid(setup: HandSetup): Post[] {
  return Object.values(postingOrder(setup)).flat();
}

export function postForcedBets(draft: Draft): void {
  const { before, antes, after, last } = postingOrder(draft.state.setup);
  for (const post of before) postBlind(draft, post);
  postAntes(draft, antes);
  for (const post of after) postBlind(draft, post);
  for (const post of last) postBigBlindAnte(draft, post);
}

function postBigBlindAnte(draft: Draft, { player, kind, amount: due }: Post): void {
  const amount = payWithoutWager(draft, player, due, 'dead');
  const { stack, wager } = playerAt(draft.state, player);
  const why: Ruling[] = [
    amount < due
      ? { id: 'ante.big-blind.short', player, blind: wager, due, paid: amount }
      : { id: 'ante.big-blind', player, ante: amount },
  ];
  if (stack === 0 && amount > 0)
    why.push({ id: 'ante.big-blind.winnings', allIn: [player], ante: amount, each: wager });
  draft.events.push({ type: 'post', player, kind, amount, allIn: stack === 0, street: draft.state.street, why });
}

function whyAntes({ tournament, posts }: HandSetup, ante: Chips): Ruling[] {
  const standsIn = tournament?.bigBlindAnte && !posts.some(({ kind }) => kind === 'big-blind');
  return [{ id: 'ante.dead' }, ...(standsIn ? [{ id: 'ante.big-blind/no-big-blind', ante } as const] : [])];
}

function postAntes(draft: Draft, antes: Post[]): void {
  const { setup, players } = draft.state;
  const ordinary = antes.filter(({ kind }) => kind === 'ante');
  if (ordinary[0]) {
    const everyone = ordinary.length === players.length;
    draft.events.push({
      type: 'antes',
      amount: ordinary[0].amount,
      everyone,
      street: draft.state.street,
      why: whyAntes(setup, ordinary[0].amount),
    });
  }
  for (const { player, kind, amount: due } of antes) {
    const openToAll = kind === 'table-ante' || setup.antesOpenToAll === true;
    const amount = payWithoutWager(draft, player, due, openToAll ? 'dead' : 'paid');
    const allIn = at(players, player).stack === 0;
    if (kind === 'ante' && !allIn) continue;
    let why: Ruling = { id: 'record.table-ante' };
    const most = at(players, player).paid;
    if (kind === 'ante') why = openToAll ? { id: 'ante.dead' } : { id: 'ante.short', player, due, paid: amount, most };
    draft.events.push({ type: 'post', player, kind, amount, allIn, street: draft.state.street, why: [why] });
  }
}

function postBlind(draft: Draft, post: Post): void {
  const { player, kind } = post;
  const poster = playerToChange(draft, player);
  const paid =
    kind === 'dead-blind' ? payWithoutWager(draft, player, post.amount, 'dead') : wagerUpTo(poster, post.amount);
  const amount = kind === 'straddle' ? poster.wager : paid;
  const why = whyPosted(draft.state.setup, post, amount);
  if (amount < post.amount && (kind === 'small-blind' || isOpeningBlind(post))) {
    why.push({ id: 'blind.short', player, due: post.amount, bigBlind: draft.state.setup.stakes.bigBlind });
  }
  draft.events.push({ type: 'post', player, kind, amount, allIn: poster.stack === 0, street: draft.state.street, why });
}

function payWithoutWager(draft: Draft, player: number, due: Chips, account: 'paid' | 'dead'): Chips {
  const payer = playerToChange(draft, player);
  const amount = Math.min(due, payer.stack);
  payer.stack -= amount;
  payer[account] += amount;
  return amount;
}

function whyPosted(setup: HandSetup, { player, kind }: Post, amount: Chips): Ruling[] {
  const { players, posts, stakes, regularStraddle } = setup;
  if (kind === 'straddle') return [{ id: regularStraddle ? 'cash.straddle' : 'record.straddle', player, amount }];
  if (kind === 'button-blind') return [{ id: 'short-deck.button-blind' }];
  if (kind === 'small-blind') {
    const hasButton = players.length === 2 && player === 1;
    return [hasButton ? { id: 'button.heads-up', player } : { id: 'blind.positions', blind: 'small' }];
  }
  if (kind !== 'big-blind') return [{ id: 'record.extra-blind', live: kind === 'extra-blind' }];
  if (!posts.some((post) => post.kind === 'small-blind')) return [{ id: 'blind.positions', blind: 'big-alone' }];
  const usualSizes = stakes.smallBlind === Math.floor(stakes.bigBlind / 2) && stakes.bigBlind === stakes.smallBet;
  return [{ id: 'blind.positions', blind: 'big' }, ...(usualSizes ? [{ id: 'blind.sizes' } as const] : [])];
}
