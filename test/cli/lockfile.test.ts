import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/kicker';

interface Locked {
  resolved?: string;
  os?: string[];
  optionalDependencies?: Record<string, string>;
}

const packages: Record<string, Locked> = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages;

/** As Node looks for it: in the package's own `node_modules`, then in each one above. */
function isLocked(name: string, from: string): boolean {
  if (from === '') return `node_modules/${name}` in packages;
  const above = from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/')));
  return `${from}/node_modules/${name}` in packages || isLocked(name, above);
}

test('the lockfile lists every optional dependency, so that it installs on any system', () => {
  const missing = Object.entries(packages).flatMap(([path, { optionalDependencies = {} }]) =>
    Object.keys(optionalDependencies).filter((name) => !isLocked(name, path)),
  );
  expect(missing).toEqual([]);
  expect(Object.values(packages).flatMap(({ os = [] }) => os)).toEqual(
    expect.arrayContaining(['win32', 'darwin', 'linux']),
  );
});

test('the lockfile names no download address, so that it works with any registry', () => {
  expect(Object.keys(packages).filter((path) => packages[path]!.resolved !== undefined)).toEqual([]);
});
