import type { Situation } from '../bots/decide';
import type { Decision } from '../bots/decision';
import type { Random } from '../cards/random';
import { GAMES } from '../games/games';
import { type Action, type HandInfo, type HandMark, type HandRecord, PLAY_MONEY } from '../hand/record';
import { accepted, finishingStacks, type Replayed, replayOpen } from '../hand/replay';
import { currentTurn, step, type Turn } from '../hand/step';
import { viewOf, visibleEvents } from '../hand/view';
import { at } from '../lists';
import type { Ruling } from '../rulings/ruling';
import type { QuizTopic } from '../training/quiz';
import type { Positions } from './button';
import { dealerActions, newDeck, type PrivateDeck } from './dealer';
import { buyIn, type Chair, HERO_SEAT, type LastHand, seatNextHand, takeSeats } from './seating';
import type { TableConfig } from './table-config';

/** A practice table and its current hand, as plain data that can be stored after every action. */
export interface Practice {
  config: TableConfig;
  /** With the stacks from before the current hand. */
  chairs: Chair[];
  positions: Positions | null;
  handNumber: number;
  record: HandRecord;
  deck: PrivateDeck;
  /** What "Ask me" has asked in this deal, or the table has shown unasked. Taking back does not undo that. */
  asked?: QuizTopic[];
  /** At a table that took its players from another hand: the seat of that hand's first player. */
  firstGuestSeat?: number;
}

/** What the engine cannot make itself. */
export interface World {
  random: Random;
  now(): string;
  newIdentity(): string;
}

export type Played = { ok: true; practice: Practice } | { ok: false; why: Ruling };

export function openTable(config: TableConfig, world: World): Practice {
  return dealHand(config, takeSeats(config, world.random), null, world);
}

/** The table after the hand so far. Only what was accepted is ever in the record, so nothing needs judging again. */
export function replayPractice({ record }: Practice): Replayed {
  return accepted(replayOpen(record, 'lenient'));
}

export function heroOf({ record }: Practice): number {
  return record.info.hero ?? 0;
}

export function chairsAfterHand(practice: Practice): Chair[] {
  const stacks = finishingStacks(replayPractice(practice).state);
  const { players } = practice.record.setup;
  return practice.chairs.map((chair) => ({
    ...chair,
    stack: stacks[players.findIndex(({ seat }) => seat === chair.seat)] ?? chair.stack,
  }));
}

export interface Rebuys {
  /** Brings the learner's stack back up to the starting one. */
  hero: boolean;
  /** Gives new chips to bots who have lost all of theirs. */
  bots: boolean;
}

/** Deals the next hand. Whoever is needed for a game and has no chips buys in again. */
export function nextHand(practice: Practice, rebuys: Rebuys, world: World): Practice {
  const { config, positions, record, handNumber, firstGuestSeat } = practice;
  const after = chairsAfterHand(practice);
  const noOpponent = after.every(({ seat, stack }) => seat === HERO_SEAT || stack === 0);
  const chairs = after.map((chair) => {
    const buys =
      chair.seat === HERO_SEAT ? rebuys.hero || chair.stack === 0 : chair.stack === 0 && (rebuys.bots || noOpponent);
    return buys ? { ...chair, stack: Math.max(chair.stack, buyIn(config, chair.seat, world.random)) } : chair;
  });
  const seats = record.setup.players.map(({ seat }) => seat);
  return { ...dealHand(config, chairs, { positions, handNumber, seats }, world), firstGuestSeat };
}

function dealHand(
  config: TableConfig,
  chairs: Chair[],
  last: (LastHand & { handNumber: number }) | null,
  world: World,
): Practice {
  const { setup, positions } = seatNextHand(config, chairs, last, world.random);
  const handNumber = (last?.handNumber ?? 0) + 1;
  const hero = setup.players.findIndex(({ seat }) => seat === HERO_SEAT);
  const info = practiceInfo(world, handNumber, hero, []);
  return {
    config,
    chairs,
    positions,
    handNumber,
    record: { version: 1, info, setup, actions: [] },
    deck: newDeck(GAMES[config.game].deck, world.random),
  };
}

