import { distinct } from '#engine/lists';
import { type Connection, sql } from './database';
import { INDEX_RANGES, type Narrowed, type Plan, planFor, PLANNING } from './filter';

/** A row's place in a list: its group (for orders by game and the like), its sort key and its id. */
export interface Cursor {
  group: number;
  key: number | string;
  id: number;
}

/** A list goes through its groups one after the other, and each of them by `column`. */
export interface Search {
  filter: Narrowed;
  groups: Narrowed[];
  /** SQL for the index of the group of a row `h`. */
  group: string;
  column: string;
  descending: boolean;
  after: Cursor | null;
  limit: number;
}

const NO_LIMIT = -1;

/**
 * Scanning an index in order is quick while matches are frequent, and sorting is quick while candidates are few. How
 * conditions combine cannot be known beforehand, so a scan with look-ups that finds too little at first gives way to a
 * larger sort.
 */
export function findRows(db: Connection, search: Search): Cursor[] {
  const plan = planFor(db, search.filter);
  return (
    sortCandidates(db, plan, search, PLANNING.few) ??
    scanGroups(db, search, PLANNING.few) ??
    (plan.needsLookUps ? sortCandidates(db, plan, search, PLANNING.many) : null) ??
    scanGroups(db, search, NO_LIMIT) ??
    []
  );
}

/** Null if there are `most` candidates or more. */
function sortCandidates(db: Connection, plan: Plan, search: Search, most: number): Cursor[] | null {
  const { group, column, after, limit } = search;
  const matches = plan.fewMatches(most, directionOf(search));
  if (matches === null) return null;
  const later = after ? `AND (${group} > @group OR (${group} = @group AND ${beyondCursor(search)}))` : '';
  const query = `SELECT ${group} AS "group", h.${column} AS key, h.id ${matches} ${later}
    ORDER BY "group", ${ordering(search)} LIMIT @limit`;
  return sql<Cursor>(db, query).all({ ...plan.values, ...after, limit });
}

/** Null if the first `reach` entries of an index did not fill the page. */
function scanGroups(db: Connection, search: Search, reach: number): Cursor[] | null {
  const { groups, after, limit } = search;
  const found: Cursor[] = [];
  for (const [group, filter] of groups.entries()) {
    if (group < (after?.group ?? 0)) continue;
    const plan = planFor(db, filter);
    const rest = { ...search, after: after?.group === group ? after : null, limit: limit - found.length };
    const sorted = groups.length > 1 ? sortCandidates(db, plan, rest, PLANNING.few) : null;
    found.push(...(sorted ?? scanIndex(db, plan, rest, reach)));
    if (found.length === limit) break;
    if (!sorted && reach !== NO_LIMIT) return null;
  }
  return found;
}

function scanIndex(db: Connection, { where, values }: Plan, search: Search, reach: number): Cursor[] {
  const { group, column, descending, after, limit } = search;
  let { from, until } = values;
  // SQLite starts a scan from only one bound on each side, so the period has to begin at the cursor too.
  if (after && column === 'played_at') {
    if (descending) until = Math.min(until, Number(after.key) + 1);
    else from = Math.max(from, Number(after.key));
  }
  const range = `${after ? beyondCursor(search) : 'true'} AND ${INDEX_RANGES[column] ?? 'true'}`;
  const entries = `hands h INDEXED BY hands_by_${column} WHERE ${range}`;
  const columns = distinct([column, 'id', 'kind', 'played_at', 'pot']).join();
  const matches =
    reach === NO_LIMIT
      ? `${entries} AND ${where}`
      : `(SELECT ${columns} FROM ${entries} ORDER BY ${ordering(search)} LIMIT @reach) h WHERE ${where}`;
  const query = `SELECT ${group} AS "group", h.${column} AS key, h.id FROM ${matches}
    ORDER BY ${ordering(search)} LIMIT @limit`;
  return sql<Cursor>(db, query).all({ ...values, ...after, from, until, reach, limit });
}

function beyondCursor({ column, descending }: Search): string {
  return `(h.${column}, h.id) ${descending ? '<' : '>'} (@key, @id)`;
}

function ordering(search: Search): string {
  return `h.${search.column} ${directionOf(search)}, h.id ${directionOf(search)}`;
}

function directionOf({ descending }: Search): 'ASC' | 'DESC' {
  return descending ? 'DESC' : 'ASC';
}
