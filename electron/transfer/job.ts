/** How long work tells its progress, from 0 to 1, and hears that it should stop. */
export interface Job {
  report(progress: { done: number; hands: number }): void;
  isCancelled(): boolean;
}

export const UNWATCHED: Job = { report: () => undefined, isCancelled: () => false };
