import type { Card } from '../cards/card';
import type { Game } from '../games/games';
import { type HandRule, handRuleOf } from '../ranking/hand-rule';
import { NO_LOW } from '../ranking/value';

/** Averages over all outcomes. A tie counts with its share. */
export interface Chances {
  /** The expected share of the pot. */
  equity: number;
  high: number;
  low: number;
  /** How often the whole pot is won alone. */
  scoop: number;
}

/** Adds up showdowns. Callers fill `highs` and `lows`, or let `addShowdown` do it. */
export class Tally {
  readonly rule: HandRule;
  readonly highs: Int32Array;
  readonly lows: Int32Array;
  outcomes = 0;
  /** For each player: equity, its square, high, low and scoop. */
  private readonly sums: Float64Array;

  constructor(
    readonly game: Game,
    private readonly players: number,
  ) {
    this.rule = handRuleOf(game);
    this.highs = new Int32Array(players);
    this.lows = new Int32Array(players).fill(NO_LOW);
    this.sums = new Float64Array(players * 5);
  }

  addShowdown(hands: readonly (readonly Card[])[], board: readonly Card[]): void {
    for (let player = 0; player < this.players; player++) {
      this.highs[player] = this.rule.high(hands[player]!, board);
      if (this.game.hiLo) this.lows[player] = this.rule.low(hands[player]!, board);
    }
    this.add(1);
  }

  /** Only the first hand's chances come out right: once it has lost a half, the other hands are not valued for it. */
  addShowdownOfFirst(hands: readonly (readonly Card[])[], board: readonly Card[]): void {
    const { rule, highs, lows } = this;
    let highIsLost = false;
    let lowIsLost = !this.game.hiLo;
    for (let player = 0; player < this.players; player++) {
      highs[player] = highIsLost ? 0 : rule.high(hands[player]!, board);
      lows[player] = lowIsLost ? NO_LOW : rule.low(hands[player]!, board);
      highIsLost ||= highs[player]! > highs[0]!;
      lowIsLost ||= lows[player]! < lows[0]!;
    }
    this.add(1);
  }

  add(weight: number): void {
    const { highs, lows, sums, players } = this;
    let bestHigh = 0;
    let bestLow = NO_LOW;
    let highWinners = 0;
    let lowWinners = 0;
    for (let player = 0; player < players; player++) {
      bestHigh = Math.max(bestHigh, highs[player]!);
      bestLow = Math.min(bestLow, lows[player]!);
    }
    for (let player = 0; player < players; player++) {
      if (highs[player] === bestHigh) highWinners++;
      if (lows[player] === bestLow) lowWinners++;
    }
    const hasLow = bestLow !== NO_LOW;
    for (let player = 0; player < players; player++) {
      const high = highs[player] === bestHigh ? 1 / highWinners : 0;
      const low = hasLow && lows[player] === bestLow ? 1 / lowWinners : 0;
      const share = hasLow ? (high + low) / 2 : high;
      if (share === 0) continue;
      sums[player * 5]! += weight * share;
      sums[player * 5 + 1]! += weight * share * share;
      sums[player * 5 + 2]! += weight * high;
      sums[player * 5 + 3]! += weight * low;
      if (share === 1) sums[player * 5 + 4]! += weight;
    }
    this.outcomes += weight;
  }

  chances(player: number): Chances {
    const mean = (offset: number): number => this.sums[player * 5 + offset]! / this.outcomes;
    return { equity: mean(0), high: mean(2), low: mean(3), scoop: mean(4) };
  }

  /** Half the 95% interval of a sampled equity. It is never 0: what was not seen may still happen 3 times in n. */
  margin(player: number): number {
    const variance = this.sums[player * 5 + 1]! / this.outcomes - this.chances(player).equity ** 2;
    return Math.max(1.96 * Math.sqrt(Math.max(0, variance) / this.outcomes), 3 / this.outcomes);
  }
}
