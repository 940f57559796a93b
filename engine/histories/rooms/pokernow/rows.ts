import { CsvError, parse } from 'csv-parse/browser/esm/sync';

/** One row of a log. */
export interface Row {
  /** The line as it is written. */
  text: string;
  line: number;
  entry: string;
  at: string;
  order: string;
  /** Why the line is no CSV. */
  fault?: string;
}

/** As PokerNow writes it. */
export const WHOLE_ORDER = /^\d{15}$/;
const COLUMNS = ['entry', 'at', 'order'];
const DELIMITER = /[,;\t|]/;
const LAST_DELIMITER = /[,;\t](?=[^,;\t]*$)/;
/** Shorter than any row that tells of a hand. */
const MIN_ROW_CHARACTERS = 12;
const LINES_AT_ONCE = 200;
/** What the suits become when a spreadsheet takes UTF-8 for Windows-1252. */
const GARBLED_SUITS: Record<string, string> = { 'â™ ': '♠', 'â™¥': '♥', 'â™¦': '♦', 'â™£': '♣' };

export function isHeading(line: string): boolean {
  if (line.length > 200 || !/\bentry\b/i.test(line)) return false;
  const names = namesIn(line);
  return names.includes('entry') && (names.includes('at') || names.includes('order'));
}

/** Every hand of a log comes with the same heading. */
let lastRead = { heading: '', names: [] as string[] };

function namesIn(heading: string): string[] {
  if (heading === lastRead.heading) return lastRead.names;
  const [cells] = cellsOf([heading], delimiterOf(heading));
  lastRead = { heading, names: Array.isArray(cells) ? cells.map((name) => name.trim().toLowerCase()) : [] };
  return lastRead.names;
}

function delimiterOf(heading: string): string {
  return DELIMITER.exec(heading)?.[0] ?? ',';
}

/** The heading of a log that has lost its own. */
export function headingFor(line: string): string {
  return COLUMNS.join(LAST_DELIMITER.exec(line)?.[0] ?? ',');
}

/** The rows that say something. `numberOf` gives the place of a line in its file. */
export function rowsOf(heading: string, lines: readonly string[], numberOf: (index: number) => number): Row[] {
  const delimiter = delimiterOf(heading);
  const names = namesIn(heading);
  const columns = COLUMNS.map((column) => names.indexOf(column));
  const written = lines.flatMap((text, index) =>
    text.length < MIN_ROW_CHARACTERS ? [] : { text, line: numberOf(index) },
  );
  const rows: Row[] = [];
  for (let from = 0; from < written.length; from += LINES_AT_ONCE) {
    const batch = written.slice(from, from + LINES_AT_ONCE);
    const records = cellsOf(
      batch.map(({ text }) => text),
      delimiter,
    );
    batch.forEach(({ text, line }, index) => {
      const cells = records[index] ?? [];
      if (typeof cells === 'string') return void rows.push({ text, line, entry: '', at: '', order: '', fault: cells });
      const [entry = '', at = '', order = ''] = columns.map((column) => cells[column]);
      if (entry.trim()) rows.push({ text, line, entry: restored(entry), at: at.trim(), order: order.trim() });
    });
  }
  return rows;
}

/** A spreadsheet guards text that starts with a minus by an apostrophe. */
function restored(entry: string): string {
  return entry.replace(/^'(?=--)|â™./g, (found) => (found === "'" ? '' : (GARBLED_SUITS[found] ?? found))).trim();
}

/** Each line's cells, or its fault. A row is one line, so a stray quote must not reach into the next. */
function cellsOf(lines: string[], delimiter: string): (string[] | string)[] {
  try {
    // The parser's own way from text to bytes would take a sixth of an import's time.
    const records = parse(new TextEncoder().encode(lines.join('\n')), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
    });
    if (records.length === lines.length || lines.length === 1) return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (lines.length === 1) return [error.message.split(':', 1).join()];
  }
  return lines.flatMap((line) => cellsOf([line], delimiter));
}
