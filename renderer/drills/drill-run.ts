import { computed, reactive, ref, shallowRef } from 'vue';
import type { Answer as Reply } from '#electron/contract';
import type { GameId } from '#engine/games/games';
import type { DrillRequest } from '#engine/training/drills/drills';
import type { Answer, Feedback } from '#engine/training/puzzle';
import type { Level, Skill } from '#engine/training/skills';
import { type Draft, emptyDraft } from '../components/question/draft';
import { call } from '../shared/api';
import { oneAtATime } from '../shared/one-at-a-time';
import { useTraining } from '../shared/training';

export const TIMED_SECONDS = 120;
export const TODAY = 'today';
export const MISTAKES = 'mistakes';

export interface RunPlan {
  /** A drill, a skill, `TODAY`, or the learner's own `MISTAKES`. */
  topic: string;
  level: Level;
  /** Without one, the beginner's mix of games. */
  game?: GameId;
  timed: boolean;
  /** Makes the run repeatable. */
  seed?: number;
  /** The ids of the `MISTAKES` to ask, if not all. */
  only?: string[];
}

interface QueuedDrill extends Omit<DrillRequest, 'seed'> {
  /** Shown as a repeat, which otherwise looks like a fault. */
  isRepeat: boolean;
  isSecondChance?: boolean;
}

type Queued = QueuedDrill | { mistake: string };

/** The seed tells a run's questions apart. */
export type Asked = { seed: number; draft: Draft } & (
  | (QueuedDrill & { question: Reply<'drill.question'> })
  | { mistake: string; question: NonNullable<Reply<'mistakes.question'>> }
);

export interface DrillRun {
  plan: RunPlan;
  current: Asked | null;
  feedback: (Feedback & { skill?: Skill }) | null;
  score: { right: number; asked: number };
  /** Null in a run without an end. */
  remaining: number | null;
  secondsLeft: number | null;
  /** Set once the run is over, with the personal best from before it. */
  ending: { best: number } | null;
  /** Asks the first question, unless the run is under way. */
  begin(): Promise<void>;
  answer(given: Answer): Promise<void>;
  next(): Promise<void>;
  /** A second has passed with the run on the screen. */
  tick(): Promise<void>;
}

/** Personal bests are stored under this name. */
export const runName = ({ topic, level, game }: Omit<RunPlan, 'timed'>): string =>
  [topic, level, game].filter(Boolean).join(' ');
export const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function createDrillRun(plan: RunPlan): DrillRun {
  const { topic, level, game, timed } = plan;
  const hasEnd = topic === TODAY || topic === MISTAKES;
  const training = useTraining();
  const current = shallowRef<DrillRun['current']>(null);
  const feedback = shallowRef<DrillRun['feedback']>(null);
  const ending = ref<DrillRun['ending']>(null);
  const score = ref({ right: 0, asked: 0 });
  const queue = ref<Queued[]>([]);
  const secondsLeft = ref(timed ? TIMED_SECONDS : null);
  const missed = new Set<string>();
  const alone = oneAtATime();
  let seed = plan.seed ?? Math.floor(Math.random() * 2 ** 30);

  async function finish(): Promise<void> {
    const { bests } = await training.refresh();
    if (timed) await call('drill.timed-run', { run: runName(plan), score: score.value.right });
    ending.value = { best: bests[runName(plan)] ?? 0 };
  }

  /** Null for a mistake that is no longer to be asked. */
  async function questionOn(due: Queued): Promise<Asked | null> {
    const fresh = { seed: seed++, draft: emptyDraft() };
    if ('mistake' in due) {
      const question = await call('mistakes.question', { id: due.mistake });
      return question && { ...due, ...fresh, question };
    }
    const request = { topic: due.topic, level: due.level, game: due.game, seed: fresh.seed };
    return { ...due, ...fresh, question: await call('drill.question', request) };
  }

  async function ask(): Promise<void> {
    const due = hasEnd ? queue.value[0] : { topic, level, game, isRepeat: false };
    if (!due) return finish();
    const asked = await questionOn(due);
    queue.value.shift();
    if (!asked) return ask();
    current.value = asked;
    feedback.value = null;
  }

  async function begin(): Promise<void> {
    if (current.value || ending.value) return;
    const { today, mastery, mistakes } = await training.refresh();
    const due = topic === TODAY ? mastery.filter(({ skill }) => today.includes(skill)) : [];
    // A new rule gets two questions, since one right answer may be luck.
    const planned = [...due, ...due.filter(({ standing }) => standing === 'new')];
    const own = topic === TODAY ? mistakes.today : (plan.only ?? mistakes.all);
    queue.value = [
      ...own.map((mistake) => ({ mistake })),
      ...planned.map((each, index) => ({
        topic: each.skill,
        level: each.level,
        game: training.gameFor(each.skill),
        isRepeat: each.standing !== 'new' || index >= due.length,
      })),
    ];
    await ask();
  }

  /** A missed rule comes again with fresh cards. An own hand has no others, so it waits for tomorrow. */
  async function feedbackOn(asked: Asked, given: Answer): Promise<DrillRun['feedback']> {
    if ('mistake' in asked) return call('mistakes.answer', { id: asked.mistake, answer: given });
    const about = { topic: asked.topic, level: asked.level, game: asked.game };
    const followsMiss = missed.has(asked.topic);
    const reply = await call('drill.answer', { ...about, seed: asked.seed, answer: given, followsMiss });
    if (reply.whyWrong && topic === TODAY) {
      missed.add(asked.topic);
      if (!asked.isSecondChance) queue.value.push({ ...about, isRepeat: true, isSecondChance: true });
    }
    return reply;
  }

  async function answer(given: Answer): Promise<void> {
    if (!current.value || feedback.value || ending.value) return;
    feedback.value = await feedbackOn(current.value, given);
    if (!feedback.value) return ask();
    score.value = { right: score.value.right + Number(!feedback.value.whyWrong), asked: score.value.asked + 1 };
  }

  // The clock stands while an explanation is on the screen.
  async function tick(): Promise<void> {
    if (secondsLeft.value === null || feedback.value || !current.value || ending.value) return;
    secondsLeft.value = Math.max(0, secondsLeft.value - 1);
    if (secondsLeft.value === 0) await alone(finish);
  }

  return reactive({
    plan,
    current,
    feedback,
    score,
    remaining: computed(() => (hasEnd ? queue.value.length : null)),
    secondsLeft,
    ending,
    begin: () => alone(begin),
    answer: (given: Answer) => alone(() => answer(given)),
    next: () => alone(async () => (feedback.value && !ending.value ? ask() : undefined)),
    tick,
  });
}
