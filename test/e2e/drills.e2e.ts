import { DRILL_IDS } from '../../engine/training/skills';
import { expect, type Kicker, test } from './support/app';
import { giveAnswer, pressOnward, wrongAnswer } from './support/questions';

/** Answers the question on the screen. Asking the main process for the solution counts as a miss in the schedule. */
async function answer(kicker: Kicker, topic: string, seed: number, rightly: boolean, level = 2) {
  const { page } = kicker;
  await page.locator(`[data-seed="${seed}"]`).waitFor();
  const { form } = await kicker.call('drill.question', { topic, level, seed });
  const { solution } = await kicker.call('drill.answer', { topic, level, seed, answer: [] });
  await giveAnswer(page, form, rightly ? solution : wrongAnswer(form, solution));
}

for (const drills of [DRILL_IDS.slice(0, 12), DRILL_IDS.slice(12)]) {
  test(`drills explain a wrong answer and accept the right one: ${drills.join(', ')}`, async ({ kicker }) => {
    const page = await kicker.start();
    for (const drill of drills) {
      await kicker.goTo(`/drills/${drill}?level=2&seed=1`);
      await expect(page.locator('[data-seed="2"]')).toHaveCount(0);
      await answer(kicker, drill, 1, false);
      await expect(page.locator('.verdict .wrong p').first(), drill).toBeVisible();
      await expect(page.locator('.verdict .solution p').first()).toBeVisible();
      await page.keyboard.press('Enter');
      await answer(kicker, drill, 2, true);
      await expect(page.locator('.verdict .right'), drill).toBeVisible();
      await expect(page.locator('.panel')).toContainText('1 of 2 right');
    }
  });
}

test('today’s practice is done by keyboard, and what it taught survives a restart', async ({ kicker }) => {
  let page = await kicker.start();
  await page.getByRole('link', { name: 'Drills' }).click();
  await expect(page.locator('.today')).toContainText('5 rules are up today');
  await page.getByRole('link', { name: 'Start' }).click();
  let sawRepeat = false;
  await page.locator('[data-seed]').waitFor();
  while (await page.locator('[data-seed]').isVisible()) {
    const seed = await page.locator('[data-seed]').getAttribute('data-seed');
    sawRepeat ||= await page.getByText('A repeat').isVisible();
    for (let key = 1; await page.getByRole('button', { name: 'Check my answer' }).isDisabled(); key++)
      await page.keyboard.press(String(key));
    await page.keyboard.press('Enter');
    await page.locator('.onward').waitFor();
    await pressOnward(page);
    await expect(page.locator(`[data-seed="${seed}"]`)).toHaveCount(0);
  }
  expect(sawRepeat).toBe(true);
  const { mastery } = await kicker.call('training.overview');
  const missed = mastery.filter(({ wrong }) => wrong > 0);
  await expect(
    page.getByRole('heading', { name: missed.length > 0 ? 'Practice finished' : 'Done for today' }),
  ).toBeVisible();
  await expect(page.locator('.tomorrow li')).toHaveCount(missed.length);

  page = await kicker.restart();
  await page.getByRole('link', { name: 'Drills' }).click();
  await expect(page.locator('.today')).toContainText(missed.length > 0 ? 'back tomorrow' : 'Nothing more is due');
  await expect(page.locator('[data-standing]:not([data-standing=new]) li')).toHaveCount(5);
});

test('a timed run ends by itself and keeps the best', async ({ kicker }) => {
  const page = await kicker.start();
  await page.clock.install();
  await kicker.goTo('/drills/bring-in?level=1&seed=1&timed');
  await answer(kicker, 'bring-in', 1, true, 1);
  await page.getByRole('button', { name: 'Next question' }).click();
  await page.locator('[data-seed="2"]').waitFor();
  await page.clock.runFor(121_000);
  await expect(page.getByRole('main').getByText('new personal best')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('1 of 1 right. That is a new personal best!');
  await page.getByRole('link', { name: 'All drills' }).click();
  await expect(page.getByText('best 1')).toBeVisible();
});

test('“Ask me” asks before the table shows, and a miss enters the schedule', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.configure({ askMe: true });
  await page.locator('[data-game=stud]').click();
  await expect(page.locator('.task')).toContainText('Who must bring in?');
  await expect(page.locator('.tag')).toHaveCount(0);
  const { hand } = await kicker.call('table.get');
  await page.locator(`[data-pick="${(hand.turn.player + 1) % 6}"]`).click();
  await page.keyboard.press('Enter');
  await expect(page.locator('.verdict .wrong')).toBeVisible();
  const { mastery } = await kicker.call('training.overview');
  expect(mastery.filter(({ standing }) => standing === 'weak').map(({ skill }) => skill)).toEqual([
    hand.whyOpener[0].id,
  ]);
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(page.locator('.tag')).toHaveCount(1);
});

test('a chosen game offers the drills that apply, and stays chosen', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.goTo('/drills');
  await page.getByLabel('Game', { exact: true }).selectOption('badugi');
  await expect(page.locator('[data-drill=bring-in]')).toHaveCount(0);
  await page.locator('[data-drill=best-five]').click();
  await expect(page.getByRole('heading', { name: 'Which cards play?' })).toBeVisible();
  await page.getByRole('link', { name: 'All drills' }).click();
  await expect(page.getByLabel('Game', { exact: true })).toHaveValue('badugi');
});

test('the drills follow a Hold’em goal until the learner chooses, and the choice outlasts a restart', async ({
  kicker,
}) => {
  let page = await kicker.start();
  const chosen = () => page.getByLabel('Game', { exact: true }).locator('option:checked');
  await kicker.call('training.choose-goal', 'saturday');
  await kicker.goTo('/drills');
  await expect(chosen()).toHaveText('Texas Hold’em');
  await expect(page.locator('[data-drill=who-wins]')).toHaveAttribute('href', /game=holdem/);

  await page.locator('.today .primary').click();
  for (let asked = 0; asked < 6; asked++) {
    const seed = await page.locator('[data-seed]').getAttribute('data-seed');
    await expect(page.locator('#screen-title')).toContainText('Texas Hold’em');
    const submit = page.getByRole('button', { name: 'Check my answer' });
    for (let key = 1; await submit.isDisabled(); key++) await page.keyboard.press(String(key));
    await submit.click();
    await page.getByRole('button', { name: 'Next question' }).click();
    await expect(page.locator('[data-seed]')).not.toHaveAttribute('data-seed', seed!);
  }

  await kicker.goTo('/drills');
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'The first six games' });
  await expect(page.locator('[data-drill=bring-in]')).toBeVisible();
  page = await kicker.restart();
  await kicker.goTo('/drills');
  await expect(page.locator('[data-drill=bring-in]')).toBeVisible();
  await expect(chosen()).toHaveText('The first six games');
});
