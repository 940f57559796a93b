import type { Card } from '../cards/card';
import { parseCards } from '../cards/notation';
import type { Chips } from '../games/stakes';
import type { Action } from '../hand/record';
import { READ_FAULTS } from '../words/read-faults';
import { ReadError } from './format';

/** Leaves room to add up a full table's stacks without losing a chip. */
const MAX_CHIPS = 1e14;

/** An amount in chips. It is a fraction where the amount is no multiple of the unit. */
export function inChips(amount: number, unit: number): number {
  const chips = amount / unit;
  return Math.abs(chips - Math.round(chips)) < 1e-6 + Math.abs(chips) * 1e-15 ? Math.round(chips) : chips;
}

export function wholeChips(amount: number, unit: number, line?: number): Chips {
  const chips = inChips(amount, unit);
  if (!Number.isInteger(chips) || Math.abs(chips) > MAX_CHIPS)
    throw new ReadError(READ_FAULTS.notWholeChips(amount, unit), line);
  return chips;
}

/** `line` is asked only if a card is bad. */
export function readCards(text: string, line: () => number): Card[] {
  const parsed = parseCards(text);
  if (!parsed.ok) throw new ReadError(READ_FAULTS.badCard(parsed.badCard), line());
  return parsed.cards;
}

/** `YYYY-MM-DDTHH:MM:SS` from its six numbers, if there is such a time. */
export function timeOf(parts: readonly (string | undefined)[]): string | undefined {
  const [year, month, day, hour, minute, second] = parts.map((part) => (part ?? '').padStart(2, '0'));
  const time = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  return Number.isNaN(Date.parse(`${time}Z`)) ? undefined : time;
}

const BETTING = new Set(['fold', 'check', 'call', 'check-or-call', 'bet', 'raise', 'bring-in']);

export function isBetting({ type }: { type: string }): boolean {
  return BETTING.has(type);
}

/** Further boards follow the first one and any betting on it. */
export function placeOfReruns(actions: readonly Action[]): number {
  return actions.findLastIndex((action) => action.type === 'board' || isBetting(action)) + 1;
}
