import type { CallOptions } from '../workers/client';

/** Gives the options for one worker call after another. Each cancels the one before. */
export function newestOnly(): () => CallOptions {
  let latest = new AbortController();
  return () => {
    latest.abort();
    latest = new AbortController();
    return { signal: latest.signal };
  };
}
