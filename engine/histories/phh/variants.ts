import type { Limit } from '../../games/definition';
import { GAME_IDS, type GameId, GAMES } from '../../games/games';

const LIMIT_CODES: Record<Limit, string> = { 'fixed-limit': 'F', 'pot-limit': 'P', 'no-limit': 'N' };

export function variantCode(game: GameId, limit: Limit): string {
  return LIMIT_CODES[limit] + GAMES[game].codes.phh;
}

export function isStandardVariant({ game, limit }: { game: GameId; limit: Limit }): boolean {
  return GAMES[game].codes.standardLimits.includes(limit);
}

export const VARIANTS = new Map(
  GAME_IDS.flatMap((game) => GAMES[game].limits.map((limit) => [variantCode(game, limit), { game, limit }] as const)),
);
