import type { Chips } from '../chips';
import type { BettingTurn } from '../hand/betting/turn';
import type { HandEvent } from '../hand/events';
import type { HandInfo } from '../hand/record';
import { type HandView, viewOf, visibleEvents } from '../hand/view';
import { at } from '../lists';
import { type Outcome, outcomeOf } from '../review/outcome';
import { automaticActions, chairsAfterHand, heroOf, lastDecision, type Practice, replayPractice } from './practice';
import { type Chair, HERO_SEAT } from './seating';
import type { TableConfig } from './table-config';

export interface BetPreset {
  name: 'min' | 'half-pot' | 'pot' | 'all-in';
  to: Chips;
}

/** The practice table as the learner may see it. */
export interface PracticeView {
  config: TableConfig;
  info: HandInfo;
  hand: HandView;
  events: HandEvent[];
  outcome: Outcome | null;
  /** Who moves next; null when the hand is over. */
  waitingFor: 'hero' | 'bot' | 'dealer' | null;
  presets: BetPreset[];
  emptyChairs: Chair[];
  canTakeBack: boolean;
  /** Once the hand is over: who is short of chips for the next. */
  rebuy: { hero: 'needed' | 'possible' | null; bots: boolean };
}

export function practiceView(practice: Practice, openCards: boolean): PracticeView {
  const { state, events } = replayPractice(practice);
  const hero = heroOf(practice);
  const sight = openCards ? 'all' : hero;
  const hand = viewOf(state, sight);
  let waitingFor: PracticeView['waitingFor'] = null;
  if (automaticActions(practice).length > 0) waitingFor = 'dealer';
  else if (hand.turn) waitingFor = hand.turn.player === hero ? 'hero' : 'bot';

  const chairs = hand.over ? chairsAfterHand(practice) : [];
  const heroStack = chairs.find(({ seat }) => seat === HERO_SEAT)?.stack ?? Infinity;
  const short = heroStack < practice.config.stack ? 'possible' : null;
  return {
    config: practice.config,
    info: practice.record.info,
    hand,
    events: visibleEvents(events, sight),
    outcome: outcomeOf(state),
    waitingFor,
    presets: waitingFor === 'hero' && hand.turn?.kind === 'bet' ? betPresets(hand, hand.turn) : [],
    emptyChairs: practice.chairs.filter(({ stack }) => stack === 0),
    canTakeBack: lastDecision(practice) >= 0,
    rebuy: {
      hero: heroStack === 0 ? 'needed' : short,
      bots: chairs.some(({ seat, stack }) => seat !== HERO_SEAT && stack === 0),
    },
  };
}

/** The usual sizes that are legal now. A raise by the pot counts the call first. */
export function betPresets({ pot, players }: HandView, { player, toCall, raise }: BettingTurn): BetPreset[] {
  if (!raise.allowed || raise.only || raise.min === raise.max) return [];
  const { wager, stack } = at(players, player);
  const byShare = (share: number): Chips => wager + toCall + Math.round((pot + toCall) * share);
  const presets: BetPreset[] = [
    { name: 'min', to: raise.min },
    { name: 'half-pot', to: byShare(0.5) },
    { name: 'pot', to: raise.whyMax.id === 'pot-limit.short-blind' ? raise.max : byShare(1) },
    { name: 'all-in', to: wager + (stack ?? Infinity) },
  ];
  return presets.filter(({ to }) => to >= raise.min && to <= raise.max);
}
