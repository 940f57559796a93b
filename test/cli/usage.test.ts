import { expect, test } from 'vitest';
import { kicker, runKicker } from '../support/kicker';

test.concurrent.each([
  [[], 'Usage:'],
  [['deal'], 'unknown command'],
  [['review'], 'missing required argument'],
  [['review', 'examples/kicker.phh', '--rules', 'mine'], 'default, roberts, tda'],
  [['review', 'examples/kicker.phh', '--lang', 'fr'], 'en, de'],
  [['showdown', 'AsKs', 'QdQh'], '--game'],
  [['showdown', '--game', 'pineapple', 'AsKs', 'QdQh'], 'holdem, omaha'],
  [['review', '--lang', 'de'], 'Fehler: es fehlt das Argument'],
])('%j is wrong usage, with status 2', async (args, complaint) => {
  expect(await runKicker(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(complaint) });
});

test('--help lists the commands, with status 0', () => {
  expect(kicker(['--help'])).toEqual({ status: 0, stdout: expect.stringMatching(/review.*showdown/s), stderr: '' });
});

test('a command’s help lists the games once, a family to a line', () => {
  const { stdout } = kicker(['showdown', '--help']);
  expect(stdout).toMatch(/one of the games below.*\nGames:\n {2}holdem, shortdeck\n/s);
  expect(stdout.match(/badugi/g)).toHaveLength(1);
});
