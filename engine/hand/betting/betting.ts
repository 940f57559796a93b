import type { Chips } from '../../games/stakes';
import { at } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { Move, Price } from '../events';
import { afterLeaving, afterTurn } from '../flow';
import type { BettingAction } from '../record';
import { type Draft, type HandState, isActive, type Judging, type Refusal, totalPot, wagerUpTo } from '../state';
import { type BettingTurn, bettingTurn, type Choice, raiseByLimit, structureOf, whyWrongSize } from './turn';

/** A betting action that the rules do not allow. Only one that can be replayed may stand as a room's departure. */
interface Fault {
  why: Ruling;
  replayable: boolean;
}

export function applyBet(draft: Draft, action: BettingAction): Refusal {
  const { state } = draft;
  if (state.phase !== 'bet' || state.toAct === null) return applyOutOfTurn(draft, action, whyNoBetting(state));
  if (action.player !== state.toAct) return applyByOtherPlayer(draft, action, state.toAct);

  const turn = bettingTurn(state, action.player);
  const fault = findFault(draft, turn, action);
  if (fault) {
    if (!fault.replayable || draft.judging !== 'lenient') return fault.why;
    draft.events.push({ type: 'departure', action, street: state.street, why: [fault.why] });
  }
  carryOut(draft, turn, action, fault !== null);
  afterTurn(draft, action.player);
  return null;
}

function findFault({ state, judging }: Draft, turn: BettingTurn, action: BettingAction): Fault | null {
  switch (action.type) {
    case 'fold':
      if (turn.fold.allowed || (judging !== 'table' && turn.bringIn === null)) return null;
      return { why: turn.fold.why, replayable: true };
    case 'check':
      return faultUnlessAllowed(turn.check);
    case 'call':
      return faultUnlessAllowed(turn.call);
    case 'check-or-call':
      return turn.call.allowed ? null : faultUnlessAllowed(turn.check);
    case 'bring-in':
      return turn.bringIn === null ? { why: { id: 'stud.bring-in.choice/not-due' }, replayable: false } : null;
    case 'raise':
      return findRaiseFault(state, turn, action.to, judging);
  }
}

function faultUnlessAllowed({ allowed, why }: Choice): Fault | null {
  return allowed ? null : { why, replayable: false };
}

function findRaiseFault(state: HandState, { player, raise }: BettingTurn, to: Chips, judging: Judging): Fault | null {
  const { wager, stack } = at(state.players, player);
  const { currentBet } = state.round;
  if (!Number.isSafeInteger(to)) return { why: { id: 'chips.smallest-unit' }, replayable: false };
  if (to > wager + stack) {
    const limitBinds = judging !== 'lenient' && raise.allowed && raise.max < wager + stack;
    const why: Ruling = limitBinds ? raise.whyMax : { id: 'chips.table-stakes', player, most: wager + stack };
    return { why, replayable: false };
  }
  const why = whyWrongSize(raise, to);
  if (to <= currentBet) return { why: why ?? { id: 'action.raise/not-higher', currentBet }, replayable: false };
  if (judging === 'lenient' && isUnanswerable(raise)) return null;
  if (judging === 'strict' && isUnanswerable(raise)) {
    const otherwise = whyWrongSize(raiseByLimit(state, player), to);
    return otherwise && { why: otherwise, replayable: true };
  }
  return why && { why, replayable: true };
}

/** Such a raise is not offered, but in a record it harms no one: it comes back uncalled. */
function isUnanswerable(raise: BettingTurn['raise']): boolean {
  return !raise.allowed && raise.why.id === 'action.needs-opponent';
}

function carryOut(draft: Draft, turn: BettingTurn, action: BettingAction, departed: boolean): void {
  const { state } = draft;
  const { round } = state;
  const { player, raise } = turn;
  const actor = at(state.players, player);
  const price = priceOf(state, turn);
  const before = { bet: round.currentBet, wager: actor.wager };
  let why: Ruling[];
  let move: Move;

  if (action.type === 'fold') {
    move = 'fold';
    why = [turn.fold.allowed ? turn.fold.why : { id: 'record.open-fold' }];
    actor.folded = true;
  } else if (action.type === 'raise') {
    const whySized = whyRaised(state, turn, action.to);
    const whyShort = structureOf(state).noteRaise(state, player, action.to);
    const leftIncomplete = raise.move === 'complete' && whyShort[0]?.id === 'limit.half-bet.falls-short';
    move = leftIncomplete ? 'raise' : raise.move;
    if (departed) why = [{ id: 'record.departure' }];
    else if (isUnanswerable(raise)) why = [{ id: 'pot.uncalled-bet', player, amount: action.to - before.bet }];
    else why = whyShort.length > 0 ? whyShort : whySized;
    wagerUpTo(actor, action.to);
    round.currentBet = action.to;
    round.aggressor = player;
    round.bringInDue = false;
  } else if (action.type === 'bring-in') {
    const { bringIn, smallBet } = state.setup.stakes;
    move = 'bring-in';
    const short = wagerUpTo(actor, bringIn) < bringIn;
    why = [short ? { id: 'stud.bring-in.short', player, bringIn } : { id: 'stud.bring-in.choice', bringIn, smallBet }];
    round.currentBet = bringIn;
    round.bringInDue = false;
  } else {
    move = turn.toCall > 0 ? 'call' : 'check';
    why = [move === 'call' ? turn.call.why : turn.check.why];
    wagerUpTo(actor, actor.wager + turn.toCall);
  }

  if (round.turnsTaken === 0) why = [...round.whyOpener, ...why];
  const paid = actor.wager - before.wager;
  const allIn = paid > 0 && actor.stack === 0;
  if (allIn && actor.reserve > 0) why.push({ id: 'record.cap', player, cap: state.setup.cap ?? 0 });
  actor.actedAt = structureOf(state).betFaced(state);
  round.turnsTaken++;
  const by = round.currentBet - before.bet;
  draft.events.push({ type: 'move', player, move, paid, to: actor.wager, by, allIn, price, street: state.street, why });
}

