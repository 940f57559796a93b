import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '#electron/transfer/backup';
import { UNWATCHED } from '#electron/store/job';
import { deleteHands } from '#electron/store/bin';
import type { Connection } from '#electron/store/database';
import { addHand, loadHand, prepareHand, replayStored } from '#electron/store/hands';
import { setHero } from '#electron/store/hero';
import { handRow } from '#electron/store/listing';
import { annotate, loadAnnotation } from '#electron/store/notes';
import { statistics } from '#electron/store/statistics';
import { UNKNOWN_CARD } from '#engine/cards/card';
import type { HandRecord } from '#engine/hand/record';
import { withMaskedNames } from '#engine/review/masking';
import { cards } from '../support/cards';
import { damageIn, exported, idsOf, imported, store, tempFolder, tempStore, withInfo } from '../support/library';
import { EVERY_GAME, randomHand } from '../support/random-play';
import { hand } from '../support/script';

const ABOUT = { source: 'ohh', room: 'North Star', label: '12', playedAt: '2025-03-04T10:00:00' };
const TABLE = { stacks: 3, cards: ['AhAd', 'KhQc', '9c8d'], board: 'AsKd6h4c2s' };
const WHOLE = withInfo(hand(TABLE, 'p3 cc, p1 cc, p2 cc, p1 cbr 20, p2 f, p3 f').record, ABOUT);
const NOTE = { starred: true, tags: ['bluff'], note: 'Mine' };

const add = (db: Connection, record: HandRecord) =>
  db.transaction(() => addHand(db, prepareHand(record, replayStored(record))).outcome)();
const stored = (db: Connection) => loadHand(db, 1)!.record;
const knownTo = (players: number[], record = WHOLE): HandRecord => ({
  ...record,
  actions: record.actions.map((action) =>
    action.type === 'deal' && !players.includes(action.player)
      ? { ...action, cards: action.cards.map(() => UNKNOWN_CARD) }
      : action,
  ),
});
const seenBy = (hero: number) => withInfo(knownTo([hero]), { hero });

const WORSE: [string, HandRecord][] = [
  ['cut off', { ...WHOLE, actions: WHOLE.actions.slice(0, -2) }],
  ['masked', withMaskedNames(WHOLE, 'de')],
  ['without hole cards', knownTo([])],
  ['of a year only', withInfo(WHOLE, { playedAt: '2025' })],
];

test.each(WORSE)('a copy %s is repaired, keeps its notes, and does no harm later', (_, worse) => {
  const db = tempStore();
  annotate(db, store(db, worse), NOTE);
  expect([add(db, WHOLE), add(db, worse), add(db, WHOLE)]).toEqual(['repaired', 'duplicate', 'duplicate']);
  expect(stored(db)).toMatchObject(WHOLE);
  expect([loadAnnotation(db, 1), idsOf(db, { player: 'Ann', result: 'won' })]).toEqual([NOTE, [1]]);
  expect([idsOf(db, { player: 'Spieler 1' }), damageIn(db)]).toEqual([[], []]);
});

test('copies that are each worse in one way add up to the whole hand, in any order', () => {
  const [cutOff, masked] = [WORSE[0]![1], withMaskedNames(knownTo([]), 'en')];
  for (const copies of [
    [cutOff, masked],
    [masked, cutOff],
  ]) {
    const db = tempStore();
    expect(copies.map((copy) => add(db, copy))).toEqual(['added', 'repaired']);
    expect(stored(db)).toMatchObject(WHOLE);
  }
});

test('a copy from another seat adds its cards, and the learner keeps his seat', () => {
  const db = tempStore();
  expect([add(db, seenBy(2)), add(db, seenBy(1))]).toEqual(['added', 'repaired']);
  expect(stored(db)).toMatchObject({ info: { hero: 2 }, actions: knownTo([1, 2]).actions });
});

test('a copy with other cards or other play changes nothing', () => {
  const db = tempStore();
  store(db, seenBy(0));
  const otherCards = hand({ ...TABLE, cards: ['7h7d', 'KhQc', '9c8d'] }, 'p3 cc, p1 cc, p2 cc, p1 cbr 20, p2 f, p3 f');
  for (const { record } of [otherCards, hand(TABLE, 'p3 f, p1 f')])
    expect(add(db, withInfo(record, ABOUT))).toBe('duplicate');
  expect(stored(db).actions).toEqual(seenBy(0).actions);
});

test('a hand in the bin comes back as the better copy', () => {
  const db = tempStore();
  annotate(db, store(db, WORSE[0]![1]), NOTE);
  deleteHands(db, { ids: [1] });
  expect(add(db, WHOLE)).toBe('added');
  expect([stored(db).actions, loadAnnotation(db, 1)]).toEqual([WHOLE.actions, NOTE]);
});

test('in every game, a hand’s own export repairs nothing, and it repairs its masked export', async () => {
  const [db, other] = [tempStore(), tempStore()];
  for (const [seed, { game, limit }] of EVERY_GAME.entries()) store(db, randomHand(game, limit, seed).record);
  const [plain, masked] = [exported(db), exported(db, { maskNames: true })];
  for (const text of [plain, masked]) expect(await imported(db, { text })).toMatchObject({ added: 0, repaired: 0 });
  await imported(other, { text: masked });
  expect(await imported(other, { text: plain })).toMatchObject({ added: 0, repaired: EVERY_GAME.length });
  expect(exported(other)).toBe(plain);
});

test('the chosen player decides row, result and statistics, also after a repair and in a backup', async () => {
  const [db, other, path] = [tempStore(), tempStore(), join(tempFolder(), 'copy.kicker')];
  store(db, knownTo([]));
  expect(await setHero(db, { id: 1, player: 1, everywhere: false })).toBe(1);
  expect(add(db, withInfo(WHOLE, { hero: 0 }))).toBe('repaired');
  expect(handRow(db, 1)).toMatchObject({ name: 'Bo', net: -10, cards: cards('KhQc') });
  expect([idsOf(db, { result: 'lost' }), statistics(db)]).toMatchObject([[1], [{ hands: 1, netBigBlinds: -1 }]]);

  await setHero(db, { id: 1, player: null, everywhere: false });
  await backUp(db, path, UNWATCHED);
  await restore(other, path, UNWATCHED);
  expect([add(other, seenBy(0)), stored(other).info.hero, statistics(other)]).toEqual(['duplicate', null, []]);
});

test('a choice for everywhere reaches the room’s hands without a hero, and can be corrected and taken back', async () => {
  const db = tempStore();
  const abouts = [{}, {}, { hero: 0 }, { room: 'Elsewhere' }];
  const ids = abouts.map((about, index) => store(db, withInfo(WHOLE, { ...about, label: `${index}` })));
  const heroesAfter = async (player: number | null) => [
    await setHero(db, { id: 1, player, everywhere: true }),
    ids.map((id) => loadHand(db, id)!.record.info.hero),
  ];
  expect(await heroesAfter(1)).toEqual([2, [1, 1, 0, null]]);
  expect(await heroesAfter(2)).toEqual([2, [2, 2, 0, null]]);
  expect(await heroesAfter(7)).toEqual([0, [2, 2, 0, null]]);
  expect(await heroesAfter(null)).toEqual([2, [null, null, 0, null]]);
});
