import { at } from '../lists';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A repeatable source (SplitMix32) for tests, lessons and drills. Practice deals use the system's secure source. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    const moved = result[other] as Item;
    result[other] = result[last] as Item;
    result[last] = moved;
  }
  return result;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return at(items, random(items.length));
}
