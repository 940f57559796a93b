import type { Page } from '@playwright/test';
import { drillPuzzle } from '../../engine/training/drills/drills';
import { expect, type Kicker, test } from './support/app';
import { giveAnswer, wrongAnswer } from './support/questions';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name });

/** Changes options on their own screen, and goes back. */
async function changeOptions({ page }: Kicker, ...choices: string[]) {
  await page.locator('header a[href$="/settings"]').click();
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).click();
  await page.goBack();
}

async function answerDrill({ page }: Kicker, topic: string, seed: number, rightly: boolean) {
  await page.locator(`[data-seed="${seed}"]`).waitFor();
  const { question, solution } = drillPuzzle({ topic, level: 1, seed });
  await giveAnswer(page, question.form, rightly ? solution : wrongAnswer(question.form, solution as number[]));
  await page.locator('.onward').waitFor();
}

async function answersCounted(kicker: Kicker) {
  const { mastery } = await kicker.call('training.overview');
  return mastery.reduce((sum, { right, wrong }) => sum + right + wrong, 0);
}

test('a lesson keeps its step and its answers, whatever is opened in between', async ({ kicker }) => {
  const page = await kicker.start();
  const [first, second] = (await kicker.call('training.overview')).chapters[0].lessons;
  async function solve(step: number) {
    await page.locator(`[data-step="${step}"]`).waitFor();
    const { form } = await kicker.call('lesson.question', { lesson: first.id, step });
    await giveAnswer(
      page,
      form,
      (await kicker.call('lesson.answer', { lesson: first.id, step, answer: [-1] })).solution,
    );
    await expect(page.locator('.verdict .right')).toBeVisible();
  }
  await kicker.goTo(`/learn/${first.id}`);
  await solve(0);
  await button(page, 'Continue').dblclick();
  await page.locator('[data-step="1"]').waitFor();

  await kicker.goTo(`/learn/${second.id}`);
  await expect(page.locator('h1')).toHaveText(second.title.en);
  await expect(page.locator('[data-step="0"] .task')).toBeVisible();
  await expect(page.locator('.verdict .note')).toHaveCount(0);
  await link(page, 'Learn').click();
  await page.getByRole('link', { name: `${first.title.en} step 2 of` }).click();
  await solve(1);

  await changeOptions(kicker, 'Light', 'Deutsch');
  await expect(page.locator('[data-step="1"] .verdict .right')).toContainText('Richtig');
  await expect(page.locator('h1')).toHaveText(first.title.de);
});

test('a timed run waits, with its clock stopped, for a lesson, a dialog and other screens', async ({ kicker }) => {
  const page = await kicker.start();
  await page.clock.install();
  await kicker.goTo('/drills/bring-in?level=1&seed=1&timed');
  await answerDrill(kicker, 'bring-in', 1, false);
  await link(page, 'The lesson on this').click();
  await button(page, 'Back to the drill').click();
  await expect(page.locator('[data-seed="1"] .verdict .wrong')).toBeVisible();
  await button(page, 'Next question').dblclick();
  await page.locator('[data-seed="2"]').waitFor();
  const secondsLeft = async () => {
    const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':').map(Number);
    return minutes * 60 + seconds;
  };
  await page.clock.runFor(30_000);
  expect(await secondsLeft()).toBeLessThanOrEqual(90);

  await page.keyboard.press('h');
  await page.getByRole('dialog').waitFor();
  await page.clock.runFor(100_000);
  await page.keyboard.press('Escape');
  await kicker.goTo('/drills/who-wins?level=1&seed=7');
  await answerDrill(kicker, 'who-wins', 7, true);
  await link(page, 'Drills').click();
  await page.getByRole('radio').last().click();
  await page.clock.runFor(100_000);
  const paused = page.locator('.paused').getByRole('group');
  await expect(paused).toHaveText([/1 of 1 right/, /0 of 1 right · clock stopped at/]);
  await paused.first().getByRole('button', { name: 'End' }).dblclick();
  await paused.getByRole('link', { name: 'Continue' }).click();
  await expect(page.locator('[data-seed="2"] .panel')).toContainText('0 of 1 right');
  expect(await secondsLeft()).toBeGreaterThan(30);
  expect(await answersCounted(kicker)).toBe(2);
});

