import type { Limit } from './definition';
import type { GameId } from './games';

export interface GameAtLimit {
  game: GameId;
  limit: Limit;
}

export const ROTATION_IDS = ['horse', 'eight-game'] as const;
export type RotationId = (typeof ROTATION_IDS)[number];

const HORSE = (['holdem', 'omaha8', 'razz', 'stud', 'stud8'] as const).map((game): GameAtLimit => ({
  game,
  limit: 'fixed-limit',
}));

/** The well-known mixed games, by `mixed.order` and `mixed.change`. */
export const ROTATIONS: Record<RotationId, { name: string; games: GameAtLimit[]; handsPerGame: number }> = {
  horse: { name: 'H.O.R.S.E.', games: HORSE, handsPerGame: 8 },
  'eight-game': {
    name: '8-Game',
    games: [
      { game: 'triple27', limit: 'fixed-limit' },
      ...HORSE,
      { game: 'holdem', limit: 'no-limit' },
      { game: 'omaha', limit: 'pot-limit' },
    ],
    handsPerGame: 6,
  },
};

/** What a rotation of one's own starts from. */
export const FIRST_OWN_ROTATION: GameAtLimit[] = [
  { game: 'holdem', limit: 'no-limit' },
  { game: 'omaha', limit: 'pot-limit' },
];
