import { GAME_IDS, LIMITS } from '#engine/games/games';
import type { Conduct, Digest } from '#engine/library/digest';
import { type Teaching, TEACHINGS } from '#engine/library/teachings';
import { CATEGORIES } from '#engine/ranking/value';
import { type Connection, sql } from './database';

/*
 * A hand's kind packs everything that has few values into one integer, so that any mix of those filters is a single
 * `kind & mask = value`. The bit positions, and the order of each list of values, are part of the store's format.
 */
export const RESULTS = ['won', 'lost', 'even'] as const;
export type Result = (typeof RESULTS)[number];

const FACETS = {
  game: { shift: 0, bits: 5 },
  limit: { shift: 5, bits: 2 },
  source: { shift: 7, bits: 5 },
  finalHand: { shift: 12, bits: 4 },
  result: { shift: 16, bits: 2 },
};
const TEACHINGS_SHIFT = 18;
/** A deleted hand keeps its rows until it can no longer be brought back. */
export const DELETED = 1 << 30;

export type Facet = keyof typeof FACETS;
const FACET_LIST = Object.entries(FACETS) as [Facet, (typeof FACETS)[Facet]][];
export type Facets = Partial<Record<Facet, string | null>> & { teaches?: readonly Teaching[] };
export type HandFacets = Required<Facets> & { source: string };

export interface KindPattern {
  mask: number;
  value: number;
}

const ALL_ONES = -1;
const FIXED_VALUES = { game: GAME_IDS, limit: LIMITS, finalHand: CATEGORIES, result: RESULTS };

/** A facet's values in their stored order, which is also the order in which they are sorted. */
export function facetValues(db: Connection, facet: Facet): readonly string[] {
  if (facet !== 'source') return FIXED_VALUES[facet];
  return sql<string>(db, 'SELECT name FROM sources ORDER BY code').pluck().all();
}

/** SQL for a facet's code in a row `h`: 0 without a value, otherwise its place in `facetValues`, from 1. */
export function facetCode(facet: Facet): string {
  const { shift, bits } = FACETS[facet];
  return `(h.kind >> ${shift} & ${(1 << bits) - 1})`;
}

/** Matches hands that are not deleted and have all the given facets. Null stands for "has no value". */
export function kindPattern(db: Connection, facets: Facets): KindPattern {
  let mask = DELETED;
  let value = 0;
  for (const [facet, { shift, bits }] of FACET_LIST) {
    const wanted = facets[facet];
    if (wanted === undefined) continue;
    const code = wanted === null ? 0 : facetValues(db, facet).indexOf(wanted) + 1;
    if (wanted !== null && code === 0) return { mask: 0, value: ALL_ONES };
    mask |= ((1 << bits) - 1) << shift;
    value |= code << shift;
  }
  for (const teaching of facets.teaches ?? []) value |= 1 << (TEACHINGS_SHIFT + TEACHINGS.indexOf(teaching));
  return { mask: mask | value, value };
}

export function facetsOf({ info, game, limit, finalHand, net, teaches }: Digest): HandFacets {
  let result: Result | null = null;
  if (info.hero !== null && net !== null) result = net > 0 ? 'won' : net < 0 ? 'lost' : 'even';
  return { game, limit, source: info.source, finalHand, result, teaches };
}

/** A new source gets the next code, and none once the codes are used up. */
export function kindOf(db: Connection, facets: HandFacets): number {
  const { value } = kindPattern(db, facets);
  if (value !== ALL_ONES) return value;
  const hasRoom = facetValues(db, 'source').length < (1 << FACETS.source.bits) - 1;
  if (hasRoom) sql(db, 'INSERT INTO sources (name) VALUES (?)').run(facets.source);
  return kindPattern(db, hasRoom ? facets : { ...facets, source: null }).value;
}

export function gameOfKind(kind: number): (typeof GAME_IDS)[number] | undefined {
  return GAME_IDS[(kind & ((1 << FACETS.game.bits) - 1)) - 1];
}

export const CONDUCT_BITS: Record<keyof Conduct, number> = {
  entered: 1,
  raised: 2,
  reachedShowdown: 4,
  wonShowdown: 8,
};

export function conductBits(conduct: Conduct): number {
  return Object.entries(CONDUCT_BITS).reduce(
    (bits, [name, bit]) => (conduct[name as keyof Conduct] ? bits | bit : bits),
    0,
  );
}
