import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import kickerLicence from '../../LICENSE?raw';
import type { Licence } from '../contract';

/** Kicker's own licence, then those of the libraries in it, which the bundler lists as it builds. */
export async function readLicences(out: string): Promise<Licence[]> {
  const bundled = async (part: string): Promise<Licence[]> =>
    JSON.parse(await readFile(join(out, part, 'licences.json'), 'utf8').catch(() => '[]')) as Licence[];
  const sqlite = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
  const libraries = [
    ...(await bundled('main')),
    ...(await bundled('renderer')),
    {
      name: 'better-sqlite3',
      identifier: 'MIT',
      text: await readFile(join(sqlite, 'LICENSE'), 'utf8').catch(() => undefined),
    },
  ];
  const once = new Map(libraries.map((library) => [library.name, library]));
  return [
    { name: 'Kicker', identifier: 'MIT', text: kickerLicence },
    ...[...once.values()].sort((a, b) => a.name.localeCompare(b.name)),
  ];
}
