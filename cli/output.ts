import { once } from 'node:events';
import type { Language } from '#engine/words/language';
import { plainLine } from '#engine/words/plain-text';

export const EXIT = { fine: 0, refused: 1, usage: 2 } as const;

export interface OutputOptions {
  json?: boolean;
  lang: Language;
}

/** Waits for a slow reader, so that a long output never piles up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function printLines(lines: readonly string[]): Promise<void> {
  return write(`${lines.map(plainLine).join('\n')}\n`);
}

/** JSON.stringify leaves some control characters raw, which a terminal would obey. */
export function printJson(value: unknown): Promise<void> {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return write(`${JSON.stringify(value).replace(/[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g, escape)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${plainLine(message)}\n`);
}

/** Refuses typed input: as JSON on standard output, or for people on standard error. */
export async function refuse(message: string, { json }: OutputOptions): Promise<number> {
  if (json) await printJson({ ok: false, error: { kind: 'unreadable', message } });
  else printError(message);
  return EXIT.refused;
}
