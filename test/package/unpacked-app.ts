import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { ROOT, SANDBOX_FLAGS } from '../e2e/support/app';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** What electron-builder leaves in dist/ on this system, and where things are inside it. */
const LAYOUT = {
  linux: {
    built: `Kicker-${version}-linux-${process.arch}.tar.gz`,
    executable: 'kicker-app',
    resources: 'resources',
    locales: 'locales',
  },
  win32: {
    built: process.arch === 'x64' ? 'win-unpacked' : `win-${process.arch}-unpacked`,
    executable: 'Kicker.exe',
    resources: 'resources',
    locales: 'locales',
  },
  darwin: {
    built: process.arch === 'x64' ? 'mac' : `mac-${process.arch}`,
    executable: 'Kicker.app/Contents/MacOS/Kicker',
    resources: 'Kicker.app/Contents/Resources',
    locales: 'Kicker.app/Contents/Frameworks/Electron Framework.framework/Resources',
  },
}[process.platform];

/** The packaged app, outside the checkout so that it can borrow nothing from there. */
export class UnpackedApp {
  private readonly folder = mkdtempSync(join(tmpdir(), 'kicker package '));
  private readonly home = join(this.folder, 'app');
  private child?: ChildProcess;
  readonly executable = join(this.home, LAYOUT.executable);
  readonly resources = join(this.home, LAYOUT.resources);
  readonly locales = join(this.home, LAYOUT.locales);

  unpack() {
    const built = join(ROOT, 'dist', LAYOUT.built);
    if (!existsSync(built)) throw new Error(`There is no ${built}. Run "npm run package" first.`);
    mkdirSync(this.home);
    if (process.platform === 'linux') execFileSync('tar', ['-xzf', built, '-C', this.home, '--strip-components=1']);
    else cpSync(built, this.home, { recursive: true, verbatimSymlinks: true });
  }

  /** Playwright's own launcher needs --inspect, which a fuse turns off. */
  async start(files: string[] = []): Promise<Page> {
    const child = spawn(this.executable, [...SANDBOX_FLAGS, '--remote-debugging-port=0', ...files], {
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, LANGUAGE: 'en_US', KICKER_DATA_DIR: join(this.folder, 'data'), KICKER_SEED: '1' },
    });
    this.child = child;
    const address = await new Promise<string>((resolve, reject) => {
      let output = '';
      child.on('error', reject).on('exit', () => reject(new Error(`The app ended:\n${output}`)));
      child.stderr.on('data', (text) => {
        output += text;
        const listening = /DevTools listening on (\S+)\s/.exec(output);
        if (listening) resolve(listening[1]);
      });
    });
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator('nav').waitFor();
    return page;
  }

  async stop() {
    const { child } = this;
    if (child?.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
