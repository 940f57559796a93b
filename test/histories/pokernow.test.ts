import { describe, expect, test } from 'vitest';
import { writeCards } from '#engine/cards/notation';
import type { HandRecord } from '#engine/hand/record';
import { originalOf } from '#engine/histories/format';
import { FORMATS } from '#engine/histories/read';
import { HandSplitter, MAX_LOG_CHARACTERS } from '#engine/histories/splitter';
import { differencesOf } from '#engine/review/differences';
import { acceptedIn, faultsIn, fixture, readAll } from './reading';

const CENTS = fixture('rooms/pokernow/cents.csv');
const NO_SHOWDOWN = fixture('rooms/pokernow/no-showdown.csv');
const [HEADING = '', ...ROWS] = CENTS.trimEnd().split('\n');
const logOf = (rows: string[]): string => [HEADING, ...rows].join('\n');
const recordsIn = (text: string): HandRecord[] => acceptedIn(text).map(({ record }) => record);
const outcomes = (text: string): boolean[] => readAll(text).map(({ ok }) => ok);

function heroOf({ info, setup, actions }: HandRecord): string | undefined {
  const deal = actions.find((action) => action.type === 'deal' && action.player === info.hero);
  return deal?.type === 'deal'
    ? `${setup.players[deal.player]?.name.slice(0, 5)} ${writeCards(deal.cards)}`
    : undefined;
}

