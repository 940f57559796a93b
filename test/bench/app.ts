import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { defaultConfig } from '#engine/session/table-config';
import { heapMegabytes, launch, megabytes, playHands, type Running } from './app-driver';
import { progress, type Section } from './section';

const LAUNCHES = 11;
const CLICKED_HANDS = 30;
const WARM_UP_HANDS = 200;
const HANDS = 1000;
const SETTLE_MILLISECONDS = 1000;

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

/** Leaves a table in the data folder, which the next launch comes back to. */
async function saveTable(dataDir: string, config: object) {
  const running = await launch(process.cwd(), dataDir, '[data-game]');
  await running.inPage((table) => window.kicker.call('table.open', table), config);
  await running.close();
  return () => launch(process.cwd(), dataDir, '[data-revision]');
}

/** The contenders take turns, so that a busy moment hits them alike. */
async function medianLaunches(contenders: (() => Promise<Running>)[]) {
  const runs = contenders.map(() => ({ times: [] as number[], sizes: [] as number[] }));
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [index, start] of contenders.entries()) {
      const running = await start();
      await setTimeout(SETTLE_MILLISECONDS);
      runs[index].times.push(running.launchMilliseconds);
      runs[index].sizes.push(await megabytes(running));
      await running.close();
    }
  }
  return runs.map(({ times, sizes }) => ({ time: quantile(times, 0.5), memory: quantile(sizes, 0.5) }));
}

async function manyHands(running: Running) {
  async function measure() {
    const heap = await heapMegabytes(running);
    // What was collected goes back to the system a little later.
    await setTimeout(3 * SETTLE_MILLISECONDS);
    return { heap, total: await megabytes(running) };
  }
  progress(`Playing ${WARM_UP_HANDS + HANDS} hands`);
  await playHands(running, WARM_UP_HANDS, true);
  const before = await measure();
  await playHands(running, HANDS, true);
  const after = await measure();
  await running.close();
  return { before, after };
}

/** The real app beside an empty Electron window. */
export const app: Section = async (folder) => {
  const emptyApp = writeEmptyApp(join(folder, 'empty'));
  const sixSeats = await saveTable(join(folder, 'six-seats'), defaultConfig('holdem'));
  const headsUp = await saveTable(join(folder, 'heads-up'), { ...defaultConfig('holdem'), seats: 2 });
  const [empty, first, resumed] = await medianLaunches([
    () => launch(emptyApp, join(folder, 'empty-data'), 'p'),
    () => launch(process.cwd(), join(folder, 'no-table'), '[data-game]'),
    sixSeats,
  ]);

  const running = await sixSeats();
  const clicks = await playHands(running, CLICKED_HANDS, false);
  const playingMemory = await megabytes(running);
  await running.close();
  const { before, after } = await manyHands(await headsUp());

  return {
    ratios: {
      launchOverEmpty: first.time / empty.time,
      launchToTableOverEmpty: resumed.time / empty.time,
      memoryOverEmpty: first.memory / empty.memory,
      memoryAtTableOverEmpty: resumed.memory / empty.memory,
      playingMemoryOverEmpty: playingMemory / empty.memory,
      heapGrowth: after.heap / before.heap,
      memoryGrowth: after.total / before.total,
    },
    figures: {
      launchMs: first.time,
      launchToTableMs: resumed.time,
      emptyLaunchMs: empty.time,
      memoryMb: first.memory,
      memoryAtTableMb: resumed.memory,
      emptyMemoryMb: empty.memory,
      playingMemoryMb: playingMemory,
      clicks: clicks.length,
      clickToPaintMedianMs: quantile(clicks, 0.5),
      clickToPaint95Ms: quantile(clicks, 0.95),
      heapBeforeMb: before.heap,
      heapAfterMb: after.heap,
      memoryBeforeMb: before.total,
      memoryAfterMb: after.total,
    },
  };
};
