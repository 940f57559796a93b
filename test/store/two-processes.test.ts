import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { saveTable } from '#electron/store/practice';
import { defaultConfig } from '#engine/session/table-config';
import { openTable } from '#engine/session/practice';
import { kickerJson, ROOT, tempFile } from '../support/kicker';
import { damageIn, idsOf, tempFolder, tempStore } from '../support/library';
import { finishPractice, seededWorld } from '../support/random-play';
import { roomHands } from '../support/room-hands';

const COUNT = 2900;
const HANDS = [...roomHands(COUNT)].join('');

function startImport(file: string, folder: string): ChildProcess {
  const args = ['out/cli/kicker.js', 'import', file, '--data-dir', folder];
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: 'ignore' });
  onTestFinished(() => void child.kill());
  return child;
}

test('an import that is killed leaves a sound library, and the same import completes it', async () => {
  const [file, folder] = [tempFile('hands.phhs', HANDS), tempFolder()];
  const watcher = tempStore(folder);
  const child = startImport(file, folder);
  const ended = once(child, 'exit');
  while (child.exitCode === null && idsOf(watcher).length === 0) await setTimeout(2);
  watcher.close();
  child.kill('SIGKILL');
  await ended;

  const db = tempStore(folder);
  const kept = idsOf(db).length;
  expect(kept).toBeGreaterThan(0);
  expect(kept).toBeLessThan(COUNT);
  expect(damageIn(db)).toEqual([]);
  const { lines } = kickerJson(['import', file, '--data-dir', folder]);
  expect(lines).toEqual([{ added: COUNT - kept, duplicates: kept, refused: 0 }]);
  expect([idsOf(db).length, damageIn(db)]).toEqual([COUNT, []]);
});

test('hands are played and saved while the command imports', async () => {
  const folder = tempFolder();
  const db = tempStore(folder);
  const world = seededWorld(1);
  const child = startImport(tempFile('hands.phhs', HANDS), folder);
  let played = 0;
  for (; child.exitCode === null; played++) {
    saveTable(db, finishPractice(openTable(defaultConfig('holdem'), world), world.random));
    await setTimeout(20);
  }
  expect(child.exitCode).toBe(0);
  expect([idsOf(db, { source: 'practice' }).length, idsOf(db, { source: 'phh' }).length]).toEqual([played, COUNT]);
  expect(damageIn(db)).toEqual([]);
});
