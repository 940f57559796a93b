import { expect, test } from 'vitest';
import { allTags, annotate } from '#electron/store/notes';
import { idsOf, numberedHand, store, tempStore } from '../support/library';

test('a change keeps what it does not name', () => {
  const db = tempStore();
  const id = store(db, numberedHand(1));
  annotate(db, id, { starred: true, tags: ['river', 'bluff', 'river'] });
  expect(annotate(db, id, { note: 'Why?', starred: undefined, tags: undefined })).toEqual({
    starred: true,
    tags: ['bluff', 'river'],
    note: 'Why?',
  });
});

test('a star or tag that is taken away is no longer found', () => {
  const db = tempStore();
  const id = store(db, numberedHand(1));
  annotate(db, id, { starred: true, tags: ['river', 'bluff'] });
  annotate(db, id, { starred: false, tags: ['river'] });
  expect([idsOf(db, { starred: true }), idsOf(db, { tag: 'bluff' }), idsOf(db, { search: 'bluff' })]).toEqual([
    [],
    [],
    [],
  ]);
  expect(allTags(db)).toEqual(['river']);
});

test.each(['überzahlt', 'ÜBERZAHLT', 'U\u0308berzahlt', 'größe', 'GRÖSSE', '100%', "o'neil"])(
  'a search for "%s" finds the note',
  (search) => {
    const db = tempStore();
    const id = store(db, numberedHand(1));
    annotate(db, id, { note: "Überzahlt: 100% der Potgröße gegen O'Neil" });
    annotate(db, store(db, numberedHand(2)), { note: 'uberzahlt, 100 grosse' });
    expect(idsOf(db, { search })).toEqual([id]);
  },
);
