import type { Chips } from '../../chips';
import { at } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { RaiseMove } from '../events';
import { isOpeningBlind, type Post } from '../record';
import { type HandState, playerAt, totalPot } from '../state';
import type { Sizes, Structure } from './structure';

function isShortOpening({ round, setup }: HandState): boolean {
  return round.currentBet > 0 && round.currentBet < setup.stakes.smallBet;
}

/** The rulings that name the blind which sets the minimum. */
type NamesBlind = Extract<
  Ruling,
  { id: 'bet.minimum' | 'bet.short-all-in' | 'raise.minimum' | 'pot-limit.short-blind' }
>;

function withBlind({ setup }: HandState, why: NamesBlind): Ruling {
  return setup.posts.some(({ kind }) => kind === 'button-blind') ? { ...why, buttonBlind: true } : why;
}

function whyClosed(state: HandState, player: number): Ruling | null {
  const { currentBet, step } = state.round;
  const { actedAt } = playerAt(state, player);
  if (actedAt === null || currentBet - actedAt >= step) return null;
  if (actedAt === 0 && isShortOpening(state)) return { id: 'bet.short-all-in/closed', player, allIn: currentBet };
  return { id: 'raise.short-all-in-no-reopen', player, grown: currentBet - actedAt, step };
}

function whyOpen(state: HandState, player: number): Ruling[] {
  const { round } = state;
  const { actedAt } = playerAt(state, player);
  if (actedAt !== null && actedAt >= round.level) {
    return [{ id: 'raise.short-all-ins-add-up', player, grown: round.currentBet - actedAt, step: round.step }];
  }
  return round.fullBets >= 4 ? [{ id: 'raise.uncapped' }] : [];
}

function whyMinimum(state: HandState, minimum: Chips): NamesBlind {
  const { currentBet, step, stepFrom } = state.round;
  if (currentBet === 0) return { id: 'bet.minimum', minimum };
  if (isShortOpening(state)) return { id: 'bet.short-all-in', allIn: currentBet, minimum };
  return { id: 'raise.minimum', currentBet, step, stepFrom };
}

function noLimitSizes(state: HandState, player: number): Sizes {
  const { currentBet, step } = state.round;
  const { wager, stack } = playerAt(state, player);
  const min = currentBet + step;
  const whyMin = withBlind(state, whyMinimum(state, min));
  const whyMax: Ruling = { id: 'raise.no-limit-maximum', player, maximum: wager + stack };
  const max = Math.max(min, wager + stack);
  return { min, max, only: null, whyMin, whyMax, barred: null };
}

function potLimitSizes(state: HandState, player: number): Sizes {
  const sizes = noLimitSizes(state, player);
  const { currentBet } = state.round;
  const toCall = currentBet - playerAt(state, player).wager;
  const pot = totalPot(state);
  const missing = missingBlinds(state, player);
  const max = currentBet + pot + missing + toCall;
  if (max < sizes.min) return { ...sizes, max: sizes.min, whyMax: { id: 'pot-limit.floor', minimum: sizes.min } };
  const smallAsBig = state.setup.house.potLimitBlinds === 'small-as-big';
  const whyMax: Ruling =
    missing > 0
      ? withBlind(state, { id: 'pot-limit.short-blind', maximum: max, smallAsBig })
      : { id: 'pot-limit.maximum', currentBet, pot, toCall };
  return { ...sizes, max, whyMax };
}

/** In the first round the pot is figured as if both blinds were there in full. The raiser's own is in the call. */
function missingBlinds({ street, setup, players }: HandState, raiser: number): Chips {
  if (street > 0) return 0;
  const { smallBlind, bigBlind } = setup.stakes;
  const missing = (post: Post | undefined, due: Chips): Chips => {
    if (!post) return due;
    return post.player === raiser ? 0 : Math.max(0, due - at(players, post.player).wager);
  };
  const smallCountsAs = setup.house.potLimitBlinds === 'small-as-big' && smallBlind > 0 ? bigBlind : smallBlind;
  const small = setup.posts.find(({ kind }) => kind === 'small-blind');
  return missing(small, smallCountsAs) + missing(setup.posts.find(isOpeningBlind), bigBlind);
}

function noteRaise(state: HandState, player: number, to: Chips): Ruling[] {
  const { round } = state;
  const increase = to - round.currentBet;
  if (increase < round.step) {
    if (round.currentBet === 0)
      return [withBlind(state, { id: 'bet.short-all-in', allIn: to, minimum: to + round.step })];
    return [{ id: 'raise.short-all-in', player, allIn: to, minimum: round.currentBet + round.step }];
  }
  round.step = increase;
  round.stepFrom = round.currentBet === 0 ? 'bet' : 'raise';
  round.level = to;
  round.fullBets++;
  return [];
}

const move = ({ round }: HandState): RaiseMove => (round.currentBet === 0 ? 'bet' : 'raise');
const betFaced = (state: HandState): Chips => state.round.currentBet;

export const NO_LIMIT: Structure = { move, whyClosed, whyOpen, sizes: noLimitSizes, noteRaise, betFaced };
export const POT_LIMIT: Structure = { ...NO_LIMIT, sizes: potLimitSizes };