function priceOf(state: HandState, { toCall, raise }: BettingTurn): Price {
  return {
    toCall,
    minTo: raise.allowed ? raise.min : null,
    maxTo: raise.allowed ? raise.max : null,
    pot: totalPot(state),
  };
}

function whyRaised(state: HandState, { player, raise }: BettingTurn, to: Chips): Ruling[] {
  if (!raise.allowed) return [];
  const { actedAt, wager } = at(state.players, player);
  const why = [to === raise.max && to > raise.min ? raise.whyMax : raise.whyMin, ...raise.whyOpen];
  if (actedAt !== null && wager === 0) why.push({ id: 'action.check-raise' });
  return why;
}

/** In a record, the first action can show that someone else opened the round. */
function applyByOtherPlayer(draft: Draft, action: BettingAction, toAct: number): Refusal {
  const { state, judging } = draft;
  const { round } = state;
  const { player } = action;
  const opens = round.turnsTaken === 0;
  const why: Ruling = (opens && round.whyOpener[0]) || { id: 'order.clockwise', player: toAct };
  const other = judging !== 'table' && round.otherOpeners?.players.includes(player) ? round.otherOpeners : null;
  const departs = !other && judging === 'lenient' && action.type !== 'fold';
  if (!opens || !isActive(at(state.players, player)) || !(other || departs)) return applyOutOfTurn(draft, action, why);

  const whyOpener: Ruling = other ? { id: other.id, player } : { id: 'record.departure' };
  const reseated: HandState = { ...state, toAct: player, round: { ...round, opener: player, whyOpener: [whyOpener] } };
  const fault = findFault({ ...draft, state: reseated }, bettingTurn(reseated, player), action);
  if (fault && !(fault.replayable && judging === 'lenient')) return departs ? why : fault.why;
  if (departs) draft.events.push({ type: 'departure', action, street: state.street, why: [why] });
  Object.assign(state, reseated);
  return applyBet(draft, action);
}

/** Rooms let players leave at any time, and some give the last player with chips a turn that changes nothing. */
function applyOutOfTurn(draft: Draft, action: BettingAction, why: Ruling): Refusal {
  const { state } = draft;
  const { player } = action;
  const actor = at(state.players, player);
  if (draft.judging !== 'lenient' || state.phase === 'over' || actor.folded) return why;
  if (action.type === 'fold' && !state.mucked.includes(player)) {
    const price: Price = { toCall: 0, minTo: null, maxTo: null, pot: totalPot(state) };
    // An absent player's hand is folded even if a blind took the last chip. Such a player has no turn to wait for.
    if (isActive(actor)) draft.events.push({ type: 'departure', action, street: state.street, why: [why] });
    draft.events.push({
      type: 'move',
      player,
      move: 'fold',
      paid: 0,
      to: actor.wager,
      by: 0,
      allIn: false,
      price,
      street: state.street,
      why: [{ id: 'record.open-fold' }],
    });
    actor.folded = true;
    actor.cardsDue = 0;
    afterLeaving(draft);
    return null;
  }
  if (!isActive(actor) || !state.runOut || (action.type === 'raise' && action.to > actor.stack + actor.paid))
    return why;
  draft.events.push({ type: 'departure', action, street: state.street, why: [why] });
  return null;
}

function whyNoBetting(state: HandState): Ruling {
  if (state.phase === 'over') return { id: 'showdown.when/over' };
  if (state.runOut) return { id: 'round.run-out' };
  if (state.phase === 'showdown') return { id: 'round.ends' };
  return state.phase === 'draw' && state.toAct !== null
    ? { id: 'draw.order', player: state.toAct }
    : { id: 'deal.order/cards-first' };
}
