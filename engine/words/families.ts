import { FAMILIES, type Family } from '../games/definition';
import { type GameId, GAMES } from '../games/games';
import type { Translated } from '../language';

export const FAMILY_NAMES: Record<Family, Translated> = {
  holdem: { en: 'Hold’em games', de: 'Hold’em-Spiele' },
  omaha: { en: 'Omaha games', de: 'Omaha-Spiele' },
  stud: { en: 'Stud games', de: 'Stud-Spiele' },
  draw: { en: 'Draw games', de: 'Draw-Spiele' },
};

/** A family with none of these games is left out. */
export function byFamily(ids: readonly GameId[]): { family: Family; games: GameId[] }[] {
  return FAMILIES.map((family) => ({ family, games: ids.filter((id) => GAMES[id].family === family) })).filter(
    ({ games }) => games.length > 0,
  );
}
