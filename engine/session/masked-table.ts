import type { Language } from '../language';
import { maskedName } from '../review/words/library';
import type { Practice } from './practice';
import { FRONT_SEAT } from './seating';
import { HOUSE_NAMES } from './session';

/**
 * A table that took its players from another hand, with numbers for their names. The numbers are those of that hand's
 * review, and stay with the seats while the button moves.
 */
export function withMaskedGuests(practice: Practice, language: Language): Practice {
  const { chairs, record, firstGuestSeat } = practice;
  if (firstGuestSeat === undefined && chairs.every(({ name }) => HOUSE_NAMES.includes(name))) return practice;
  const masked = <Seated extends { seat: number }>(seated: Seated): Seated => ({
    ...seated,
    name: maskedName((seated.seat - (firstGuestSeat ?? FRONT_SEAT) + chairs.length) % chairs.length, language),
  });
  const setup = { ...record.setup, players: record.setup.players.map(masked) };
  return { ...practice, chairs: chairs.map(masked), record: { ...record, setup } };
}
