import { type Card, isKnown } from '../../cards/card';
import { at, sum } from '../../lists';
import {
  byStartingHand,
  type Range,
  rangeOf,
  STARTING_HAND_COUNT,
  type StartingHand,
  withoutCards,
} from '../../odds/holdem/combos';
import { startingHandOf } from '../../odds/holdem/starting-hands';
import { cardsOfPlayer, opponentsOf } from '../../odds/seat-odds';
import type { Read } from '../advisor';
import type { Sighting } from '../situation';
import type { Prizes } from './all-in';
import { type ByHand, byHand, HANDS, TRAITS } from './by-hand';
import { sampledShare } from './deals';
import { equitiesAgainst, equityTable, shareAgainstAll } from './equities';
import { chancesIn } from './facing';
import { readMoves } from './ranges';
import { firstRound, opponentsIn, rivalsIn, type Spot } from './spot';

/** All that the coach makes of one player's sight of the first round. */
export interface Outlook {
  spot: Spot;
  hand: StartingHand;
  ranges: ByHand[];
  earlier: ByHand[];
  prizes: Prizes;
  /**
   * Against those who have matched the bet, as the price supposes too. If nobody has, it is against those who are
   * in the pot by choice or, lacking them, against one hand of the better half.
   */
  chance: number;
}

export function outlookOf(sighting: Sighting): Outlook {
  const { player, view, events } = sighting;
  const { setup, players, pot, turn } = view;
  const prizes = setup.players.every(({ stack }) => stack !== null) ? sighting.prizes : undefined;
  const round = firstRound(setup, events);
  const own = turn?.kind === 'bet' && turn.player === player ? turn : null;
  const me = at(players, player);
  const toCall =
    own?.toCall ?? Math.min(Math.max(...players.map(({ wager }) => wager)) - me.wager, me.stack ?? Infinity);
  const sizes = own?.raise.allowed ? { minTo: own.raise.min, maxTo: own.raise.max } : { minTo: null, maxTo: null };
  const spot = round.spotOf(player, { pot, toCall, ...sizes });
  const readings = readMoves(players.length, round.moves, prizes);
  const hand = startingHandOf(cardsOfPlayer(me));
  return { spot, hand, ...readings, prizes, chance: chanceOf(sighting, spot, hand, readings.ranges) };
}

/** Those against whom the chance counts. */
function countedIn(spot: Spot): number[] {
  const involved = opponentsIn(spot).filter((other) => at(spot.seats, other).did !== 'waiting');
  // Behind a limper, the big blind sees the flop too.
  const matched = opponentsIn(spot).filter(
    (other) => rivalsIn(spot).includes(other) || at(spot.seats, other).wager >= spot.bet,
  );
  return rivalsIn(spot).length > 0 ? matched : involved;
}

export const supposesOneRival = (spot: Spot): boolean => countedIn(spot).length === 0 && opponentsIn(spot).length > 1;

function chanceOf({ view, player }: Sighting, spot: Spot, hand: StartingHand, ranges: ByHand[]): number {
  const rivals = countedIn(spot);
  const equities = rivals.map((rival) => equitiesAgainst(at(ranges, rival)));
  const ofAllPots = chancesIn(spot, rivals, equities)(hand);
  const held = rivals.map((rival) => {
    const cards = cardsOfPlayer(at(view.players, rival));
    return cards.length > 0 && cards.every(isKnown) ? cards : rangeOf(at(ranges, rival));
  });
  if (held.length < 2 && !held.some(Array.isArray)) return ofAllPots;

  // The table holds pairs of hands only. Dealing them all says how far the estimate from the pairs is off.
  const dealt = sampledShare(cardsOfPlayer(at(view.players, player)), held);
  const ofMainPot = shareAgainstAll(equities.map((each) => each[hand]!));
  return Math.min(1, dealt + ofAllPots - ofMainPot);
}

export function readsOf({ view, player }: Sighting, { hand, ranges, earlier }: Outlook): Read[] {
  const seen: Card[] = view.players.flatMap(cardsOfPlayer).filter(isKnown);
  const beside = (weights: ByHand): Range => withoutCards(rangeOf(weights), seen);
  const leads = byHand((other) => (Math.sign(0.5 - equityTable()[hand * STARTING_HAND_COUNT + other]!) + 1) / 2);
  const hidden = opponentsOf(view, player).filter((other) => !cardsOfPlayer(at(view.players, other)).every(isKnown));
  return hidden.map((other) => {
    const weights = at(ranges, other);
    const most = Math.max(...beside(weights));
    const scaled = (each: ByHand): Range => beside(each.map((weight) => weight / most));
    const grid = {
      range: scaled(weights),
      ahead: scaled(weights.map((weight, each) => weight * leads[each]!)),
      earlier: scaled(at(earlier, other)),
    };
    const [held, ahead] = [byStartingHand(grid.range), byStartingHand(grid.ahead)];
    const kinds = (['pair', 'high-card'] as const).map((kind) => {
      const hands = HANDS.filter((each) => TRAITS[each]!.pair === (kind === 'pair'));
      const weightIn = (combos: number[]): number => sum(hands.map((each) => combos[each]!));
      return { kind, share: weightIn(held) / sum(held), ahead: weightIn(ahead) / weightIn(held) };
    });
    return { player: other, kinds, grid };
  });
}
