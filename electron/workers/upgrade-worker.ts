import type { Job } from '../store/job';
import { upgradeStore } from '../store/upgrade';
import { serve } from './serve';

const tasks = { upgrade: (folder: string, job: Job): void => upgradeStore(folder, job.report) };
export type UpgradeTasks = typeof tasks;

serve(() => tasks);
