import type { Limit } from '../../games/definition';
import { GAME_IDS, type GameId, GAMES } from '../../games/games';

const LIMIT_CODES: Record<Limit, string> = { 'fixed-limit': 'F', 'pot-limit': 'P', 'no-limit': 'N' };

export const OTHER_VARIANTS = new Map([
  ['NS', 'Short Deck Hold’em'],
  ['FR', 'Razz'],
  ['N2L1D', '2-7 Single Draw'],
  ['F2L3D', '2-7 Triple Draw'],
  ['FB', 'Badugi'],
]);

export function variantCode(game: GameId, limit: Limit): string {
  return LIMIT_CODES[limit] + GAMES[game].codes.phh;
}

export const VARIANTS = new Map(
  GAME_IDS.flatMap((game) => GAMES[game].limits.map((limit) => [variantCode(game, limit), { game, limit }] as const)),
);
