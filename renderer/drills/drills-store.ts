import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { createDrillRun, type DrillRun, MISTAKES, type RunPlan, TODAY } from './drill-run';

export function pathOf({ topic, level, game, timed, seed, only }: RunPlan): string {
  const query = [
    topic !== TODAY && topic !== MISTAKES && `level=${level}`,
    game && `game=${game}`,
    seed !== undefined && `seed=${seed}`,
    only && `only=${only.join()}`,
    timed && 'timed',
  ];
  return [`/drills/${topic}`, query.filter(Boolean).join('&')].filter(Boolean).join('?');
}

/** Runs outlive their screen, so that looking at something else loses nothing. */
export const useDrills = defineStore('drills', () => {
  /** The one opened last comes first. */
  const runs = shallowRef<DrillRun[]>([]);
  /** The lesson that was opened from a run, and that leads back to it. */
  const detour = shallowRef<{ lessonPath: string; run: DrillRun } | null>(null);
  const unfinished = computed(() => runs.value.filter(({ current, ending }) => current && !ending));

  function open(plan: RunPlan): DrillRun {
    const fits = (run: DrillRun): boolean => pathOf(run.plan) === pathOf(plan);
    const run = unfinished.value.find(fits) ?? createDrillRun(plan);
    runs.value = [run, ...runs.value.filter((other) => !fits(other))];
    if (detour.value?.run === run) detour.value = null;
    void run.begin();
    return run;
  }

  function end(run: DrillRun): void {
    runs.value = runs.value.filter((other) => other !== run);
  }

  function wayBackFrom(path: string): string | undefined {
    const run = unfinished.value.find((each) => each === detour.value?.run);
    return run && detour.value?.lessonPath === path ? pathOf(run.plan) : undefined;
  }

  return { unfinished, detour, open, end, wayBackFrom };
});
