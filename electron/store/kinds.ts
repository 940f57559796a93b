import type { Limit } from '#engine/games/definition';
import type { GameId } from '#engine/games/games';
import type { Category } from '#engine/ranking/categories';
import type { Digest } from '#engine/review/digest';
import type { RESULTS } from '../contract/hand-list';
import { type Connection, sql } from './database';

/**
 * All that has few values about a hand, by name. A million hands share a few thousand kinds, so a filter on these is
 * answered in that small table.
 */
export interface Kind {
  game: GameId;
  limit: Limit;
  source: string;
  finalHand: Category | '';
  result: (typeof RESULTS)[number] | '';
  /** A sorted JSON array. */
  teaches: string;
}

export const KIND_COLUMNS = {
  game: 'game',
  limit: 'betting_limit',
  source: 'source',
  finalHand: 'final_hand',
  result: 'result',
} as const;
export type Facet = keyof typeof KIND_COLUMNS;

export function kindOf({ info, game, limit, finalHand, net, teaches }: Digest): Kind {
  const result = net === null ? '' : net > 0 ? 'won' : net < 0 ? 'lost' : 'even';
  const { source } = info;
  return { game, limit, source, finalHand: finalHand ?? '', result, teaches: JSON.stringify(teaches.toSorted()) };
}

const COLUMNS = '(game, betting_limit, source, final_hand, result, teaches)';
const VALUES = '(@game, @limit, @source, @finalHand, @result, @teaches)';

/** A kind that is new is added. */
export function kindId(db: Connection, kind: Kind): number {
  const known = sql<number>(db, `SELECT id FROM kinds WHERE ${COLUMNS} = ${VALUES}`).pluck().get(kind);
  return known ?? Number(sql(db, `INSERT INTO kinds ${COLUMNS} VALUES ${VALUES}`).run(kind).lastInsertRowid);
}

export function allSources(db: Connection): string[] {
  const query = `SELECT DISTINCT source FROM kinds
    WHERE EXISTS (SELECT 1 FROM hands h WHERE kind = kinds.id AND h.id NOT IN (SELECT hand FROM bin)) ORDER BY source`;
  return sql<string>(db, query).pluck().all();
}
