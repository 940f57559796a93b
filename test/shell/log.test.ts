import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rotatingLog } from '#electron/shell/log';
import { tempFile } from '../support/kicker';
import { tempFolder } from '../support/library';

test('the log keeps the latest entries in two small files', () => {
  const folder = join(tempFolder(), 'logs');
  const log = rotatingLog(folder);
  for (let entry = 1; entry <= 300; entry++) log(`entry ${entry}`, 'x'.repeat(100_000));
  const files = readdirSync(folder).sort();
  expect(files).toEqual(['kicker.log', 'kicker.old.log']);
  for (const file of files) expect(statSync(join(folder, file)).size).toBeLessThan(270_000);
  expect(readFileSync(join(folder, 'kicker.log'), 'utf8')).toContain('entry 300');
});

test('a log that cannot be written is no fault', () => {
  expect(() => rotatingLog(tempFile('not-a-folder', ''))('anything')).not.toThrow();
});
