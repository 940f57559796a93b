import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { afterAll, expect, test } from 'vitest';
import { ROOT, runKicker } from '../support/kicker';

const RELEASE = join(ROOT, 'test', 'fixtures', 'released', 'a70d4a1');
const folders = {
  EMPTY: mkdtempSync(join(tmpdir(), 'kicker-test-')),
  STORED: mkdtempSync(join(tmpdir(), 'kicker-test-')),
};
copyFileSync(join(RELEASE, 'kicker.db'), join(folders.STORED, 'kicker.db'));
afterAll(() => Object.values(folders).forEach((folder) => rmSync(folder, { recursive: true })));

/** Sentences are for people, and may be reworded. */
const withoutSentences = (key, value) =>
  key === 'message' ? typeof value : key === 'differences' ? value.length > 0 : value;

const jsonLines = (text: string, reviver?) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, reviver));

function csvRows(text: string) {
  const [header, ...rows] = text
    .trimEnd()
    .split('\r\n')
    .map((row) => row.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  // A program may count columns, so each is known by its place as well as its name.
  return rows.map((cells) => Object.fromEntries(cells.map((cell, place) => [`${place} ${header[place]}`, cell])));
}

function read(command: string, output: string) {
  if (command.includes('--json')) return jsonLines(output, withoutSentences);
  return command.includes('csv') ? csvRows(output) : Object.values(parse(output));
}

const YEAR_ALONE = { '1 played_at': '2009' };
const NET_WITH_INSURANCE = { '15 net': '20' };
// The standard has no negative blind, and a dead blind belongs in the pot.
const DEAD_BLIND = { ante_trimming_status: false, antes: [0, 0, 1] };
const BOTH_BLINDS = { ...DEAD_BLIND, blinds_or_straddles: [1, 2, 0] };
const AFTER_STRADDLE = { ...DEAD_BLIND, antes: [0, 0, 0, 0.5], blinds_or_straddles: [0.5, 1, 2, 0] };
/** Results that were wrong in the release: the hand's place in the output, and the right values. */
const CORRECTED: Record<string, Record<number, object>> = {
  'export --data-dir EMPTY': { 4: BOTH_BLINDS, 18: AFTER_STRADDLE, 29: DEAD_BLIND },
  'export --data-dir STORED': { 15: BOTH_BLINDS, 29: AFTER_STRADDLE, 40: DEAD_BLIND },
  'export --format csv --data-dir EMPTY': { 0: YEAR_ALONE },
  'export --format csv --mask-names --data-dir EMPTY': { 0: YEAR_ALONE },
  'export --format csv --data-dir STORED': { 11: YEAR_ALONE, 43: NET_WITH_INSURANCE },
};

const TRANSCRIPT = jsonLines(readFileSync(join(RELEASE, 'transcript.jsonl'), 'utf8'));
const usesLibrary = ({ command }): boolean => command.includes('--data-dir');

/** A later version may add fields, but keeps all that there were. */
async function answersAsItDid({ command, status, stdout }): Promise<void> {
  const args = command.split(' ').map((word) => folders[word] ?? word);
  const run = await runKicker(args, RELEASE);
  expect(run.status, run.stderr).toBe(status);
  if (stdout === undefined) return;
  const expected = read(command, stdout).map((entry, place) => ({ ...entry, ...CORRECTED[command]?.[place] }));
  expect(read(command, run.stdout.replaceAll('inputs\\\\', 'inputs/'))).toMatchObject(expected);
}

test.concurrent.each(TRANSCRIPT.filter((entry) => !usesLibrary(entry)))(
  'kicker $command answers as it did',
  answersAsItDid,
);

// These build on each other.
test.each(TRANSCRIPT.filter(usesLibrary))('kicker $command answers as it did', answersAsItDid);
