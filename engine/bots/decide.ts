import type { Random } from '../cards/random';
import { GAMES } from '../games/games';
import type { Chips } from '../games/stakes';
import type { HandEvent } from '../hand/events';
import type { Turn } from '../hand/step';
import type { Sizes } from '../hand/structure';
import type { BettingTurn } from '../hand/turn';
import type { HandView } from '../hand/view';
import { bigBlindOf } from '../library/digest';
import { at, sum } from '../lists';
import { unseenCards } from '../odds/equity';
import { cardsOfPlayer, opponentsOf, priceOfCall } from '../odds/seat-odds';
import type { BotLevel, Decision } from './decision';
import { keepByCounting, keepByRule } from './drawing';
import { plainShare, readShare } from './reading';
import { type Style, STYLES } from './styles';

/** All that a bot is told: the table and the events as its own seat sees them. */
export interface Situation {
  view: HandView;
  events: HandEvent[];
  turn: Turn;
}

export function decide(level: BotLevel, { view, events, turn }: Situation, random: Random): Decision {
  const { player } = turn;
  if (turn.kind === 'show') return { action: { type: 'show', player, cards: [] }, reason: { why: 'show' } };
  if (turn.kind === 'draw') {
    const hand = cardsOfPlayer(at(view.players, player));
    const { cards: kept, why } =
      level === 'strong'
        ? keepByCounting(hand, unseenCards(hand), opponentsOf(view, player).length, random)
        : keepByRule(hand, level === 'solid');
    return { action: { type: 'discard', player, cards: hand.filter((card) => !kept.includes(card)) }, reason: { why } };
  }
  if (turn.bringIn !== null) return { action: { type: 'bring-in', player }, reason: { why: 'bring-in' } };
  const style = STYLES[level];
  const share = style.readsBets ? readShare(view, events, player, random) : plainShare(view, player, random);
  return bet(style, view, turn, share, random);
}

function bet(style: Style, view: HandView, turn: BettingTurn, share: number, random: Random): Decision {
  const { player, raise, toCall } = turn;
  const { readsBets } = style;
  const opponents = opponentsOf(view, player);
  const average = 1 / (opponents.length + 1);
  const edge = (share - average) / (1 - average);
  const behind = shareActingLater(view, player, opponents);

  if (raise.allowed) {
    // Completing or raising a forced bet is the first real bet of the hand.
    const isFirstBet = toCall === 0 || (view.street === 0 && raise.min <= 2 * bigBlindOf(view.setup.stakes));
    // Against many opponents even a fine hand is far from a certain win.
    const needed = (isFirstBet ? style.edgeToBet : style.edgeToRaise) / Math.sqrt(opponents.length);
    const [least, most] = style.sizes;
    const raiseBy = (potShare: number): Decision['action'] => ({
      type: 'raise',
      player,
      to: sized(view, turn, raise, potShare),
    });
    if (edge >= needed) {
      const action = raiseBy(least + ((most - least) * (edge - needed)) / (1 - needed));
      return { action, reason: { why: 'value', share, average, readsBets } };
    }
    const bluffMakesSense = toCall === 0 && behind === 0 && opponents.length <= 2 && view.street > 0 && edge < 0;
    if (bluffMakesSense && opponents.every((other) => !at(view.players, other).allIn) && random(100) < style.bluffs) {
      return { action: raiseBy(least), reason: { why: 'bluff', share, average, readsBets } };
    }
  }
  if (toCall === 0) return { action: { type: 'check', player }, reason: { why: 'check', share, average, readsBets } };

  const breakEven = breakEvenShare(view, turn, opponents);
  const bettingToCome =
    view.street < GAMES[view.setup.game].streets.length - 1 && toCall !== at(view.players, player).stack;
  const needs = Math.min(0.9, breakEven * (style.caution + (bettingToCome ? style.positionMatters * behind : 0)));
  if (share < needs) return { action: { type: 'fold', player }, reason: { why: 'fold', share, needs, readsBets } };
  const loose = share < breakEven;
  return {
    action: { type: 'call', player },
    reason: { why: loose ? 'loose-call' : 'call', share, needs: loose ? breakEven : needs, readsBets },
  };
}

/** The estimate counts every opponent as staying in, so the price counts their calls too. */
function breakEvenShare(view: HandView, { player, toCall }: BettingTurn, opponents: number[]): number {
  const target = at(view.players, player).wager + toCall;
  const calls = opponents.map((other) => {
    const { wager, stack } = at(view.players, other);
    return Math.min(Math.max(0, target - wager), stack ?? Infinity);
  });
  return toCall / ((priceOfCall(view, player)?.toWin ?? view.pot) + toCall + sum(calls));
}

/** From 0 if it is last to act to 1 if it is first. With a button that is the order of the later rounds. */
function shareActingLater({ setup, players, whyOpener }: HandView, player: number, opponents: number[]): number {
  const [why] = whyOpener;
  const first = setup.buttonSeat === null && why && 'player' in why ? why.player : 0;
  const place = (each: number): number => (each - first + players.length) % players.length;
  return (
    opponents.filter((other) => !at(players, other).allIn && place(other) > place(player)).length / opponents.length
  );
}

/** A share of the pot, rounded to small blinds and kept within what is legal. */
function sized(
  { pot, players, setup }: HandView,
  { player, toCall }: BettingTurn,
  sizes: Sizes,
  potShare: number,
): Chips {
  if (sizes.only) return potShare > 0.7 ? sizes.max : sizes.min;
  const chip = Math.max(1, setup.stakes.smallBlind);
  const wanted = Math.round((at(players, player).wager + toCall + (pot + toCall) * potShare) / chip) * chip;
  return Math.min(sizes.max, Math.max(sizes.min, wanted));
}
