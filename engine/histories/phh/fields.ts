import { parse, TomlError } from 'smol-toml';
import type { Translated } from '../../language';
import { EXPECTED, READ_FAULTS } from '../words';
import { type HandText, ReadError } from '../format';
import { asNumber } from '../values';

const MAX_NESTING = 16;
const ASSIGNMENT = /^["']?[\w.-]+["']?\s*=/;

type Table = Record<string, unknown>;

export const isNumber = (value: unknown): value is number => Number.isFinite(value);

/** One hand's TOML fields. A field that is missing or of the wrong kind is refused with its name and line. */
export class Fields {
  private readonly table: Table;

  constructor(private readonly hand: HandText) {
    const document = parseToml(hand.text, hand.firstLine);
    const [only] = Object.values(document);
    this.table = hand.text.startsWith('[') && typeof only === 'object' ? (only as Table) : document;
  }

  raw(name: string): unknown {
    return Object.hasOwn(this.table, name) ? this.table[name] : undefined;
  }

  /** The field, or each of its items, as a number wherever one is meant. */
  numeric(name: string): unknown {
    const value = this.raw(name);
    return Array.isArray(value) ? value.map(asNumber) : asNumber(value);
  }

  lineOf(name: string): number {
    const index = this.hand.text.split('\n').findIndex((line) => line.replace(/^["']/, '').startsWith(name));
    return this.hand.firstLine + Math.max(0, index);
  }

  refuse(name: string, expected?: Translated): never {
    const missing = this.raw(name) === undefined;
    throw new ReadError(
      missing ? READ_FAULTS.missingField(name) : READ_FAULTS.badField(name, expected),
      this.lineOf(name),
    );
  }

  optionalText(name: string): string | undefined {
    const value = this.raw(name);
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint'
      ? String(value)
      : undefined;
  }

  positiveAmount(name: string): number {
    const value = this.numeric(name);
    return isNumber(value) && value > 0 ? value : this.refuse(name, EXPECTED.positive);
  }

  /** A list of numbers that all pass, with `length` items if that is given. */
  optionalNumbers(name: string, passes: (item: number) => boolean, length?: number): number[] | undefined {
    return listOf(this.numeric(name), (item): item is number => typeof item === 'number' && passes(item), length);
  }

  numbers(name: string, passes: (item: number) => boolean, expected: Translated, length?: number): number[] {
    return this.optionalNumbers(name, passes, length) ?? this.refuse(name, expected);
  }

  texts(name: string, expected: Translated, length?: number): string[] {
    return listOf(this.raw(name), (item) => typeof item === 'string', length) ?? this.refuse(name, expected);
  }
}

function listOf<Item>(value: unknown, passes: (item: unknown) => item is Item, length?: number): Item[] | undefined {
  return Array.isArray(value) && value.every(passes) && value.length === (length ?? value.length) ? value : undefined;
}

/** Text after the last field, such as the end of an e-mail, is no part of the hand. */
function parseToml(text: string, firstLine: number, mayCut = true): Table {
  try {
    return parse(text, { maxDepth: MAX_NESTING, integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const lines = text.split('\n');
    const fault = new ReadError(
      READ_FAULTS.syntax('TOML', error.message.split('\n')[0]?.replace('Invalid TOML document: ', '') ?? ''),
      firstLine + Math.min(error.line, lines.length) - 1,
    );
    if (!mayCut || lines.slice(error.line - 1).some((line) => ASSIGNMENT.test(line))) throw fault;
    try {
      return parseToml(lines.slice(0, error.line - 1).join('\n'), firstLine, false);
    } catch {
      throw fault;
    }
  }
}
