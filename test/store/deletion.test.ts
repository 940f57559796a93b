import { expect, test } from 'vitest';
import type { Connection } from '#electron/store/database';
import { deleteHands, undoDeletion } from '#electron/store/deletion';
import { loadHand } from '#electron/store/hands';
import { allTags, annotate, loadAnnotation } from '#electron/store/notes';
import { range } from '#engine/lists';
import { damageIn, idsOf, imported, numberedHand, phhs, store, tempStore } from '../support/library';

function threeHands(): Connection {
  const db = tempStore();
  for (const number of [1, 2, 3]) store(db, numberedHand(number));
  annotate(db, 1, { tags: ['bluff'], note: 'Mine' });
  return db;
}

test('a deleted hand is hidden, and undo brings it back with its notes', async () => {
  const db = threeHands();
  await deleteHands(db, [1, 3]);
  expect([idsOf(db), loadHand(db, 1), allTags(db)]).toEqual([[2], null, []]);
  await undoDeletion(db);
  expect([idsOf(db), loadAnnotation(db, 1).note, allTags(db)]).toEqual([[1, 2, 3], 'Mine', ['bluff']]);
  expect(damageIn(db)).toEqual([]);
});

test('the next deletion removes the hands of the last for good', async () => {
  const db = threeHands();
  await deleteHands(db, [1]);
  await deleteHands(db, [2]);
  await undoDeletion(db);
  expect([idsOf(db), loadAnnotation(db, 1).note]).toEqual([[2, 3], '']);
  expect(damageIn(db)).toEqual([]);
});

test('deleting the same hands twice, or none, can still be undone', async () => {
  const db = threeHands();
  expect([await deleteHands(db, [1, 99]), await deleteHands(db, [1]), await deleteHands(db, [])]).toEqual([1, 0, 0]);
  await undoDeletion(db);
  expect(idsOf(db)).toEqual([1, 2, 3]);
});

test('a deleted hand can be imported again, before and after it is gone', async () => {
  const db = threeHands();
  await deleteHands(db, [1]);
  await deleteHands(db, [2]);
  expect(await imported(db, { text: phhs(...[1, 2, 3].map(numberedHand)) })).toMatchObject({ added: 2, duplicates: 1 });
  expect(idsOf(db)).toEqual([2, 3, 4]);
  expect(damageIn(db)).toEqual([]);
});

test('a deletion may span several transactions', async () => {
  const db = tempStore();
  const ids = range(600).map((number) => store(db, numberedHand(number)));
  await deleteHands(db, ids.slice(1));
  expect(idsOf(db)).toEqual([1]);
  await undoDeletion(db);
  expect(idsOf(db)).toEqual(ids);
});
