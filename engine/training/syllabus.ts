import type { GameId } from '../games/games';
import { COURSE, FURTHER_CHAPTERS } from './course/course';
import { DRILLED_SKILLS } from './drills/drills';
import type { Chapter, Lesson } from './lesson';
import type { Skill } from './skills';

export type LessonOutline = Omit<Lesson, 'steps'> & { stepCount: number; game?: GameId };

export interface ChapterOutline extends Omit<Chapter, 'lessons'> {
  /** It lies beyond the beginner's path. */
  further: boolean;
  lessons: LessonOutline[];
}

/** What there is to learn, without the hands themselves. */
export interface Syllabus {
  chapters: ChapterOutline[];
  drilled: Skill[];
}

export const SYLLABUS: Syllabus = {
  chapters: COURSE.map((chapter) => ({
    ...chapter,
    further: FURTHER_CHAPTERS.includes(chapter),
    lessons: chapter.lessons.map(({ steps, ...lesson }) => ({
      ...lesson,
      stepCount: steps.length,
      game: steps[0]?.deal?.game,
    })),
  })),
  drilled: DRILLED_SKILLS,
};

export function findLesson(id: string): Lesson {
  const lesson = COURSE.flatMap(({ lessons }) => lessons).find((each) => each.id === id);
  if (!lesson) throw new Error(`There is no lesson "${id}"`);
  return lesson;
}
