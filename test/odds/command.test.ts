import { expect, test } from 'vitest';
import { kicker, kickerJson } from '../support/kicker';

const equity = (args: string) => kickerJson(['equity', ...args.split(' ')]);
const near = (...values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 7));

test('an exact answer in a split game has both halves and no margin', () => {
  const halves = {
    high: near(479.5 / 820, 340.5 / 820),
    low: near(348.5 / 820, 218.5 / 820),
    scoop: near(259 / 820, 120 / 820),
  };
  expect(equity('--game omaha8 --board Ks7h5h As2s3dKd Ah2h4cQc')).toEqual({
    status: 0,
    lines: [{ ok: true, exact: true, outcomes: 820, equity: near(1946 / 3280, 1334 / 3280), ...halves }],
  });
});

test('a sampled answer has a margin', () => {
  const [answer] = equity('--game holdem AsAd ????').lines;
  expect(answer).toMatchObject({ ok: true, exact: false, margin: expect.closeTo(0.0015, 3) });
  expect(answer?.equity).toEqual([expect.closeTo(0.852, 2), expect.closeTo(0.148, 2)]);
});

test('dead cards are not dealt', () => {
  const { stdout } = kicker('equity --game holdem --board Kh9h2c3s --dead AhQhJhTh AsAd 7h6h'.split(' '));
  expect(stdout).toMatch(/87\.50\s?%[^]*12\.50\s?%[^]*40/);
});

test.each([
  ['a card that is given twice', 'AhKh AhQd'],
  ['something that is no card', 'AhKx QsQd'],
  ['a single hand', 'AhKh'],
  ['a hand with too many cards', 'AhKhJh QsQd'],
  ['a board with too many cards', '--board 2c3c4c5c6c7c AhKh QsQd'],
])('%s is refused', (_name, args) => {
  const { status, lines } = equity(`--game holdem ${args}`);
  expect(status).toBeGreaterThan(0);
  expect(lines).toMatchObject([{ ok: false }]);
});
