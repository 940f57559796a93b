import type { Chips } from '../../chips';
import { hasButton } from '../../games/definition';
import { GAMES } from '../../games/games';
import type { HandRecord, HandSetup, Post } from '../../hand/record';
import { at, distinct } from '../../lists';
import { isBetting } from '../values';
import { postsFromLists, seatInList } from './posts';

/** The forced bets in PHH's fields. */
export interface ForcedLists {
  antes: Chips[];
  blinds: Chips[];
  /** `ante_trimming_status`. */
  trimmed: boolean;
}

export function isIrregular({ kind }: Post): boolean {
  return kind === 'dead-blind' || kind === 'extra-blind';
}

/** A blind out of turn is negative, which is beyond the standard, and a dead one is left out. */
export function listsAsPosted({ players, posts, antesOpenToAll }: HandSetup): ForcedLists {
  const antes = players.map(() => 0);
  const blinds = players.map(() => 0);
  for (const { player, kind, amount } of posts) {
    const index = seatInList(player, players.length);
    if (kind === 'ante' || kind === 'table-ante') antes[index] = amount;
    else if (kind !== 'dead-blind') blinds[index] = kind === 'extra-blind' ? -amount : amount;
  }
  return { antes, blinds, trimmed: !antesOpenToAll && !posts.some(({ kind }) => kind === 'table-ante') };
}

/**
 * The same money within the standard. A dead blind is an ante. A blind out of turn is part of its owner's first call or
 * raise, and an ante too if he folds instead.
 */
export function listsInStandard({ setup, actions }: HandRecord): ForcedLists {
  const lists = listsAsPosted({ ...setup, posts: setup.posts.filter((post) => !isIrregular(post)) });
  for (const { player, kind, amount } of setup.posts.filter(isIrregular)) {
    const first = actions.find((action) => isBetting(action) && 'player' in action && action.player === player);
    if (kind === 'extra-blind' && first?.type !== 'fold') continue;
    const index = seatInList(player, setup.players.length);
    lists.antes[index] = at(lists.antes, index) + amount;
    lists.trimmed = false;
  }
  return lists;
}

/** What a reader makes of the lists. */
export function forcedBetsIn(
  game: HandSetup['game'],
  { antes, blinds, trimmed }: ForcedLists,
): { posts: Post[]; antesOpenToAll: boolean } {
  const posts = postsFromLists(GAMES[game], antes, hasButton(GAMES[game]) ? blinds : []);
  const hasAntes = posts.some(({ kind }) => kind === 'ante');
  return { posts, antesOpenToAll: hasAntes && (!trimmed || distinct(antes).length > 1) };
}
