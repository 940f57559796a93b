import { z } from 'zod';
import type { Annotation } from '#engine/formats/csv';
import { type Digest, digestOf } from '#engine/library/digest';
import { type Connection, sql } from './database';
import { fromCandidates, type HandFilter, handFilter, type Narrowed, planFor } from './filter';
import { loadHand, replayStored } from './hands';
import { type Facet, facetValues } from './kinds';
import { loadAnnotation } from './notes';

const COLUMN_ORDERS = { date: 'played_at', result: 'net', pot: 'pot', player: 'player' } as const;
const FACET_ORDERS = ['game', 'limit', 'source', 'finalHand'] as const satisfies Facet[];
export const PAGE_SIZE = 60;

/** The last row of a page: its group (for orders by game and the like), its sort key and its id. */
const cursor = z.object({ group: z.int().min(0), key: z.union([z.number(), z.string()]), id: z.int() });
export const pageRequest = z.object({
  filter: handFilter,
  order: z.enum([...(Object.keys(COLUMN_ORDERS) as (keyof typeof COLUMN_ORDERS)[]), ...FACET_ORDERS]),
  descending: z.boolean(),
  after: cursor.nullable(),
});

type Cursor = z.infer<typeof cursor>;
export type PageRequest = z.infer<typeof pageRequest>;
export type HandRow = Digest & Annotation & { id: number };

export interface HandPage {
  rows: HandRow[];
  next: Cursor | null;
  total: number | null;
}

export function handRow(db: Connection, id: number): HandRow | null {
  const hand = loadHand(db, id);
  return hand && { id, ...digestOf(hand.record, replayStored(hand.record)), ...loadAnnotation(db, id) };
}

export function listHands(db: Connection, request: PageRequest): HandPage {
  const found: Cursor[] = [];
  const { filter, order, descending, after } = request;
  const column = order in COLUMN_ORDERS ? COLUMN_ORDERS[order as keyof typeof COLUMN_ORDERS] : null;
  for (const [group, narrowed] of groupsOf(db, request).entries()) {
    if (group < (after?.group ?? 0) || found.length > PAGE_SIZE) continue;
    const from = after?.group === group ? after : null;
    const rows = findRows(
      db,
      narrowed,
      column ?? 'played_at',
      column ? descending : true,
      from,
      PAGE_SIZE + 1 - found.length,
    );
    found.push(...rows.map((row) => ({ ...row, group })));
  }
  const page = found.slice(0, PAGE_SIZE);
  const more = found.length > PAGE_SIZE;
  return {
    rows: page.flatMap(({ id }) => handRow(db, id) ?? []),
    next: more ? (page.at(-1) ?? null) : null,
    total: more || after ? planFor(db, filter).total() : page.length,
  };
}

/** An order by game, limit, source or final hand goes through that facet's values, each with its newest hands first. */
function groupsOf(db: Connection, { filter, order, descending }: PageRequest): Narrowed[] {
  const facet = FACET_ORDERS.find((each) => each === order);
  if (!facet || filter[facet] !== undefined) return [filter];
  const values = [null, ...facetValues(db, facet)];
  return (descending ? values.reverse() : values).map((value) => ({ ...filter, [facet]: value }));
}

function findRows(
  db: Connection,
  filter: Narrowed,
  column: string,
  descending: boolean,
  after: Cursor | null,
  limit: number,
): Omit<Cursor, 'group'>[] {
  const { where, values, candidates } = planFor(db, filter);
  const source = candidates ? fromCandidates(candidates) : `hands h INDEXED BY hands_by_${column}`;
  const direction = descending ? 'DESC' : 'ASC';
  const beyond = after ? `AND (h.${column}, h.id) ${descending ? '<' : '>'} (@key, @id)` : '';
  // SQLite starts a scan from only one bound on each side, so the period has to begin at the cursor too.
  if (after && column === 'played_at') {
    if (descending) values.until = Math.min(values.until, Number(after.key) + 1);
    else values.from = Math.max(values.from, Number(after.key));
  }
  const query = `SELECT h.${column} AS key, h.id FROM ${source} WHERE ${where} ${beyond}
    ORDER BY h.${column} ${direction}, h.id ${direction} LIMIT @limit`;
  return sql<Omit<Cursor, 'group'>>(db, query).all({ ...values, key: after?.key, id: after?.id, limit });
}

/** Some hands by their ids, or all that a filter matches. */
export const selection = z.union([z.object({ ids: z.array(z.int().positive()) }), z.object({ filter: handFilter })]);
export type Selection = { ids: number[] } | { filter: HandFilter };

/** In the order in which the hands were added. */
export function selectedIds(db: Connection, chosen: Selection): number[] {
  if ('ids' in chosen) return chosen.ids.toSorted((a, b) => a - b);
  const { where, values, candidates } = planFor(db, chosen.filter);
  const source = candidates ? fromCandidates(candidates) : 'hands h NOT INDEXED';
  return sql<number>(db, `SELECT h.id FROM ${source} WHERE ${where} ORDER BY h.id`).pluck().all(values);
}

const SUGGESTIONS = 12;

/** Steps from name to name through the index, so that a player with a million hands costs no more than any other. */
export function playersStartingWith(db: Connection, start: string): string[] {
  const names: string[] = [];
  const next = (operator: string, name: string): string | undefined =>
    sql<string>(db, `SELECT name FROM seats WHERE name ${operator} ? ORDER BY name LIMIT 1`).pluck().get(name);
  for (let name = next('>=', start); name?.toLowerCase().startsWith(start.toLowerCase()); name = next('>', name)) {
    if (names.push(name) === SUGGESTIONS) break;
  }
  return names;
}
