import { ODDS_TASKS } from './odds-tasks';
import { serve } from './serve';

serve(ODDS_TASKS);
