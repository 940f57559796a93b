import { type Connection, sql } from './database';

export interface HeroChoice {
  id: number;
  player: number | null;
  everywhere: boolean;
}

export function setHero(db: Connection, { id, player }: HeroChoice): number {
  const query = `UPDATE records SET record = json_set(record, '$.info.hero', CAST(? AS INTEGER)) WHERE hand = ?`;
  return sql(db, query).run(player, id).changes;
}
