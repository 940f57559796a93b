import { COACH_TASKS } from './coach-tasks';
import { ODDS_TASKS } from './odds-tasks';
import { serve } from './serve';
import { sweepAfterTasks } from './sweep';

// The table needs neither lessons nor drills, which are half of this thread's code.
serve(
  () => ({ ...ODDS_TASKS, ...COACH_TASKS }),
  async () => (await import('./study-tasks')).STUDY_TASKS,
);
sweepAfterTasks();
