import { READ_FAULTS } from '../words';
import { type Format, ReadError } from '../format';
import { isChat } from '../text/asides';
import { continuesHand, isLandmark } from '../text/landmarks';

const PHH_TABLE = /^table\s*=/;
/** What follows it must not count for the hand before. It is only prose, though, unless a seat's line comes too. */
const TORN_HEADER = /^Poker(?:Stars)? (?:\w+ )?Hand #/;
const SEAT = /\n[ \t>]*(?:Seat \d|Table\b|\*\*\*)/i;

const isTornHeader = (text: string): boolean => text[0] === 'P' && TORN_HEADER.test(text);

/** A hand whose first line is missing or like no other is found by its later lines, so that it does not vanish. */
export const HEADLESS: Format = {
  id: 'headless',
  namesStartLines: true,
  findStart: (line) => ((isLandmark(line) && !PHH_TABLE.test(line)) || isTornHeader(line) ? 0 : -1),
  keeps: (line, _column, open) => isChat(line.trimEnd()) || continuesHand(line, open),
  read({ text, firstLine }) {
    if (isTornHeader(text) && !SEAT.test(text)) return null;
    throw new ReadError(READ_FAULTS.unknownHeader(), firstLine, 'unsupported');
  },
  labelOf: () => undefined,
};
