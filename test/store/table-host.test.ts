import { expect, test } from 'vitest';
import type { TableCommand, TableState } from '#electron/contract';
import { type Bot, TableHost } from '#electron/host/table-host';
import type { Connection } from '#electron/store/database';
import { loadHand } from '#electron/store/hands';
import { loadTable } from '#electron/store/practice';
import { changeSettings } from '#electron/store/settings';
import { defaultConfig } from '#engine/games/table-config';
import { heroOf } from '#engine/table/practice';
import { idsOf, tempStore } from '../support/library';
import { passiveAction, seededWorld } from '../support/random-play';

const caller: Bot = (_, turn) => passiveAction(turn);

/** A table at which the learner is to act before the flop. */
class Seated {
  readonly db: Connection = tempStore();
  readonly host = new TableHost(this.db, seededWorld(1), caller);
  table: TableState = this.host.open(defaultConfig('holdem'));
  readonly hero = heroOf(loadTable(this.db)!.practice);

  constructor() {
    this.send({ type: 'skip-to-end' });
  }

  send(command: TableCommand): TableState {
    return (this.table = this.host.command(this.table.revision, command).table);
  }

  finish(): number {
    this.send({ type: 'skip-to-end' });
    return this.table.savedId ?? this.send({ type: 'timeout' }).savedId ?? this.finish();
  }
}

test('a command for an older revision does nothing', () => {
  const { host, table } = new Seated();
  const after = host.command(table.revision, { type: 'timeout' }).table;
  expect(after.revision).toBe(table.revision + 1);
  expect(host.command(table.revision, { type: 'advance' })).toEqual({ table: after, refusal: null });
});

test('commands that do not apply change nothing, and an illegal action is explained', () => {
  const { host, table, hero } = new Seated();
  const idle: TableCommand[] = [
    { type: 'advance' },
    { type: 'take-back' },
    { type: 'next-hand', rebuys: { hero: true, bots: true } },
    { type: 'act', action: { type: 'fold', player: (hero + 1) % 6 } },
  ];
  for (const command of idle) expect(host.command(table.revision, command)).toEqual({ table, refusal: null });
  const tooSmall = host.command(table.revision, { type: 'act', action: { type: 'raise', player: hero, to: 1 } });
  expect(tooSmall).toEqual({ table, refusal: expect.objectContaining({ id: expect.any(String) }) });
});

test('a finished hand is saved once, and a new host finds the table as it was', () => {
  const seated = new Seated();
  expect(idsOf(seated.db)).toEqual([]);
  const id = seated.finish();
  for (const type of ['advance', 'skip-to-end', 'timeout'] as const) seated.send({ type });
  expect(new TableHost(seated.db, seededWorld(2), caller).current()).toEqual(seated.table);
  expect(seated.send({ type: 'next-hand', rebuys: { hero: true, bots: true } }).savedId).toBeNull();
  expect(idsOf(seated.db)).toEqual([id]);
});

test('taking back a finished hand leaves it in the library, and marks the second try', () => {
  const seated = new Seated();
  const first = seated.finish();
  expect(seated.send({ type: 'take-back' }).savedId).toBeNull();
  const second = seated.finish();
  expect([first, second].map((id) => loadHand(seated.db, id)?.record.info.marks)).toEqual([[], ['taken-back']]);
});

test('a glance at the open cards marks the hand, but not once it is over', () => {
  const [early, late] = [new Seated(), new Seated()];
  late.finish();
  for (const seated of [early, late]) {
    changeSettings(seated.db, { openCards: true });
    seated.table = seated.host.current()!;
    changeSettings(seated.db, { openCards: false });
  }
  expect([early, late].map((each) => loadHand(each.db, each.finish())?.record.info.marks)).toEqual([
    ['open-cards'],
    [],
  ]);
});
