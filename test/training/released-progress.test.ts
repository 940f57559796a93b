import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restore } from '#electron/transfer/backup';
import { UNWATCHED } from '#electron/store/job';
import { loadProgress } from '#electron/store/progress';
import { masteryOf, scheduleOf, withAnswer } from '#engine/training/progress';
import type { Skill } from '#engine/training/skills';
import { ROOT } from '../support/kicker';
import { tempStore } from '../support/library';

test('released progress keeps its due days, and takes new answers', async () => {
  const db = tempStore();
  await restore(db, join(ROOT, 'test', 'fixtures', 'released', 'a70d4a1', 'backup.kicker'), UNWATCHED);
  const progress = loadProgress(db);
  const skills = Object.keys(progress.skills) as Skill[];
  const daysLater = (days: number) => new Date(Date.parse('2026-12-27T09:30Z') + days * 86_400_000);

  expect(scheduleOf(progress, skills, daysLater(0))).toEqual({
    today: [],
    tomorrow: ['hand.ranks', 'odds.outs', 'low.straights-flushes-ignored'],
  });
  expect(scheduleOf(progress, skills, daysLater(3)).today.toSorted()).toEqual(skills.toSorted());

  const known = withAnswer(progress, 'hand.ranks', 'right', daysLater(3));
  const missed = withAnswer(known, 'pot.side-pots', 'wrong', daysLater(3));
  expect(masteryOf(missed, 'hand.ranks')).toMatchObject({ standing: 'growing', right: 1, wrong: 1 });
  expect(scheduleOf(missed, skills, daysLater(3)).tomorrow).toEqual(['pot.side-pots']);
});
