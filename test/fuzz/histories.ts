import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Connection } from '#electron/store/database';
import { pick, type Random } from '#engine/cards/random';
import type { HandText } from '#engine/histories/format';
import { FORMATS, readHand, type Reading } from '#engine/histories/read';
import { HandSplitter } from '#engine/histories/splitter';
import { range } from '#engine/lists';
import type { Accepted } from '../histories/reading';
import { mutated } from './mutations';
import { SAMPLES } from './samples';
import { assertWorded, type Target } from './target';
import { useHand } from './use-hand';

/** A hand with the lines that it takes in its file, counted from 0 and without `end`. */
interface Located {
  reading: Accepted;
  start: number;
  end: number;
  runsBackwards: boolean;
}

function split(text: string, cuts: number[] = []): HandText[] {
  const splitter = new HandSplitter(FORMATS);
  const pieces = [0, ...cuts].map((from, index) => text.slice(from, cuts[index]));
  return [...pieces.flatMap((piece) => splitter.push(piece)), ...splitter.end()];
}

function locate(text: string): Located[] {
  return split(text).flatMap((hand) => {
    const reading = readHand(hand);
    if (!reading) return [];
    assert(reading.ok, `The sample ${reading.label} is refused`);
    const lines = hand.lineNumbers ?? [hand.firstLine, hand.firstLine + hand.text.trimEnd().split('\n').length - 1];
    return {
      reading,
      start: Math.min(...lines) - 1,
      end: Math.max(...lines),
      runsBackwards: lines[0]! > lines.at(-1)!,
    };
  });
}

/** What a file says about all its hands, such as whose they are or their smallest chip, may rightly change. */
function playOf({ record: { info, setup, actions } }: Accepted): unknown {
  const inMoney = (key: string, value: unknown): unknown =>
    ['stack', 'amount', 'to'].includes(key) && value ? Math.round(Number(value) * info.unit * 1000) : value;
  const moves = actions.filter((action) => action.type !== 'deal');
  return JSON.stringify([info.label, setup.game, setup.players, setup.posts, moves], inMoney);
}

function assertSplitsAlike(input: string, hands: HandText[], random: Random): void {
  // A line of more than 64 kB is taken in parts, so only what lies in it may differ.
  if (input.length > 60_000) return;
  const cuts = range(6).map(() => random(input.length));
  assert(
    isDeepStrictEqual(
      split(
        input,
        cuts.sort((a, b) => a - b),
      ),
      hands,
    ),
    `Cut at ${cuts}, it splits differently`,
  );
}

function assertNoneLost(
  before: Located[],
  victim: Located,
  whole: string[],
  damaged: string,
  readings: Reading[],
): void {
  const plays = readings.flatMap((reading) => (reading.ok ? [playOf(reading)] : []));
  const lost = before.filter((hand) => hand !== victim && !plays.includes(playOf(hand.reading)));
  const isAccountedFor = plays.length < readings.length || readings.length >= before.length;
  // What stands before a hand's first line is part of its neighbour, and without that line the two are one.
  const lines = damaged.split('\n');
  const hasBorders = lines[0] === whole[0] && (!victim.runsBackwards || lines.at(-1) === whole.at(-1));
  // A log's rows go by their numbers, so one that is copied from another hand joins that hand.
  const hasStrayRow = victim.runsBackwards && damaged.match(/\d{15}/g)?.some((order) => !whole.join().includes(order));
  // A session's hands never borrow the header of the one before, so they are refused if it has none.
  const isRefused = ({ reading }: Located): boolean => readings.some(({ ok, label }) => !ok && label === reading.label);
  const hasStraySession = damaged.includes('<session') && lost.every(isRefused);
  // With a header of its own, it rightly takes the later hands.
  const hasStrayHeader = damaged.includes('<gametype>') && isAccountedFor;
  const mayLose =
    hasStrayRow || hasStraySession || hasStrayHeader ? before.length : Number(isAccountedFor && !hasBorders);
  assert(lost.length <= mayLose, `The untouched hand ${lost[0]?.reading.label} is no longer read as it was`);
  const isRecognisable = whole.filter((line) => lines.includes(line)).join('').length > 0.75 * whole.join('').length;
  if (isRecognisable) assert(readings.length >= before.length - lost.length, 'A hand is neither read nor refused');
}

/** Damages one hand of a file, and leaves the others as they are. */
function historyTarget(files: string[], db: Connection): Target {
  const located = files.map(locate);
  const donors = Object.values(SAMPLES).flat();
  return {
    share: 1,
    make(random) {
      const file = random(files.length);
      const [lines, hands] = [files[file]!.split('\n'), located[file]!];
      const victim = pick(hands, random);
      const whole = lines.slice(victim.start, victim.end);
      const damaged = mutated(whole.join('\n'), random, pick(random(4) ? files : donors, random));
      const input = lines.toSpliced(victim.start, whole.length, damaged).join('\n');
      const check = (): boolean => {
        const texts = split(input);
        assertSplitsAlike(input, texts, random);
        const readings = texts.flatMap((hand) => readHand(hand) ?? []);
        const known = hands.map(({ reading }) => reading.record);
        for (const reading of readings) {
          if (!reading.ok) assertWorded(reading.fault.message, input);
          else if (!known.some((record) => isDeepStrictEqual(record, reading.record))) useHand(db, reading, input);
        }
        assertNoneLost(hands, victim, whole, damaged, readings);
        return readings.every(({ ok }) => ok);
      };
      return { input, check };
    },
  };
}

export function historyTargets(db: Connection): Record<string, Target> {
  return Object.fromEntries(Object.entries(SAMPLES).map(([name, files]) => [name, historyTarget(files, db)]));
}
