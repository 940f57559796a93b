import { CATALOGUE } from './catalogue';
import type { GameDefinition } from './definition';
import type { HouseRule, HouseRules } from './house-rules';

export type GameId = (typeof CATALOGUE)[number]['id'];
export type Game = GameDefinition<GameId>;

export const GAME_IDS: GameId[] = CATALOGUE.map(({ id }) => id);

/** Each game under the default house rules. */
export const GAMES = Object.fromEntries(CATALOGUE.map((game) => [game.id, game])) as Record<GameId, Game>;

/** The game as this house plays it. Whatever ranks hands or posts blinds starts here, not from `GAMES`. */
export function gameOf({ game, house }: { game: GameId; house: HouseRules }): Game {
  const { variations } = GAMES[game];
  if (!variations) return GAMES[game];
  return variations
    .filter(({ under }) => Object.entries(under).every(([rule, choice]) => house[rule as HouseRule] === choice))
    .reduce((varied, { changes }) => ({ ...varied, ...changes }), GAMES[game]);
}
