import type { HandInfo, HandMark } from '../hand/record';
import type { Teaching } from '../library/teachings';
import type { Language, Translated } from './language';

export const TEACHING_NAMES: Record<Teaching, Translated> = {
  kicker: { en: 'Decided by a kicker', de: 'Kicker entscheidet' },
  split: { en: 'Split pot', de: 'Geteilter Pot' },
  'board-plays': { en: 'Board played', de: 'Board spielt' },
  'side-pot': { en: 'Side pot', de: 'Side Pot' },
  quartered: { en: 'Quartered', de: 'Geviertelt' },
  'no-low': { en: 'No low', de: 'Kein Low' },
  'odd-chip': { en: 'Odd chip', de: 'Ungerader Chip' },
  'open-pair': { en: 'Open pair', de: 'Offenes Paar' },
};

export const MARK_NAMES: Record<HandMark, Translated> = {
  'taken-back': { en: 'taken back', de: 'zurückgenommen' },
  'open-cards': { en: 'open cards', de: 'offene Karten' },
  'played-on': { en: 'played on', de: 'weitergespielt' },
};

const SOURCE_NAMES = new Map([
  ['pokerstars', 'PokerStars'],
  ['ggpoker', 'GGPoker'],
  ['phh', 'PHH'],
  ['ohh', 'Open Hand History'],
]);

export function sourceName(source: string, language: Language): string {
  return source === 'practice' ? { en: 'Practice', de: 'Übung' }[language] : (SOURCE_NAMES.get(source) ?? source);
}

/** A universal time is shown in the local zone; a file's own wall-clock time is shown as it stands. */
export function playedAtName({ playedAt }: Pick<HandInfo, 'playedAt'>, locale: string): string {
  const date = new Date(playedAt?.length === 10 ? `${playedAt}T00:00:00` : (playedAt ?? NaN));
  if (Number.isNaN(date.getTime())) return '';
  return date.toLocaleString(locale, { dateStyle: 'medium', timeStyle: playedAt?.includes('T') ? 'short' : undefined });
}

export function maskedName(player: number, language: Language): string {
  return `${{ en: 'Player', de: 'Spieler' }[language]} ${player + 1}`;
}
