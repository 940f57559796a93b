/** Control characters, and those that turn the direction of writing round. */
const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** One line that a terminal or editor shows as it is, whatever a file has put into a name. */
export function plainLine(text: string): string {
  return text.replace(UNPRINTABLE, '\uFFFD');
}
