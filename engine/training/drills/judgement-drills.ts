import { unseenCards } from '../../cards/deck';
import { pick, type Random } from '../../cards/random';
import { drawCount, hasButton, hasDraw, usesExactlyTwo } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { firstBoard } from '../../hand/state';
import { at } from '../../lists';
import { outsOf } from '../../odds/outs';
import { bestHands, mainHand } from '../../ranking/pot-share';
import { categoryOf } from '../../ranking/rankings';
import type { Puzzle } from '../puzzle';
import { askLowOuts, type LowOuts, lowOuts } from '../questions/low-outs';
import { askMistake, type ClaimTopic } from '../questions/mistake';
import { askCallOrFold, askOuts, bigOuts, callAgainstOpenCards } from '../questions/odds';
import { Scene } from '../scene';
import type { Level } from '../skills';
import { anyCards, dealFrom, fewRanks, inARow, oneSuitHeavy, type Pool, sceneFor, tableFor, upTo } from './card-deals';
import { atTheDraw } from './draw-drills';
import { type DrillCase, furtherCase } from './drill-case';
import {
  allOf,
  anyGame,
  type Fits,
  hasBlinds,
  hasButtonBlind,
  isHigh,
  isLikeHoldem,
  isStud,
  not,
  rankedBy,
} from '../../games/traits';

const GAMES_LIKE = { holdem: isLikeHoldem, stud: allOf(isStud, isHigh), omaha: usesExactlyTwo };

