import { ACE, type Card, rankOf } from '../../cards/card';
import { unseenCards } from '../../cards/deck';
import { type Random, shuffled } from '../../cards/random';
import { drawCount, hasDraw, mainRanking } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { at, distinct } from '../../lists';
import type { KeepReason } from '../../ranking/drawing/keep';
import { high } from '../../ranking/high';
import { askDiscard, isClearDraw } from '../questions/discard';
import { Scene } from '../scene';
import type { DrawRanking, Level } from '../skills';
import { anyCards, dealFrom, inARow, oneSuitHeavy, type Pool, tableFor, upTo } from './card-deals';
import { type DrillCase, furtherCase } from './drill-case';
import { allOf, rankedBy } from '../../games/traits';

/** The learner holds `hand` and is first to draw, with `drawsLeft` to go. Before that, both players took one card each time. */
export function atTheDraw(game: GameId, hand: Card[], drawsLeft: number, random: Random): Scene {
  const { deck } = GAMES[game];
  const earlier = drawCount(GAMES[game]) - drawsLeft;
  // High cards went, so that what the learner no longer sees hardly changes his chances.
  const thrown = shuffled(
    unseenCards(deck, hand).filter((card) => rankOf(card) >= 12 && rankOf(card) < ACE),
    random,
  );
  const dealt = hand.toSpliced(-1, 0, ...thrown.slice(0, earlier));
  const scene = new Scene({ ...tableFor(game, 2), hands: [dealt], hero: 0 }, random).play('to draw');
  for (const card of thrown.slice(0, earlier)) {
    scene.act({ type: 'discard', player: 0, cards: [card] });
    scene.act({ type: 'discard', player: 1, cards: at(scene.state.players, 1).cards.slice(0, 1) }).play('to draw');
  }
  return scene;
}

interface Drawing {
  from: Level;
  pool: Pool;
  advice: KeepReason[];
  isLastDraw?: boolean;
  holds?(hand: Card[]): boolean;
}

function drawingCases(ranking: DrawRanking, drawings: Drawing[]): DrillCase[] {
  return drawings.map(({ from, pool, advice, isLastDraw, holds = () => true }) =>
    furtherCase({ skill: `odds.draw.${ranking}`, from, fits: allOf(hasDraw, rankedBy(ranking)) }, (random, _, game) => {
      const hand = at(dealFrom(game, 1, pool, random).hands, 0);
      const drawsLeft = isLastDraw ? 1 : drawCount(GAMES[game]);
      if (!holds(hand) || !advice.includes(mainRanking(GAMES[game]).keep(hand, { drawsLeft }).why)) return null;
      const scene = atTheDraw(game, hand, drawsLeft, random);
      return isClearDraw(scene) ? askDiscard(scene) : null;
    }),
  );
}

const hasPair = (hand: Card[]): boolean => distinct(hand.map(rankOf)).length < hand.length;
const hasAce = (hand: Card[]): boolean => hand.map(rankOf).includes(ACE);
const isStraight = (hand: Card[]): boolean => high.categoryOf(high.value(hand)) === 'straight';
const KEEPS_LOW: KeepReason[] = ['keep-low', 'keep-deuce'];
const inTheLastDraw: Drawing[] = [
  { from: 2, pool: upTo(13), advice: [...KEEPS_LOW, 'keep-for-last'], isLastDraw: true },
  { from: 3, pool: upTo(10), advice: ['pat-ahead'], isLastDraw: true },
];

export const WHAT_TO_DRAW = [
  ...drawingCases('high', [
    { from: 1, pool: anyCards, advice: ['keep-made'] },
    { from: 1, pool: oneSuitHeavy(16), advice: ['flush-draw'] },
    { from: 1, pool: inARow, advice: ['pat'] },
    { from: 2, pool: inARow, advice: ['straight-draw'] },
  ]),
  ...drawingCases('deuce-to-seven', [
    { from: 1, pool: upTo(9), advice: KEEPS_LOW, holds: hasPair },
    { from: 1, pool: upTo(8), advice: KEEPS_LOW, holds: hasAce },
    { from: 1, pool: upTo(8), advice: ['pat-low'] },
    { from: 2, pool: upTo(8), advice: ['break-spoiled'] },
    ...inTheLastDraw,
  ]),
  ...drawingCases('ace-to-five', [
    { from: 1, pool: upTo(8), advice: KEEPS_LOW, holds: hasPair },
    { from: 1, pool: anyCards, advice: KEEPS_LOW, holds: hasAce },
    { from: 1, pool: upTo(7), advice: ['pat-low'], holds: isStraight },
    ...inTheLastDraw,
  ]),
  ...drawingCases('badugi', [
    { from: 1, pool: upTo(7), advice: ['keep-suits'], holds: (hand) => !hasPair(hand) },
    { from: 1, pool: upTo(7), advice: ['keep-suits'], holds: hasPair },
    { from: 1, pool: upTo(9), advice: ['pat-badugi'] },
    { from: 2, pool: anyCards, advice: ['keep-suits'] },
    { from: 3, pool: anyCards, advice: ['pat-badugi'], isLastDraw: true },
  ]),
];