describe('PokerNow', () => {
  test('reads cents, antes, straddles, missed blinds, two runs and bomb pots, oldest hand first', () => {
    const hands = acceptedIn(CENTS);
    expect(hands.map(({ record }) => record.setup.posts.map(({ kind, amount }) => `${kind} ${amount}`).join())).toEqual(
      [
        'ante 5,ante 5,ante 5,ante 5,small-blind 10,big-blind 20,straddle 40',
        'small-blind 10,big-blind 20,dead-blind 10,extra-blind 20',
        'ante 100,ante 100,ante 100',
      ],
    );
    expect(hands.map(({ replayed }) => replayed.state.settlement?.won.filter(Boolean))).toEqual([
      [290],
      [1895, 1895],
      [300],
    ]);
    expect(hands[2]?.record).toMatchObject({
      setup: { game: 'omaha', limit: 'pot-limit', stakes: { bigBlind: 20 } },
      info: { unit: 0.01 },
    });
  });

  test('gives a hand without an id the same identity, wherever its starting row is cut', () => {
    const log = CENTS.replace(/ +\(id: [\w-]+\)/g, '');
    const whole = recordsIn(log).map(({ info }) => info.identity);
    const row = log.indexOf('-- starting hand #');
    const found = new Set<string | undefined>();
    for (let end = row; end <= log.indexOf('\n', row); end++)
      for (const reading of readAll(log.slice(0, end))) if (reading.ok) found.add(reading.record.info.identity);
    expect([...found]).toEqual([whole.at(-1)]);
  });

  test('reports a pot that went to the wrong player', () => {
    const [hand] = acceptedIn(
      CENTS.replace('Alder @ aaaaaaaaa1"" collected 2.90', 'Cedar @ cccccccc_3"" collected 2.90'),
    );
    expect(hand && differencesOf(hand.record, hand.replayed).map(({ type }) => type)).toEqual([
      'collected',
      'collected',
    ]);
  });

  test('gives "Your hand" in every hand to the player who showed it once', () => {
    expect(recordsIn(CENTS).map(heroOf)).toEqual(['Alder TsTd', 'Alder AhQh', 'Alder 2h5c9dKs']);
  });

  test('or to the only one who is left, and otherwise keeps the cards without a seat', () => {
    const ending = /^"-- ending hand #2 --"(.*)\d\d$/m;
    const shows = (name: string, card: string): string => `"""${name}"" shows a ${card}."$199\n$&`;
    const oneShows = NO_SHOWDOWN.replace(ending, shows('Cedar @ cccccccc_3', '3♣'));
    const bothShow = oneShows.replace(ending, shows('Bir""ch @ home @ bbbbbbbb-2', '4♣'));
    expect(recordsIn(bothShow).map(heroOf)).toEqual(['Alder 7s2d', 'Alder KcKh']);
    expect(recordsIn(oneShows).map(({ info }) => [info.hero, writeCards(info.heroCards ?? [])])).toEqual([
      [null, '7s2d'],
      [null, 'KcKh'],
    ]);
  });

  test('tells the first hands of two games apart', () => {
    const games = NO_SHOWDOWN + NO_SHOWDOWN.replaceAll('2022-01-15', '2022-01-16') + CENTS;
    const firsts = recordsIn(games).filter(({ info }) => info.label === '1');
    expect(new Set(firsts.map(({ info }) => info.identity)).size).toBe(3);
  });

  test('keeps a text for each hand that reads alone, with its hero', () => {
    const splitter = new HandSplitter(FORMATS);
    const originals = [...splitter.push(CENTS), ...splitter.end()].map(originalOf);
    expect(originals.flatMap(recordsIn)).toEqual(recordsIn(CENTS));
  });

  const rounded = ROWS.map((row) => row.replace(/\d{15}$/, '1.73576E+14'));
  const timeOf = (row: string): string => row.split(',').at(-2) ?? '';
  test.each([
    ['oldest first', logOf(ROWS.toReversed())],
    ['sorted by its text', logOf(ROWS.toSorted())],
    ['with rounded numbers', logOf(rounded)],
    ['with rounded numbers, oldest first', logOf(rounded.toReversed())],
    ['with rounded numbers, sorted by time', logOf(rounded.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b))))],
    ['with semicolons', CENTS.replace(/,([^,\n]*),([^,\n]*)$/gm, ';$1;$2')],
    ['with other columns', CENTS.replace(/^(.*),([^,\n]*),([^,\n]*)$/gm, '$3,$1,,$2')],
    ['with local dates', CENTS.replace(/2025-01-01T(\d\d:\d\d)[\d:.]+Z/g, '01.01.2025 $1')],
    ['without its order', CENTS.replace(/,[^,\n]*$/gm, '')],
    ['without its heading', ROWS.join('\n')],
    ['with each row twice', logOf(ROWS.flatMap((row) => [row, row]))],
    ['joined from two parts that overlap', logOf([...ROWS.slice(0, -5), ...ROWS.slice(5)])],
  ])('a log %s reads like a clean one', (_, text) => {
    expect(recordsIn(text)).toEqual(recordsIn(CENTS));
  });

  test.each([
    ['a number each', (order: string) => order],
    ['rounded numbers', () => '1.74112E+14'],
    ['rounded numbers that are written out', () => '174112000000000'],
    ['no numbers', () => ''],
  ])('two equal payouts in one instant both count, in a log with %s', (_, renumbered) => {
    const log = fixture('rooms/pokernow/showdown.csv')
      .replace(/^(.*collected )40(.*)\d$/m, (_row, start, end) => `${start}20${end}1\n${start}20${end}0`)
      .replace(/\d{15}$/gm, renumbered);
    expect(recordsIn(log).map(({ info }) => info.stated?.collected?.filter(Boolean))).toEqual([[40]]);
  });

  test.each([
    ['an open quote', 'calls 18.75 and go all in"', 'calls 18.75 and go all in'],
    ['an unknown move', 'calls 18.75', 'donates 18.75'],
    ['no start', /^.*starting hand #2.*\n/m, ''],
    ['no end', /^.*ending hand #2.*\n/m, ''],
  ])('a hand with %s fails alone', (_, sound, damaged) => {
    expect(outcomes(CENTS.replace(sound, damaged))).toEqual([true, false, true]);
  });

  test('names the line of a fault, and the cause of lost suits', () => {
    const line = ROWS.findIndex((row) => row.includes('calls 18.75')) + 2;
    expect(faultsIn(CENTS.replace('calls 18.75', 'donates 18.75'))).toMatchObject([{ line }]);
    expect(faultsIn(CENTS.replace(/[♠♥♦♣]/g, '?'))[0]?.message.en).toContain('CSV UTF-8');
  });

  test('refuses a log past the limit as a whole, and reads the next', () => {
    const row = `"${'x'.repeat(50_000)}",,\n`;
    const readings = readAll(CENTS + row.repeat(MAX_LOG_CHARACTERS / 50_000) + NO_SHOWDOWN);
    expect(readings).toMatchObject([
      { fault: { message: { en: expect.stringContaining('16,000,000') } } },
      { ok: true },
      { ok: true },
    ]);
  });
});
