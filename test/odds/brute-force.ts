import type { Card } from '#engine/cards/card';
import { isSplit, usesExactlyTwo } from '#engine/games/definition';
import { type Game, GAMES } from '#engine/games/games';
import { combinations, range } from '#engine/lists';
import type { EquityQuestion } from '#engine/odds/equity';
import type { Chances } from '#engine/odds/tally';
import { readableHighValue, readableLowValue } from '#engine/ranking/tables/readable';
import { NO_HAND } from '#engine/ranking/value';

/* Shares nothing with the tables and the equity loops: every deal is visited, and valued by the readable evaluator. */

export function readableValues(game: Game, own: Card[], board: Card[]): { high: number; low: number } {
  const choices = !usesExactlyTwo(game)
    ? [[...own, ...board]]
    : combinations(own, 2).flatMap((two) => combinations(board, 3).map((three) => [...two, ...three]));
  return {
    high: Math.max(...choices.map(readableHighValue)),
    low: isSplit(game) ? Math.min(...choices.map(readableLowValue)) : NO_HAND,
  };
}

function* completions(lists: Card[][], sizes: number[], deck: Card[]): Generator<Card[][]> {
  const [first, ...others] = lists;
  if (!first) return yield [];
  for (const added of combinations(deck, sizes[0]! - first.length)) {
    const left = deck.filter((card) => !added.includes(card));
    for (const rest of completions(others, sizes.slice(1), left)) yield [[...first, ...added], ...rest];
  }
}

function sharesOf(values: number[], best: number): number[] {
  const winners = values.filter((value) => value === best).length;
  return values.map((value) => (value === best ? 1 / winners : 0));
}

export function bruteForce(question: EquityQuestion, ownSize: number, boardSize: number) {
  const { hands, board, dead } = question;
  const deck = range(52).filter((card) => ![...hands.flat(), ...board, ...dead].includes(card));
  const known = [board, ...hands].map((cards) => cards.filter((card) => card >= 0));
  const sums = hands.map((): Chances => ({ equity: 0, high: 0, low: 0, scoop: 0 }));
  let outcomes = 0;
  for (const [shared, ...held] of completions(known, [boardSize, ...hands.map(() => ownSize)], deck)) {
    const values = held.map((own) => readableValues(GAMES[question.game], own, shared!));
    const [highs, lows] = [values.map(({ high }) => high), values.map(({ low }) => low)];
    const high = sharesOf(highs, Math.max(...highs));
    const low = Math.min(...lows) === NO_HAND ? null : sharesOf(lows, Math.min(...lows));
    sums.forEach((total, player) => {
      const share = (high[player]! + (low ?? high)[player]!) / 2;
      total.equity += share;
      total.high += high[player]!;
      total.low += low?.[player] ?? 0;
      total.scoop += share === 1 ? 1 : 0;
    });
    outcomes++;
  }
  return { outcomes, sums };
}
