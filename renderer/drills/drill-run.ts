import { computed, type ComputedRef, onScopeDispose, type Ref, ref, type ShallowRef, shallowRef } from 'vue';
import type { Answer as Reply } from '#electron/contract';
import type { DrillRequest } from '#engine/training/drills/drills';
import type { Answer } from '#engine/training/puzzle';
import type { Level } from '#engine/training/skills';
import { call } from '../shared/api';
import { useTraining } from '../shared/training';

export const TIMED_SECONDS = 120;
export const TODAY = 'today';

export interface RunPlan {
  /** A drill, a skill, or `TODAY`. */
  topic: string;
  level: Level;
  timed: boolean;
  /** Makes the run repeatable. */
  seed?: number;
}

interface Queued extends Omit<DrillRequest, 'seed'> {
  /** Shown as a repeat, which otherwise looks like a fault. */
  isRepeat: boolean;
  isSecondChance?: boolean;
}

interface DrillRun {
  current: ShallowRef<(Queued & { seed: number; question: Reply<'drill.question'> }) | null>;
  feedback: ShallowRef<Reply<'drill.answer'> | null>;
  score: Ref<{ right: number; asked: number }>;
  /** Null in a run without an end. */
  remaining: ComputedRef<number | null>;
  secondsLeft: Ref<number | null>;
  /** Set once the run is over, with the personal best from before it. */
  ending: Ref<{ best: number } | null>;
  answer(given: Answer): Promise<void>;
  next(): Promise<void>;
}

export const runName = (topic: string, level: Level): string => `${topic} ${level}`;

export function useDrillRun({ topic, level, timed, seed: firstSeed }: RunPlan): DrillRun {
  const training = useTraining();
  const current: DrillRun['current'] = shallowRef(null);
  const feedback: DrillRun['feedback'] = shallowRef(null);
  const ending: DrillRun['ending'] = ref(null);
  const score = ref({ right: 0, asked: 0 });
  const queue = ref<Queued[]>([]);
  const secondsLeft = ref(timed ? TIMED_SECONDS : null);
  let seed = firstSeed ?? Math.floor(Math.random() * 2 ** 30);
  let busy = false;

  /** A second press while the first is on its way does nothing. */
  const once =
    <Argument>(work: (argument: Argument) => Promise<void>) =>
    async (argument: Argument): Promise<void> => {
      if (busy) return;
      busy = true;
      await work(argument).finally(() => (busy = false));
    };

  async function finish(): Promise<void> {
    ending.value = { best: training.overview?.bests[runName(topic, level)] ?? 0 };
    if (timed) await call('drill.timed-run', { run: runName(topic, level), score: score.value.right });
  }

  const next = once<undefined>(async () => {
    const due = topic === TODAY ? queue.value.shift() : { topic, level, isRepeat: false };
    if (!due) return finish();
    const request = { topic: due.topic, level: due.level, seed: seed++ };
    current.value = { ...due, ...request, question: await call('drill.question', request) };
    feedback.value = null;
  });

  const answer = once(async (given: Answer) => {
    const asked = current.value;
    if (!asked || feedback.value) return;
    feedback.value = await call('drill.answer', {
      topic: asked.topic,
      level: asked.level,
      seed: asked.seed,
      answer: given,
    });
    const isRight = !feedback.value.whyWrong;
    score.value = { right: score.value.right + Number(isRight), asked: score.value.asked + 1 };
    if (!isRight && topic === TODAY && !asked.isSecondChance)
      queue.value.push({ topic: asked.topic, level: asked.level, isRepeat: true, isSecondChance: true });
  });

  // The clock stands while an explanation is on the screen.
  const clock = window.setInterval(() => {
    if (!secondsLeft.value || feedback.value || !current.value) return;
    if (--secondsLeft.value === 0) void finish();
  }, 1000);
  onScopeDispose(() => window.clearInterval(clock));

  void training.refresh().then(({ today, mastery }) => {
    const due = mastery.filter(({ skill }) => today.includes(skill));
    // A new rule gets two questions, since one right answer may be luck.
    const planned = [...due, ...due.filter(({ standing }) => standing === 'new')];
    queue.value = planned.map((each, index) => ({
      topic: each.skill,
      level: each.level,
      isRepeat: each.standing !== 'new' || index >= due.length,
    }));
    return next(undefined);
  });

  const remaining = computed(() => (topic === TODAY ? queue.value.length : null));
  return { current, feedback, score, remaining, secondsLeft, ending, answer, next: () => next(undefined) };
}
