import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadHand } from '#electron/store/hands';
import { roomHands } from '../support/room-hands';
import { example } from '../support/kicker';
import {
  damageIn,
  exported,
  idsOf,
  imported,
  numberedHand,
  phhs,
  tempFolder,
  tempStore,
  withInfo,
} from '../support/library';

test('importing twice adds nothing, nor does importing our own export', async () => {
  const db = tempStore();
  const text = example('misread-boards.phhs') + [...roomHands(5)].join('');
  const { added, refused } = await imported(db, { text });
  expect([added > 5, refused]).toEqual([true, 0]);
  for (const again of [text, exported(db), exported(db, { maskNames: true })])
    expect(await imported(db, { text: again })).toMatchObject({ added: 0, duplicates: added, refused: 0 });
});

test.each([
  ['no room', { label: '123456789' }, { label: '123456789' }, 2],
  ['different rooms', { room: 'North', label: '123456789' }, { room: 'South', label: '123456789' }, 2],
  ['a casino that counts from one each day', { room: 'North', label: '7' }, { room: 'North', label: '7' }, 2],
  ['the same room', { room: 'North Star', label: '123456789' }, { room: 'northstar', label: '123456789' }, 1],
])('two hands with one number and %s', async (_, first, second, added) => {
  const text = phhs(withInfo(numberedHand(1), first), withInfo(numberedHand(2), second));
  expect(await imported(tempStore(), { text })).toMatchObject({ added, duplicates: 2 - added });
});

test('a bad hand is refused with its line, and costs no other', async () => {
  const db = tempStore();
  const text = phhs(numberedHand(1), numberedHand(2)).replace('"p2 f"', '"p2 cbr 5000"');
  const line = text.split('\n').findIndex((each) => each.includes('"p2 cbr 5000"')) + 1;
  expect(await imported(db, { text })).toMatchObject({ added: 1, refusals: [{ id: '1', kind: 'illegal', line }] });
  expect(loadHand(db, 1)?.original).toContain('hand = 2');
});

test('a cancelled import keeps what it has read, and can be completed', async () => {
  const db = tempStore();
  const paths = [join(tempFolder(), 'hands.phhs')];
  writeFileSync(paths[0]!, [...roomHands(300)].join(''));
  let done = 0;
  const first = await imported(db, { paths }, { report: (now) => (done = now.done), isCancelled: () => done > 0.5 });
  expect(first).toMatchObject({ cancelled: true, refused: 0, added: idsOf(db).length });
  expect(first.added).toBeGreaterThan(0);
  expect(first.added).toBeLessThan(300);
  expect(await imported(db, { paths })).toMatchObject({ added: 300 - first.added, cancelled: false });
  expect(damageIn(db)).toEqual([]);
});
