import { pick, type Random } from '#engine/cards/random';
import { range } from '#engine/lists';

const NUMBERS = [
  ...['0', '1', '2', '9', '11', '00', '-1', '0.5', '0.001', '1,5', '1.000', '1,000.00', '1e9', '1e400', '0x10'],
  ...['255', '65536', '2147483648', '9007199254740993', '9'.repeat(30), '9'.repeat(400), 'inf', 'nan', '٣'],
];
const SCRAPS = [
  ...'[]{}()<>"\'#,.:;=+-*/\\%$€&|?@ \t\n\r\0',
  ...['', '??', 'Ah', '10♠', ': ', '"""', "'''", '<!--', ']]>', '&#0;', '&x;', '$&', '\u202E', '\uD83C', '🂡', 'ß', 'İ'],
  ...['null', 'true', '[]', '{}', '""', '__proto__', 'constructor', 'toString'],
];
const NUMBER = /\d+(?:[.,]\d+)*/g;
const WORD = /[\p{L}_]+/gu;
const CARD = /\b(?:10|[2-9TJQKA])[cdhs]\b|\b[CDHS](?:10|[2-9JQKA])\b/g;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;
const BRACKETED = /\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}|<[^<>]*>/g;
const MOVE = /\b(?:fold|check|call|bet|raise|show|muck|post|discard)s?\b|\b(?:f|cc|cbr|sm|sd|pb)\b/gi;

/** `donor` is another text to take pieces from. */
type Mutation = (text: string, random: Random, donor: string) => string;

const spliced = (text: string, from: number, length: number, fresh: string): string =>
  text.slice(0, from) + fresh + text.slice(from + length);

function someOf(pattern: RegExp, text: string, random: Random): RegExpExecArray | undefined {
  const found = [...text.matchAll(pattern)];
  return found.length > 0 ? pick(found, random) : undefined;
}

const replacing =
  (pattern: RegExp, fresh: (old: string, random: Random) => string): Mutation =>
  (text, random) => {
    const old = someOf(pattern, text, random);
    return old ? spliced(text, old.index, old[0].length, fresh(old[0], random)) : text;
  };

const swapping =
  (pattern: RegExp): Mutation =>
  (text, random, donor) =>
    replacing(pattern, (old) => someOf(pattern, pick([text, text, donor], random), random)?.[0] ?? old)(
      text,
      random,
      donor,
    );

const onLines =
  (change: (lines: string[], line: number, other: number, foreign: string) => string[]): Mutation =>
  (text, random, donor) => {
    const lines = text.split('\n');
    return change(lines, random(lines.length), random(lines.length), pick(donor.split('\n'), random)).join('\n');
  };

/** Mostly short. A long run shows a pattern or a loop that takes more than linear time. */
const repeated = (piece: string, random: Random): string =>
  piece.repeat(Math.ceil(pick([10, 10, 100, 100, 100, 3000, 3000, 60_000], random) / (piece.length || 1)) + 1);

const MUTATIONS: Mutation[] = [
  (text, random) => text.slice(0, random(text.length + 1)),
  (text, random) => spliced(text, random(text.length), 1 + random(12), ''),
  (text, random) => spliced(text, random(text.length), random(3), pick(SCRAPS, random)),
  (text, random) => spliced(text, random(text.length), 1, String.fromCharCode(random(256))),
  (text, random, donor) => text.slice(0, random(text.length)) + donor.slice(random(donor.length)),
  (text, random) => spliced(text, random(text.length), 0, repeated(pick(SCRAPS, random), random)),
  (text, random) => {
    const from = random(text.length);
    return spliced(text, from, 0, repeated(text.slice(from, from + 1 + random(12)), random));
  },
  onLines((lines, line) => lines.toSpliced(line, 1)),
  onLines((lines, line, other) => lines.toSpliced(line, 0, lines[other]!)),
  onLines((lines, line, other) => lines.with(line, lines[other]!).with(other, lines[line]!)),
  onLines((lines, line, _other, foreign) => lines.toSpliced(line, 0, foreign)),
  replacing(/^.+\n/gm, repeated),
  replacing(NUMBER, (_, random) => pick(NUMBERS, random)),
  replacing(/\d+/g, (old, random) => String(Math.abs(Number(old.slice(0, 12)) + pick([-1, 1, 10], random)))),
  replacing(anyOf(WORD, QUOTED, BRACKETED), (_, random) => pick(SCRAPS, random)),
  replacing(anyOf(WORD, QUOTED, BRACKETED), (old, random) => pick(['', old + old, `${old}, ${old}`], random)),
  ...[NUMBER, WORD, CARD, QUOTED, BRACKETED, MOVE].map(swapping),
];

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');
}

export function mutated(text: string, random: Random, donor: string): string {
  const steps = range(pick([1, 1, 1, 2, 2, 4], random));
  return steps.reduce((sofar) => pick(MUTATIONS, random)(sofar, random, donor), text);
}

export function mutatedBytes(bytes: Buffer, random: Random): Buffer {
  return range(pick([1, 1, 2, 8], random)).reduce((sofar) => {
    const [from, other] = [random(sofar.length), random(sofar.length)];
    const put = (length: number, fresh: ArrayLike<number>): Buffer =>
      Buffer.concat([sofar.subarray(0, from), Uint8Array.from(fresh), sofar.subarray(from + length)]);
    const block = sofar.subarray(other, other + 1 + random(64));
    const flip = (): Buffer => put(1, [(sofar[from] ?? 0) ^ (1 << random(8))]);
    return pick(
      [
        flip,
        flip,
        () => put(1, [random(256)]),
        () => put(4, Buffer.alloc(4, pick([0, 0x7f, 0xff], random))),
        () => put(block.length, block),
        () => put(0, block),
        () => put(1 + random(16), []),
        () => sofar.subarray(0, from),
      ],
      random,
    )();
  }, bytes);
}
