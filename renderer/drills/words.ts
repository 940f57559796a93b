import { phrase } from '#engine/language';

export const DRILL_WORDS = {
  today: { en: 'Today’s practice', de: 'Heutige Übung' },
  all: { en: 'All drills', de: 'Alle Übungen' },
  resume: { en: 'Continue', de: 'Fortsetzen' },
  score: phrase(
    (right: number, asked: number) => `${right} of ${asked} right`,
    (right, asked) => `${right} von ${asked} richtig`,
  ),
  more: phrase(
    (count: number) => `${count} more to go`,
    (count) => `noch ${count}`,
  ),
  due: phrase(
    (count: number) => `${count === 1 ? 'One rule is' : `${count} rules are`} up today.`,
    (count) => `Heute ${count === 1 ? 'steht eine Regel' : `stehen ${count} Regeln`} an.`,
  ),
  tomorrow: phrase(
    (count: number) => `${count === 1 ? 'One rule comes' : `${count} rules come`} back tomorrow`,
    (count) => `Morgen ${count === 1 ? 'kommt eine Regel' : `kommen ${count} Regeln`} wieder`,
  ),
};
