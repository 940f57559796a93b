import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { defaultConfig } from '#engine/games/table-config';
import { heapMegabytes, launch, megabytes, playHands, type Running } from './app-driver';
import { progress, type Section } from './section';

const LAUNCHES = 7;
const WARM_UP_HANDS = 200;
const HANDS = 1000;
const SETTLE_MILLISECONDS = 700;

const EMPTY_MAIN = `
const { app, BrowserWindow } = require('electron');
app.setPath('userData', process.env.KICKER_DATA_DIR);
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 830, webPreferences: { spellcheck: false } }).loadFile('index.html'));
`;

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

function writeEmptyApp(folder: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"name": "empty", "main": "main.js"}');
  writeFileSync(join(folder, 'main.js'), EMPTY_MAIN);
  writeFileSync(join(folder, 'index.html'), '<!doctype html><title>Empty</title><p>Empty</p>');
  return folder;
}

async function openTable({ page }: Running, config: object) {
  await page.evaluate((table) => window.kicker.call('table.open', table), config);
  await page.reload();
  await page.locator('[data-revision]').waitFor();
}

/** The real app beside an empty Electron window. */
export const app: Section = async (folder) => {
  const contenders = {
    empty: () => launch(join(folder, 'empty'), join(folder, 'empty-data'), 'p'),
    kicker: () => launch(process.cwd(), join(folder, 'data'), '[data-game]'),
  };
  writeEmptyApp(join(folder, 'empty'));
  const runs = {
    empty: { time: [] as number[], memory: [] as number[] },
    kicker: { time: [] as number[], memory: [] as number[] },
  };
  for (let round = 0; round < LAUNCHES; round++) {
    for (const name of ['empty', 'kicker'] as const) {
      const running = await contenders[name]();
      await setTimeout(SETTLE_MILLISECONDS);
      runs[name].time.push(running.launchMilliseconds);
      runs[name].memory.push(await megabytes(running));
      await running.app.close();
    }
  }
  const [emptyTime, time, emptyMemory, memory] = [
    runs.empty.time,
    runs.kicker.time,
    runs.empty.memory,
    runs.kicker.memory,
  ].map((values) => quantile(values, 0.5));

  const running = await contenders.kicker();
  await openTable(running, defaultConfig('holdem'));
  const clicks = await playHands(running, 12, false);
  const playingMemory = await megabytes(running);

  progress(`Playing ${WARM_UP_HANDS + HANDS} hands`);
  await openTable(running, { ...defaultConfig('holdem'), seats: 2 });
  await playHands(running, WARM_UP_HANDS, true);
  const before = { heap: await heapMegabytes(running), total: await megabytes(running) };
  await playHands(running, HANDS, true);
  const after = { heap: await heapMegabytes(running), total: await megabytes(running) };
  await running.app.close();

  return {
    ratios: {
      launchOverEmpty: time / emptyTime,
      memoryOverEmpty: memory / emptyMemory,
      playingMemoryOverEmpty: playingMemory / emptyMemory,
      heapGrowth: after.heap / before.heap,
      memoryGrowth: after.total / before.total,
    },
    figures: {
      ...{
        launchMs: time,
        emptyLaunchMs: emptyTime,
        memoryMb: memory,
        emptyMemoryMb: emptyMemory,
        playingMemoryMb: playingMemory,
      },
      ...{
        clicks: clicks.length,
        clickToPaintMedianMs: quantile(clicks, 0.5),
        clickToPaint95Ms: quantile(clicks, 0.95),
      },
      ...{
        heapBeforeMb: before.heap,
        heapAfterMb: after.heap,
        memoryBeforeMb: before.total,
        memoryAfterMb: after.total,
      },
    },
  };
};
