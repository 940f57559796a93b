import { z } from 'zod';
import type { Annotation } from '#engine/formats/csv';
import { type Digest, digestOf } from '#engine/library/digest';
import { type Connection, sql } from './database';
import { handFilter, planFor, PLANNING } from './filter';
import { loadHand, replayStored } from './hands';
import { type Facet, facetCode, facetValues } from './kinds';
import { loadAnnotation } from './notes';
import { type Cursor, findRows, type Search } from './paging';

const COLUMN_ORDERS = { date: 'played_at', result: 'net', pot: 'pot', player: 'player' } as const;
const FACET_ORDERS = ['game', 'limit', 'source', 'finalHand'] as const satisfies Facet[];
export const PAGE_SIZE = 60;

const cursor = z.object({ group: z.int().min(0), key: z.union([z.number(), z.string()]), id: z.int() });
export const pageRequest = z.object({
  filter: handFilter,
  order: z.enum([...(Object.keys(COLUMN_ORDERS) as (keyof typeof COLUMN_ORDERS)[]), ...FACET_ORDERS]),
  descending: z.boolean(),
  /** The last row of the page before. */
  after: cursor.nullable(),
});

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
  const { filter, after } = request;
  const found = findRows(db, searchFor(db, request));
  const page = found.slice(0, PAGE_SIZE);
  const more = found.length > PAGE_SIZE;
  return {
    rows: page.flatMap(({ id }) => handRow(db, id) ?? []),
    next: more ? (page.at(-1) ?? null) : null,
    total: more || after ? planFor(db, filter).total() : page.length,
  };
}

/** An order by game, limit, source or final hand goes through that facet's values, each with its newest hands first. */
function searchFor(db: Connection, { filter, order, descending, after }: PageRequest): Search {
  const whole = { filter, after, limit: PAGE_SIZE + 1, groups: [filter], group: '0' };
  if (isColumnOrder(order)) return { ...whole, column: COLUMN_ORDERS[order], descending };
  const newestFirst = { ...whole, column: 'played_at', descending: true };
  if (filter[order] !== undefined) return newestFirst;
  const groups = [null, ...facetValues(db, order)].map((value) => ({ ...filter, [order]: value }));
  return descending
    ? { ...newestFirst, groups: groups.toReversed(), group: `${groups.length - 1} - ${facetCode(order)}` }
    : { ...newestFirst, groups, group: facetCode(order) };
}

function isColumnOrder(order: string): order is keyof typeof COLUMN_ORDERS {
  return order in COLUMN_ORDERS;
}

const ids = z.array(z.int().positive());
/** Some hands by their ids, or all that a filter matches, `except` some. */
export const selection = z.union([z.object({ ids }), z.object({ filter: handFilter, except: ids.optional() })]);
export type Selection = z.infer<typeof selection>;

/** In the order in which the hands were added. */
export function selectedIds(db: Connection, chosen: Selection): number[] {
  if ('ids' in chosen) return chosen.ids.toSorted((a, b) => a - b);
  const { where, values, fewMatches } = planFor(db, chosen.filter);
  const matches = fewMatches(PLANNING.few) ?? `FROM hands h NOT INDEXED WHERE ${where}`;
  const matching = sql<number>(db, `SELECT h.id ${matches} ORDER BY h.id`).pluck().all(values);
  const spared = new Set(chosen.except);
  return matching.filter((id) => !spared.has(id));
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
