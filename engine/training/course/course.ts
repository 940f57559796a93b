import type { Chapter } from '../lesson';
import { DRAW } from './draw';
import { HAND_LESSONS } from './hands';
import { HOLDEM } from './holdem';
import { LIMIT_LESSONS } from './limits';
import { OMAHA } from './omaha';
import { OMAHA_HI_LO } from './omaha-hi-lo';
import { POT_LESSONS } from './pots';
import { STUD_HI_LO } from './stud-hi-lo';
import { LATER_STREET_LESSONS } from './stud-later-streets';
import { THIRD_STREET_LESSONS } from './stud-third-street';
import { TURN_LESSONS } from './turns';

/** In the order of learning: a lesson uses only terms that it or an earlier one explains. */
export const COURSE: Chapter[] = [
  { title: { en: 'Basics', de: 'Grundlagen' }, lessons: [...HAND_LESSONS, ...TURN_LESSONS] },
  { title: { en: 'Betting', de: 'Setzen' }, lessons: [...LIMIT_LESSONS, ...POT_LESSONS] },
  HOLDEM,
  OMAHA,
  OMAHA_HI_LO,
  DRAW,
  {
    title: { en: 'Seven-Card Stud', de: 'Seven-Card Stud' },
    lessons: [...THIRD_STREET_LESSONS, ...LATER_STREET_LESSONS],
  },
  STUD_HI_LO,
];
