import { mainRanking } from '#engine/games/definition';
import { type GameId, GAMES } from '#engine/games/games';
import { type Category, HIGH_CATEGORIES } from '#engine/ranking/categories';

/** The kinds of hand to filter by: those of the chosen game, and the familiar nine without one. */
export function finalHandsOf(game: GameId | undefined): readonly Category[] {
  if (!game) return HIGH_CATEGORIES;
  const { side, categories } = mainRanking(GAMES[game]);
  // Either way the list starts with the hands that have no pair.
  return side === 'low' ? categories.toReversed() : categories;
}
