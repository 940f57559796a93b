import { z } from 'zod';
import { distinct } from '#engine/lists';
import { playerAction } from '#engine/hand/schemas';
import type { DrillRequest } from '#engine/training/drills/drills';
import { type Mastery, masteryOf, type Result, type Schedule, scheduleOf, withAnswer } from '#engine/training/progress';
import type { Answer, Feedback, Question } from '#engine/training/puzzle';
import { type DrillId, LEVELS, type Skill } from '#engine/training/skills';
import type { Syllabus } from '#engine/training/syllabus';
import type { Translated } from '#engine/language';
import type { Connection } from '../store/database';
import { changeProgress, loadProgress } from '../store/progress';
import type { WorkerClient } from '../workers/client';
import type { StepRequest, TrainingTasks } from '../workers/training-tasks';
import type { ArgumentsOf, HandlersOf } from './call-types';

export interface TrainingOverview extends Pick<Syllabus, 'chapters'>, Schedule {
  lessonsDone: string[];
  mastery: Mastery[];
  bests: Record<string, number>;
}

export interface TrainingCalls {
  'training.overview': [null, TrainingOverview];
  'lesson.question': [StepRequest, Question & { say: Translated }];
  'lesson.answer': [StepRequest & { answer: Answer }, Feedback];
  'drill.question': [DrillRequest, Question & { drill: DrillId }];
  'drill.answer': [DrillRequest & { answer: Answer; followsMiss?: boolean }, Feedback & { skill: Skill }];
  'drill.timed-run': [{ run: string; score: number }, null];
}

const name = z.string().max(60);
const answer = z.union([z.array(z.number()).max(20), playerAction]);
const step = z.object({ lesson: name, step: z.int().min(0) });
const drill = z.object({ topic: name, level: z.literal(LEVELS), seed: z.int() });

export const TRAINING_ARGUMENTS: ArgumentsOf<TrainingCalls> = {
  'training.overview': z.null(),
  'lesson.question': step,
  'lesson.answer': step.extend({ answer }),
  'drill.question': drill,
  'drill.answer': drill.extend({ answer, followsMiss: z.boolean().optional() }),
  'drill.timed-run': z.object({ run: name, score: z.int().min(0) }),
};

export function trainingHandlers(db: Connection, worker: WorkerClient<TrainingTasks>): HandlersOf<TrainingCalls> {
  const note = (skill: Skill, result: Result): void =>
    changeProgress(db, (progress) => withAnswer(progress, skill, result, new Date()));
  return {
    async 'training.overview'() {
      const { chapters, drilled } = await worker.call('syllabus', undefined);
      const progress = loadProgress(db);
      const mastery = drilled.map((skill) => masteryOf(progress, skill));
      // New rules come in the order of the course, so that today's practice follows what was just learned.
      const taught = chapters
        .flatMap(({ lessons }) => lessons.flatMap(({ teaches }) => teaches))
        .filter((skill) => drilled.includes(skill));
      const schedule = scheduleOf(progress, distinct([...taught, ...drilled]), new Date());
      return { chapters, lessonsDone: progress.lessonsDone, bests: progress.bests, mastery, ...schedule };
    },
    'lesson.question': (request) => worker.call('lessonQuestion', request),
    async 'lesson.answer'(request) {
      const feedback = await worker.call('lessonFeedback', request);
      if (feedback.isLastStep && !feedback.whyWrong) {
        changeProgress(db, (progress) => ({
          ...progress,
          lessonsDone: distinct([...progress.lessonsDone, request.lesson]),
        }));
      }
      return feedback;
    },
    'drill.question': (request) => worker.call('drillQuestion', request),
    async 'drill.answer'({ followsMiss, ...request }) {
      const feedback = await worker.call('drillFeedback', request);
      note(feedback.skill, feedback.whyWrong ? 'wrong' : followsMiss ? 'repeat' : 'right');
      return feedback;
    },
    'drill.timed-run'({ run, score }) {
      changeProgress(db, (progress) => ({
        ...progress,
        bests: { ...progress.bests, [run]: Math.max(score, progress.bests[run] ?? 0) },
      }));
      return null;
    },
  };
}
