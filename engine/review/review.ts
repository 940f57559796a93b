import { isKnown } from '../cards/card';
import { hasDraw } from '../games/definition';
import type { HouseRule } from '../games/house-rules';
import type { Reason } from '../hand/bot-reasons';
import type { HandEvent } from '../hand/events';
import type { Action, HandInfo, HandRecord } from '../hand/record';
import { accepted, replay } from '../hand/replay';
import { type HandView, viewOf, visibleEvents } from '../hand/view';
import { at } from '../lists';
import { type Difference, differencesOf, unusualHouseRules } from './differences';
import { type Outcome, outcomeOf } from './outcome';

/** The table after one step, with how many of the events and actions lead up to it. */
export interface Frame {
  view: HandView;
  eventCount: number;
  actionCount: number;
  /** Why a bot took this step. It tells of the bot's cards, so it is `hidden` unless all cards are asked for. */
  reason: Reason | 'hidden' | null;
}

export interface Review {
  info: HandInfo;
  frames: Frame[];
  events: HandEvent[];
  /** Null if the record stops before the hand is decided. */
  outcome: Outcome | null;
  differences: Difference[];
  houseRules: HouseRule[];
}

/** Without `allCards`, each frame shows only what the hero could see at that moment. */
export function reviewOf(record: HandRecord, allCards: boolean): Review {
  const sight = allCards ? 'all' : record.info.hero;
  const hand = allCards ? withLaterKnowledge(record) : record;
  const frames: Frame[] = [];
  let actionCount = 0;
  const replayed = accepted(
    replay(hand, 'lenient', ({ state, events }) => {
      const known = record.reasons?.[actionCount - 1] ?? null;
      const reason = known && !allCards ? 'hidden' : known;
      const frame: Frame = {
        view: viewOf(state, sight),
        eventCount: events.length,
        actionCount: actionCount++,
        reason,
      };
      if (frame.eventCount !== frames.at(-1)?.eventCount) frames.push(frame);
    }),
  );
  return {
    info: record.info,
    frames,
    events: visibleEvents(replayed.events, sight),
    outcome: outcomeOf(replayed.state),
    differences: differencesOf(record, replayed),
    houseRules: unusualHouseRules(record),
  };
}

/** The record with cards that were shown later written into the deal. After a draw, nobody knows which came when. */
export function withLaterKnowledge(record: HandRecord): HandRecord {
  const end = accepted(replay(record, 'lenient')).state;
  const dealt = end.players.map(() => 0);
  const actions = record.actions.map((action): Action => {
    if (action.type !== 'deal') return action;
    const { cards, discards } = at(end.players, action.player);
    const from = at(dealt, action.player);
    dealt[action.player] = from + action.cards.length;
    if (hasDraw(end.game) && discards.length > 0) return action;
    return {
      ...action,
      cards: action.cards.map((card, offset) => (isKnown(card) ? card : (cards[from + offset] ?? card))),
    };
  });
  const filled = { ...record, actions };
  // Upcards that were unknown at the time can contradict the recorded order of play once they are known.
  const check = replay(filled, 'lenient');
  return check.ok ? filled : record;
}
