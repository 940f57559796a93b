import { writeCards } from '../cards/notation';
import type { Digest } from '../review/digest';
import { toAmount } from '../words/money';
import { plainLine } from '../words/plain-text';

export interface Annotation {
  starred: boolean;
  tags: string[];
  note: string;
}

/** Programs rely on these columns: add at the end, and never rename. */
const COLUMNS: Record<string, (hand: Digest & Annotation) => string | number> = {
  hand: ({ info }) => info.label ?? '',
  played_at: ({ info }) => info.playedAt ?? '',
  source: ({ info }) => info.source,
  game: ({ game }) => game,
  limit: ({ limit }) => limit,
  currency: ({ info }) => info.currency ?? '',
  small_blind: ({ stakes, info }) => toAmount(stakes.smallBlind, info.unit),
  big_blind: ({ stakes, info }) => toAmount(stakes.bigBlind, info.unit),
  small_bet: ({ stakes, info }) => toAmount(stakes.smallBet, info.unit),
  ante: ({ stakes, info }) => toAmount(stakes.ante, info.unit),
  player: ({ name }) => name,
  cards: ({ cards }) => writeCards(cards),
  board: ({ board }) => writeCards(board),
  final_hand: ({ finalHand }) => finalHand ?? '',
  pot: ({ pot, info }) => toAmount(pot, info.unit),
  net: ({ net, info }) => (net === null ? '' : toAmount(net, info.unit)),
  teaches: ({ teaches }) => teaches.join(' '),
  marks: ({ info }) => info.marks.join(' '),
  starred: ({ starred }) => Number(starred),
  tags: ({ tags }) => tags.join(', '),
  note: ({ note }) => note,
};

/** The mark at the start makes spreadsheets read the file as UTF-8. */
export const CSV_HEADER = `\uFEFF${Object.keys(COLUMNS).join(',')}\r\n`;

export function csvRow(hand: Digest & Annotation): string {
  const cells = Object.values(COLUMNS).map((column) => cell(column(hand)));
  return `${cells.join(',')}\r\n`;
}

/** A text that a spreadsheet would run as a formula gets an apostrophe in front. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const printable = value.replaceAll('\t', ' ').split(/\r?\n/).map(plainLine).join('\n');
  const text = /^\s*[=+\-@]/.test(printable) ? `'${printable}` : printable;
  return /[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
