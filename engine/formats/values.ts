import type { Card } from '../cards/card';
import { parseCards } from '../cards/notation';
import type { Chips } from '../games/stakes';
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
