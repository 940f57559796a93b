import { expect, test } from 'vitest';
import { DRILLED_SKILLS } from '#engine/training/drills/drills';
import {
  masteryOf,
  mergedProgress,
  NO_PROGRESS,
  type Progress,
  todaysSkills,
  withAnswer,
} from '#engine/training/progress';
import { quizAt } from '#engine/training/quiz';
import { Scene } from '#engine/training/scene';

const day = (number: number) => new Date(2030, 0, number, 12);
const stored = (progress: Progress): Progress => JSON.parse(JSON.stringify(progress));
const [KNOWN, MISSED] = DRILLED_SKILLS;
const afterDayOne = stored(withAnswer(withAnswer(NO_PROGRESS, KNOWN, true, day(1)), MISSED, false, day(1)));

test('a missed rule is due the next day, and a known one later', () => {
  const due = (number: number) => todaysSkills(afterDayOne, [KNOWN, MISSED], day(number));
  expect([due(1), due(2), due(9)]).toEqual([[], [MISSED], [MISSED, KNOWN]]);
});

test('a day brings five new rules, and never more than ten in all', () => {
  const first = todaysSkills(NO_PROGRESS, DRILLED_SKILLS, day(1));
  expect(first).toEqual(DRILLED_SKILLS.slice(0, 5));
  const answer = (skills: typeof first, isRight: boolean) =>
    skills.reduce((progress, skill) => withAnswer(progress, skill, isRight, day(1)), NO_PROGRESS);
  expect(todaysSkills(answer(first, true), DRILLED_SKILLS, day(1))).toEqual([]);
  expect(todaysSkills(answer(DRILLED_SKILLS, false), DRILLED_SKILLS, day(2))).toHaveLength(10);
});

test('a rule grows strong over weeks, not by many answers on one day', () => {
  const standingAfter = (days: number[]) =>
    masteryOf(
      days.reduce((progress, number) => stored(withAnswer(progress, KNOWN, true, day(number))), NO_PROGRESS),
      KNOWN,
    ).standing;
  expect([[], [1, 1, 1, 1, 1, 1], [1, 4, 15]].map(standingAfter)).toEqual(['new', 'growing', 'strong']);
  expect(masteryOf(afterDayOne, MISSED)).toMatchObject({ standing: 'weak', right: 0, wrong: 1 });
});

test('an answer still counts after the clock was set back', () => {
  expect(masteryOf(withAnswer(afterDayOne, KNOWN, true, day(-30)), KNOWN).right).toBe(2);
});

test('restoring keeps whichever side has got further', () => {
  const here = { ...withAnswer(NO_PROGRESS, KNOWN, false, day(5)), lessonsDone: ['a'], bests: { x: 3, y: 9 } };
  const backup = { ...withAnswer(afterDayOne, KNOWN, true, day(4)), lessonsDone: ['a', 'b'], bests: { x: 5, y: 1 } };
  expect(mergedProgress(here, backup)).toEqual({
    skills: backup.skills,
    lessonsDone: ['a', 'b'],
    bests: { x: 5, y: 9 },
  });
});

test('the table asks who brings in, who acts first and who wins, and nothing in between', () => {
  const scene = new Scene({
    game: 'stud',
    bet: 2,
    ante: 0.2,
    bringIn: 1,
    stacks: [50, 50],
    hero: 0,
    hands: ['AsKd4h4s9c2d7h', 'AhKc4dQs9d2c7c'],
  });
  expect(quizAt(scene)).toMatchObject({ solution: [1], skill: 'stud.suit-order' });
  expect(quizAt(scene.play('p2 pb'))).toBeNull();
  expect(quizAt(scene.play('p1 cc'))).toMatchObject({ solution: [0], skill: 'stud.first-to-act' });
  expect(quizAt(scene.play('to end'))).toMatchObject({ solution: [0], skill: 'hand.ranks' });
});
