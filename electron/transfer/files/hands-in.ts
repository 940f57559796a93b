import type { HandText } from '#engine/histories/format';
import { FORMATS } from '#engine/histories/read';
import { HandSplitter } from '#engine/histories/splitter';
import { decodeText } from './decode';

/** The hands in a stream of bytes, a few at a time. The stream is never held in memory as a whole. */
export async function* handsIn(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<HandText[]> {
  const splitter = new HandSplitter(FORMATS);
  for await (const text of decodeText(chunks)) yield splitter.push(text);
  yield splitter.end();
}
