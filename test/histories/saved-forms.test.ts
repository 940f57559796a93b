import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { handsIn } from '#electron/transfer/files/hands-in';
import { readHand } from '#engine/histories/read';
import type { HandRecord } from '#engine/hand/record';
import { range } from '#engine/lists';
import { example } from '../support/kicker';
import { acceptedIn, fixture, FIXTURES } from './reading';

async function recordsIn(bytes: Buffer, chunkSize = 65_536): Promise<(HandRecord | string)[]> {
  const chunks = range(Math.ceil(bytes.length / chunkSize)).map((index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  const records: (HandRecord | string)[] = [];
  for await (const hands of handsIn(chunks)) {
    for (const reading of hands.flatMap((hand) => readHand(hand) ?? []))
      records.push(reading.ok ? reading.record : reading.fault.message.en);
  }
  return records;
}

const FORMS: Record<string, (text: string) => Buffer> = {
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => iconv.encode(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 BE': (text) => iconv.encode(`\uFEFF${text}`, 'utf16be'),
  'UTF-16 without a mark': (text) => iconv.encode(text, 'utf16le'),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'no-break spaces': (text) => Buffer.from(text.replaceAll(' ', '\u00A0')),
  'coloured terminal output': (text) => Buffer.from(text.replace(/^.+$/gm, '\u001B[32m$&\u001B[0m')),
  'an indented paste': (text) => Buffer.from(text.replace(/^/gm, '\t  ')),
  'a quoted paste': (text) => Buffer.from(text.replace(/^/gm, '> > ')),
  'an e-mail': (text) => Buffer.from(`Subject: Look\n\nHi Bo,\n\n${text}\nWhat do you think?\n-- \nAnn\n`),
};

describe.each([...FIXTURES.map((name) => [name, fixture(name)]), ['PHHS', example('misread-boards.phhs')]])(
  '%s',
  (_name, text) => {
    const clean = acceptedIn(text).map(({ record }) => record);

    test.each(Object.entries(FORMS))('reads the same as %s', async (_form, save) => {
      expect(await recordsIn(save(text))).toEqual(clean);
    });

    test.each([1, 2, 3, 7, 101])('reads the same in chunks of %i bytes', async (size) => {
      const windows = text.replaceAll('\n', '\r\n');
      expect(await recordsIn(Buffer.from(windows), size)).toEqual(clean);
      expect(await recordsIn(iconv.encode(windows, 'windows-1252'), size)).toEqual(clean);
      expect(await recordsIn(iconv.encode(`\uFEFF${windows}`, 'utf16be'), size)).toEqual(clean);
    });
  },
);

test('minified Open Hand History reads the same on one long line', async () => {
  const hands = fixture('hands.ohh')
    .split('\n\n')
    .map((text) => JSON.stringify(JSON.parse(text)));
  const clean = acceptedIn(fixture('hands.ohh')).map(({ record }) => record);
  const line = `[${range(150)
    .flatMap(() => hands)
    .join(',')}]`;
  expect(await recordsIn(Buffer.from(line), 5000)).toEqual(range(150).flatMap(() => clean));
});
