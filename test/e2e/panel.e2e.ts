import type { Page } from '@playwright/test';
import type { GameId } from '../../engine/games/games';
import { defaultConfig } from '../../engine/session/table-config';
import { wordCount } from '../../engine/words/briefing';
import { expect, test } from './support/app';
import { axeFindings } from './support/axe';
import { change, stayIn, untilMyTurn } from './support/table';

/** Wholly within the window, with nothing on top of its middle. */
async function expectInSight(page: Page, selector: string) {
  const element = page.locator(selector).last();
  await expect(element).toBeInViewport({ ratio: 0.98 });
  const isOnTop = () =>
    element.evaluate((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return box.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await expect.poll(isOnTop, { message: `${selector} is covered` }).toBe(true);
}

const scrollAll = (page: Page, top: number) =>
  page
    .locator('.layout, .notes, .turn-note, .log')
    .evaluateAll((boxes, to) => boxes.forEach((box) => (box.scrollTop = to)), top);

async function raiseTooLittle(page: Page) {
  await page.locator('.sizer .field').fill('3');
  await page.keyboard.press('Enter');
}

test('a refusal, the turn and the result stay in sight, however the window is scrolled or zoomed', async ({
  kicker,
}) => {
  const page = await kicker.start({ seed: 4 });
  await kicker.resize(1024, 700);
  await kicker.call('table.open', { ...defaultConfig('holdem'), seats: 10 });
  await kicker.configure({ language: 'de' });
  await untilMyTurn(page);
  for (const fold of await page.locator('.panel .fold').all()) await fold.click();
  await page.keyboard.press('i');
  await page.locator('.hint').waitFor();
  await expectInSight(page, '.log .awaited');
  await scrollAll(page, 9999);
  await raiseTooLittle(page);
  await expectInSight(page, '.refusal');
  await expectInSight(page, '.turn-note .headline');
  await page.locator('[data-barred]').first().click();
  await expectInSight(page, '.why-not');
  await expectInSight(page, '.hero .card');

  await kicker.configure({ zoom: 125 });
  await page.locator('[data-barred]').first().click();
  await expectInSight(page, '.why-not');
  const bottomOf = async (selector: string) =>
    page
      .locator(selector)
      .last()
      .evaluate((box) => box.getBoundingClientRect().bottom);
  await expect.poll(async () => (await bottomOf('.gist')) - (await bottomOf('.hero .card'))).toBeGreaterThan(20);
  await raiseTooLittle(page);
  for (const top of [0, 9999]) {
    await scrollAll(page, top);
    await expectInSight(page, '.refusal');
    await expectInSight(page, '.gist');
  }

  await page.keyboard.press('Escape');
  await page.keyboard.press('f');
  await page.getByRole('button', { name: 'Zum Ende springen' }).click();
  await page.locator('.table-result').waitFor();
  await scrollAll(page, 9999);
  await expect(page.locator('.gist')).toHaveText(await page.locator('.table-result h2').innerText());
  await expectInSight(page, '.gist');
  await kicker.configure({ zoom: 100 });
  await page.locator('.table-result').waitFor();
  await scrollAll(page, 9999);
  await expectInSight(page, '.table-result');
});

test('the panel keeps to about 70 words, and a familiar reason folds away for good', async ({ kicker }) => {
  let page = await kicker.start({ seed: 4 });
  const reason = 'A raise must add at least one big blind';
  const sitDown = async (game: GameId, seats: number) => {
    await kicker.call('table.open', { ...defaultConfig(game), seats });
    await page.reload();
    await untilMyTurn(page);
  };
  for (const hand of ['first', 'second']) await kicker.call('reasons.note', { rules: ['raise.minimum'], hand });
  await sitDown('holdem', 6);
  await expect.poll(async () => (await kicker.call('reasons.seen'))['raise.minimum'].hands).toBe(3);
  await page.reload();
  await expect(page.locator('.turn-note')).toContainText(reason);

  // The same seed deals the same cards again.
  await kicker.app.close();
  page = await kicker.start({ seed: 4 });
  await sitDown('holdem', 6);
  await expect(page.locator('.street .reason')).toContainText('acts first');
  await expect(page.locator('.turn-note')).not.toContainText(reason);
  await page.locator('.turn-note').getByRole('button', { name: 'Rules' }).click();
  await expect(page.locator('.turn-note')).toContainText(reason);

  await sitDown('stud8', 3);
  while (await untilMyTurn(page)) {
    await expect(page.locator('.turn-note [aria-busy=true]')).toHaveCount(0);
    expect(wordCount((await page.locator('.street, .turn-note').allInnerTexts()).join(' '))).toBeLessThanOrEqual(75);
    await stayIn(page);
  }
});

test('a row opens its reason by keyboard, and every explanation stops the clock', async ({ kicker }) => {
  const page = await kicker.start({ seed: 4 });
  await kicker.call('table.open', defaultConfig('holdem'));
  await kicker.configure({ turnClock: 60 });
  await untilMyTurn(page);
  await expect(page.locator('.log [tabindex="0"]')).toHaveCount(1);
  await page.locator('.log [tabindex="0"]').focus();
  for (const key of ['Home', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.log .open')).toContainText('The first player left of the button must post this blind');
  expect(await axeFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await page.clock.install();
  await page.keyboard.press('p');
  const secondsLost = async () => {
    const seconds = async () => parseInt(await page.getByRole('timer').innerText());
    const before = await seconds();
    await page.clock.runFor(3000);
    return before - (await seconds());
  };
  const openers = [
    '.log button.line',
    '.street .fold',
    '.street .term',
    '.turn-note .fold',
    '.holdings',
    '[data-barred]',
    '[aria-keyshortcuts=i]',
  ];
  for (const opener of openers) {
    await page.locator(opener).first().click();
    expect(await secondsLost(), opener).toBe(0);
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog, .popover, .layout [aria-expanded=true]')).toHaveCount(0);
  }
  expect(await secondsLost()).toBeGreaterThanOrEqual(3);

  await stayIn(page);
  await page.locator('.log button.line').first().click();
  await expect(page.locator('.bar')).toContainText('The table waits while you read.');
  await page.keyboard.press('n');
  await change(page, () => page.clock.runFor(1200));
});

test('a skip to the end is not lost when a bot’s move is on its way', async ({ kicker }) => {
  const page = await kicker.start({ seed: 4 });
  await kicker.call('table.open', { ...defaultConfig('holdem'), seats: 10 });
  await page.reload();
  await untilMyTurn(page);
  await page.keyboard.press('f');
  for (const name of ['One step', 'Skip to the end']) await expect(page.getByRole('button', { name })).toBeVisible();
  await page.evaluate(() =>
    ['n', 'e', 'n'].forEach((key) => window.dispatchEvent(new KeyboardEvent('keydown', { key }))),
  );
  await expect(page.locator('.table-result')).toBeVisible();
});

test('neither “why not?” nor a refusal moves the table or the buttons', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=holdem]').click();
  await untilMyTurn(page);
  const places = () => Promise.all(['.frame', '.offers'].map((each) => page.locator(`.stage ${each}`).boundingBox()));
  for (const [width, height] of [
    [1280, 800],
    [1024, 700],
    [1600, 1000],
  ]) {
    await kicker.resize(width, height);
    const before = await places();
    await page.locator('[data-barred]').first().click();
    await expectInSight(page, '.why-not');
    expect(await places()).toEqual(before);
    await raiseTooLittle(page);
    await expectInSight(page, '.refusal');
    expect(await places()).toEqual(before);
    await page.locator('.refusal .close').click();
  }
});

test('the hand rankings are one click away, and leave the header its height', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.resize(1024, 700);
  const headerHeight = async () => (await page.locator('.app > header').boundingBox())!.height;
  const plain = await headerHeight();
  await kicker.call('table.open', defaultConfig('stud8'));
  for (const [language, name] of [
    ['en', 'Hand rankings'],
    ['de', 'Rangfolge'],
  ]) {
    await kicker.configure({ language });
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    expect(await headerHeight()).toBe(plain);
  }
});

test('chances against one player say so, and their grid has a key', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=holdem]').click();
  await untilMyTurn(page);
  await expect(page.locator('.turn-note')).toContainText(/Your chances \d+%\s*Counted against one player only/);
  await page.keyboard.press('w');
  await expect(page.getByRole('dialog')).toContainText('T is a ten');
});
