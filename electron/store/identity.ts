import { hash } from 'node:crypto';
import { writeAction } from '#engine/histories/phh/actions';
import type { HandRecord } from '#engine/hand/record';

/** PHH's venue may be a casino, whose hands are numbered anew each day. Only long numbers are taken as a room's own. */
const ROOM_NUMBER_IN_PHH = /\d{6}/;

/**
 * Two hands are the same if they share a room and its hand number or, lacking those, their set-up and actions.
 * Stored identities are compared with new ones, so this must never change.
 */
export function identityOf({ info, setup, actions }: HandRecord): string {
  const { identity, room, label, source, unit } = info;
  if (identity) return identity;
  if (room && label && (source !== 'phh' || ROOM_NUMBER_IN_PHH.test(label))) {
    return `${room.toLowerCase().replace(/\s/g, '')}:${label}`.slice(0, 200);
  }
  const { game, limit, stakes, players, posts } = setup;
  const content = [
    [game, limit, unit, stakes.bringIn, stakes.smallBet, stakes.bigBet],
    players.map(({ name, stack }) => [name, stack]),
    posts.map(({ player, kind, amount }) => [player, kind, amount]),
    actions.map((action) => (action.type === 'rerun' ? action.cards : writeAction(action, 1))),
  ];
  return `content:${hash('sha256', JSON.stringify(content), 'base64url').slice(0, 22)}`;
}
