import type { DrillId, Level, Skill } from './skills';
import type { Translated } from '../language';
import { RULEBOOK } from '../words/rulebook/rulebook';

export function skillName(skill: Skill): Translated {
  if (skill === 'odds.outs') return { en: 'Counting outs', de: 'Outs zählen' };
  return skill === 'odds.price' ? { en: 'The price of a call', de: 'Der Preis fürs Mitgehen' } : RULEBOOK[skill].title;
}

export const LEVEL_NAMES: Record<Level, Translated> = {
  1: { en: 'Easy', de: 'Leicht' },
  2: { en: 'Medium', de: 'Mittel' },
  3: { en: 'Hard', de: 'Schwer' },
};

export const DRILL_NAMES: Record<DrillId, Translated> = {
  'who-wins': { en: 'Who wins?', de: 'Wer gewinnt?' },
  'best-five': { en: 'Pick the best five', de: 'Die besten fünf' },
  'deciding-card': { en: 'Which card decides?', de: 'Welche Karte entscheidet?' },
  'omaha-five': { en: 'Omaha’s two plus three', de: 'Omaha: zwei plus drei' },
  'read-low': { en: 'Read the low', de: 'Das Low lesen' },
  'bring-in': { en: 'Who brings in?', de: 'Wer zahlt das Bring-in?' },
  'first-to-act': { en: 'Who acts first?', de: 'Wer beginnt?' },
  allowed: { en: 'What is allowed?', de: 'Was ist erlaubt?' },
  'smallest-raise': { en: 'The smallest raise', de: 'Die Mindesterhöhung' },
  'pot-limit': { en: 'The pot-limit maximum', de: 'Das Pot-Limit-Maximum' },
  'stud-sizes': { en: 'Stud bet sizes', de: 'Einsätze beim Stud' },
  'side-pots': { en: 'Build the side pots', de: 'Side Pots bilden' },
  'hi-lo-split': { en: 'Divide a Hi-Lo pot', de: 'Einen Hi-Lo-Pot teilen' },
  outs: { en: 'Count the outs', de: 'Outs zählen' },
  'call-or-fold': { en: 'Call or fold?', de: 'Mitgehen oder passen?' },
  'dealer-mistake': { en: 'Spot the dealer’s mistake', de: 'Der Fehler des Dealers' },
};

export const DRILL_GROUPS: { title: Translated; drills: DrillId[] }[] = [
  {
    title: { en: 'Reading hands', de: 'Blätter lesen' },
    drills: ['who-wins', 'best-five', 'deciding-card', 'omaha-five', 'read-low'],
  },
  {
    title: { en: 'Turns and bets', de: 'Reihenfolge und Einsätze' },
    drills: ['bring-in', 'first-to-act', 'allowed', 'smallest-raise', 'pot-limit', 'stud-sizes'],
  },
  {
    title: { en: 'Pots and odds', de: 'Pots und Chancen' },
    drills: ['side-pots', 'hi-lo-split', 'outs', 'call-or-fold', 'dealer-mistake'],
  },
];
