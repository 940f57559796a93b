import { expect, test } from 'vitest';
import { replay } from '#engine/hand/replay';
import { acceptedIn, fixture } from '../histories/reading';

test('a room may fold a player whom the blind put all-in, but the rule books may not', () => {
  const { record, replayed } = acceptedIn(fixture('pokerstars.txt')).find(({ label }) => label === '108')!;
  expect(replayed.state.players[1]).toMatchObject({ stack: 0, folded: true });
  expect(replayed.events.filter(({ type }) => type === 'departure')).toEqual([]);
  expect(replay(record, 'strict').ok).toBe(false);
});
