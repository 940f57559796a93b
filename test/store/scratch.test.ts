import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFor, sweepScratch } from '#electron/store/scratch';
import { backUp, restore } from '#electron/transfer/backup';
import { UNWATCHED } from '#electron/store/job';
import { numberedHand, store, tempFolder, tempStore } from '../support/library';

/** Makes a scratch path in the name of another process. */
function scratchOf(pid: number, folder: string, target: string): string {
  const spy = vi.spyOn(process, 'pid', 'get').mockReturnValue(pid);
  const { path } = scratchFor(folder, target);
  spy.mockRestore();
  return path;
}
const endedProcess = (): number => spawnSync(process.execPath, ['--version']).pid;

test('what an ended process left is swept up, and what a running one is making is not', () => {
  const [folder, documents, ended] = [tempFolder(), tempFolder(), endedProcess()];
  const backup = scratchOf(ended, folder, join(documents, 'old.kicker'));
  const copy = scratchOf(ended, folder, join(folder, 'restore'));
  const running = scratchOf(process.ppid, folder, join(documents, 'new.kicker'));
  mkdirSync(copy);
  for (const path of [backup, `${backup}-journal`, join(copy, 'kicker.db'), running, join(documents, 'old.kicker')])
    writeFileSync(path, 'x');
  sweepScratch(folder);
  expect(readdirSync(documents).sort()).toEqual([basename(running), 'old.kicker']);
  expect(readdirSync(folder, { recursive: true })).toHaveLength(2);
});

test('a leftover on an unplugged drive is swept up when the drive is back', () => {
  const [folder, drives] = [tempFolder(), tempFolder()];
  const [stick, away] = [join(drives, 'stick'), join(drives, 'away')];
  mkdirSync(stick);
  writeFileSync(scratchOf(endedProcess(), folder, join(stick, 'backup.kicker')), 'x');
  renameSync(stick, away);
  sweepScratch(folder);
  renameSync(away, stick);
  sweepScratch(folder);
  expect(readdirSync(stick)).toEqual([]);
});

test('a backup and a restore that finish leave nothing behind', async () => {
  const [folder, documents] = [tempFolder(), tempFolder()];
  const db = tempStore(folder);
  store(db, numberedHand(1));
  await backUp(db, join(documents, 'a.kicker'), UNWATCHED);
  await restore(db, join(documents, 'a.kicker'), UNWATCHED);
  expect(readdirSync(documents)).toEqual(['a.kicker']);
  expect(readdirSync(folder, { recursive: true }).join()).not.toContain('partial');
});

test('a backup into a folder that is gone says so', async () => {
  const gone = join(tempFolder(), 'gone');
  await expect(backUp(tempStore(), join(gone, 'a.kicker'), UNWATCHED)).rejects.toThrow(`${gone} does not exist`);
});
