import { describe, expect, test } from 'vitest';
import { parseCards, writeCards } from '#engine/cards/notation';
import { GAME_IDS } from '#engine/games/games';
import { configFaults } from '#engine/session/config-faults';
import { defaultConfig, type TableConfig } from '#engine/session/table-config';
import { formatMoney, parseTypedAmount, PRACTICE_MONEY, typedAmount } from '#engine/words/money';
import { cards } from '../support/cards';

describe('amounts', () => {
  test.each([
    ['0,50', 50],
    ['0.50', 50],
    [',5', 50],
    ['0.07', 7],
    ['19.99', 1999],
    [' $2 ', 200],
    ['1.000,50', 100_050],
    ['1,000.50', 100_050],
  ])('“%s” is %i cents', (typed, cents) => {
    expect(parseTypedAmount(typed)).toEqual({ ok: true, cents });
  });

  test.each([
    ['', 'not-a-number'],
    ['.', 'not-a-number'],
    ['two', 'not-a-number'],
    ['1e3', 'not-a-number'],
    ['1.2.3', 'not-a-number'],
    ['-1', 'negative'],
    ['0.005', 'too-fine'],
    ['1,000', 'too-fine'],
  ])('“%s” is refused as %s', (typed, fault) => {
    expect(parseTypedAmount(typed)).toEqual({ ok: false, fault });
  });

  test.each([1, 30, 250, 123_456])('%i cents come back from a text field in either language', (cents) => {
    const read = (['en', 'de'] as const).map((language) => parseTypedAmount(typedAmount(cents, language)));
    expect(read).toEqual(Array(2).fill({ ok: true, cents }));
  });

  test('each language writes money its own way', () => {
    expect([300, 123_450].map((cents) => formatMoney(cents, PRACTICE_MONEY, 'en'))).toEqual(['$3', '$1,234.50']);
    expect(formatMoney(30, PRACTICE_MONEY, 'de')).toBe('0,30\u00A0$');
  });
});

describe('cards', () => {
  test('people may type tens, symbols, spaces and commas', () => {
    expect(writeCards(cards('a♠, 10d 7C'))).toBe('AsTd7c');
  });

  test.each([
    ['As1d', '1d'],
    ['AsKx', 'Kx'],
    ['AsK', 'K'],
  ])('in %s the bad card is %s', (typed, badCard) => {
    expect(parseCards(typed)).toEqual({ ok: false, badCard });
  });
});

describe('a table’s set-up', () => {
  test.each(GAME_IDS)('the usual one for %s has no fault', (game) => {
    expect(configFaults(defaultConfig(game))).toEqual([]);
  });

  test.each<[TableConfig['game'], Partial<TableConfig>, string, string]>([
    ['holdem', { seats: 1 }, 'seats', 'out-of-range'],
    ['holdem', { seats: 11 }, 'seats', 'out-of-range'],
    ['stud', { seats: 9 }, 'seats', 'out-of-range'],
    ['draw', { seats: 7 }, 'seats', 'out-of-range'],
    ['holdem', { bet: 1 }, 'bet', 'too-small'],
    ['holdem', { bet: 200, ante: 200 }, 'ante', 'not-below-bet'],
    ['holdem', { bet: 200, ante: 10, stack: 209 }, 'stack', 'too-short'],
    ['holdem', { stack: 1e12 }, 'stack', 'too-large'],
    ['stud', { ante: 0 }, 'ante', 'required'],
    ['stud', { bringIn: 0 }, 'bringIn', 'required'],
    ['stud', { bet: 300, bringIn: 300 }, 'bringIn', 'not-below-bet'],
  ])('%s with %j: %s is %s', (game, change, field, fault) => {
    expect(configFaults({ ...defaultConfig(game), ...change })).toEqual([{ field, fault }]);
  });
});
