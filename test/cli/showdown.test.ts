import { expect, test } from 'vitest';
import { kicker, kickerJson, runKicker } from '../support/kicker';

const HOLDEM = ['showdown', '--game', 'holdem', '--board', '5c9dJh2s7c'];

test.concurrent.each([
  ['holdem', ['--board', '5c9dJh2s7c', 'Qd5s', 'Kd5h'], [1], []],
  ['holdem', ['--board', '5♣ 6♦, 7h 8s 9c', 'a♠ a♥', '3d,2h', 'Kd Qd'], [0, 1, 2], []],
  ['omaha8', ['--board', '3c6d8hKsQc', 'As2hKdKc', 'Ah2d9d9c'], [0], [0, 1]],
  ['stud8', ['KcKdKh9s9cTdJs', '6c4d3h2sAcQdJh'], [0], [1]],
  ['single27', ['As2c3d4h5s', '2d3c4s5h6d'], [], [0]],
  ['draw', ['As2c3d4h5s', '10d Jd Qd Kd Ad'], [1], []],
])('%s %j goes high to %j and low to %j', async (game, args, high, low) => {
  const { status, stdout } = await runKicker(['showdown', '--game', game, ...args, '--json']);
  expect([status, JSON.parse(stdout)]).toEqual([0, { ok: true, high, low }]);
});

test('people get each best five and what decided, in their language', () => {
  const { stdout } = kicker([...HOLDEM, 'Qd5s', 'Kd5h']);
  expect(stdout).toContain('5♥ 5♣ K♦ J♥ 9♦');
  expect(stdout).toContain('Player 2’s king beats Player 1’s queen.');
  expect(kicker([...HOLDEM, 'Qd5s', 'Kd5h', '--lang', 'de']).stdout).toContain('Warum Spieler 2 gewinnt');
});

test.concurrent.each([
  [['Qd5s', 'KdXh'], /^Hand 2: “Xh” is not a card/],
  [['Qd5s', 'Kd5c'], /^The 5♣ appears twice/],
  [['Qd5s', 'Kd5hAs'], /^Hand 2 has 3 cards, but this game takes 2/],
  [['Qd5s', 'Kd??'], /^Hand 2 has an unknown card/],
  [['Qd5s'], /^This game takes 2 to 10 hands/],
])('the hands %j are refused in one line', async (hands, message) => {
  const { status, stdout, stderr } = await runKicker([...HOLDEM, ...hands]);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
});

test('a refusal is JSON too, if that was asked for', () => {
  expect(kickerJson([...HOLDEM, 'Qd5s', 'KdXh'])).toMatchObject({ status: 1, lines: [{ ok: false }] });
});
