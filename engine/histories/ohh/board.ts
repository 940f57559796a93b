import { type Card, isKnown } from '../../cards/card';
import { at, range } from '../../lists';
import { READ_FAULTS } from '../words';
import { ReadError } from '../format';
import type { StreetEntry } from '../log/log';

const STREETS = ['flop', 'turn', 'river'];
/** The board's size before the flop, and after each street. */
const SIZES = [0, 3, 4, 5];
const FULL = 5;
const RIVER = 2;
const MAX_RUNS = 8;

type Street = Pick<StreetEntry, 'run' | 'cards'>;

/** Finds the streets in the cards of rounds. Writers give a round its own cards, or the whole board so far. */
export class Board {
  /** For each street, its cards on each run. */
  private readonly dealt: Card[][][] = STREETS.map(() => []);

  /** The streets that a round begins. Where its name tells nothing, its cards do. */
  streetsIn(name: string, cards: Card[]): Street[] {
    if (cards.length === 0 || name.includes('preflop')) return [];
    const seen = this.dealt.flat(2).filter(isKnown);
    const fresh = cards.filter((card) => !seen.includes(card));
    const named = STREETS.findIndex((street) => name.includes(street));
    const next = this.dealt.filter((runs) => runs.length > 0).length;
    const size = at(SIZES, next);
    // The cards of a showdown count only as a whole board that the rounds before it left short.
    if (name === 'showdown')
      return cards.length === FULL && size + fresh.length === FULL ? this.deal(next, RIVER, cards) : [];

    let last = named;
    if (named < 0) last = size === FULL ? RIVER : SIZES.indexOf(size + fresh.length) - 1;
    // A round can bring the streets before it, where those had no betting and were left out.
    if (last >= next) return this.deal(cards.length >= at(SIZES, last + 1) - size ? next : last, last, cards);
    if (last < 0 || fresh.length === 0) return [];
    // A further board parts from the first as many cards before its end as are new.
    const first = SIZES.indexOf(at(SIZES, last + 1) - fresh.length);
    return this.deal(first < 0 ? last : first, last, cards);
  }

  /** The cards end with those of the last street. A street that comes again belongs to a further board. */
  private deal(first: number, last: number, cards: Card[]): Street[] {
    const offset = cards.length - at(SIZES, last + 1);
    return range(last - first + 1).map((index) => {
      const street = first + index;
      const own = cards.slice(Math.max(0, offset + at(SIZES, street)), offset + at(SIZES, street + 1));
      const run = at(this.dealt, street).push(own) - 1;
      if (run >= MAX_RUNS) throw new ReadError(READ_FAULTS.badField('rounds'));
      return { run, cards: own };
    });
  }
}
