import { expect, test } from 'vitest';
import { seededRandom } from '#engine/cards/random';
import { writePhh } from '#engine/histories/phh/write';
import { at, range } from '#engine/lists';
import { byDepth } from '../support/depth';
import { silentLoss } from './losses';
import { acceptedIn, fixture, FIXTURES, readAll } from './reading';

const CUTS = byDepth(12, 40);
/** Before this much of its start, nothing tells a hand from other text. */
const START = /#|"ohh"\s*:|variant =/;

const HANDS: [string, string[]][] = [
  ...FIXTURES.map((name): [string, string[]] => [name, fixture(name).split(/\n\n+/)]),
  [
    'PHH',
    FIXTURES.flatMap((name) => acceptedIn(fixture(name))).map(({ record, replayed }) => writePhh(record, replayed)),
  ],
];

function startOf(text: string): number {
  const start = START.exec(text)!;
  return start.index + start[0].length;
}

test.each(HANDS)('a hand from %s that is cut anywhere is refused, the same, or names a difference', (_name, hands) => {
  const random = seededRandom(1);
  const losses = hands.flatMap((text) => {
    const [whole, from] = [at(acceptedIn(text), 0), startOf(text)];
    // The end holds the result, so it is cut at every character.
    const cuts = [
      ...range(CUTS).map(() => from + random(text.length - from)),
      ...range(CUTS).map((n) => text.length - n),
    ];
    return cuts.flatMap((cut) => {
      const loss = silentLoss(whole, text.slice(0, cut));
      return loss ? `${whole.label} at ${JSON.stringify(text.slice(0, cut).slice(-30))}: ${loss}` : [];
    });
  });
  expect(losses).toEqual([]);
});

test.each(HANDS)('a hand from %s without any one line is refused, the same, or names a difference', (_name, hands) => {
  const losses = hands.flatMap((text) => {
    const [whole, lines] = [at(acceptedIn(text), 0), text.split('\n')];
    return lines.flatMap((line, index) => {
      const loss = silentLoss(whole, lines.toSpliced(index, 1).join('\n'));
      return loss ? `${whole.label} without ${line}: ${loss}` : [];
    });
  });
  expect(losses).toEqual([]);
});

test.each(HANDS)('every hand in a file of %s is counted, and a damaged one spares its neighbours', (_name, hands) => {
  for (const seed of range(100)) {
    const random = seededRandom(seed);
    const [before = '', text = '', after = ''] = range(3).map(() => at(hands, random(hands.length)));
    const lines = text.split('\n');
    const from = startOf(text);
    const damaged =
      seed % 2 ? text.slice(0, from + random(text.length - from)) : lines.toSpliced(random(lines.length), 1).join('\n');
    const readings = readAll([before, damaged, after].join('\n\n'));
    // What is left of a name or of chat can look like the start of one more hand.
    expect(readings.length, damaged).toBeGreaterThanOrEqual(3);
    expect([readings[0], readings.at(-1)], damaged).toMatchObject(
      [before, after].map((each) => ({ ok: true, record: acceptedIn(each)[0]?.record })),
    );
  }
});
