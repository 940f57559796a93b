import { expect, test } from 'vitest';
import { listHands } from '#electron/store/listing';
import { allTags, annotate } from '#electron/store/notes';
import { suggestPlayers } from '#electron/store/players';
import { idsOf, numberedHand, store, tempStore, withInfo } from '../support/library';

function withOpponents(...names: string[]) {
  const db = tempStore();
  for (const [number, name] of names.entries()) {
    const record = numberedHand(number);
    store(db, {
      ...record,
      setup: { ...record.setup, players: record.setup.players.with(0, { ...record.setup.players[0]!, name }) },
    });
  }
  return db;
}

test('a player is found by any whole word of his name, and suggested by any part', () => {
  const db = withOpponents('Phil Ivey', 'Driveyard', 'JÖRG_77', '♠♠');
  for (const field of ['player', 'search'])
    expect(['Ivey', 'phil ivey ', 'jörg', '♠♠', 'Ive'].map((text) => idsOf(db, { [field]: text }))).toEqual([
      [1],
      [1],
      [3],
      [4],
      [],
    ]);
  expect([suggestPlayers(db, 'IVEY'), suggestPlayers(db, 'b')]).toEqual([['Driveyard', 'Phil Ivey'], ['Bo']]);
});

test('a tag is one tag, however it is spelt', () => {
  const db = withOpponents('Ann', 'Cy', 'Di');
  annotate(db, 1, { tags: ['bluff'], note: 'On the river' });
  annotate(db, 2, { tags: ['Bluff'] });
  for (const text of ['bluff', '#bluff', 'Bluff'])
    expect([idsOf(db, { tag: text }), idsOf(db, { search: text })]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  expect([allTags(db), idsOf(db, { search: '#Bluff river' })]).toEqual([['bluff'], [1]]);
});

test('a hand is found by a period that covers all that is known of its date', () => {
  const db = tempStore();
  for (const [number, playedAt] of [undefined, '2009', '2009-02', '2009-02-28', '2009-02-28T23:59:59'].entries())
    store(db, withInfo(numberedHand(number), { playedAt }));
  const start = (day: string) => new Date(`${day}T00:00:00`).getTime() / 1000;
  const between = (from: string, until: string) => idsOf(db, { from: start(from), until: start(until) });
  expect(between('2009-01-01', '2010-01-01')).toEqual([2, 3, 4, 5]);
  expect(between('2009-02-01', '2009-03-01')).toEqual([3, 4, 5]);
  expect(between('2009-02-28', '2009-03-01')).toEqual([4, 5]);
  expect(between('2009-01-01', '2009-02-28')).toEqual([]);
  expect([idsOf(db, { from: start('2010-01-01') }), idsOf(db, { until: start('2999-01-01') })]).toEqual([
    [],
    [2, 3, 4, 5],
  ]);
  const { rows } = listHands(db, { filter: {}, order: 'date', descending: true, after: null });
  expect(rows.map(({ id }) => id)).toEqual([5, 4, 3, 2, 1]);
});
