import { AMOUNT } from './money';

const MARGIN = /^[\s>]*/;
const STACK = new RegExp(String.raw`^ \( ?${AMOUNT}(?: in chips ?[,)]|(?: chips)? ?\)(?: is sitting out)?$)`, 'i');
const SEAT = /^Seat (\d{1,2}): /i;

interface SeatLine {
  seat: number;
  name: string;
  stack: string;
  /** Some rooms mark the seat of the player whose file it is. */
  hero: boolean;
}

/** How many characters of indentation and `>` quoting a line starts with. */
export function marginOf(line: string): number {
  // Nearly all lines start with a letter.
  if (line[0] !== undefined && line[0] > '>' && line[0] <= '~') return 0;
  return MARGIN.exec(line)?.[0].length ?? 0;
}

export function withoutMargin(line: string): string {
  return line.slice(marginOf(line));
}

/** A name can look like a stack, so the last stack in the line is the real one. */
export function readSeatLine(line: string): SeatLine | null {
  const seat = SEAT.exec(line);
  if (!seat) return null;
  const from = seat[0].length;
  for (let end = line.lastIndexOf(' ('); end > from; end = line.lastIndexOf(' (', end - 1)) {
    const stack = STACK.exec(line.slice(end, end + 60))?.[1];
    if (stack) return { seat: Number(seat[1]), name: line.slice(from, end), stack, hero: / \[hero\]$/i.test(line) };
  }
  return null;
}
