import type { Chips } from '../../chips';
import type { Ruling } from '../../rulings/ruling';
import { playerToChange } from '../copy-state';
import type { Price } from '../events';
import { afterLeaving } from '../flow';
import type { BettingAction } from '../record';
import { type Draft, type HandState, isActive, playerAt, type Refusal, totalPot } from '../state';
import { takeTurn, whyNotAllowed, whyNotTheirTurn } from './betting';
import { type BettingTurn, bettingTurn, raiseByLimit, whyWrongSize } from './turn';

/* What a record may hold beyond the betting that is offered at a table. */

type Judgement =
  /** `why` takes the place of the move's usual reasons. */
  { stands: true; why?: Ruling; departsFrom?: Ruling } | { stands: false; why: Ruling };

export function applyRecordedBet(draft: Draft, action: BettingAction): Refusal {
  const { state } = draft;
  if (state.phase !== 'bet' || state.toAct === null) return applyOutOfTurn(draft, action, whyNotTheirTurn(state));
  if (action.player !== state.toAct) return applyByOtherPlayer(draft, action);

  const turn = bettingTurn(state, action.player);
  const judged = judge(draft, turn, action);
  if (!judged.stands) return judged.why;
  if (judged.departsFrom) noteDeparture(draft, action, judged.departsFrom);
  takeTurn(draft, turn, action, judged.why);
  return null;
}

function judge(draft: Draft, turn: BettingTurn, action: BettingAction): Judgement {
  const why = whyNotAllowed(draft.state, turn, action);
  if (!why) return { stands: true };
  if (action.type === 'raise') return judgeRaise(draft, turn, action.to, why);
  if (action.type !== 'fold') return { stands: false, why };
  const openFold: Ruling = { id: 'record.open-fold' };
  return turn.bringIn === null ? { stands: true, why: openFold } : departure(draft, why, openFold);
}

function judgeRaise(draft: Draft, { player, raise }: BettingTurn, to: Chips, why: Ruling): Judgement {
  const { state, judging } = draft;
  const { wager, stack } = playerAt(state, player);
  const { currentBet } = state.round;
  if (judging === 'lenient' && Number.isSafeInteger(to) && to > wager + stack)
    return { stands: false, why: { id: 'chips.table-stakes', player, most: wager + stack } };
  if (!Number.isSafeInteger(to) || to > wager + stack || to <= currentBet) return { stands: false, why };
  if (raise.allowed || raise.why.id !== 'action.needs-opponent') return departure(draft, why);

  // A raise that nobody can answer is not offered, but it harms no one: it comes back uncalled.
  const otherwise = judging === 'strict' ? whyWrongSize(raiseByLimit(state, player), to) : null;
  if (otherwise) return { stands: false, why: otherwise };
  return { stands: true, why: { id: 'pot.uncalled-bet', player, amount: to - currentBet } };
}

/** What breaks a rule, but can be replayed, stands only in a room's record. */
function departure({ judging }: Draft, from: Ruling, why: Ruling = { id: 'record.departure' }): Judgement {
  return judging === 'lenient' ? { stands: true, why, departsFrom: from } : { stands: false, why: from };
}

function noteDeparture({ state, events }: Draft, action: BettingAction, why: Ruling): void {
  events.push({ type: 'departure', action, street: state.street, why: [why] });
}

/** The first action can show that someone else opened the round. */
function applyByOtherPlayer(draft: Draft, action: BettingAction): Refusal {
  const { state, judging } = draft;
  const { round } = state;
  const { player } = action;
  const why = whyNotTheirTurn(state);
  const other = round.otherOpeners?.players.includes(player) ? round.otherOpeners : null;
  const departs = !other && judging === 'lenient' && action.type !== 'fold';
  if (round.turnsTaken > 0 || !isActive(playerAt(state, player)) || !(other || departs))
    return applyOutOfTurn(draft, action, why);

  const whyOpener: Ruling = other ? { id: other.id, player } : { id: 'record.departure' };
  const reseated: HandState = { ...state, toAct: player, round: { ...round, opener: player, whyOpener: [whyOpener] } };
  const judged = judge({ ...draft, state: reseated }, bettingTurn(reseated, player), action);
  if (!judged.stands) return departs ? why : judged.why;
  if (departs) noteDeparture(draft, action, why);
  Object.assign(state, reseated);
  return applyRecordedBet(draft, action);
}

/** Rooms let players leave at any time, and some give the last player with chips a turn that changes nothing. */
function applyOutOfTurn(draft: Draft, action: BettingAction, why: Ruling): Refusal {
  const { state } = draft;
  const { player } = action;
  const actor = playerAt(state, player);
  if (draft.judging !== 'lenient' || state.phase === 'over' || actor.folded) return why;
  if (action.type === 'fold' && !state.mucked.includes(player)) {
    // An absent player's hand is folded even if a blind took the last chip. Such a player has no turn to wait for.
    if (isActive(actor)) noteDeparture(draft, action, why);
    leave(draft, player);
    return null;
  }
  if (!isActive(actor) || !state.runOut || (action.type === 'raise' && action.to > actor.stack + actor.paid))
    return why;
  noteDeparture(draft, action, why);
  return null;
}

function leave(draft: Draft, player: number): void {
  const { state } = draft;
  const leaver = playerToChange(draft, player);
  const price: Price = { toCall: 0, minTo: null, maxTo: null, pot: totalPot(state) };
  const fold = { move: 'fold', paid: 0, to: leaver.wager, by: 0, allIn: false, price } as const;
  draft.events.push({ type: 'move', player, ...fold, street: state.street, why: [{ id: 'record.open-fold' }] });
  leaver.folded = true;
  leaver.cardsDue = 0;
  afterLeaving(draft);
}
