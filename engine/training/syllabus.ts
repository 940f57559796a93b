import type { Translated } from '../language';
import { COURSE } from './course/course';
import { DRILLED_SKILLS } from './drills/drills';
import type { Lesson } from './lesson';
import type { Skill } from './skills';

/** What there is to learn, without the hands themselves. */
export interface Syllabus {
  chapters: { title: Translated; lessons: (Omit<Lesson, 'steps'> & { stepCount: number })[] }[];
  drilled: Skill[];
}

export const SYLLABUS: Syllabus = {
  chapters: COURSE.map(({ title, lessons }) => ({
    title,
    lessons: lessons.map(({ steps, ...lesson }) => ({ ...lesson, stepCount: steps.length })),
  })),
  drilled: DRILLED_SKILLS,
};

export function findLesson(id: string): Lesson {
  const lesson = COURSE.flatMap(({ lessons }) => lessons).find((each) => each.id === id);
  if (!lesson) throw new Error(`There is no lesson "${id}"`);
  return lesson;
}
