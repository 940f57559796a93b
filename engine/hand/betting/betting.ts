import type { Chips } from '../../chips';
import { joined } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { playerToChange, roundToChange } from '../copy-state';
import type { Move, Price } from '../events';
import { afterTurn } from '../flow';
import type { BettingAction } from '../record';
import { type Draft, type HandState, playerAt, type Refusal, totalPot, wagerUpTo } from '../state';
import { type BettingTurn, bettingTurn, type Choice, structureOf, whyWrongSize } from './turn';

export function applyBet(draft: Draft, action: BettingAction): Refusal {
  const { state } = draft;
  if (state.phase !== 'bet' || action.player !== state.toAct) return whyNotTheirTurn(state);
  const turn = bettingTurn(state, action.player);
  const why = whyNotAllowed(state, turn, action);
  if (!why) takeTurn(draft, turn, action);
  return why;
}

export function whyNotAllowed(state: HandState, turn: BettingTurn, action: BettingAction): Refusal {
  switch (action.type) {
    case 'fold':
      return unlessAllowed(turn.fold);
    case 'check':
      return unlessAllowed(turn.check);
    case 'call':
      return unlessAllowed(turn.call);
    case 'check-or-call':
      return turn.call.allowed ? null : unlessAllowed(turn.check);
    case 'bring-in':
      return turn.bringIn === null ? { id: 'stud.bring-in.choice/not-due' } : null;
    case 'raise':
      return whyNoRaise(state, turn, action.to);
  }
}

function unlessAllowed({ allowed, why }: Choice): Refusal {
  return allowed ? null : why;
}

function whyNoRaise(state: HandState, { player, raise }: BettingTurn, to: Chips): Refusal {
  const { wager, stack } = playerAt(state, player);
  const { currentBet } = state.round;
  if (!Number.isSafeInteger(to)) return { id: 'chips.smallest-unit' };
  const limitBinds = raise.allowed && raise.max < wager + stack;
  if (to > wager + stack && !limitBinds) return { id: 'chips.table-stakes', player, most: wager + stack };
  return whyWrongSize(raise, to) ?? (to <= currentBet ? { id: 'action.raise/not-higher', currentBet } : null);
}

/** Carries out an action that may stand, and passes the turn on. `reason` takes the place of the usual ones. */
export function takeTurn(draft: Draft, turn: BettingTurn, action: BettingAction, reason?: Ruling): void {
  const { state } = draft;
  const { player, raise } = turn;
  const round = roundToChange(draft);
  const actor = playerToChange(draft, player);
  const price = priceOf(state, turn);
  const before = { bet: round.currentBet, wager: actor.wager };
  let why: Ruling[];
  let move: Move;

  if (action.type === 'fold') {
    move = 'fold';
    why = [turn.fold.why];
    actor.folded = true;
  } else if (action.type === 'raise') {
    const whySized = whyRaised(state, turn, action.to);
    const whyShort = structureOf(state).noteRaise(state, player, action.to);
    const leftIncomplete = raise.move === 'complete' && whyShort[0]?.id === 'limit.half-bet.falls-short';
    move = leftIncomplete ? 'raise' : raise.move;
    why = whyShort.length > 0 ? whyShort : whySized;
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

  if (reason) why = [reason];
  if (round.turnsTaken === 0) why = joined(round.whyOpener, why);
  const paid = actor.wager - before.wager;
  const allIn = paid > 0 && actor.stack === 0;
  if (allIn && actor.reserve > 0) why.push({ id: 'record.cap', player, cap: state.setup.cap ?? 0 });
  actor.actedAt = structureOf(state).betFaced(state);
  round.turnsTaken++;
  const by = round.currentBet - before.bet;
  draft.events.push({ type: 'move', player, move, paid, to: actor.wager, by, allIn, price, street: state.street, why });
  afterTurn(draft, player);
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
  const { actedAt, wager } = playerAt(state, player);
  const why = joined([to === raise.max && to > raise.min ? raise.whyMax : raise.whyMin], raise.whyOpen);
  if (actedAt !== null && wager === 0) why.push({ id: 'action.check-raise' });
  return why;
}

export function whyNotTheirTurn(state: HandState): Ruling {
  const { round, toAct } = state;
  if (state.phase === 'bet' && toAct !== null)
    return (round.turnsTaken === 0 && round.whyOpener[0]) || { id: 'order.clockwise', player: toAct };
  if (state.phase === 'over') return { id: 'showdown.when/over' };
  if (state.runOut) return { id: 'round.run-out' };
  if (state.phase === 'showdown') return { id: 'round.ends' };
  return state.phase === 'draw' && state.toAct !== null
    ? { id: 'draw.order', player: state.toAct }
    : { id: 'deal.order/cards-first' };
}
