import { spawnSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { roomHands } from '../support/room-hands';
import { pokerStarsHands } from './pokerstars-text';
import { type Measured, progress } from './section';

const HANDS = 5000;
const WRITERS = { phhs: roomHands, txt: pokerStarsHands };
const COMMAND = join(import.meta.dirname, '..', 'cli', 'kicker.js');
/** Loaded before the command, to write what the process has used to a pipe of its own. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

async function costOfImport(folder: string, hands: number, format: keyof typeof WRITERS): Promise<Cost> {
  progress(`  importing ${hands} hands from .${format}`);
  const file = join(folder, `${hands}.${format}`);
  await pipeline(WRITERS[format](hands), createWriteStream(file));
  const args = ['--import', REPORT_USAGE, COMMAND, 'import', file, '--json', '--data-dir', `${file}.library`];
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit', 'pipe'] });
  const seconds = (performance.now() - start) / 1000;
  if (!run.stdout.includes(`"added":${hands},`)) throw new Error(`The import failed: ${run.stdout.slice(-500)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.output[3]!) as NodeJS.ResourceUsage;
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** The real command, from its start to its exit. */
export async function measureImport(folder: string): Promise<Measured> {
  const small = await costOfImport(folder, HANDS, 'phhs');
  const large = await costOfImport(folder, 10 * HANDS, 'phhs');
  const text = await costOfImport(folder, 10 * HANDS, 'txt');
  return {
    ratios: {
      'import.tenfoldTime': large.seconds / small.seconds,
      'import.tenfoldMemory': large.megabytes / small.megabytes,
    },
    figures: {
      'import.handsPerSecond': (10 * HANDS) / large.seconds,
      'import.handsPerCpuSecond': (10 * HANDS) / large.cpuSeconds,
      'import.pokerStars.handsPerSecond': (10 * HANDS) / text.seconds,
      'import.pokerStars.handsPerCpuSecond': (10 * HANDS) / text.cpuSeconds,
      'import.small.seconds': small.seconds,
      'import.small.megabytes': small.megabytes,
      'import.large.seconds': large.seconds,
      'import.large.megabytes': large.megabytes,
    },
  };
}
