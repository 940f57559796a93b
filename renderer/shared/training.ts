import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { TrainingOverview } from '#electron/contract';
import type { GameId } from '#engine/games/games';
import type { Skill } from '#engine/training/skills';
import { call } from './api';
import { useSettings } from './settings';

const dueOf = (rules = 0, mistakes = 0): [rules: number, mistakes: number] | null =>
  rules + mistakes > 0 ? [rules, mistakes] : null;

/** The course, and how far the learner has come in it and in the drills. */
export const useTraining = defineStore('training', () => {
  const settings = useSettings();
  const overview = shallowRef<TrainingOverview | null>(null);
  const lessons = computed(() => overview.value?.chapters.flatMap((chapter) => chapter.lessons) ?? []);
  /** How many rules and own mistakes are up; null if none. */
  const dueToday = computed(() => dueOf(overview.value?.today.length, overview.value?.mistakes.today.length));
  const dueTomorrow = computed(() => dueOf(overview.value?.tomorrow.length, overview.value?.mistakes.tomorrow));

  /** The learner's own choice, or else the game of their goal. Undefined is the mix of games. */
  const drillGame = computed({
    get() {
      const chosen = settings.values.drillGame;
      if (chosen !== undefined) return chosen ?? undefined;
      return overview.value?.paths.find(({ id }) => id === overview.value?.goal)?.game;
    },
    set: (game: GameId | undefined) => void settings.change({ drillGame: game ?? null }),
  });

  async function refresh(): Promise<TrainingOverview> {
    return (overview.value = await call('training.overview', null));
  }

  const lessonFor = (skill: Skill): string | undefined =>
    lessons.value.find(({ teaches }) => teaches.includes(skill))?.id;
  const isDone = ({ id }: { id: string }): boolean => overview.value?.lessonsDone.includes(id) ?? false;
  const isDrilled = (skill: Skill, inGame?: GameId): boolean =>
    overview.value?.byGame.some(({ game, skills }) => game === (inGame ?? game) && skills.includes(skill)) ?? false;
  /** A rule is practised in the drills' game, if that has it. */
  const gameFor = (skill: Skill): GameId | undefined =>
    isDrilled(skill, drillGame.value) ? drillGame.value : undefined;
  return { overview, lessons, dueToday, dueTomorrow, drillGame, refresh, lessonFor, isDone, isDrilled, gameFor };
});
