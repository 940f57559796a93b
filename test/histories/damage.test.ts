import { expect, test } from 'vitest';
import { type Random, seededRandom } from '#engine/cards/random';
import { writePhh } from '#engine/histories/phh/write';
import { digestOf } from '#engine/review/digest';
import { at, range } from '#engine/lists';
import { reviewOf } from '#engine/review/review';
import { transcript } from '#engine/review/words/transcript';
import { byDepth } from '../support/depth';
import { acceptedIn, fixture, FIXTURES, readAll } from './reading';

const ROUNDS = byDepth(200, 600);
const SCRAPS = [
  '',
  '0',
  '1',
  '9',
  '99999999999999999999',
  '-1',
  '0.001',
  '[',
  ']',
  '"',
  '{',
  'null',
  '??',
  'Ah',
  '\n',
  '#',
  ': ',
];

function damaged(text: string, random: Random): string {
  const lines = text.split('\n');
  const [line, other] = [random(lines.length), random(lines.length)];
  const place = random(text.length);
  const replaceOne = (pattern: RegExp): string => {
    const found = [...text.matchAll(pattern)];
    const [old, fresh] = [found[random(found.length || 1)], found[random(found.length || 1)]];
    return old && fresh ? text.slice(0, old.index) + fresh[0] + text.slice(old.index + old[0].length) : text;
  };
  const ways = [
    () => text.slice(0, place + 1),
    () => text.slice(0, place) + at(SCRAPS, random(SCRAPS.length)) + text.slice(place + random(3)),
    () => lines.toSpliced(line, 1).join('\n') || text,
    () => lines.toSpliced(line, 0, at(lines, other)).join('\n'),
    () => lines.with(line, at(lines, other)).with(other, at(lines, line)).join('\n'),
    () => replaceOne(/\d+/g),
    () => replaceOne(/\b[2-9TJQKA][cdhs]\b/g),
    () => replaceOne(/\b(?:folds|checks|mucks hand|Fold|Call|Bet|Raise|f|cc|sm)\b/g),
  ];
  return at(ways, random(ways.length))() || text;
}

const asPhh = FIXTURES.flatMap((name) => acceptedIn(fixture(name))).map(({ record, replayed }) =>
  writePhh(record, replayed),
);

test.each([...FIXTURES.map((name) => [name, fixture(name).split(/\n\n+/)] as const), ['PHH', asPhh] as const])(
  'a damaged hand from %s is refused, or can be reviewed and exported',
  (_name, hands) => {
    for (const seed of range(ROUNDS)) {
      const random = seededRandom(seed);
      const text = range(1 + random(3)).reduce((sofar) => damaged(sofar, random), at(hands, seed % hands.length));
      const use = (): void => {
        for (const reading of readAll(text)) {
          if (!reading.ok) continue;
          const { record, replayed } = reading;
          for (const allCards of [true, false]) reviewOf(record, allCards);
          digestOf(record, replayed);
          transcript(record, replayed, seed % 2 ? 'en' : 'de');
          acceptedIn(writePhh(record, replayed));
        }
      };
      expect(use, text).not.toThrow();
    }
  },
);

test.each(['1', '1,', ' (', '[', '#', '$1/', 'Poker Hand #', ' said, "', ' '])(
  'a long run of “%s” is dealt with',
  (scrap) => {
    const [header, ...rest] = fixture('ggpoker.txt').split('\n');
    const run = scrap.repeat(100_000 / scrap.length);
    expect(readAll([header + run, `Seat 1: ${run}`, ...rest].join('\n'))).toHaveLength(4);
  },
);
