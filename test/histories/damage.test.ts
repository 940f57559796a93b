import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writePhh } from '#engine/histories/phh/write';
import { FORMATS } from '#engine/histories/read';
import { HandSplitter } from '#engine/histories/splitter';
import { example } from '../support/kicker';
import { roomFixtures } from '../support/room-fixtures';
import { acceptedIn, faultsIn, fixture, FIXTURES, readAll } from './reading';

/** A file of each room and format, and both of a room with two. */
const FILES = [
  ...FIXTURES.slice(0, 3).map(fixture),
  ...roomFixtures(join(import.meta.dirname, '..', 'fixtures', 'rooms')).map(([, files]) => files[0]!.text),
  fixture('rooms/wpn/old.txt'),
  example('misread-boards.phhs'),
  example('kicker.phh'),
];

const outline = (text: string): unknown[] => readAll(text).map((each) => (each.ok ? true : each.fault.message.en));

function startsIn(text: string): string[] {
  const splitter = new HandSplitter(FORMATS);
  return [...splitter.push(text), ...splitter.end()].map((hand) => `${hand.format.id} ${hand.text.slice(0, 40)}`);
}

test('every room’s hands are found after every other’s', () => {
  const starts = FILES.map(startsIn);
  for (const [a, first] of FILES.entries()) {
    for (const [b, second] of FILES.entries())
      expect(startsIn(`${first}\n${second}`), `${a} before ${b}`).toEqual([...starts[a]!, ...starts[b]!]);
  }
});

test.each([
  ['888poker/local.txt', /^\*{5} .*\n/m, 'first line is missing'],
  ['wpn/old.txt', /^Game started.*\n/m, 'first line is missing'],
  ['ipoker/cash.xml', /<game .*?>/, 'opening tag <game> is missing'],
])('a hand of %s that has lost its start is refused, and not passed over', (name, start, cause) => {
  const text = fixture(`rooms/${name}`);
  const whole = acceptedIn(text).map(() => true);
  for (const form of name.endsWith('.xml') ? [text, text.replaceAll('\n', '')] : [text]) {
    const expected = [...whole, expect.stringContaining(cause), ...whole.slice(1)];
    expect(outline(`${form}\n${form.replace(start, '')}`)).toEqual(expected);
  }
});

test('what follows a torn first line is refused, and does not count for the hand before', () => {
  const hand = fixture('ggpoker.txt').match(/^Poker Hand #[^]*?^Total pot.*\n/m)![0];
  const name = /^Seat 1: (.*) \(/m.exec(hand)![1];
  const [alone] = acceptedIn(hand);
  const wreck = `Poker Hand #TMotal pot $40\nSeat 1: ${name} showed [Ah As] and won ($38)\n`;
  const [before, torn] = readAll(`${hand}\n\n${wreck}`);
  expect(before!.record).toEqual(alone!.record);
  expect(torn!.fault.message.en).toContain('first line is missing or damaged');
  expect(outline(`${hand}\n\nPoker Hand #7 was the best of the night.\n`)).toEqual([true]);
});

test.each(['_note = """cut', "_note = '''cut", '_list = [ 1,'])('%s does not swallow the next hands', (open) => {
  const hand = (number: number): string => `[${number}]\n${example('kicker.phh')}`;
  const text = [hand(1) + open, hand(2), hand(3).replace('starting_stacks', 'stacks')].join('\n');
  expect(outline(text)).toEqual([expect.stringContaining('TOML'), true, expect.stringContaining('starting_stacks')]);
  expect(faultsIn(text)[1]?.line).toBeGreaterThanOrEqual(text.split('\n').indexOf('[3]') + 1);
});

test('a stray raise among the blinds is named, and nobody is blamed for acting out of turn', () => {
  const lines = fixture('rooms/winamax/tournament.txt').split('\n');
  const blind = lines.findIndex((line) => line.includes(' posts small blind'));
  const name = lines[blind]!.split(' posts ')[0];
  expect(faultsIn(lines.toSpliced(blind, 0, `${name} raises 10 to 30`).join('\n'))).toMatchObject([
    { kind: 'unreadable', line: blind + 1, message: { en: expect.stringContaining(`${name} before the blinds`) } },
  ]);
});

test('a table of more seats than any has counts as a full one, so that its hands can be exported', () => {
  const [hand] = acceptedIn(fixture('rooms/winamax/tournament.txt').replace('6-max', '41-max'));
  expect(acceptedIn(writePhh(hand!.record, hand!.replayed))[0]?.record.setup.seatCount).toBe(10);
});

test.each(['1', '1,', ' (', '[', '#', '$1/', 'Poker Hand #', ' said, "', ' '])(
  'a long run of “%s” is dealt with',
  (scrap) => {
    const [header, ...rest] = fixture('ggpoker.txt').split('\n');
    const run = scrap.repeat(100_000 / scrap.length);
    expect(readAll([header + run, `Seat 1: ${run}`, ...rest].join('\n'))).toHaveLength(4);
  },
);
