import { GAME_IDS, type GameId } from '#engine/games/games';
import type { Conduct } from '#engine/library/digest';
import { type Connection, sql } from './database';
import { CONDUCT_BITS, DELETED, gameOfKind } from './kinds';

interface ResultPoint {
  hands: number;
  /** Seconds since 1970. */
  playedAt: number;
  net: number;
}

/** The hero's hands of one game in one currency. Different currencies, and chips, are never added together. */
export interface Statistics extends Record<keyof Conduct, number> {
  game: GameId;
  currency: string | null;
  hands: number;
  /** In the currency. */
  net: number;
  netBigBlinds: number;
  /** The running result, thinned to a few hundred points. */
  curve: ResultPoint[];
}

type Row = [kind: number, currency: string, playedAt: number, net: number, netMoney: number, conduct: number];

const CURVE_POINTS = 400;

export function statistics(db: Connection): Statistics[] {
  const query = `SELECT kind, currency, played_at, net, net_money, conduct FROM hands NOT INDEXED
    WHERE conduct IS NOT NULL AND kind < ${DELETED} ORDER BY played_at, id`;
  const tallies = new Map<string, Tally>();
  for (const row of sql<Row>(db, query).raw().iterate()) {
    const game = gameOfKind(row[0]) ?? 'holdem';
    const key = `${game} ${row[1]}`;
    const tally = tallies.get(key) ?? new Tally(game, row[1] || null);
    tallies.set(key, tally);
    tally.add(row);
  }
  return [...tallies.values()]
    .map((tally) => tally.result())
    .sort((a, b) => GAME_IDS.indexOf(a.game) - GAME_IDS.indexOf(b.game));
}

class Tally {
  private readonly byConduct = new Map<number, number>();
  private curve: ResultPoint[] = [];
  private last: ResultPoint = { hands: 0, playedAt: 0, net: 0 };
  private every = 1;
  private thousandths = 0;
  private hundredthsOfBlinds = 0;

  constructor(
    private readonly game: GameId,
    private readonly currency: string | null,
  ) {}

  add([, , playedAt, net, netMoney, conduct]: Row): void {
    this.thousandths += netMoney;
    this.hundredthsOfBlinds += net;
    this.byConduct.set(conduct, (this.byConduct.get(conduct) ?? 0) + 1);
    if (this.last.hands % this.every === 0) this.curve.push({ ...this.last, playedAt: this.last.playedAt || playedAt });
    if (this.curve.length > CURVE_POINTS) {
      this.every *= 2;
      this.curve = this.curve.filter(({ hands }) => hands % this.every === 0);
    }
    this.last = { hands: this.last.hands + 1, playedAt, net: this.thousandths / 1000 };
  }

  result(): Statistics {
    const count = (name: keyof Conduct): number =>
      [...this.byConduct].reduce((total, [bits, hands]) => (bits & CONDUCT_BITS[name] ? total + hands : total), 0);
    const { game, currency, last } = this;
    return {
      game,
      currency,
      hands: last.hands,
      net: last.net,
      netBigBlinds: this.hundredthsOfBlinds / 100,
      entered: count('entered'),
      raised: count('raised'),
      reachedShowdown: count('reachedShowdown'),
      wonShowdown: count('wonShowdown'),
      curve: [...this.curve, last],
    };
  }
}