test('today’s practice keeps a pending repeat, counts each answer once, and names the miss for tomorrow', async ({
  kicker,
}) => {
  const page = await kicker.start();
  const { today, mastery } = await kicker.call('training.overview');
  const skills = mastery.map(({ skill }) => skill).filter((skill) => today.includes(skill));
  await kicker.goTo('/drills/today?seed=1');
  await answerDrill(kicker, skills[0], 1, false);
  await link(page, 'The lesson on this').click();
  await button(page, 'Back to the drill').waitFor();
  await changeOptions(kicker, 'Light');
  await button(page, 'Back to the drill').click();
  await expect(page.locator('.panel')).toContainText('0 of 1 right · 10 more to go');
  await link(page, 'Drills').click();
  await expect(page.locator('.today')).toContainText('Under way · 0 of 1 right · 10 more to go');
  await link(page, 'Continue').click();

  for (const [index, skill] of [...skills.slice(1), ...skills, skills[0]].entries()) {
    await button(page, 'Next question').click();
    await answerDrill(kicker, skill, index + 2, true);
  }
  await button(page, 'Finish').click();
  await expect(page.locator('main')).toContainText('10 of 11 right');
  await expect(page.locator('.tomorrow')).toContainText('One rule comes back tomorrow');
  expect((await kicker.call('training.overview')).tomorrow).toEqual([skills[0]]);
  expect(await answersCounted(kicker)).toBe(11);
  await link(page, 'All drills').click();
  await expect(page.locator('.today')).toContainText('One rule comes back tomorrow');
  await expect(page.locator('.today')).not.toContainText('Nothing more');
});

test('a half-made answer waits, and counts once when it is sent twice', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.goTo('/drills/smallest-raise?level=1&seed=1');
  await page.locator('.answers input').fill('12');
  await changeOptions(kicker, 'Light');
  await expect(page.locator('.answers input')).toHaveValue('12');

  await kicker.goTo('/drills/bring-in?level=1&seed=1');
  await page.locator('[data-pick]').first().click();
  await changeOptions(kicker, 'Dark');
  await expect(page.locator('[data-pick]').first()).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Check my answer').evaluate((check: HTMLElement) => [check.click(), check.click()]);
  await expect(page.locator('.panel')).toContainText(/\d of 1 right/);
  expect(await answersCounted(kicker)).toBe(1);
});

test('the referee keeps all that was typed through every game and another language', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.goTo('/referee');
  await button(page, 'Hi-Lo with a side pot').click();
  await page.getByLabel('Rake').fill('2');
  await page.getByRole('textbox', { name: 'Other cards out of play' }).fill('5s');
  const typed = () => page.locator('.form input.field').evaluateAll((fields) => fields.map(({ value }) => value));
  const before = await typed();
  expect(before).toContain('3♣ 6♦ 8♥ K♠ Q♦');

  const games = page.getByLabel('Game', { exact: true });
  const choose = (label: string) => games.selectOption({ label });
  await choose('Seven-Card Stud');
  const common = page.getByRole('textbox', { name: 'Common card' });
  await expect(common).toHaveValue('');
  await common.fill('4h');
  for (const game of await games.locator('option').allTextContents()) await choose(game);
  await choose('Stud Hi-Lo');
  await expect(common).toHaveValue('4h');
  await choose('Omaha Hi-Lo');
  await changeOptions(kicker, 'Deutsch');
  await expect.poll(typed).toEqual(before);

  await button(page, 'Spieler hinzufügen').click();
  await button(page, 'Entfernen').first().dblclick();
  await expect(page.locator('.entry')).toHaveCount(3);
});

test('the rulebook keeps its search and its place', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.resize(1024, 700);
  await link(page, 'Rules').click();
  const pane = page.locator('.pane');
  const scrolled = () => pane.evaluate(({ scrollTop }) => Math.round(scrollTop));
  await pane.evaluate((element) => element.scrollTo(0, 500));
  await changeOptions(kicker, 'Light');
  await expect.poll(scrolled).toBe(500);

  const field = page.getByRole('searchbox');
  await field.fill('Pärchen');
  await expect(page.locator('[data-rule]').first()).toHaveText('Hand rankings');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('omaha');
  await page.locator('[data-rule="hand.two-pair"]').click();
  await link(page, 'Referee').click();
  await page.locator('.referee').waitFor();
  await link(page, 'Rules').click();
  await expect(page.locator('article .title')).toHaveText('Two pair');
  await changeOptions(kicker, 'Deutsch');
  await expect(page.locator('article .title')).toHaveText('Zwei Paare');

  await kicker.goTo('/rules/stud.open-pair');
  await expect(page.locator('article .title')).toContainText('Offenes Paar');
  await expect(field).toHaveValue('Pärchen');
  await expect(page.getByRole('combobox', { name: 'Spiel' })).toHaveValue('omaha');
});
