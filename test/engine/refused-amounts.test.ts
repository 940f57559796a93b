import { expect, test } from 'vitest';
import type { Limit } from '#engine/games/definition';
import { step } from '#engine/hand/step';
import { configFaults } from '#engine/session/config-faults';
import { defaultConfig } from '#engine/session/table-config';
import { say } from '#engine/training/puzzle';
import { Scene } from '#engine/training/scene';
import { explain } from '#engine/words/explain';

const HUGE = Number.MAX_SAFE_INTEGER;

test.for<[Limit, stack: number, to: number, words: string]>([
  ['pot-limit', 80, 800, 'gives the maximum, $7.'],
  ['pot-limit', 80, 9000, 'gives the maximum, $7.'],
  ['pot-limit', 80, HUGE, 'gives the maximum, $7.'],
  ['pot-limit', 6, 9000, '$6 at most'],
  ['pot-limit', 80, 0, '$4 the minimum'],
  ['pot-limit', 3, 250, 'all-in for less: $3'],
  ['no-limit', 80, HUGE, '$80 at most'],
  ['fixed-limit', 80, 9000, 'a raise goes to $4'],
  ['fixed-limit', 3, 9000, '$3 at most'],
])('in %s with $%d, a raise to %d cents is refused with “%s”', ([limit, stack, to, words]) => {
  const scene = new Scene({ game: 'holdem', limit, bet: 2, stacks: [80, 80, stack], hero: 2 });
  const refused = step(scene.state, { type: 'raise', player: 2, to });
  expect(refused.ok || say(scene, (v) => explain(refused.why, v)).en).toContain(words);
});

test.for(['bet', 'ante', 'stack'] as const)('a set-up’s %s of 23 digits is only too large', (field) => {
  expect(configFaults({ ...defaultConfig('holdem'), [field]: 1e24 })).toEqual([{ field, fault: 'too-large' }]);
});
