import { workerData } from 'node:worker_threads';
import { openStore } from '../store/database';
import { libraryTasks } from './library-tasks';
import { serve } from './serve';

serve(() => libraryTasks(openStore(workerData as string)));
