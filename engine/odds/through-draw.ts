import type { Card } from '../cards/card';
import { type Random, seededRandom } from '../cards/random';
import { drawCount, mainRanking, ownCardCount } from '../games/definition';
import type { Game } from '../games/games';
import { combinations, firstBestBy, sum } from '../lists';
import { levelOf } from '../ranking/value';
import { dealAtRandom, slotsFor } from './deals';
import { Tally } from './tally';

/** A player's known cards, with the draws that follow once they are filled up; or only how many he took in each draw. */
export type Drawer = { held: readonly Card[]; drawsLeft: number } | { drew: readonly number[] };

/** Playing out one draw takes about as long as this many plain showdowns. */
const COST_OF_A_DRAW = 10;
/** About one dealt hand in 130 stands pat, the rarest draw. */
const TRIES_AT_THE_DEAL = 2000;
const TRIES_AT_A_DRAW = 50;
const MISSES_FOR_NEVER = 300;

/**
 * Showdowns after all draws, which everyone makes by the ranking's rule. Comparing hands as they stand would make
 * every unmade hand look hopeless. `showdowns` is the effort, in plain showdowns.
 */
export function tallyThroughDraws(
  game: Game,
  drawers: readonly Drawer[],
  unseen: readonly Card[],
  showdowns: number,
): Tally {
  const tally = new Tally(game, drawers.length);
  const deal = new ImaginedDeal(game, unseen, seededRandom(sum(unseen)));
  for (let sample = 0; sample < showdowns / (COST_OF_A_DRAW * drawCount(game)); sample++) {
    deal.startOver();
    // Cards that were taken come out of the deck before those that are still to come.
    const sofar = drawers.map((drawer) =>
      'drew' in drawer
        ? { held: deal.keptAfter(drawer.drew), drawsLeft: drawCount(game) - drawer.drew.length }
        : drawer,
    );
    const filled = sofar.map(({ held, drawsLeft }) => ({ hand: deal.filled(held), drawsLeft }));
    tally.addShowdown(
      filled.map(({ hand, drawsLeft }) => deal.drawnOut(hand, drawsLeft)),
      [],
    );
  }
  return tally;
}

class ImaginedDeal {
  private readonly size: number;
  private stock: Card[] = [];
  private discards: Card[] = [];
  /** By the cards kept and the kind of hand dealt: how often the rule drew otherwise, or -Infinity once it drew so. */
  private readonly misses: number[][] = [];

  constructor(
    private readonly game: Game,
    private readonly unseen: readonly Card[],
    private readonly random: Random,
  ) {
    this.size = ownCardCount(game);
  }

  startOver(): void {
    [this.stock, this.discards] = [[...this.unseen], []];
  }

  /** Deals again, up to `tries` times, until the hand `fits`. */
  filled(held: readonly Card[], tries = 1, fits?: (hand: Card[]) => boolean): Card[] {
    const due = this.size - held.length;
    if (due === 0) return [...held];
    if (this.stock.length < due) this.stock.push(...this.discards.splice(0));
    const hand = slotsFor(held, this.size);
    for (let attempt = 0; attempt < tries; attempt++) {
      dealAtRandom([hand], this.stock, this.random);
      if (fits?.(hand.cards)) break;
    }
    this.stock.splice(0, due);
    return hand.cards;
  }

  drawnOut(hand: Card[], drawsLeft: number): Card[] {
    if (drawsLeft === 0) return hand;
    return this.drawnOut(this.filled(this.discardTo(this.byRule(hand, drawsLeft), hand)), drawsLeft - 1);
  }

  /** Before each draw he gets cards with which the rule takes as many as he did. Failing that, he keeps his best. */
  keptAfter(drew: readonly number[]): Card[] {
    const ranking = mainRanking(this.game);
    return drew.reduce<Card[]>((held, taken, draw) => {
      const [keeps, drawsLeft] = [this.size - taken, drawCount(this.game) - draw];
      if (keeps === 0) return this.discardTo([], held);
      const hand =
        draw === 0
          ? this.filled(held, TRIES_AT_THE_DEAL, (cards) => this.isDealtToKeep(keeps, cards))
          : this.filled(held, TRIES_AT_A_DRAW, (cards) => this.byRule(cards, drawsLeft).length === keeps);
      const kept = this.byRule(hand, drawsLeft);
      return this.discardTo(
        kept.length === keeps ? kept : firstBestBy(combinations(hand, keeps), (cards) => ranking.value(cards)),
        hand,
      );
    }, []);
  }

  /** The rule is slow, so it is asked no more about a kind of hand that never draws like this. */
  private isDealtToKeep(keeps: number, hand: Card[]): boolean {
    const misses = (this.misses[keeps] ??= []);
    const kind = levelOf(mainRanking(this.game).value(hand));
    if ((misses[kind] ?? 0) >= MISSES_FOR_NEVER) return false;
    const fits = this.byRule(hand, drawCount(this.game)).length === keeps;
    misses[kind] = fits ? -Infinity : (misses[kind] ?? 0) + 1;
    return fits;
  }

  private byRule(hand: Card[], drawsLeft: number): Card[] {
    return mainRanking(this.game).keep(hand, { drawsLeft }).cards;
  }

  private discardTo(kept: Card[], hand: readonly Card[]): Card[] {
    this.discards.push(...hand.filter((card) => !kept.includes(card)));
    return kept;
  }
}