export function practiceInfo(world: World, handNumber: number, hero: number, marks: HandMark[]): HandInfo {
  return {
    source: 'practice',
    identity: world.newIdentity(),
    label: String(handNumber),
    playedAt: world.now(),
    hero,
    marks,
    unit: 0.01,
    currency: PLAY_MONEY,
  };
}

export function play(practice: Practice, actions: Action[]): Played {
  let { state } = replayPractice(practice);
  for (const action of actions) {
    const next = step(state, action);
    if (!next.ok) return next;
    state = next.state;
  }
  return { ok: true, practice: withActions(practice, [...practice.record.actions, ...actions]) };
}

/** Plays a bot's choice and keeps its reason for the review. */
export function playDecision(practice: Practice, { action, reason }: Decision): Played {
  const { record } = practice;
  const reasons = { ...record.reasons, [record.actions.length]: reason };
  return play({ ...practice, record: { ...record, reasons } }, [action]);
}

/** The decision that is due, as the player who must make it sees the hand. */
export function situationOf(practice: Practice): Situation | null {
  const { state, events } = replayPractice(practice);
  const turn = currentTurn(state);
  return turn && { turn, view: viewOf(state, turn.player), events: visibleEvents(events, turn.player) };
}

/** What happens next without anyone choosing: cards are dealt, or a hand is turned up that may not be mucked. */
export function automaticActions(practice: Practice): Action[] {
  const { state } = replayPractice(practice);
  const turn = currentTurn(state);
  if (turn?.kind !== 'show') return dealerActions(state, practice.deck);
  return turn.muck.allowed
    ? []
    : [{ type: 'show', player: turn.player, cards: [...at(state.players, turn.player).cards] }];
}

/** What is done for a player whose time has run out: the least that the rules allow, but never a muck. */
export function timeoutAction(turn: Turn): Action {
  const clocked = { player: turn.player, timedOut: true } as const;
  if (turn.kind !== 'bet') return { type: turn.kind === 'draw' ? 'discard' : 'show', ...clocked, cards: [] };
  if (turn.check.allowed) return { type: 'check', ...clocked };
  return { type: turn.fold.allowed ? 'fold' : 'bring-in', ...clocked };
}

/** The index of the learner's last choice, or -1. To show is no choice where all hands must go face up. */
export function lastDecision(practice: Practice): number {
  const hero = heroOf(practice);
  const { faceUp } = replayPractice(practice).state;
  return practice.record.actions.findLastIndex(
    (action) =>
      action.type !== 'deal' && !(action.type === 'show' && faceUp) && 'player' in action && action.player === hero,
  );
}

/** Goes back to the learner's last choice. A hand that was already finished stays as it was, and this one is new. */
export function takeBack(practice: Practice, world: World): Practice {
  const index = lastDecision(practice);
  if (index < 0) return practice;
  const finished = replayPractice(practice).state.phase === 'over';
  const { record } = withMark(withActions(practice, practice.record.actions.slice(0, index)), 'taken-back');
  const info = finished ? { ...record.info, identity: world.newIdentity(), playedAt: world.now() } : record.info;
  return { ...practice, record: { ...record, info } };
}

export function withMark(practice: Practice, mark: HandMark): Practice {
  const { record } = practice;
  if (record.info.marks.includes(mark)) return practice;
  return { ...practice, record: { ...record, info: { ...record.info, marks: [...record.info.marks, mark] } } };
}

function withActions(practice: Practice, actions: Action[]): Practice {
  const reasons = Object.entries(practice.record.reasons ?? {}).filter(([index]) => Number(index) < actions.length);
  return { ...practice, record: { ...practice.record, actions, reasons: Object.fromEntries(reasons) } };
}
