import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { ZipFile } from 'yazl';
import { ARCHIVE_LIMITS } from '#electron/files/archive';
import { tempFile } from '../support/kicker';
import { imported, type Imported, numberedHand, phhs, tempFolder, tempStore } from '../support/library';

const text = (number: number): string => phhs(numberedHand(number));
const reasons = ({ refusals }: Imported): string[] => refusals.map(({ message }) => message.en);
const importZip = (zip: Buffer): Promise<Imported> => imported(tempStore(), { paths: [tempFile('hands.dat', zip)] });

function zipOf(files: Record<string, string | Buffer>, compress = true): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, { compress });
  zip.end();
  return buffer(zip.outputStream);
}

test('folders are read to any depth, once, and without hidden files', async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'a', 'b'), { recursive: true });
  writeFileSync(join(folder, 'one.txt'), text(1));
  writeFileSync(join(folder, 'a', 'b', 'two'), text(2));
  writeFileSync(join(folder, 'a', 'three.zip'), await zipOf({ three: text(3) }));
  writeFileSync(join(folder, '.DS_Store'), 'clutter');
  symlinkSync(folder, join(folder, 'a', 'loop'), 'junction');
  expect(await imported(tempStore(), { paths: [folder] })).toMatchObject({ added: 3, duplicates: 0, refused: 0 });
});

test('a missing file, an empty file and an empty folder are each named', async () => {
  const [missing, empty, folder] = [join(tempFolder(), 'gone'), tempFile('empty', ''), tempFolder()];
  const db = tempStore();
  const report = await imported(db, { paths: [missing, empty, tempFile('good', text(1))] });
  expect(report).toMatchObject({ added: 1, refusals: [{ file: missing }, { file: empty }] });
  expect(await imported(db, { paths: [folder] })).toMatchObject({ refusals: [{ file: folder }] });
});

test('an archive is known by its content, and one inside it is refused', async () => {
  const inner = await zipOf({ three: text(3) });
  const report = await importZip(await zipOf({ 'a/1': text(1), 'in.zip': inner, '__MACOSX/x': 'x', 'ü/2': text(2) }));
  expect(report).toMatchObject({ added: 2, refusals: [{ file: expect.stringMatching(/hands\.dat\/in\.zip$/) }] });
  expect(reasons(report)).toEqual([expect.stringContaining('inside an archive')]);
});

test('an archive that is cut off or empty is refused', async () => {
  expect(reasons(await importZip((await zipOf({ one: text(1) })).subarray(0, -30)))).toEqual([
    expect.stringContaining('damaged or cut off'),
  ]);
  expect(reasons(await importZip(await zipOf({})))).toEqual([expect.stringContaining('no files')]);
});

test('a file that fails its checksum adds no altered hand, and costs no other file', async () => {
  const zip = await zipOf({ one: phhs(numberedHand(1), numberedHand(2)), two: text(3) }, false);
  zip.write('9001', zip.indexOf('1001'));
  const report = await importZip(zip);
  expect([report.added, reasons(report)]).toEqual([1, [expect.stringContaining('CRC')]]);
});

test('an archive that would unpack to too much is refused before anything is read', async () => {
  const zip = await zipOf({ one: text(1), two: text(2) });
  const declaredSize = zip.lastIndexOf('PK\x01\x02') + 24;
  zip.writeUInt32LE(2e9, declaredSize);
  const report = await importZip(zip);
  expect([report.added, reasons(report)]).toEqual([0, [expect.stringContaining('would unpack to more than')]]);
});

test('an archive with too many entries is refused', async () => {
  const { entries } = ARCHIVE_LIMITS;
  onTestFinished(() => void (ARCHIVE_LIMITS.entries = entries));
  ARCHIVE_LIMITS.entries = 1;
  const report = await importZip(await zipOf({ one: text(1), two: text(2) }));
  expect([report.added, reasons(report)]).toEqual([0, [expect.stringContaining('more than 1 entries')]]);
});
