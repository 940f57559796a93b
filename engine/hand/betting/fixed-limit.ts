import type { Chips } from '../../chips';
import { raisesAllowed } from '../../games/house-effects';
import type { Ruling } from '../../rulings/ruling';
import type { RaiseMove } from '../events';
import { countActive, currentStreet, type HandState, playerAt } from '../state';
import type { Sizes, Structure } from './structure';

function unitOf(state: HandState): Chips {
  return state.setup.stakes[state.round.wentBig === null ? currentStreet(state).fixedBet : 'bigBet'];
}

function usesFullBetRule(state: HandState): boolean {
  return state.setup.house.limitShortAllIn === 'full-bet';
}

function countsAsFull(state: HandState, increase: Chips): boolean {
  return increase * (usesFullBetRule(state) ? 1 : 2) >= unitOf(state);
}

function offersBothSizes({ round }: HandState): boolean {
  return round.openPair !== null && round.openPair.id !== 'stud.open-pair/not-allowed' && round.wentBig === null;
}

function isBringInIncomplete(state: HandState): boolean {
  return currentStreet(state).bringIn && state.round.level === 0;
}

function reopening(state: HandState, player: number, grown: Chips): Ruling {
  const open = countsAsFull(state, grown);
  return { id: 'limit.half-bet.reopen', player, grown, unit: unitOf(state), open, fullBetRule: usesFullBetRule(state) };
}

/** A tournament keeps the cap until two are left in the event, a cash game at most until two are left in the hand. */
function isCapLifted(state: HandState): boolean {
  const { tournament, house, players } = state.setup;
  return tournament ? players.length === 2 : house.capHeadsUp === 'lifted' && countActive(state) <= 2;
}

function whyCapped(state: HandState): Ruling {
  const { tournament, house, players } = state.setup;
  const cap = { raises: raisesAllowed(state.game, house), currentBet: state.round.currentBet };
  return tournament && countActive(state) <= 2
    ? { id: 'tournament.raise-cap', ...cap, left: players.length }
    : { id: 'limit.raise-cap', ...cap };
}

function whyClosed(state: HandState, player: number): Ruling | null {
  const { capped, currentBet } = state.round;
  if (capped) return whyCapped(state);
  const { actedAt, wager } = playerAt(state, player);
  if (actedAt === null || countsAsFull(state, currentBet - actedAt)) return null;
  return reopening(state, player, currentBet - wager);
}

function whyOpen(state: HandState, player: number): Ruling[] {
  const { fullBets, currentBet, level } = state.round;
  const raises = raisesAllowed(state.game, state.setup.house);
  if (fullBets > raises)
    return [
      state.setup.tournament ? { id: 'tournament.raise-cap/lifted', raises } : { id: 'limit.raise-cap.heads-up' },
    ];
  const { actedAt, wager } = playerAt(state, player);
  const grown = currentBet - (actedAt ?? currentBet);
  if (level === 0 || grown === 0 || grown >= unitOf(state)) return [];
  const measuredFromZero = grown > currentBet - wager;
  return [measuredFromZero ? { id: 'stud.completion.short-all-in' } : reopening(state, player, grown)];
}

function move({ round: { level, currentBet } }: HandState): RaiseMove {
  if (currentBet > level) return 'complete';
  return currentBet === 0 ? 'bet' : 'raise';
}

function sizes(state: HandState): Sizes {
  const { level, wentBig } = state.round;
  const { smallBet, bigBet } = state.setup.stakes;
  const min = level + unitOf(state);
  const max = offersBothSizes(state) ? level + bigBet : min;
  const why = whySize(state, min);
  return {
    min,
    max,
    only: min === max ? [min] : [min, max],
    whyMin: why,
    whyMax: why,
    barred: wentBig === null ? null : { to: level + smallBet, why },
  };
}

function whySize(state: HandState, to: Chips): Ruling {
  const { level, currentBet, bringInDue, openPair, wentBig } = state.round;
  const { bringIn, smallBet, bigBet } = state.setup.stakes;
  if (bringInDue) return { id: 'stud.bring-in.choice', bringIn, smallBet };
  if (isBringInIncomplete(state) && currentBet === bringIn && bringIn > 0)
    return { id: 'stud.completion', bringIn, smallBet };
  if (wentBig !== null) return { id: 'stud.open-pair.stays-big', player: wentBig, bigBet };
  if (openPair && offersBothSizes(state)) return openPair;
  if (currentBet > level) {
    return { id: 'limit.half-bet.falls-short', allIn: currentBet, completeTo: to, fullBetRule: usesFullBetRule(state) };
  }
  return (
    openPair ?? { id: 'limit.bet-sizes', unit: unitOf(state), big: currentStreet(state).fixedBet === 'bigBet', to }
  );
}

function noteRaise(state: HandState, player: number, to: Chips): Ruling[] {
  const { round, setup } = state;
  const increase = to - round.level;
  const unit = unitOf(state);
  const overBringIn: Ruling[] = isBringInIncomplete(state) ? [{ id: 'stud.completion.short-all-in' }] : [];
  if (!countsAsFull(state, increase)) {
    const fullBetRule = usesFullBetRule(state);
    return [
      { id: 'limit.half-bet.falls-short', allIn: to, completeTo: round.level + unit, fullBetRule },
      ...overBringIn,
    ];
  }
  if (offersBothSizes(state) && increase >= setup.stakes.bigBet) round.wentBig = player;
  round.level = to;
  round.fullBets++;
  round.capped ||= round.fullBets > raisesAllowed(state.game, setup.house) && !isCapLifted(state);
  return increase < unit ? [{ id: 'limit.half-bet.counts', increase, unit }, ...overBringIn] : [];
}

/** A bring-in is measured from zero, so that its completion reopens the betting to those who only called it. */
function betFaced(state: HandState): Chips {
  return isBringInIncomplete(state) ? 0 : state.round.currentBet;
}

export const FIXED_LIMIT: Structure = { move, whyClosed, whyOpen, sizes, noteRaise, betFaced };
