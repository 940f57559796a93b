import type { ResourceLimits } from 'node:worker_threads';

/**
 * Left to itself, V8 lets over 100 MB of garbage pile up in a long import, and only a thread can be given limits. The
 * second is still several times what the largest log needs.
 */
export const IMPORT_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 1900 };
