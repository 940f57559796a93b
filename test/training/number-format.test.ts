import { expect, test } from 'vitest';
import { range } from '#engine/lists';
import { RULE_IDS } from '#engine/rulings/rule-ids';
import { COURSE } from '#engine/training/course/course';
import { drillPuzzle } from '#engine/training/drills/drills';
import { showExample } from '#engine/training/examples/show';
import { puzzleOfStep } from '#engine/training/lesson';
import type { Puzzle } from '#engine/training/puzzle';
import { DRILL_IDS, LEVELS } from '#engine/training/skills';
import type { Translated } from '#engine/language';
import { renumbered } from '#engine/words/renumbered';
import { entryText } from '#engine/words/rulebook/entry-text';

const plain = (text: string) => text.replaceAll('\u00A0', ' ');

test('amounts and percentages change their format, and nothing else does', () => {
  const text = {
    en: 'At $3/$6, $0.30 of $1,250.50 is under 2%. Then $10, 5.',
    de: 'Bei 3 $/6 $ sind 0,30 $ von 1.250,50 $ unter 2 %. Dann 10 $, 5.'.replace(/ (?=[$%])/g, '\u00A0'),
  };
  expect(plain(renumbered(text, 'en', 'de'))).toBe('At $3/$6, $0,30 of $1.250,50 is under 2 %. Then $10, 5.');
  expect(plain(renumbered(text, 'de', 'en'))).toBe('Bei 3 $/6 $ sind 0.30 $ von 1,250.50 $ unter 2%. Dann 10 $, 5.');
  expect([renumbered(text, 'en', 'en'), renumbered(text, 'de', 'de')]).toEqual([text.en, text.de]);
});

function textsOf({ question: { prompt }, because, whyWrong }: Puzzle): Translated[] {
  return [prompt, ...[...because, ...(whyWrong([0]) ?? [])].map(({ text }) => text)];
}

const SOURCES = {
  lessons: () =>
    COURSE.flatMap(({ lessons }) => lessons).flatMap((lesson) =>
      lesson.steps.flatMap(({ say }, step) => [say, ...textsOf(puzzleOfStep(lesson, step))]),
    ),
  drills: () =>
    DRILL_IDS.flatMap((topic) =>
      range(9).flatMap((seed) => textsOf(drillPuzzle({ topic, level: LEVELS[seed % 3], seed }))),
    ),
  rulebook: () => RULE_IDS.flatMap((rule) => [entryText(rule), ...showExample(rule).lines.map(({ text }) => text)]),
};

// With other digits, any figure that the format did not reach stands out.
test.each(Object.entries(SOURCES))('the format reaches every amount and percentage of the %s', (_, source) => {
  const shown = source().flatMap((text) => [
    renumbered(text, 'en', 'en-u-nu-thai'),
    renumbered(text, 'de', 'de-u-nu-thai'),
  ]);
  expect(shown.filter((text) => /\$\d|\d\s?[$%]|\d[.,]\d/.test(text))).toEqual([]);
  expect(shown.filter((text) => /[๐-๙]/.test(text)).length).toBeGreaterThan(100);
});
