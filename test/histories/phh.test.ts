import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { writePhh } from '#engine/histories/phh/write';
import { withMaskedNames } from '#engine/review/masking';
import { playedAtName } from '#engine/review/words/library';
import { type Accepted, acceptedIn, faultsIn, readAll } from './reading';

const HAND = `variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [2000, 2000, 2000]
actions = ['d dh p1 AsAd', 'd dh p2 KsKd', 'd dh p3 7c2d', 'p3 f', 'p1 cbr 6', 'p2 f']
`;

function only(text: string): Accepted {
  const hands = acceptedIn(text);
  expect(hands).toHaveLength(1);
  return hands[0]!;
}
const exported = ({ record, replayed }: Accepted): string => writePhh(record, replayed);

describe('amounts', () => {
  test.each([
    ['0.5', 0.01, 550],
    ['0.30000000000000004', 0.01, 490],
    ['0.125', 0.001, 4375],
    ['0.00000025', 1e-8, 400_000_075],
  ])('an ante of %s is counted exactly, also after an export', (ante, unit, pot) => {
    const hand = only(HAND.replace('[0, 0, 0]', `[${ante}, ${ante}, ${ante}]`));
    for (const { record, replayed } of [hand, only(exported(hand))]) {
      expect([record.info.unit, replayed.state.settlement?.won]).toEqual([unit, [pot, 0, 0]]);
    }
  });

  test.each(['1000', '1,000', '1e3', '1000.', '+1000.00'])('a raise to %s', (amount) => {
    expect(only(HAND.replace('cbr 6', `cbr ${amount}`)).record.actions[4]).toMatchObject({ to: 1000 });
  });

  test('numbers in quotes are numbers', () => {
    const quoted = HAND.replace('[1, 2, 0]', "['1', '2.0', '0']").replace('min_bet = 2', "min_bet = '2'");
    expect(only(quoted).record).toEqual(only(HAND).record);
  });

  test.each([
    ['[2000,', '[1e30,', 'above 100,000,000,000,000', 5],
    ['[2000,', `[1${'0'.repeat(30)},`, 'above 100,000,000,000,000', 5],
    ['cbr 6', 'cbr 1e30', 'above 100,000,000,000,000', 6],
    ['[2000,', '[1e-30,', 'smallest chip', 5],
  ])('%s as %s is refused with the limit', (usual, odd, cause, line) => {
    const faults = faultsIn(HAND.replace(usual, odd));
    expect(faults).toMatchObject([{ kind: 'unreadable', line, message: { en: expect.stringContaining(cause) } }]);
  });
});

describe('user fields', () => {
  const FIELDS = [
    '_x = [\n  [1],\n  [2]\n]',
    '_x = [ # ]\n  ["]"],\n  [\n    ["a"]\n  ],\n  [true]\n]',
    '_x = [\n  { a = [1] },\n  [2]\n]',
    '"_my field" = [\n[1]\n]',
    '_x.y = [\n[1]\n]',
    `_x = """\n[2]\nvariant = 'NT'\n\\"""\n_x = 1\n"""`,
    "_x = '''\nPokerStars Hand #1: Hold'em No Limit ($1/$2)\n[1]\n'''",
    `_x = ['"""', "'''"]`,
  ];
  const { record } = only(HAND);

  test.each(FIELDS)('%j changes nothing, wherever it stands', (field) => {
    for (const hand of [`${field}\n${HAND}`, HAND.replace('antes', `${field}\nantes`), `${HAND}${field}\n`]) {
      for (const file of [hand + hand, `[1]\n${hand}\n[2]\n${hand}`]) {
        expect(acceptedIn(file).map((each) => each.record)).toEqual([record, record]);
      }
    }
  });

  test('a table of them', () => {
    expect(only(`${HAND}["_notes"]\nactions = 3\n`).record).toEqual(record);
  });

  test('a hand that is cut off inside its actions costs no other', () => {
    const file = `[1]\n${HAND.slice(0, HAND.indexOf("'p3 f'"))}\n[2]\n${HAND}`;
    expect(readAll(file).map(({ ok }) => ok)).toEqual([false, true]);
  });
});

