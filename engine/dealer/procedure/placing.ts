import { pick } from '../../cards/random';
import { hasButton } from '../../games/definition';
import type { HandEvent } from '../../hand/events';
import { isContested, isLastStreet } from '../../hand/state';
import { at, distinct, indexesWhere, range } from '../../lists';
import type { Moment } from '../../training/scene';
import type { Deal, PlacedTask } from '../task';
import { drawTask, streetTask } from './deck';
import { forcedBetTasks } from './forced-bets';
import { fullTableTask, reshuffleTask } from './last-cards';
import { firstCardTask, firstToDrawTask, openerTask } from './order';
import { potRaiseTask, potSizeTask, wagersOut } from './pot-size';
import { isPotRaise } from '../making/wishes';

/** Questions whose answer hardly changes come only in one hand of so many. */
const NOW_AND_THEN = { firstCard: 3, fullTable: 6 };

/** Side pots bring many tasks of their own, so such a hand has fewer of the routine ones. */
export function isBusy({ moments }: Deal): boolean {
  return at(moments, moments.length - 1).state.potCount > 1;
}

/** The procedure tasks of a hand. Those that come up at the same moment are in their order. */
export function procedureTasks(deal: Deal, handNumber: number): PlacedTask[] {
  const start = at(deal.moments, 0);
  const asksFirstCard = !isBusy(deal) && (handNumber === 1 || deal.random(NOW_AND_THEN.firstCard) === 0);
  const opening = [...forcedBetTasks(deal), ...(asksFirstCard ? [firstCardTask(start)] : [])];
  const streets = range(start.state.game.streets.length);
  return [
    ...opening.map((task) => ({ at: 0, task })),
    ...streets.flatMap((street) => [...dealing(deal, street), ...drawing(deal, street)]),
    ...openers(deal),
    ...potQuestions(deal),
  ];
}

/** The indexes of a street's actions of these types. */
function actionsOn({ record, moments }: Deal, street: number, ...types: string[]): number[] {
  return indexesWhere(record.actions, ({ type }) => types.includes(type)).filter(
    (index) => at(moments, index).state.street === street,
  );
}

function eventsOf({ moments }: Deal, action: number): HandEvent[] {
  return at(moments, action + 1).events.slice(at(moments, action).events.length);
}

function dealing(deal: Deal, street: number): PlacedTask[] {
  const { moments, random, level } = deal;
  const actions = actionsOn(deal, street, 'deal', 'board');
  const [first, last] = [actions[0], actions.at(-1)];
  if (first === undefined || last === undefined || at(moments, first).state.phase === 'draw') return [];
  const moment = at(moments, first);
  const { state } = moment;
  const mayRunOut = isLastStreet(state) && state.boardCardsDue === 0 && level > 1;
  const asker = state.players.findIndex(({ folded }) => folded);
  const question =
    mayRunOut && asker >= 0 && random(NOW_AND_THEN.fullTable) === 0 && fullTableTask(moment, asker, random);
  return [...(question ? [question] : []), streetTask(moment, at(moments, last + 1))].map((task) => ({
    at: first,
    task,
  }));
}

/** The first draw is asked more closely than the others, which go just the same. */
function drawing(deal: Deal, street: number): PlacedTask[] {
  const { moments, record, random } = deal;
  const [opens] = actionsOn(deal, street, 'discard');
  if (opens === undefined) return [];
  const isClose = !isBusy(deal) && at(moments, opens).state.game.streets.findIndex(({ draw }) => draw) === street;
  const placed = isClose ? [{ at: opens, task: firstToDrawTask(at(moments, opens)) }] : [];
  for (const [place, index] of actionsOn(deal, street, 'deal').entries()) {
    const action = at(record.actions, index);
    if (action.type !== 'deal') continue;
    const [moment, after] = [at(moments, index), at(moments, index + 1)];
    const [why] = eventsOf(deal, index).find(({ type }) => type === 'reshuffle')?.why ?? [];
    if (why) {
      // A stock that is long enough but holds the drawer's own discards would be a riddle.
      const isShort = moment.state.stock < action.cards.length;
      return isShort
        ? [...placed, { at: index, task: reshuffleTask(moment, after, action.player, why, random) }]
        : placed;
    }
    if (place < (isClose ? 2 : 1))
      placed.push({ at: index, task: drawTask(moment, after, action.player, place === 0) });
  }
  return placed;
}

/** The first two rounds, or one of them in a busy hand. Of the later ones, one whose answer has changed. */
function openers(deal: Deal): PlacedTask[] {
  const { moments, random } = deal;
  const starts = indexesWhere(
    moments,
    ({ state }) => state.phase === 'bet' && state.round.turnsTaken === 0 && isContested(state),
  );
  const openerAt = (index: number): number => at(moments, index).state.round.opener;
  const byButton = hasButton(at(moments, 0).state.game);
  // The bring-in is always named.
  const only = byButton ? random(2) : 0;
  const routine = isBusy(deal) ? starts.slice(only, only + 1) : starts.slice(0, 2);
  const firstLater = isBusy(deal) && !byButton ? 1 : 2;
  const changed = starts.filter(
    (index, place) => place >= firstLater && openerAt(index) !== openerAt(at(starts, place - 1)),
  );
  return [...routine, ...(changed.length > 0 ? [pick(changed, random)] : [])].map((index) => ({
    at: index,
    task: openerTask(at(moments, index)),
  }));
}

/** One "pot!" where there is any, and one "how much is the pot?" on any street. */
function potQuestions(deal: Deal): PlacedTask[] {
  const { moments, record, random } = deal;
  const placed: PlacedTask[] = [];
  const raises = range(record.actions.length).filter((index) => eventsOf(deal, index).some(isPotRaise));
  if (raises.length > 0) {
    const index = pick(raises, random);
    const moment = at(moments, index);
    const why = at(eventsOf(deal, index), 0).why.find((ruling) => ruling.id === 'pot-limit.maximum');
    if (why) placed.push({ at: index, task: potRaiseTask(moment, at(moments, index + 1), turnOf(moment), why) });
  }

  const streetAt = (index: number): number => at(moments, index).state.street;
  const spots = indexesWhere(moments, isWorthCounting).filter((index) => !raises.includes(index));
  if (spots.length === 0 || (placed.length > 0 && isBusy(deal))) return placed;
  const street = pick(distinct(spots.map(streetAt)), random);
  const index = Math.max(...spots.filter((spot) => streetAt(spot) === street));
  return [...placed, { at: index, task: potSizeTask(at(moments, index), turnOf(at(moments, index))) }];
}

function turnOf({ state }: Moment): number {
  if (state.toAct === null) throw new Error('Only the player whose turn it is asks for the pot');
  return state.toAct;
}

/** The player faces a bet, and there are at least two piles to add. */
function isWorthCounting(moment: Moment): boolean {
  const { phase, round, players } = moment.state;
  const piles = wagersOut(moment).length + Number(players.some(({ paid, wager }) => paid > wager));
  return phase === 'bet' && round.turnsTaken > 0 && piles > 1;
}
