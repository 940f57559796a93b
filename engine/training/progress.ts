import { type Card as Memory, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { distinct } from '../lists';
import type { Level, Skill } from './skills';

interface SkillRecord {
  /** Its dates are text once it has been stored, which the scheduler also reads. */
  memory: Memory;
  right: number;
  wrong: number;
}

/** What the learner has done. Rules are scheduled, never deals: a repeat comes with fresh cards. */
export interface Progress {
  lessonsDone: string[];
  skills: Partial<Record<Skill, SkillRecord>>;
  /** The most right answers in a timed run, by drill and level. */
  bests: Record<string, number>;
}

export interface Mastery {
  skill: Skill;
  standing: 'new' | 'weak' | 'growing' | 'strong';
  right: number;
  wrong: number;
  level: Level;
}

export const NO_PROGRESS: Progress = { lessonsDone: [], skills: {}, bests: {} };

const scheduler = fsrs({ enable_short_term: false, maximum_interval: 365 });
/** Days for which a rule is expected to be remembered. */
const GROWING_FROM = 2;
const STRONG_FROM = 14;
const SESSION = { questions: 10, newSkills: 5 };

export function withAnswer(progress: Progress, skill: Skill, isRight: boolean, now: Date): Progress {
  const { memory = createEmptyCard(now), right = 0, wrong = 0 } = progress.skills[skill] ?? {};
  // A clock that was set back must not make the last review lie in the future.
  const when = new Date(Math.max(now.getTime(), new Date(memory.last_review ?? 0).getTime()));
  const { card } = scheduler.next(memory, when, isRight ? Rating.Good : Rating.Again);
  const record = { memory: card, right: right + Number(isRight), wrong: wrong + Number(!isRight) };
  return { ...progress, skills: { ...progress.skills, [skill]: record } };
}

export function masteryOf({ skills }: Progress, skill: Skill): Mastery {
  const record = skills[skill];
  if (!record) return { skill, standing: 'new', right: 0, wrong: 0, level: 1 };
  const { memory, right, wrong } = record;
  if (memory.stability >= STRONG_FROM) return { skill, standing: 'strong', right, wrong, level: 3 };
  return memory.stability >= GROWING_FROM
    ? { skill, standing: 'growing', right, wrong, level: 2 }
    : { skill, standing: 'weak', right, wrong, level: 1 };
}

/** The rules that are due, the longest overdue first, and a few new ones a day. */
export function todaysSkills({ skills }: Progress, all: readonly Skill[], now: Date): Skill[] {
  const endOfDay = new Date(now).setHours(24, 0, 0, 0);
  const time = (date: Date | string | undefined): number => new Date(date ?? 0).getTime();
  const dueAt = (skill: Skill): number => time(skills[skill]?.memory.due);
  const due = all.filter((skill) => skills[skill] && dueAt(skill) < endOfDay).sort((a, b) => dueAt(a) - dueAt(b));
  const seenToday = all.filter(
    (skill) => time(skills[skill]?.memory.last_review) >= new Date(now).setHours(0, 0, 0, 0),
  );
  const fresh = all.filter((skill) => !skills[skill]).slice(0, Math.max(0, SESSION.newSkills - seenToday.length));
  return [...due, ...fresh].slice(0, SESSION.questions);
}

/** For restoring a backup: whichever side has got further counts. */
export function mergedProgress(one: Progress, other: Progress): Progress {
  const answers = (record?: SkillRecord): number => (record ? record.right + record.wrong : -1);
  const further = (Object.entries(other.skills) as [Skill, SkillRecord][]).filter(
    ([skill, record]) => answers(record) > answers(one.skills[skill]),
  );
  const higher = Object.entries(other.bests).filter(([run, score]) => score > (one.bests[run] ?? 0));
  return {
    lessonsDone: distinct([...one.lessonsDone, ...other.lessonsDone]),
    skills: { ...one.skills, ...Object.fromEntries(further) },
    bests: { ...one.bests, ...Object.fromEntries(higher) },
  };
}
