import { FIRST_GAMES } from '#engine/games/catalogue';
import { GAME_IDS, type GameId } from '#engine/games/games';

export const FIRST_IDS: GameId[] = FIRST_GAMES.map(({ id }) => id);
export const FURTHER_IDS = GAME_IDS.filter((id) => !FIRST_IDS.includes(id));
