import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/kicker';

function importsOf(file: string): string[] {
  return [...readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from |import\()'([.#][^']*)'/g)].flatMap(
    ([, name]) => {
      const path = name.startsWith('#') ? name.slice(1) : join(dirname(file), name);
      const candidates = [`${path}.ts`, join(path, 'index.ts'), ...(path.endsWith('.vue') ? [path] : [])];
      return candidates.find((each) => existsSync(join(ROOT, each))) ?? [];
    },
  );
}

test('no source file imports itself by way of others, types included', () => {
  const cycles: string[] = [];
  const done = new Set<string>();
  function visit(file: string, way: string[]): void {
    if (way.includes(file)) cycles.push([...way.slice(way.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const imported of importsOf(file)) visit(imported, [...way, file]);
      done.add(file);
    }
  }
  for (const file of globSync('{engine,electron,renderer}/**/*.{ts,vue}', { cwd: ROOT })) visit(file, []);
  expect(done.size).toBeGreaterThan(400);
  expect(cycles).toEqual([]);
});
