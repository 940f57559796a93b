import type { Chips } from '../chips';
import { at } from '../lists';
import type { Ruling } from '../rulings/ruling';
import type { HandEvent } from './events';
import type { HandRecord } from './record';
import { closeRecord } from './showdown/showdown';
import type { Draft, HandState, Judging } from './state';
import { applyAction, startHand } from './step';

export interface Replayed {
  ok: true;
  state: HandState;
  events: HandEvent[];
}

interface Refused {
  ok: false;
  why: Ruling;
  /** The index of the refused action; null if the set-up itself is refused. */
  action: number | null;
}

export type Replay = Replayed | Refused;
export type Playable = Pick<HandRecord, 'setup' | 'actions'>;

/** Replays a hand that may go on. `afterEach` sees the set-up's and then each action's result, and must copy what it keeps. */
export function replayOpen({ setup, actions }: Playable, judging: Judging, afterEach?: (draft: Draft) => void): Replay {
  const start = startHand(setup, judging);
  if (!start.ok) return { ...start, action: null };
  const draft: Draft = { state: start.state, events: start.events, judging };
  afterEach?.(draft);
  for (let index = 0; index < actions.length; index++) {
    const why = applyAction(draft, at(actions, index));
    if (why) return { ok: false, why, action: index };
    afterEach?.(draft);
  }
  return { ok: true, state: draft.state, events: draft.events };
}

/** Replays a record to its end, which need not be the end of the hand. */
export function replay(hand: Playable, judging: Judging, afterEach?: (draft: Draft) => void): Replay {
  const replayed = replayOpen(hand, judging, afterEach);
  if (replayed.ok && replayed.state.phase === 'showdown') {
    const draft: Draft = { state: replayed.state, events: replayed.events, judging };
    closeRecord(draft);
    if (draft.state.phase === 'over') afterEach?.(draft);
  }
  return replayed;
}

/** For a hand that was accepted before. A refusal now is a programming mistake. */
export function accepted(result: Replay): Replayed {
  if (!result.ok) throw new Error(`An accepted hand is refused at action ${result.action}: ${result.why.id}`);
  return result;
}

export function countDepartures({ events }: Replayed): number {
  return events.filter(({ type }) => type === 'departure').length;
}

/** By player: the stack with the winnings in it, or null where it is unknown. An unfinished hand's pot is unpaid. */
export function finishingStacks({ players, setup, settlement }: HandState): (Chips | null)[] {
  return players.map(({ stack, reserve }, player) =>
    setup.players[player]?.stack === null ? null : stack + reserve + (settlement?.won[player] ?? 0),
  );
}
