import { randomInt, randomUUID } from 'node:crypto';
import { seededRandom } from '#engine/cards/random';
import type { World } from '#engine/session/practice';

/** Deals come from the system's secure source, unless a seed is given to make them repeatable. */
export function realWorld(seed?: number): World {
  return {
    random: seed === undefined ? (bound) => randomInt(bound) : seededRandom(seed),
    now: () => new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
    newIdentity: () => `practice:${randomUUID()}`,
  };
}
