import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '#electron/transfer/files/decode';
import { range } from '#engine/lists';

async function decoded(bytes: Buffer, chunkSize = 65_536): Promise<string> {
  const chunks = range(Math.ceil(bytes.length / chunkSize)).map((index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  let text = '';
  for await (const piece of decodeText(chunks)) text += piece;
  return text;
}

const LINE = 'Seat 1: Ann (1500 in chips)\n';

test.each(['utf8', 'windows-1252', 'utf16le', 'utf16be'])(
  'one accent or euro sign is enough in %s',
  async (encoding) => {
    for (const sign of 'éüßñØ€£’') {
      for (const text of [`Seat 2: Jos${sign} (20)\n`, `${sign}${LINE}`, `${LINE}${sign}`])
        expect(await decoded(iconv.encode(text, encoding))).toBe(text);
    }
  },
);

test.each(['utf8', 'windows-1252'])(
  'a first accent that comes late is read in %s, wherever a chunk ends',
  async (encoding) => {
    for (const before of [4095, 4096, 8191, 65_534, 65_535, 65_536, 500_000]) {
      const text = `${''.padEnd(before, LINE)}€${LINE.repeat(1000)}é`;
      expect((await decoded(iconv.encode(text, encoding))) === text, `after ${before}`).toBe(true);
    }
  },
);

test.each(['utf8', 'windows-1252'])('padding and colour codes do not make %s binary', async (encoding) => {
  for (const text of [
    `José\n${LINE}${'\0'.repeat(300)}`,
    `\u001B[32mJosé\u001B[0m\n`.repeat(20),
    `\0${LINE.repeat(999)}é\n`,
  ])
    expect(await decoded(iconv.encode(text, encoding))).toBe(text);
});
