import { computed, reactive, ref, shallowRef } from 'vue';
import type { Answer as Reply } from '#electron/contract';
import type { GameId } from '#engine/games/games';
import type { DrillRequest } from '#engine/training/drills/drills';
import type { Answer } from '#engine/training/puzzle';
import type { Level } from '#engine/training/skills';
import { type Draft, emptyDraft } from '../components/question/draft';
import { call } from '../shared/api';
import { oneAtATime } from '../shared/one-at-a-time';
import { useTraining } from '../shared/training';

export const TIMED_SECONDS = 120;
export const TODAY = 'today';

export interface RunPlan {
  /** A drill, a skill, or `TODAY`. */
  topic: string;
  level: Level;
  /** Without one, the beginner's mix of games. */
  game?: GameId;
  timed: boolean;
  /** Makes the run repeatable. */
  seed?: number;
}

interface Queued extends Omit<DrillRequest, 'seed'> {
  /** Shown as a repeat, which otherwise looks like a fault. */
  isRepeat: boolean;
  isSecondChance?: boolean;
}

export interface DrillRun {
  plan: RunPlan;
  current: (Queued & { seed: number; question: Reply<'drill.question'>; draft: Draft }) | null;
  feedback: Reply<'drill.answer'> | null;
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

  async function ask(): Promise<void> {
    const due = topic === TODAY ? queue.value[0] : { topic, level, game, isRepeat: false };
    if (!due) return finish();
    const request = { topic: due.topic, level: due.level, game: due.game, seed: seed++ };
    current.value = { ...due, ...request, question: await call('drill.question', request), draft: emptyDraft() };
    feedback.value = null;
    queue.value.shift();
  }

  async function begin(): Promise<void> {
    if (current.value || ending.value) return;
    const { today, mastery } = await training.refresh();
    const due = mastery.filter(({ skill }) => today.includes(skill));
    // A new rule gets two questions, since one right answer may be luck.
    const planned = [...due, ...due.filter(({ standing }) => standing === 'new')];
    queue.value = planned.map((each, index) => ({
      topic: each.skill,
      level: each.level,
      isRepeat: each.standing !== 'new' || index >= due.length,
    }));
    await ask();
  }

  async function answer(given: Answer): Promise<void> {
    const asked = current.value;
    if (!asked || feedback.value || ending.value) return;
    const about = { topic: asked.topic, level: asked.level, game: asked.game };
    const followsMiss = missed.has(asked.topic);
    feedback.value = await call('drill.answer', { ...about, seed: asked.seed, answer: given, followsMiss });
    const isRight = !feedback.value.whyWrong;
    score.value = { right: score.value.right + Number(isRight), asked: score.value.asked + 1 };
    if (isRight || topic !== TODAY) return;
    missed.add(asked.topic);
    if (!asked.isSecondChance) queue.value.push({ ...about, isRepeat: true, isSecondChance: true });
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
    remaining: computed(() => (topic === TODAY ? queue.value.length : null)),
    secondsLeft,
    ending,
    begin: () => alone(begin),
    answer: (given: Answer) => alone(() => answer(given)),
    next: () => alone(async () => (feedback.value && !ending.value ? ask() : undefined)),
    tick,
  });
}
