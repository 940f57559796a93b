import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { doOnce, ROOT, runQuietly } from './shell.js';

/** @type {() => void} */
export function installDependencies() {
  const lockHash = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  doOnce(join(ROOT, 'node_modules', '.installed'), lockHash, () => {
    console.error('Installing dependencies.');
    // On Windows npm is a batch file, which only a shell can start. "npm install --global" hands its flag down.
    runQuietly('npm ci --include=dev --ignore-scripts --global=false', [], { shell: true });
  });
}

/**
 * The script behind a package's command, to be run with Node on any system.
 * @type {(packageName: string, command?: string) => string}
 */
export function toolScript(packageName, command = packageName) {
  const manifest = join(ROOT, 'node_modules', packageName, 'package.json');
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  return join(dirname(manifest), typeof bin === 'string' ? bin : (bin[command] ?? ''));
}
