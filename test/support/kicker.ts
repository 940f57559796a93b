import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command from the root of the project, on an English system unless `locale` says otherwise. */
export function kicker(args: string[], locale = 'en_US.UTF-8'): Run {
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, LC_ALL: locale } } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['out/cli/kicker.js', ...args], options);
  return { status, stdout, stderr };
}

/** The same without blocking, for cases that run side by side. */
export function runKicker(args: string[], cwd = ROOT): Promise<Run> {
  const options = { cwd, env: { ...process.env, LC_ALL: 'en_US.UTF-8', TZ: 'UTC' }, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [join(ROOT, 'out', 'cli', 'kicker.js'), ...args],
      options,
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

/** With `--json`: one value for each line of output. */
export function kickerJson(args: string[]): { status: number | null; lines: Record<string, unknown>[] } {
  const { status, stdout } = kicker([...args, '--json']);
  const lines = stdout.split('\n').filter((line) => line !== '');
  return { status, lines: lines.map((line) => JSON.parse(line)) };
}

export function example(name: string): string {
  return readFileSync(join(ROOT, 'examples', name), 'utf8');
}

/** The path of a file that lasts until the test ends. */
export function tempFile(name: string, content: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), 'kicker-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
