import type { Translated } from '../language';

export const SCREENS = ['play', 'learn', 'drills', 'hands', 'referee', 'rules'] as const;
export type Screen = (typeof SCREENS)[number];

export const SCREEN_NAMES: Record<Screen, Translated> = {
  play: { en: 'Play', de: 'Spielen' },
  learn: { en: 'Learn', de: 'Lernen' },
  drills: { en: 'Drills', de: 'Üben' },
  hands: { en: 'Hands', de: 'Hände' },
  referee: { en: 'Referee', de: 'Schiedsrichter' },
  rules: { en: 'Rules', de: 'Regeln' },
};
