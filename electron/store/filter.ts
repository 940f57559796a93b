import { z } from 'zod';
import { LIMITS } from '#engine/games/games';
import { TEACHINGS } from '#engine/library/teachings';
import { distinct } from '#engine/lists';
import { CATEGORIES } from '#engine/ranking/value';
import { gameId } from '#engine/schemas/hand';
import { type Connection, sql } from './database';
import { type Facets, type KindPattern, kindPattern, RESULTS } from './kinds';
import { searchable } from './notes';

const word = z.string().max(200);

/** Strict, because a misspelt condition that was passed over would select every hand for deletion. */
export const handFilter = z
  .strictObject({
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
  /** The columns by which its index gives the ids. */
  order: string[];
}

/** Every match lies within these ids and dates. `until` is not included. */
interface Bounds {
  firstId: number;
  lastId: number;
  from: number;
  until: number;
}

export interface Plan {
  where: string;
  values: Bounds & Record<string, string | number>;
  /**
   * `FROM` and `WHERE` clauses for the matching rows `h`, found through the narrowest condition. Null unless fewer than
   * `most` hands pass that one. A sort keeps only a page, and has least to do if the rows come roughly in its direction.
   */
  fewMatches(most: number, direction?: 'ASC' | 'DESC'): string | null;
  /** A scan must look each hand up in another table, which is far slower than reading its index entry. */
  needsLookUps: boolean;
  /** The number of matches, where it is cheap to know. */
  total(): number | null;
}

/** Sorting `few` hands takes a moment, and sorting `many` still less than a million look-ups. Tests change both. */
export const PLANNING = { few: 20_000, many: 200_000 };

const MATCHING_KINDS = 'FROM kinds WHERE kind & @mask = @value AND hands > 0';
const IN_BOUNDS = 'BETWEEN @firstId AND @lastId';
const OF_KIND: Condition = {
  test: `h.kind & @mask = @value AND +h.id ${IN_BOUNDS}`,
  ids: `SELECT id FROM hands INDEXED BY hands_by_kind WHERE kind IN (SELECT kind ${MATCHING_KINDS}) AND id ${IN_BOUNDS}`,
  order: ['kind', 'id'],
};

const viaIndex = (column: string, test: string): Condition => ({
  test,
  ids: `SELECT id FROM hands h INDEXED BY hands_by_${column} WHERE ${test}`,
  order: [column, 'id'],
});
const viaTable = (table: string, test: string): Condition => ({
  test: `EXISTS (SELECT 1 FROM ${table} WHERE hand = h.id AND ${test})`,
  ids: `SELECT hand AS id FROM ${table} WHERE ${test} AND hand ${IN_BOUNDS}`,
  order: ['id'],
});
const IN_PERIOD = viaIndex('played_at', 'h.played_at >= @from AND h.played_at < @until');
const POT_REACHED = viaIndex('pot', 'h.pot >= @minPot');

/** By column: the part of its index in which a plan's matches lie. */
export const INDEX_RANGES: Partial<Record<string, string>> = { played_at: IN_PERIOD.test, pot: POT_REACHED.test };

/** SQLite's planner cannot see that a bit mask is selective, so the narrowest condition is chosen here by counting. */
export function planFor(db: Connection, filter: Narrowed): Plan {
  const { minPot = 0, player = '', tag = '', search = '' } = filter;
  const pattern = kindPattern(db, filter);
  const { hands, ...bounds } = boundsOf(db, pattern, filter);
  const values = { ...pattern, ...bounds, minPot: Math.round(minPot * 100), player, tag, search: searchable(search) };
  const others = conditionsOf(filter);
  const conditions = distinct([OF_KIND, IN_PERIOD, ...others]);
  const where = allOf(conditions);
  const count = (clauses: string, most = 0): number =>
    sql<number>(db, `SELECT count(*) ${clauses}`)
      .pluck()
      .get({ ...values, most }) ?? 0;

  const fewMatches: Plan['fewMatches'] = (most, direction = 'ASC') => {
    let narrowest = OF_KIND;
    let fewest = Math.min(hands, most);
    // A player's bounds leave fewer hands of the kind. It loses a tie, because its ids come in no useful order.
    for (const condition of player ? [...others, OF_KIND] : others) {
      const size = count(`FROM (${condition.ids} LIMIT @most)`, fewest);
      if (size < fewest) [narrowest, fewest] = [condition, size];
    }
    if (fewest >= most) return null;
    // Without a limit, SQLite would drop the subquery's order.
    const ids = `${narrowest.ids} ORDER BY ${narrowest.order.map((column) => `${column} ${direction}`).join()} LIMIT -1`;
    return `FROM (${ids}) c CROSS JOIN hands h ON h.id = c.id WHERE ${allOf(conditions.filter((each) => each !== narrowest))}`;
  };
  const total = (): number | null => {
    if (others.length === 0) return hands;
    const matches = fewMatches(PLANNING.few);
    return matches === null ? null : count(matches);
  };
  const needsLookUps = others.some((each) => each !== IN_PERIOD && each !== POT_REACHED);
  return { where, values, fewMatches, needsLookUps, total };
}

function allOf(conditions: Condition[]): string {
  return conditions.map(({ test }) => test).join(' AND ');
}

/** Those that the kind does not cover, the cheapest first. */
function conditionsOf({ from, until, minPot, player, starred, tag, search }: Narrowed): Condition[] {
  const conditions: Condition[] = [];
  if (from !== undefined || until !== undefined) conditions.push(IN_PERIOD);
  if (minPot) conditions.push(POT_REACHED);
  if (player) conditions.push(viaTable('seats', 'name = @player'));
  if (starred) conditions.push(viaTable('notes', 'starred = 1'));
  if (tag) conditions.push(viaTable('tags', 'tag = @tag'));
  if (search) conditions.push(viaTable('notes', 'instr(searchable, @search) > 0'));
  return conditions;
}

/** Hands come in runs of one room, game and company, so the bounds spare a scan most of the hands that cannot match. */
function boundsOf(db: Connection, pattern: KindPattern, filter: Narrowed): Bounds & { hands: number } {
  const { from = -Infinity, until = Infinity, player } = filter;
  const ofKinds = sql<Bounds & { hands: number }>(
    db,
    `SELECT sum(hands) AS hands, min(first_id) AS firstId, max(last_id) AS lastId,
       min(earliest) AS "from", max(latest) + 1 AS until ${MATCHING_KINDS}`,
  ).get(pattern);
  if (!ofKinds?.hands) return { hands: 0, firstId: 0, lastId: 0, from: 0, until: 0 };
  const seated = (end: 'min' | 'max'): number =>
    sql<number>(db, `SELECT ${end}(hand) FROM seats WHERE name = ?`).pluck().get(player) ?? 0;
  return {
    hands: ofKinds.hands,
    firstId: player ? Math.max(ofKinds.firstId, seated('min')) : ofKinds.firstId,
    lastId: player ? Math.min(ofKinds.lastId, seated('max')) : ofKinds.lastId,
    from: Math.max(ofKinds.from, from),
    until: Math.min(ofKinds.until, until),
  };
}
