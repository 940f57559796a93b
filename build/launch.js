// Stands behind every npm script, so that each one does its own set-up. It may use no dependency.
import { delimiter, dirname } from 'node:path';
import { installDependencies } from './launcher/dependencies.js';
import { findSuitableNode } from './launcher/node.js';
import { run, SetupError } from './launcher/shell.js';
import { TASKS } from './launcher/tasks.js';

/** @returns {number} the exit status */
function launch() {
  const [name = '', ...args] = process.argv.slice(2);
  const task = TASKS[name];
  if (!task) throw new SetupError(`Unknown task "${name}". Choose one of: ${Object.keys(TASKS).join(', ')}.`);

  const node = findSuitableNode();
  if (node !== process.execPath) {
    const env = { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` };
    return run(node, process.argv.slice(1), { env, cwd: process.cwd() });
  }
  installDependencies();
  return task(args);
}

try {
  process.exitCode = launch();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
