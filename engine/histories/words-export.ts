import { GAMES } from '../games/games';
import { inLanguage, type Language, phrase, type Translated } from '../language';
import { sum } from '../lists';
import { LIMIT_NAMES } from '../words/games';
import type { Obstacle, Portability } from './phh/portability';

const CAUSES: Record<Exclude<Obstacle, 'rake'>, Translated> = {
  boards: { en: 'with more than one board', de: 'mit mehr als einem Board' },
  cap: { en: 'in which the betting reached a cap', de: 'mit erreichter Einsatzgrenze (Cap)' },
  'added-money': { en: 'with money that the room added to the pot', de: 'mit Geld, das der Anbieter in den Pot gab' },
  posts: { en: 'with an extra blind that PHH cannot express', de: 'mit einem Extra-Blind, den PHH nicht kennt' },
  rules: {
    en: 'played under a house rule, or against the usual rules',
    de: 'mit einer Hausregel oder einer Abweichung von den Regeln',
  },
};

const TEXT = {
  heading: phrase(
    (hands: string) => `Other PHH programs may refuse or misread ${hands}. Kicker reads them all.`,
    (hands) => `Andere PHH-Programme lesen ${hands} womöglich nicht oder falsch. Kicker liest alle.`,
  ),
  hands: phrase(
    (count: number) => (count === 1 ? '1 hand' : `${count.toLocaleString('en')} hands`),
    (count) => (count === 1 ? '1 Hand' : `${count.toLocaleString('de')} Hände`),
  ),
  ownCode: phrase(
    (hands: string, game: string) => `${hands} of ${game}, which has no standard PHH code`,
    (hands, game) => `${hands} ${game}: dafür gibt es keinen Standardcode`,
  ),
  rake: phrase(
    (hands: string) => `PHH has no field for rake, so other programs replay ${hands} without it.`,
    (hands) => `PHH hat kein Feld für den Rake. Andere Programme spielen ${hands} deshalb ohne ihn nach.`,
  ),
};

export interface PortabilityNote {
  heading: string;
  causes: string[];
}

/** Empty if every hand replays elsewhere as it does here. */
export function portabilityNotes({ ownCodes, obstacles }: Portability, language: Language): PortabilityNote[] {
  const text = inLanguage(TEXT, language);
  const causes = [
    ...ownCodes
      .toSorted((a, b) => b.count - a.count)
      .map(({ game, limit, count }) => {
        const name = `${GAMES[game].name} (${LIMIT_NAMES[limit][language]})`;
        return { count, line: text.ownCode(text.hands(count), name) };
      }),
    ...Object.entries(CAUSES).flatMap(([obstacle, cause]) => {
      const count = obstacles[obstacle as Obstacle];
      return count ? { count, line: `${text.hands(count)} ${cause[language]}` } : [];
    }),
  ];
  const total = sum(causes.map(({ count }) => count));
  return [
    ...(total > 0 ? [{ heading: text.heading(text.hands(total)), causes: causes.map(({ line }) => line) }] : []),
    ...(obstacles.rake ? [{ heading: text.rake(text.hands(obstacles.rake)), causes: [] }] : []),
  ];
}
