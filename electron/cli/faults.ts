import type { HandFault } from '#engine/histories/read';
import type { Language } from '#engine/language';
import type { RefusalGroup } from '../contract/transfer';
import { CLI_TEXT } from './text';

/** A fault of a whole file has no line. */
export type Fault = Omit<HandFault, 'line'> & { line?: number };

/** The `error` of a JSON line. */
export function faultJson(fault: Fault, language: Language): object {
  return { ...fault, message: fault.message[language] };
}

export function faultLine(file: string, id: string | null | undefined, fault: Fault, language: Language): string {
  return `${placeOf(file, id, fault, language)}: ${reasonOf(fault, language)}`;
}

/** A reason that came up several times is given once, above its first places. */
export function groupLines({ count, first }: RefusalGroup, language: Language): string[] {
  const [example] = first;
  if (count === 1) return [faultLine(example.file, example.id, example, language)];
  const places = first.map((refusal) => placeOf(refusal.file, refusal.id, refusal, language));
  if (count > first.length) places.push(CLI_TEXT.morePlaces[language](count - first.length));
  return [`${count} × ${reasonOf(example, language)}`, ...places.map((place) => `  ${place}`)];
}

function placeOf(file: string, id: string | null | undefined, { line }: Fault, language: Language): string {
  return [
    file,
    ...(line ? [`${CLI_TEXT.line[language]} ${line}`] : []),
    ...(id ? [`${CLI_TEXT.hand[language]} ${id}`] : []),
  ].join(', ');
}

function reasonOf({ rule, message }: Fault, language: Language): string {
  return `${message[language]}${rule ? ` [${rule}]` : ''}`;
}
