import { describe, expect, test } from 'vitest';
import { originalOf } from '#engine/histories/format';
import { FORMATS } from '#engine/histories/read';
import { HandSplitter } from '#engine/histories/splitter';
import { differencesOf } from '#engine/review/differences';
import { type Accepted, acceptedIn, faultsIn, fixture, readAll } from './reading';

const [CASH = '', OMAHA = '', TOURNAMENT = '', STUD = ''] = ['cash', 'omaha', 'tournament', 'stud'].map((name) =>
  fixture(`rooms/ipoker/${name}.xml`),
);
const recordsIn = (text: string): Accepted['record'][] => acceptedIn(text).map(({ record }) => record);
const outcomes = (text: string): boolean[] => readAll(text).map(({ ok }) => ok);

describe('iPoker', () => {
  test('gives every hand what the header says', () => {
    expect(
      recordsIn(CASH).map(({ info, setup }) => [setup.players[info.hero ?? -1]?.name, info.currency, setup.rake]),
    ).toEqual([
      ['Alder', 'GBP', 30],
      ['Alder', 'GBP', 20],
      ['Alder', 'GBP', 300],
    ]);
    expect(recordsIn(CASH)[0]?.info).toMatchObject({ label: '9100000101', playedAt: '2015-03-14T20:01:02' });
    expect(recordsIn(OMAHA)[0]?.setup).toMatchObject({ game: 'omaha8', limit: 'pot-limit', seatCount: 6, rake: 150 });
    expect(recordsIn(TOURNAMENT)[0]).toMatchObject({
      info: { currency: null, unit: 1, group: { kind: 'tournament', id: 'ipoker:910000003' } },
      setup: { limit: 'no-limit', stakes: { ante: 10, bigBlind: 100 } },
    });
    expect(recordsIn(STUD)[0]?.setup).toMatchObject({ limit: 'fixed-limit', stakes: { bringIn: 50, smallBet: 100 } });
  });

  test('finds a dead small blind in a big one, and in the player’s total', () => {
    const dead = recordsIn(CASH).map(({ setup }) => setup.posts.find(({ kind }) => kind === 'dead-blind')?.amount);
    expect(dead).toEqual([undefined, 50, 50]);
  });

  test('works out a game or a limit that is not named', () => {
    expect(recordsIn(OMAHA.replace('Omaha HiLow PL ', ''))[0]?.setup).toMatchObject({
      game: 'omaha',
      limit: 'pot-limit',
    });
    expect(recordsIn(CASH.replace('Holdem NL ', ''))).toEqual(recordsIn(CASH));
    expect(recordsIn(CASH.replace('NL £0.50/£1', '£1/£2'))[1]?.setup.limit).toBe('fixed-limit');
    expect(faultsIn(STUD.replace('7 Card', '5 Card'))).toMatchObject([{ kind: 'unsupported' }]);
  });

  test('reports a pot that went to the wrong player', () => {
    const swapped = CASH.replace('win="£4.30"', 'win="£0"').replace('win="£0" bet="£1"', 'win="£4.30" bet="£1"');
    const [, hand] = acceptedIn(swapped);
    expect(hand && differencesOf(hand.record, hand.replayed).map(({ type }) => type)).toEqual([
      'collected',
      'collected',
    ]);
  });

  test('reads several documents in a row, unclosed or in one line, each under its own header', () => {
    const all = [CASH, OMAHA, TOURNAMENT];
    const apart = all.flatMap(recordsIn);
    expect(recordsIn(all.join('').replaceAll('</session>', ''))).toEqual(apart);
    expect(recordsIn(all.join('').replaceAll('\n', ''))).toEqual(apart);
  });

  test('keeps a text for each hand that reads alone', () => {
    const splitter = new HandSplitter(FORMATS);
    const originals = [...splitter.push(CASH + OMAHA), ...splitter.end()].map(originalOf);
    expect(originals.flatMap(recordsIn)).toEqual(recordsIn(CASH + OMAHA));
  });

  test.each([
    ['an open quote', 'name="Cedar"', 'name="Cedar'],
    ['an open comment', '<players>', '<players><!--'],
    ['no end', '</game>', ''],
    ['an unknown action', 'type="23"', 'type="99"'],
    ['deep nesting', '<players>', `<players>${'<a>'.repeat(20)}`],
  ])('a hand with %s fails alone', (_, sound, damaged) => {
    expect(outcomes(CASH.replace(sound, damaged))).toEqual([false, true, true]);
  });

  test('a hand’s own <general> does not replace the header, even after a line that starts another format', () => {
    const readings = readAll(CASH.replace('<game gamecode="9100000101">', 'code = 1'));
    expect(readings.map((each) => (each.ok ? each.record : each.fault.message.en))).toEqual([
      expect.stringContaining('opening tag <game>'),
      ...recordsIn(CASH).slice(1),
    ]);
  });

  test.each(['\n', ''])('a hand without its opening tag and <players> is refused, with the line end %j', (lineEnd) => {
    const without = (code: number): string =>
      CASH.replace(new RegExp(`<game gamecode="${code}">([^]*?)<players>`), '$1').replaceAll('\n', lineEnd);
    expect(outcomes(without(9100000101))).toEqual([false, true, true]);
    expect(outcomes(without(9100000102))).toEqual([true, false, true]);
    expect(faultsIn(without(9100000102))[0]?.message.en).toContain('opening tag <game>');
  });

  test('text after the header does not count towards its limit', () => {
    expect(recordsIn(CASH.replace('<game ', `${'x'.repeat(20_000)}\n<game `))).toEqual(recordsIn(CASH));
  });

  test('expands no entity of a DTD, and takes a bare ampersand as text', () => {
    const declared = CASH.replace('<session', '<!DOCTYPE session [<!ENTITY who "Cedar">]>\n<session');
    const [fault] = faultsIn(declared.replace('name="Cedar"', 'name="&who;"'));
    expect(fault?.message.en).toContain('undefined entity');
    expect(recordsIn(CASH.replace('Orchard', 'Salt & Pepper'))[0]?.info.table).toBe('Salt & Pepper, 910000001');
  });

  test('refuses hands whose header is missing or past the limit', () => {
    expect(faultsIn(OMAHA.slice(OMAHA.indexOf('<game ')))[0]?.message.en).toContain('header of the session');
    expect(faultsIn(OMAHA.replace('Meadow', 'x'.repeat(20_000)))[0]?.message.en).toContain('10,000 characters');
  });
});
