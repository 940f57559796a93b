import { expect, test } from 'vitest';
import { kicker, kickerJson } from '../support/kicker';

const EXAMPLES: [string, object[], string][] = [
  ['kicker.phh', [{ collected: { Ilse: 59 }, finishingStacks: [199, 171, 230] }], 'Ilse’s queen beats Jonas’s nine'],
  ['side-pot.phh', [{ collected: { Mara: 130, Ilse: 75 }, finishingStacks: [240, 0, 75] }], 'Mara takes back 35'],
  [
    'quartered.phh',
    [{ collected: { Mara: 9, Jonas: 27 }, finishingStacks: [73, 91, 76] }],
    'half of a half is a quarter',
  ],
  [
    'stud-open-pair.phh',
    [{ collected: { Mara: 73.5 }, finishingStacks: [238, 197.5, 164.5] }],
    'clubs rank below hearts',
  ],
  ['draw.phh', [{ collected: { Jonas: 28 }, finishingStacks: [68, 96, 76] }], 'the ace counts as one'],
  [
    'misread-boards.phhs',
    [{ collected: { Mara: 14, Jonas: 14 } }, { collected: { Jonas: 76 }, finishingStacks: [162, 238] }],
    'that would take 4 board cards',
  ],
];

test('each example keeps to the default rules, pays its winners and teaches its lesson', () => {
  const files = EXAMPLES.map(([name]) => `examples/${name}`);
  const lines = EXAMPLES.flatMap(([name, results]) =>
    results.map((result) => ({ file: `examples/${name}`, ...result })),
  );
  expect(kickerJson(['review', ...files, '--rules', 'default'])).toMatchObject({ status: 0, lines });
  const { status, stdout, stderr } = kicker(['review', ...files]);
  expect([status, stderr]).toEqual([0, '']);
  for (const [, , lesson] of EXAMPLES) expect(stdout).toContain(lesson);
});