function outsCase(
  from: Level,
  usual: keyof typeof GAMES_LIKE,
  pool: Pool,
  holds: (outs: ReturnType<typeof bigOuts>) => boolean,
): DrillCase {
  return {
    skill: 'odds.outs',
    from,
    fits: GAMES_LIKE[usual],
    attempt(random, _, game = usual) {
      const { hands, board } = dealFrom(game, 1, pool, random);
      const streets = usual === 'stud' ? ['fifth', 'sixth'] : ['flop', 'turn'];
      const scene = new Scene({ ...tableFor(game, usual === 'stud' ? 4 : 2), hands, board, hero: 0 }, random).play(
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
    outsOf(state.game, board, [], unseenCards(state.game.deck, board)).groups.some(
      ({ makes }) => makes.includes('straight') || makes === 'flush',
    )
  );
}

/** In a draw game it is the first draw, since earlier discards would be outs that the table no longer shows. */
function lowOutsCase(from: Level, fits: Fits, holds: (outs: LowOuts) => boolean): DrillCase {
  return furtherCase({ skill: 'odds.outs', from, fits }, (random, _, game) => {
    const { hands } = dealFrom(game, 1, upTo(11), random);
    const scene = hasButton(GAMES[game])
      ? atTheDraw(game, at(hands, 0), drawCount(GAMES[game]), random)
      : new Scene({ ...tableFor(game, 3), hands, hero: 0 }, random).play(`to ${pick(['fifth', 'sixth'], random)}`);
    const outs = lowOuts(scene);
    return !outs.isMade && outs.live.length > 0 && holds(outs) ? askLowOuts(scene) : null;
  });
}

export const OUTS = [
  outsCase(1, 'holdem', oneSuitHeavy(16), ({ groups }) => groups.length === 1 && groups[0]?.name === 'flush'),
  outsCase(1, 'holdem', inARow, ({ live }) => live.length === 8),
  outsCase(1, 'holdem', anyCards, ({ live }) => live.length === 4),
  outsCase(2, 'holdem', oneSuitHeavy(16), ({ groups }) => groups.length > 1),
  outsCase(2, 'stud', oneSuitHeavy(16), ({ gone }) => gone.length > 0),
  outsCase(3, 'stud', inARow, ({ gone }) => gone.length > 0),
  outsCase(3, 'omaha', anyCards, ({ live }) => live.length > 8),
  lowOutsCase(1, not(isHigh), ({ spoiling }) => spoiling.length === 0),
  lowOutsCase(2, rankedBy('deuce-to-seven'), ({ spoiling }) => spoiling.length > 0),
  lowOutsCase(2, allOf(isStud, not(isHigh)), ({ gone }) => gone.length > 1),
];

/** How far the share lies from the price, at each level. */
const GAPS: Record<Level, [least: number, most: number]> = { 1: [0.12, 1], 2: [0.06, 0.15], 3: [0.025, 0.07] };

function priced(random: Random, level: Level, calls: boolean, game: GameId = 'holdem'): Puzzle | null {
  const [before, bet] = [pick([10, 20, 30, 50], random), pick([5, 10, 15, 20, 30, 40, 60, 100], random)];
  const deal = dealFrom(game, 2, pick([oneSuitHeavy(20), inARow], random), random);
  // With a button blind everyone antes, and the other player speaks first.
  const [ante, opening] = hasBlinds(GAMES[game]) ? [0, ''] : [2, 'p1 cc'];
  const scene = sceneFor(deal, { hero: 1, stacks: [ante + before + bet, 200] }).play(
    `${opening}, p2 cbr ${before}, to turn, p1 cbr ${bet}`,
  );
  const { share, price } = callAgainstOpenCards(scene);
  const gap = calls ? share - price.needs : price.needs - share;
  const [least, most] = GAPS[level];
  return share > 0.05 && share < 0.5 && gap >= least && gap <= most ? askCallOrFold(scene) : null;
}

export const CALL_OR_FOLD = [true, false].map((calls): DrillCase => ({
  skill: 'odds.price',
  from: 1,
  fits: isLikeHoldem,
  attempt: (random, level, game) => priced(random, level, calls, game),
}));

function mistakeCase(about: Omit<DrillCase, 'attempt'>, topic: ClaimTopic | null, games?: GameId[]): DrillCase {
  return {
    ...about,
    attempt(random, level, chosen) {
      const game = chosen ?? pick(games ?? (['holdem', 'draw', 'stud', 'omaha'] as const).slice(0, level + 1), random);
      const deal = dealFrom(game, 3, level === 1 ? anyCards : fewRanks(8), random);
      return askMistake(sceneFor(deal, { hero: random(3) }).play('to end'), topic, random);
    },
  };
}

export const DEALER_MISTAKE = [
  mistakeCase({ skill: 'showdown.cards-speak', from: 1, fits: anyGame }, null),
  mistakeCase({ skill: 'showdown.cards-speak', from: 1, fits: anyGame }, 'hand'),
  mistakeCase({ skill: 'hand.ranks', from: 1, fits: isHigh }, 'winner'),
  mistakeCase({ skill: 'order.first-round', from: 1, fits: hasBlinds }, 'opener', ['holdem', 'draw']),
  mistakeCase({ skill: 'draw.any-number', trap: 'draw-three-at-most', from: 2, fits: hasDraw }, 'draw', ['draw']),
  mistakeCase({ skill: 'stud.bring-in.lowest-card', from: 3, fits: GAMES_LIKE.stud }, 'opener', ['stud']),
  mistakeCase({ skill: 'ace-five.ranking', from: 1, fits: rankedBy('ace-to-five'), isFurther: true }, 'winner'),
  mistakeCase({ skill: 'deuce-seven.ranking', from: 1, fits: rankedBy('deuce-to-seven'), isFurther: true }, 'winner'),
  mistakeCase({ skill: 'badugi.compare', from: 1, fits: rankedBy('badugi'), isFurther: true }, 'winner'),
  mistakeCase({ skill: 'razz.bring-in', from: 1, fits: allOf(isStud, not(isHigh)), isFurther: true }, 'opener'),
  mistakeCase({ skill: 'short-deck.button-blind', from: 1, fits: hasButtonBlind, isFurther: true }, 'opener'),
];
