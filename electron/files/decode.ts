import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const SAMPLE_BYTES = 400;

/**
 * Turns a stream of bytes into text, however the file was saved: UTF-16 with or without a mark, UTF-8, or
 * Windows-1252. The last two are told apart line by line, because files get pasted together.
 */
export async function* decodeText(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let start: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = decoder || start.length === 0 ? chunk : Buffer.concat([start, chunk]);
    if (bytes.length >= SAMPLE_BYTES) decoder ??= decoderFor(bytes);
    if (decoder) yield decoder.write(bytes);
    else start = bytes;
  }
  if (!decoder) {
    decoder = decoderFor(start);
    yield decoder.write(start);
  }
  yield decoder.end() ?? '';
}

interface Decoder {
  write(chunk: Buffer): string;
  end(): string | undefined;
}

function decoderFor(start: Buffer): Decoder {
  const sample = start.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if ((start[0] === 0xff && start[1] === 0xfe) || zerosAt(1) > sample.length / 4) return iconv.getDecoder('utf16le');
  if ((start[0] === 0xfe && start[1] === 0xff) || zerosAt(0) > sample.length / 4) return iconv.getDecoder('utf16be');
  return new SingleByteDecoder();
}

class SingleByteDecoder implements Decoder {
  private rest: Buffer = Buffer.alloc(0);

  write(chunk: Buffer): string {
    const bytes = this.rest.length > 0 ? Buffer.concat([this.rest, chunk]) : chunk;
    // Cutting after a line, or else after an ASCII byte, never tears a character.
    const unbroken = bytes.length > SAMPLE_BYTES ? bytes.length : 0;
    const cut = bytes.lastIndexOf(0x0a) + 1 || bytes.findLastIndex((byte) => byte < 0x80) + 1 || unbroken;
    this.rest = bytes.subarray(cut);
    return decodeLines(bytes.subarray(0, cut));
  }

  end(): string {
    return decodeLines(this.rest);
  }
}

function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  let text = '';
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += isUtf8(line) ? line.toString('utf8') : iconv.decode(line, 'windows-1252');
    start = end;
  }
  return text;
}
