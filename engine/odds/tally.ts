import type { Card } from '../cards/card';
import type { Game } from '../games/games';
import { evaluatorOf } from '../ranking/pot-share';
import type { Evaluator } from '../ranking/ranking';
import { NO_HAND } from '../ranking/value';

/** Averages over all outcomes. A tie counts with its part. */
export interface Chances {
  /** The expected part of the pot. */
  equity: number;
  /** The expected part of each of the game's pot shares. */
  byShare: number[];
  /** How often the whole pot is won alone. */
  scoop: number;
}

/** A player's sums start with equity, its square and scoops. One for each share follows. */
const FIRST_SHARE = 3;

/** Adds up showdowns. Callers fill `values`, or let `addShowdown` do it. */
export class Tally {
  /** By share. */
  readonly evaluators: Evaluator[];
  /** Every player's value for the first share, then for the next. */
  readonly values: Int32Array;
  outcomes = 0;
  private readonly shares: number;
  private readonly stride: number;
  private readonly sums: Float64Array;
  /** By player, within one showdown. */
  private readonly won: Float64Array;

  constructor(
    readonly game: Game,
    private readonly players: number,
  ) {
    this.evaluators = game.shares.map(evaluatorOf);
    this.shares = game.shares.length;
    this.stride = FIRST_SHARE + this.shares;
    this.values = new Int32Array(players * this.shares);
    this.sums = new Float64Array(players * this.stride);
    this.won = new Float64Array(players);
  }

  addShowdown(hands: readonly (readonly Card[])[], board: readonly Card[]): void {
    const { evaluators, values, players } = this;
    for (let share = 0; share < this.shares; share++) {
      for (let player = 0; player < players; player++)
        values[share * players + player] = evaluators[share]!.value(hands[player]!, board);
    }
    this.add(1);
  }

  /** Only the first hand's chances come out right: once it has lost a share, the other hands are not valued for it. */
  addShowdownOfFirst(hands: readonly (readonly Card[])[], board: readonly Card[]): void {
    const { evaluators, values, players } = this;
    for (let share = 0; share < this.shares; share++) {
      const first = share * players;
      let isLost = false;
      for (let player = 0; player < players; player++) {
        values[first + player] = isLost ? NO_HAND : evaluators[share]!.value(hands[player]!, board);
        isLost ||= values[first + player]! > values[first]!;
      }
    }
    this.add(1);
  }

  /** In the showdown added last, no hand beat the first for the first share. */
  get firstIsUnbeaten(): boolean {
    for (let player = 1; player < this.players; player++) if (this.values[player]! > this.values[0]!) return false;
    return true;
  }

  add(weight: number): void {
    const { sums, won, players, stride } = this;
    let sharesWon = 0;
    for (let share = 0; share < this.shares; share++) sharesWon += this.addShare(share, weight);
    for (let player = 0; player < players; player++) {
      if (won[player] === 0) continue;
      const part = won[player]! / sharesWon;
      won[player] = 0;
      sums[player * stride]! += weight * part;
      sums[player * stride + 1]! += weight * part * part;
      if (part === 1) sums[player * stride + 2]! += weight;
    }
    this.outcomes += weight;
  }

  /** Returns 1, or 0 if nobody qualifies. */
  private addShare(share: number, weight: number): number {
    const { values, players } = this;
    const first = share * players;
    let best = NO_HAND;
    let winners = 0;
    for (let player = 0; player < players; player++) best = Math.max(best, values[first + player]!);
    if (best === NO_HAND) return 0;
    for (let player = 0; player < players; player++) if (values[first + player] === best) winners++;
    for (let player = 0; player < players; player++) {
      if (values[first + player] !== best) continue;
      this.won[player]! += 1 / winners;
      this.sums[player * this.stride + FIRST_SHARE + share]! += weight / winners;
    }
    return 1;
  }

  chances(player: number): Chances {
    const mean = (offset: number): number => this.sums[player * this.stride + offset]! / this.outcomes;
    return { equity: mean(0), byShare: this.evaluators.map((_, share) => mean(FIRST_SHARE + share)), scoop: mean(2) };
  }

  /** Half the 95% interval of a sampled equity. It is never 0: what was not seen may still happen 3 times in n. */
  margin(player: number): number {
    const variance = this.sums[player * this.stride + 1]! / this.outcomes - this.chances(player).equity ** 2;
    return Math.max(1.96 * Math.sqrt(Math.max(0, variance) / this.outcomes), 3 / this.outcomes);
  }
}
