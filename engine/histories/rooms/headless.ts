import { READ_FAULTS } from '../words';
import { type Format, ReadError } from '../format';
import { isChat } from '../text/asides';
import { continuesHand, isLandmark } from '../text/landmarks';

const PHH_TABLE = /^table\s*=/;

/** A hand whose first line is missing or like no other is found by its later lines, so that it does not vanish. */
export const HEADLESS: Format = {
  id: 'headless',
  namesStartLines: true,
  findStart: (line) => (isLandmark(line) && !PHH_TABLE.test(line) ? 0 : -1),
  keeps: (line, _column, open) => isChat(line.trimEnd()) || continuesHand(line, open),
  read({ firstLine }) {
    throw new ReadError(READ_FAULTS.unknownHeader(), firstLine, 'unsupported');
  },
  labelOf: () => undefined,
};
