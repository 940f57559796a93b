import type { HandText } from '#engine/formats/format';
import { FORMATS } from '#engine/formats/read';
import { HandSplitter } from '#engine/formats/splitter';
import type { Translated } from '#engine/words/language';
import { decodeText } from './decode';

/** The hands in a stream of bytes, a few at a time. The stream is never held in memory as a whole. */
export async function* handsIn(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<HandText[]> {
  const splitter = new HandSplitter(FORMATS);
  for await (const text of decodeText(chunks)) yield splitter.push(text);
  yield splitter.end();
}

const FILE_FAULTS: Record<string, Translated> = {
  ENOENT: { en: 'There is no such file.', de: 'Diese Datei gibt es nicht.' },
  EISDIR: { en: 'This is a folder, not a file.', de: 'Das ist ein Ordner, keine Datei.' },
  EACCES: { en: 'You are not allowed to read this file.', de: 'Du darfst diese Datei nicht lesen.' },
};

/** Words for a failure of the file system. Any other error is a programming mistake, and is thrown on. */
export function fileFault(error: unknown): Translated {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
  const code = String(error.code);
  return (
    FILE_FAULTS[code] ?? { en: `The file cannot be read (${code}).`, de: `Die Datei lässt sich nicht lesen (${code}).` }
  );
}
