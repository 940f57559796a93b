import type { Script } from './scene';

/** Stakes that many scenes are played at. */
export const STUD_AT_3_6 = { game: 'stud', bet: 3, ante: 0.3, bringIn: 1 } satisfies Partial<Script>;
export const POT_LIMIT_OMAHA = { game: 'omaha', limit: 'pot-limit', bet: 2 } satisfies Partial<Script>;
export const RAZZ_AT_3_6 = { ...STUD_AT_3_6, game: 'razz' } satisfies Partial<Script>;

/** The learner against Bea, who has the button if there is one. */
export const AGAINST_BEA = { bet: 2, stacks: [100, 100], hero: 0 } satisfies Partial<Script>;
