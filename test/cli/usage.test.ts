import { expect, test } from 'vitest';
import { kicker } from '../support/kicker';

test.each([
  [[], 'Usage:'],
  [['deal'], 'unknown command'],
  [['review'], 'missing required argument'],
  [['review', 'examples/kicker.phh', '--rules', 'mine'], 'default, roberts, tda'],
  [['review', 'examples/kicker.phh', '--lang', 'fr'], 'en, de'],
  [['showdown', 'AsKs', 'QdQh'], '--game'],
  [['showdown', '--game', 'pineapple', 'AsKs', 'QdQh'], 'holdem, omaha'],
  [['review', '--lang', 'de'], 'Fehler: es fehlt das Argument'],
])('%j is wrong usage, with status 2', (args, complaint) => {
  expect(kicker(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(complaint) });
});

test('--help lists the commands, with status 0', () => {
  expect(kicker(['--help'])).toEqual({ status: 0, stdout: expect.stringMatching(/review.*showdown/s), stderr: '' });
});
