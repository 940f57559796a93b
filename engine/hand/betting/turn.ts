import type { Chips } from '../../chips';
import type { Limit } from '../../games/definition';
import { distinct } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { RaiseMove } from '../events';
import { currentStreet, type HandState, isLive, playerAt } from '../state';
import { NO_LIMIT, POT_LIMIT } from './big-bet';
import { FIXED_LIMIT } from './fixed-limit';
import { betToMatch } from './round';
import { showingRules } from './showing';
import type { Sizes, Structure } from './structure';

export interface Choice {
  allowed: boolean;
  why: Ruling;
}

type RaiseChoice = { move: RaiseMove } & (
  (Sizes & { allowed: true; whyOpen: Ruling[] }) | { allowed: false; why: Ruling }
);

/** What a player may and may not do. Both asking and acting go through it. */
export interface BettingTurn {
  kind: 'bet';
  player: number;
  /** Capped by the stack. */
  toCall: Chips;
  /** What the bring-in costs, while it is this player's to post. */
  bringIn: Chips | null;
  fold: Choice;
  check: Choice;
  call: Choice;
  raise: RaiseChoice;
}

const STRUCTURES: Record<Limit, Structure> = {
  'fixed-limit': FIXED_LIMIT,
  'pot-limit': POT_LIMIT,
  'no-limit': NO_LIMIT,
};

export function structureOf(state: HandState): Structure {
  return STRUCTURES[state.setup.limit];
}

const yes = (why: Ruling): Choice => ({ allowed: true, why });
const no = (why: Ruling): Choice => ({ allowed: false, why });

const OPEN_FOLD = yes({ id: 'record.open-fold' });
const NO_FOLD_FOR_FREE = no({ id: 'action.fold/free' });
const FREE_CHECK = yes({ id: 'action.check' });
const NOTHING_TO_CALL = no({ id: 'action.call/nothing' });

export function bettingTurn(state: HandState, player: number): BettingTurn {
  const { wager, stack } = playerAt(state, player);
  const owed = Math.max(0, betToMatch(state) - wager);
  const toCall = Math.min(owed, stack);
  const raise = raiseChoice(state, player, owed);
  if (state.round.bringInDue) return bringInTurn(state, player, raise);
  if (owed === 0) {
    const fold = state.setup.house.foldWithoutBet === 'allowed' ? OPEN_FOLD : NO_FOLD_FOR_FREE;
    const check = wager > 0 ? yes(whyOption(state, player)) : FREE_CHECK;
    return { kind: 'bet', player, toCall, bringIn: null, fold, check, call: NOTHING_TO_CALL, raise };
  }
  const { bringIn: afterBringIn } = currentStreet(state);
  const check = no(afterBringIn ? { id: 'stud.bring-in.no-check' } : { id: 'action.check/owing', player, toCall });
  const call = yes(whyCall(state, player, owed));
  return { kind: 'bet', player, toCall, bringIn: null, fold: yes({ id: 'action.fold', toCall }), check, call, raise };
}

function bringInTurn(state: HandState, player: number, raise: RaiseChoice): BettingTurn {
  const { bringIn, smallBet } = state.setup.stakes;
  const price = Math.min(bringIn, playerAt(state, player).stack);
  const rules = showingRules(state);
  const mustOpen: Ruling = { id: rules.mustOpen, player };
  const inherited = state.round.turnsTaken > 0 || state.round.whyOpener[0]?.id === rules.bringInAllIn;
  return {
    kind: 'bet',
    player,
    toCall: 0,
    bringIn: price,
    fold: inherited ? yes({ id: 'action.fold', toCall: price }) : no(mustOpen),
    check: no(inherited ? { id: 'stud.bring-in.no-check' } : mustOpen),
    call: no({ id: 'stud.bring-in.choice', bringIn, smallBet }),
    raise,
  };
}

function whyOption({ setup }: HandState, player: number): Ruling {
  const kind = setup.posts.findLast((post) => post.player === player && post.kind !== 'dead-blind')?.kind;
  if (kind === 'button-blind') return { id: 'short-deck.button-blind/option', player };
  if (kind === 'straddle' && setup.regularStraddle) return { id: 'cash.straddle/option', player };
  return kind === 'big-blind' ? { id: 'blind.big-option', player } : { id: 'action.check' };
}

function whyCall(state: HandState, player: number, owed: Chips): Ruling {
  const { wager, stack, actedAt } = playerAt(state, player);
  const { currentBet } = state.round;
  if (stack < owed) return { id: 'action.call/all-in', player, currentBet: wager + owed, toCall: stack };
  if (wager + owed < currentBet) return { id: 'round.lone-active-player', player, toCall: owed };
  if (wager > 0 && actedAt === null) return { id: 'blind.live', player, posted: wager, toCall: owed };
  return { id: 'action.call', player, currentBet, wager, toCall: owed };
}

function raiseChoice(state: HandState, player: number, owed: Chips): RaiseChoice {
  const why = whyNoChips(state, player, owed);
  return why ? { allowed: false, move: structureOf(state).move(state), why } : raiseByLimit(state, player);
}

/** What the betting limit allows a player with chips to raise, whether or not anyone could answer. */
export function raiseByLimit(state: HandState, player: number): RaiseChoice {
  const structure = structureOf(state);
  const move = structure.move(state);
  const why = structure.whyClosed(state, player);
  if (why) return { allowed: false, move, why };

  const { min, max, only, whyMin, whyMax, barred } = structure.sizes(state, player);
  const { wager, stack } = playerAt(state, player);
  const allIn = wager + stack;
  const whyOpen = structure.whyOpen(state, player);
  if (allIn >= max) return { allowed: true, whyOpen, move, min, max, only, whyMin, whyMax, barred };
  return {
    allowed: true,
    whyOpen,
    move,
    min: Math.min(min, allIn),
    max: allIn,
    only: only && distinct(only.map((to) => Math.min(to, allIn))),
    whyMin: allIn < min ? { id: 'raise.short-all-in', player, allIn, minimum: min } : whyMin,
    whyMax: { id: 'chips.table-stakes', player, most: allIn },
    barred: barred && barred.to < allIn ? barred : null,
  };
}

/** A raise needs chips beyond the call, on both sides. */
function whyNoChips(state: HandState, player: number, owed: Chips): Ruling | null {
  const { round, players, setup } = state;
  const { stack } = playerAt(state, player);
  if (round.bringInDue && stack <= setup.stakes.bringIn) return { id: 'chips.table-stakes', player, most: stack };
  if (stack <= owed) return { id: 'action.raise/no-chips', player };
  const answerable = players.some(
    (other, index) => index !== player && isLive(other) && other.wager + other.stack > round.currentBet,
  );
  return answerable ? null : { id: 'action.needs-opponent' };
}

/** Why this total is no legal size, or null if it is one. */
export function whyWrongSize(raise: RaiseChoice, to: Chips): Ruling | null {
  if (!raise.allowed) return raise.why;
  if (to < raise.min) return raise.whyMin;
  if (to > raise.max) return raise.whyMax;
  return raise.only && !raise.only.includes(to) ? raise.whyMin : null;
}
