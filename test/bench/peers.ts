import { createRequire } from 'node:module';

/* The npm packages that the engine is compared with. They are CommonJS, and come with few usable types. */
const require = createRequire(import.meta.url);

type Seven = (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => number;

interface OddsTable {
  addPlayer(hand: string[]): OddsTable;
  exhaustive(): OddsTable;
  calculate(): { getIterations(): number; getPlayers(): { getWins(): number }[] };
}

/** The function behind phe's public calls, which is over twice as fast as they are. It numbers cards as we do. */
export const pheSeven = (): Seven => require('phe/lib/evaluator7') as Seven;

export const oddsTables = (): Record<'TexasHoldem' | 'Omaha', new () => OddsTable> =>
  require('poker-odds-calc') as ReturnType<typeof oddsTables>;
