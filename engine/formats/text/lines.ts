import { AMOUNT } from './money';

const STACK = new RegExp(String.raw`^ \(${AMOUNT}(?: in chips[,)]|\)$)`, 'i');
const SEAT = /^Seat (\d{1,2}): /i;
const NOTICE =
  /(?: (?:joins|leaves) the table(?: at seat #\d+)?| is (?:dis)?connected| has returned| sits out| is sitting out| after the button| failing to post)$/;

interface SeatLine {
  seat: number;
  name: string;
  stack: string;
}

/** A name can look like a stack, so the last stack in the line is the real one. */
export function readSeatLine(line: string): SeatLine | null {
  const seat = SEAT.exec(line);
  if (!seat) return null;
  const from = seat[0].length;
  for (let end = line.lastIndexOf(' ('); end > from; end = line.lastIndexOf(' (', end - 1)) {
    const stack = STACK.exec(line.slice(end, end + 60))?.[1];
    if (stack) return { seat: Number(seat[1]), name: line.slice(from, end), stack };
  }
  return null;
}

export function isChat(line: string): boolean {
  return line.endsWith('"') && line.includes(' said, "');
}

/** Says who came or went, which can be someone without a seat. */
export function isNotice(line: string): boolean {
  return NOTICE.test(line);
}
