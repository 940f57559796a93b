import type { HandFault } from '#engine/formats/read';
import type { Language } from '#engine/words/language';
import { CLI_TEXT } from './text';

/** A fault of a whole file has no line. */
export type Fault = Omit<HandFault, 'line'> & { line?: number };

/** The `error` of a JSON line. */
export function faultJson(fault: Fault, language: Language): object {
  return { ...fault, message: fault.message[language] };
}

export function faultLine(
  file: string,
  id: string | null | undefined,
  { line, rule, message }: Fault,
  language: Language,
): string {
  const place = [
    file,
    ...(line ? [`${CLI_TEXT.line[language]} ${line}`] : []),
    ...(id ? [`${CLI_TEXT.hand[language]} ${id}`] : []),
  ];
  return `${place.join(', ')}: ${message[language]}${rule ? ` [${rule}]` : ''}`;
}
