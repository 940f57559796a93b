import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PUSH_CHANNEL } from '../../electron/contract';
import { defaultConfig } from '../../engine/session/table-config';
import { DRILL_IDS } from '../../engine/training/skills';
import { expect, type Kicker, ROOT, test } from './support/app';
import { axeFindingsInBothThemes } from './support/axe';
import { giveAnswer, wrongAnswer } from './support/questions';
import { smallText } from './support/small-text';
import { playToTheEnd, untilMyTurn } from './support/table';

/** Waits for something that only this screen shows, and examines the screen. */
type Examine = (name: string, sign: string) => Promise<void>;
type Tour = (kicker: Kicker, examine: Examine) => Promise<void>;

const menu = (kicker: Kicker, command: string) =>
  kicker.app.evaluate(
    ({ BrowserWindow }, [channel, name]) => BrowserWindow.getAllWindows()[0].webContents.send(channel, 'menu', name),
    [PUSH_CHANNEL, command],
  );

async function closeDialog(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
}

const playing: Tour = async (kicker, examine) => {
  const { page } = kicker;
  await examine('game picker', '[data-game=stud]');
  await kicker.goTo('/hands');
  await examine('empty library', '.empty h2');
  await kicker.goTo('/play?set-up');
  await examine('set-up', 'dialog');
  await closeDialog(page);
  for (const game of ['stud', 'draw', 'holdem'] as const) {
    await kicker.call('table.open', defaultConfig(game));
    await page.reload();
    await untilMyTurn(page);
    await examine(`${game} table`, '.turn-note');
  }
  await playToTheEnd(page);
  await examine('hand over', '[data-waiting-for=nobody]');
  await page.keyboard.press('v');
  await examine('review', '.result');
  await page.keyboard.press('PageUp');
  await examine('replay', '.seat');

  await kicker.app.evaluate(
    ({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    },
    join(ROOT, 'examples', 'pokerstars.txt'),
  );
  await kicker.goTo('/hands');
  await menu(kicker, 'import');
  await examine('import', 'dialog');
  await page.getByRole('button', { name: /Choose files|Dateien/ }).click();
  await examine('session report', '[data-count=added]');
  await kicker.goTo('/hands/sessions');
  await examine('sessions', '.session');
  await kicker.goTo('/hands');
  await examine('library', '.hand-row');
  await kicker.goTo('/hands/statistics');
  await examine('statistics', '.tile .chart');
};

const learning: Tour = async (kicker, examine) => {
  const { page } = kicker;
  await kicker.goTo('/learn');
  await page.locator('.learn').waitFor();
  if (await page.locator('.next-step').isVisible()) await page.locator('.learn button').first().click();
  await examine('goals', '[data-goal]');
  await page.locator('[data-goal=saturday]').click();
  if (!(await page.locator('.catalogue').isVisible())) await page.locator('.learn .all').click();
  await examine('course', '.next-step');
  await page.locator('a[href*="/learn/"]').first().click();
  await examine('lesson', '.task');
  await kicker.goTo('/drills');
  await examine('drills', '.today');

  const forms = new Set<string>();
  for (const topic of DRILL_IDS) {
    const request = { topic, level: 2, seed: 1 };
    const { form } = await kicker.call('drill.question', request);
    if (forms.has(form.kind)) continue;
    forms.add(form.kind);
    await kicker.goTo(`/drills/${topic}?level=2&seed=1`);
    await examine(`${form.kind} question`, `[data-form=${form.kind}]`);
    const { solution } = await kicker.call('drill.answer', { ...request, answer: [] });
    await giveAnswer(page, form, wrongAnswer(form, solution));
    await examine(`${form.kind} feedback`, '.onward');
  }
  expect([...forms].sort()).toEqual(['amounts', 'cards', 'options', 'seats']);

  // Only lessons ask for a move.
  const { chapters } = await kicker.call('training.overview');
  for (const { id: lesson } of chapters.flatMap(({ lessons }) => lessons)) {
    const { form } = await kicker.call('lesson.question', { lesson, step: 0 });
    if (form.kind !== 'move') continue;
    await kicker.goTo(`/learn/${lesson}`);
    await examine('move question', '[data-form=move]');
    await page.locator('[data-action]').first().click();
    return examine('move feedback', '.verdict .note');
  }
  throw new Error('No lesson starts with a move.');
};

const lookingUp: Tour = async (kicker, examine) => {
  const { page } = kicker;
  await kicker.goTo('/referee');
  await examine('referee', '.referee');
  await page.locator('.verdict button').nth(1).click();
  await examine('verdict', '.outcome');
  await page.getByRole('button', { name: /deck/i }).first().click();
  await examine('card picker', '.deck');
  await page.locator('.rule-link', { hasText: 'Hi-Lo' }).first().click();
  await examine('rule dialog', 'dialog .term');
  await page.locator('dialog .term').first().click();
  await page.locator('.popover strong').first().click();
  await examine('term in a dialog', 'dialog .popover');
  await page.keyboard.press('Escape');
  await expect(page.locator('.popover')).toHaveCount(0);
  await expect(page.locator('dialog')).toBeVisible();
  await closeDialog(page);
  await kicker.goTo('/rules');
  await examine('glossary', '.rulebook');
  await kicker.goTo('/rules/stud.open-pair');
  await examine('rulebook', '.example');
  await kicker.goTo('/settings');
  await examine('settings', '.form-row');
  for (const dialog of ['chart', 'about', 'keys']) {
    await menu(kicker, dialog);
    await examine(dialog, 'dialog');
    await closeDialog(page);
  }
};

/** Whatever scrolls sideways or sticks out of the window. */
const overflowing = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, body *')]
      .filter((element) => {
        const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
        const sticksOut =
          element.matches('a, button, input, select, p, .card') &&
          element.getBoundingClientRect().right > innerWidth + 1;
        return (
          sticksOut || ((scrolls || element.matches('html, header')) && element.scrollWidth > element.clientWidth + 1)
        );
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );

/** Whatever a screen reader is handed as a suit symbol, a tick or a row of ranks. */
async function shorthand(page: Page): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  // What is typed is read as it is, and an image is read by its name alone.
  const exempt = new Set(
    nodes.flatMap(({ role, nodeId, childIds = [] }) =>
      role?.value === 'textbox' ? childIds : role?.value === 'image' ? [nodeId] : [],
    ),
  );
  return nodes
    .filter(({ ignored, role, parentId }) => !ignored && role?.value !== 'InlineTextBox' && !exempt.has(parentId ?? ''))
    .map(({ name }) => String(name?.value ?? ''))
    .filter((name) => /[♣♦♥♠✓✗]|\b[2-9JQKA]([-\u2011][2-9JQKA]){2}/.test(name));
}

/** Keys that two controls claim, or that belong to the screen reader's read-outs. */
async function doubledKeys(page: Page): Promise<string[]> {
  const claimed = await page
    .locator('[aria-keyshortcuts]:enabled')
    .evaluateAll((controls) => controls.map((control) => control.ariaKeyShortcuts!.toLowerCase()).filter(Boolean));
  return [...'jklx', ...claimed].filter((key, index, all) => all.indexOf(key) < index);
}

const CHECKS = [
  {
    title: 'a screen reader is handed no shorthand, no key has two jobs, and no text is below 12 px',
    settings: {},
    size: [1024, 700],
    find: async (page: Page) => [...(await shorthand(page)), ...(await doubledKeys(page)), ...(await smallText(page))],
  },
  { title: 'axe finds nothing in either theme', settings: { theme: 'dark' }, find: axeFindingsInBothThemes },
  { title: 'nothing overflows sideways at 200% in German', settings: { zoom: 200, language: 'de' }, find: overflowing },
];

for (const { title, settings, size: [width, height] = [1280, 800], find } of CHECKS) {
  for (const [part, tour] of Object.entries({ playing, learning, 'looking up': lookingUp })) {
    test(`${title}: ${part}`, async ({ kicker }) => {
      const page = await kicker.start({ seed: 4 });
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await kicker.resize(width, height);
      await kicker.configure(settings);
      await tour(kicker, async (name, sign) => {
        await page.locator(sign).first().waitFor();
        expect.soft(await find(page), name).toEqual([]);
      });
    });
  }
}

test('at 200%, a turn brings the learner’s cards and the actions into sight', async ({ kicker }) => {
  const page = await kicker.start({ seed: 4 });
  await kicker.resize(1280, 800);
  await kicker.call('table.open', defaultConfig('stud'));
  await kicker.configure({ zoom: 200, speed: 'fast' });
  await expect(page.locator('[data-action]').first()).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.hero .card').last()).toBeInViewport({ ratio: 0.99 });
});
