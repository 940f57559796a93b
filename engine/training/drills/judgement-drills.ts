import { STANDARD_DECK, unseenCards } from '../../cards/deck';
import { pick, type Random } from '../../cards/random';
import { usesExactlyTwo } from '../../games/definition';
import type { GameId } from '../../games/games';
import { firstBoard } from '../../hand/state';
import { at } from '../../lists';
import { outsOf } from '../../odds/outs';
import { bestHands, mainHand } from '../../ranking/pot-share';
import { categoryOf } from '../../ranking/rankings';
import type { Puzzle } from '../puzzle';
import { askMistake, type ClaimTopic } from '../questions/mistake';
import { askCallOrFold, askOuts, bigOuts, callAgainstOpenCards } from '../questions/odds';
import { Scene } from '../scene';
import type { Level } from '../skills';
import { anyCards, dealFrom, fewRanks, inARow, oneSuitHeavy, type Pool, sceneFor, tableFor } from './card-deals';
import type { DrillCase } from './drill-case';

function outsCase(
  from: Level,
  game: GameId,
  pool: Pool,
  holds: (outs: ReturnType<typeof bigOuts>) => boolean,
): DrillCase {
  return {
    skill: 'odds.outs',
    from,
    attempt(random) {
      const { hands, board } = dealFrom(game, 1, pool, random);
      const streets = game === 'stud' ? ['fifth', 'sixth'] : ['flop', 'turn'];
      const scene = new Scene({ ...tableFor(game, game === 'stud' ? 4 : 2), hands, board, hero: 0 }, random).play(
        `to ${pick(streets, random)}`,
      );
      const { state } = scene;
      const now = categoryOf(mainHand(bestHands(state.game, at(state.players, 0).cards, firstBoard(state))).value);
      if ((now !== 'high-card' && now !== 'pair') || drawLiesOnBoard(scene)) return null;
      const outs = bigOuts(scene);
      return outs.live.length > 0 && holds(outs) ? askOuts(scene) : null;
    },
  };
}

/** A card that completes the board alone is no out, which would make the count a matter of definition. */
function drawLiesOnBoard({ state }: Scene): boolean {
  const board = firstBoard(state);
  return (
    !usesExactlyTwo(state.game) &&
    board.length === 4 &&
    outsOf(state.game, board, [], unseenCards(STANDARD_DECK, board)).groups.some(
      ({ makes }) => makes.includes('straight') || makes === 'flush',
    )
  );
}

export const OUTS = [
  outsCase(1, 'holdem', oneSuitHeavy(16), ({ groups }) => groups.length === 1 && groups[0]?.name === 'flush'),
  outsCase(1, 'holdem', inARow, ({ live }) => live.length === 8),
  outsCase(1, 'holdem', anyCards, ({ live }) => live.length === 4),
  outsCase(2, 'holdem', oneSuitHeavy(16), ({ groups }) => groups.length > 1),
  outsCase(2, 'stud', oneSuitHeavy(16), ({ gone }) => gone.length > 0),
  outsCase(3, 'stud', inARow, ({ gone }) => gone.length > 0),
  outsCase(3, 'omaha', anyCards, ({ live }) => live.length > 8),
];

/** How far the share lies from the price, at each level. */
const GAPS: Record<Level, [least: number, most: number]> = { 1: [0.12, 1], 2: [0.06, 0.15], 3: [0.025, 0.07] };

function priced(random: Random, level: Level, calls: boolean): Puzzle | null {
  const [before, bet] = [pick([10, 20, 30, 50], random), pick([5, 10, 15, 20, 30, 40, 60, 100], random)];
  const deal = dealFrom('holdem', 2, pick([oneSuitHeavy(20), inARow], random), random);
  const scene = sceneFor(deal, { hero: 1, stacks: [before + bet, 200] }).play(
    `p2 cbr ${before}, to turn, p1 cbr ${bet}`,
  );
  const { share, price } = callAgainstOpenCards(scene);
  const gap = calls ? share - price.needs : price.needs - share;
  const [least, most] = GAPS[level];
  return share > 0.05 && share < 0.5 && gap >= least && gap <= most ? askCallOrFold(scene) : null;
}

export const CALL_OR_FOLD = [true, false].map((calls): DrillCase => ({
  skill: 'odds.price',
  from: 1,
  attempt: (random, level) => priced(random, level, calls),
}));

function mistakeCase(about: Omit<DrillCase, 'attempt'>, topic: ClaimTopic | null, games?: GameId[]): DrillCase {
  return {
    ...about,
    attempt(random, level) {
      const game = pick(games ?? (['holdem', 'draw', 'stud', 'omaha'] as const).slice(0, level + 1), random);
      const deal = dealFrom(game, 3, level === 1 ? anyCards : fewRanks(8), random);
      return askMistake(sceneFor(deal, { hero: random(3) }).play('to end'), topic, random);
    },
  };
}

export const DEALER_MISTAKE = [
  mistakeCase({ skill: 'showdown.cards-speak', from: 1 }, null),
  mistakeCase({ skill: 'showdown.cards-speak', from: 1 }, 'hand'),
  mistakeCase({ skill: 'hand.ranks', from: 1 }, 'winner'),
  mistakeCase({ skill: 'order.first-round', from: 1 }, 'opener', ['holdem', 'draw']),
  mistakeCase({ skill: 'draw.any-number', trap: 'draw-three-at-most', from: 2 }, 'draw', ['draw']),
  mistakeCase({ skill: 'stud.bring-in.lowest-card', from: 3 }, 'opener', ['stud']),
];
