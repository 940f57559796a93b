import { z } from 'zod';
import { LIMITS } from '#engine/games/games';
import { TEACHINGS } from '#engine/library/teachings';
import { CATEGORIES } from '#engine/ranking/value';
import { gameId } from '#engine/schemas/hand';
import { type Connection, sql } from './database';
import { type Facets, kindPattern, RESULTS } from './kinds';
import { searchable } from './notes';

const word = z.string().max(200);

export const handFilter = z
  .object({
    game: gameId,
    limit: z.enum(LIMITS),
    source: word,
    finalHand: z.enum(CATEGORIES),
    result: z.enum(RESULTS),
    teaches: z.array(z.enum(TEACHINGS)),
    /** Seconds since 1970; `until` is not included. */
    from: z.int(),
    until: z.int(),
    /** In big blinds. */
    minPot: z.number().min(0),
    player: word,
    starred: z.literal(true),
    tag: word,
    search: word,
  })
  .partial();

export type HandFilter = z.infer<typeof handFilter>;
export type Narrowed = Omit<HandFilter, keyof Facets> & Facets;

/** One condition, both as a test on a row `h` and as a query for the ids that pass it. */
interface Condition {
  test: string;
  ids: string;
}

export interface Plan {
  where: string;
  values: Record<string, string | number>;
  /** A query for few enough ids to sort them directly. Without one, an index is scanned in order. */
  candidates: string | null;
  /** The number of matches, where it is cheap to know. */
  total: number | null;
}

const FEW = 20_000;

const viaIndex = (index: string, test: string): Condition => ({
  test,
  ids: `SELECT id FROM hands h INDEXED BY ${index} WHERE ${test}`,
});
const viaTable = (table: string, test: string): Condition => ({
  test: `EXISTS (SELECT 1 FROM ${table} WHERE hand = h.id AND ${test})`,
  ids: `SELECT hand AS id FROM ${table} WHERE ${test}`,
});

/** SQLite's planner cannot see that a bit mask is selective, so the narrowest condition is chosen here by counting. */
export function planFor(db: Connection, filter: Narrowed): Plan {
  const { from, until, minPot, player, starred, tag, search } = filter;
  const values = {
    ...kindPattern(db, filter),
    ...{
      from: from ?? Number.MIN_SAFE_INTEGER,
      until: until ?? Number.MAX_SAFE_INTEGER,
      minPot: Math.round((minPot ?? 0) * 100),
    },
    ...{ player: player ?? '', tag: tag ?? '', search: searchable(search ?? '') },
  };
  const ofKind = 'FROM kinds WHERE kind & @mask = @value';
  const conditions: Condition[] = [
    {
      test: 'h.kind & @mask = @value',
      ids: `SELECT id FROM hands INDEXED BY hands_by_kind WHERE kind IN (SELECT kind ${ofKind})`,
    },
  ];
  if (from !== undefined || until !== undefined)
    conditions.push(viaIndex('hands_by_played_at', 'h.played_at >= @from AND h.played_at < @until'));
  if (minPot) conditions.push(viaIndex('hands_by_pot', 'h.pot >= @minPot'));
  if (player) conditions.push(viaTable('seats', 'name = @player'));
  if (starred) conditions.push(viaTable('notes', 'starred = 1'));
  if (tag) conditions.push(viaTable('tags', 'tag = @tag'));
  if (search) conditions.push(viaTable('notes', 'instr(searchable, @search) > 0'));

  const number = (query: string): number => sql<number>(db, query).pluck().get(values) ?? 0;
  const where = conditions.map(({ test }) => test).join(' AND ');
  const [narrowest] = conditions
    .map(({ ids }) => ({ ids, size: number(`SELECT count(*) FROM (${ids} LIMIT ${FEW})`) }))
    .sort((a, b) => a.size - b.size);
  const candidates = narrowest && narrowest.size < FEW ? narrowest.ids : null;
  let total: number | null = null;
  if (conditions.length === 1) total = number(`SELECT sum(hands) ${ofKind}`);
  else if (candidates) total = number(`SELECT count(*) FROM ${fromCandidates(candidates)} WHERE ${where}`);
  return { where, values, candidates, total };
}

export function fromCandidates(candidates: string): string {
  return `(${candidates}) c CROSS JOIN hands h ON h.id = c.id`;
}
