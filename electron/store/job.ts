import type { JobProgress } from '../contract';

/** How long work tells its progress, and hears that it should stop. */
export interface Job {
  report(progress: JobProgress): void;
  isCancelled(): boolean;
}

export const UNWATCHED: Job = { report: () => undefined, isCancelled: () => false };