describe('descriptive fields', () => {
  test.each([
    ['year = 2009', '2009', '2009'],
    ['year = 2009\nmonth = 3', '2009-03', 'March 2009'],
    ['year = 2009\nday = 8\ntime = 20:14:05\ntime_zone = "UTC"', '2009', '2009'],
    ['year = 2009\nmonth = 2\nday = 30', '2009-02', 'February 2009'],
    ['month = 3\nday = 8', undefined, ''],
    ['year = 2009\nmonth = 3\nday = 8', '2009-03-08', '8 Mar 2009'],
    [
      'year = 2009\nmonth = 3\nday = 8\ntime = 02:14:05\ntime_zone = "America/Toronto"',
      '2009-03-08T02:14:05',
      '8 Mar 2009, 02:14',
    ],
  ])('%j is as exact as it was given, and is written again', (fields, playedAt, shown) => {
    const hand = only(`${HAND}${fields}`);
    expect([hand.record.info.playedAt, playedAtName(hand.record.info, 'en-GB')]).toEqual([playedAt, shown]);
    expect(parse(exported(hand))).toMatchObject(parse(fields));
  });

  test.each(['time_zone = "UTC"', 'time_zone = "Etc/UTC"', 'time_zone_abbreviation = "UTC"'])('%s', (zone) => {
    const hand = only(`${HAND}year = '2009'\nmonth = 3\nday = 8\ntime = '2:14'\n${zone}`);
    expect(hand.record.info.playedAt).toBe('2009-03-08T02:14:00Z');
    expect(parse(exported(hand))).toMatchObject(parse(zone));
  });

  const ABOUT = `author = 'Ida Lindgren'\nevent = 'Friday'\nurl = 'https://example.org'\nvenue = 'Cellar'
address = '1 Mill Lane'\ncity = 'Ely'\nregion = 'East'\npostal_code = '01234'\ncountry = 'England'\nhand = 7\nlevel = 2
seats = [2, 4, 9]\nseat_count = 9\ntable = 12\ncurrency = 'GBP'\ncurrency_symbol = '£'\ntime_limit = 30
time_banks = [60, 0, 7.5]`;

  test('all survive two exports', () => {
    expect(parse(exported(only(exported(only(HAND + ABOUT)))))).toMatchObject(parse(ABOUT));
  });

  test('masking the names masks the author', () => {
    const hand = only(HAND + ABOUT);
    expect(exported({ ...hand, record: withMaskedNames(hand.record, 'en') })).not.toContain('Lindgren');
  });
});

test('a note, tags and the star travel with their hand, whatever they hold', () => {
  const { record, replayed, annotation: none } = only(HAND);
  const note = `"""\n[2]\n${HAND}\n> PokerStars Hand #1: {"ohh": {\u2028\u00A0\u001B[0m \\ ♠`;
  const annotation = { starred: true, tags: ['später', '[1]'], note };
  const file = writePhh(record, replayed, 1, annotation) + writePhh(record, replayed, 2);
  expect([none, ...acceptedIn(file).map((hand) => hand.annotation)]).toEqual([undefined, annotation, undefined]);
});

test('an export that is cut off anywhere is never taken for a hand', () => {
  const text = exported(only(`${HAND}_kicker = { version = 1, rake = 1 }`)).trimEnd();
  const cuts = Array.from(text, (_, length) => text.slice(0, length));
  expect(cuts.filter((cut) => readAll(cut).some(({ ok }) => ok))).toEqual([]);
});

test.each(['[2.5]', '[[hands]]', '[2'])('a hand under the odd heading %s is read', (heading) => {
  const hands = acceptedIn(`[1]\n${HAND}hand = 1\n\n${heading}\n${HAND}hand = 2\n`);
  expect(hands.map(({ label }) => label)).toEqual(['1', '2']);
});

test('a table’s name that reads like a room’s table line starts no other hand', () => {
  expect(only(`${HAND}table = 'Seat 3 is the button'\n`).record.info.table).toBe('Seat 3 is the button');
});
