import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { axeFindings } from './support/axe';
import { announced } from './support/speech';
import { change, untilMyTurn, waitingFor } from './support/table';

test('a word after a mistake holds the table, outlasts a restart, and is said only once', async ({ kicker }) => {
  let page = await kicker.start();
  await page.locator('[data-game=holdem]').click();
  await untilMyTurn(page);
  await page.keyboard.press('q');
  await expect(page.locator('[aria-keyshortcuts=q]')).toHaveAttribute('aria-pressed', 'true');
  const goAllIn = async () => {
    await page.getByRole('button', { name: /^All-in/ }).click();
    await page.keyboard.press('r');
    await expect(page.locator('.word')).toContainText(/Mistake.*Better.*big blinds/);
  };
  await goAllIn();
  await expect(announced(page)).toContainText(/Mistake\. Better:/);
  expect(await axeFindings(page)).toEqual([]);
  await change(page, () => page.keyboard.press('t'));
  expect([await waitingFor(page), await page.locator('.word').count()]).toEqual(['hero', 0]);

  await goAllIn();
  page = await kicker.restart();
  await page.getByRole('button', { name: 'Play on' }).dblclick();
  await expect(page.locator('.word')).toHaveCount(0);
  await kicker.goTo('/rules');
  await kicker.goTo('/play');
  await expect(page.locator('[data-waiting-for]')).not.toHaveAttribute('data-waiting-for', 'coach');
});

test('the verdict on a close decision cannot be taken for a button', async ({ kicker }) => {
  const file = join(kicker.dataDir, 'close.phh');
  writeFileSync(
    file,
    `variant = "NT"
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [5, 10, 0, 0, 0, 0]
min_bet = 10
starting_stacks = [1000, 1000, 1000, 1000, 1000, 1000]
actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 8s7s", "d dh p4 ????", "d dh p5 ????", "d dh p6 ????",
  "p3 cbr 25", "p4 f", "p5 f", "p6 f", "p1 f", "p2 f"]`,
  );
  const page = await kicker.start();
  await kicker.call('library.import', { paths: [file] });
  await kicker.call('hands.set-hero', { id: 1, player: 2, everywhere: false });
  await kicker.goTo('/hands/1');
  await expect(page.locator('.decisions [data-verdict=close]')).toHaveText('Borderline');
  await kicker.configure({ language: 'de' });
  await expect(page.locator('.decisions [data-verdict=close]')).toHaveText('Grenzfall');
});

const HAND = `variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 200]
players = ["Ann", "Bo", "Cy"]
actions = ["d dh p1 ????", "d dh p2 7h6h", "d dh p3 AsKd", "p3 cbr 6", "p1 f", "p2 cc", "d db AhKh2c", "p2 cc", "p3 cbr 6",
  "p2 cc", "d db 9s", "p2 cc", "p3 cc", "d db Jd", "p2 cc", "p3 cbr 25", "p2 cc", "p3 sm AsKd", "p2 sm 7h6h"]
`;

test('the review leads to a mistake, marks only moves already made, and follows the seat', async ({ kicker }) => {
  const file = join(kicker.dataDir, 'call.phh');
  writeFileSync(file, HAND);
  const page = await kicker.start();
  await kicker.call('library.import', { paths: [file] });
  await kicker.call('hands.set-hero', { id: 1, player: 1, everywhere: false });
  await kicker.configure({ maskNames: true });
  await kicker.goTo('/hands/1');
  await expect(page.locator('.decisions')).toContainText(/mistakes? cost/);

  await page.keyboard.press('n');
  const decision = page.locator('.decision[aria-busy=false]');
  await expect(decision).toContainText(/Mistake\s*Call 25\s*Better.*What Player 3 likely holds/);
  await expect(decision.getByRole('img', { name: /^Your chances .*Price 33%/ })).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);

  await page.keyboard.press('e');
  await expect(page).toHaveURL(/referee$/);
  await page.goBack();
  await decision.waitFor();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.log [data-verdict]')).toHaveCount(5);
  await page.locator('.log .mark').first().click();
  await expect(decision).toContainText('Decision 1 of');

  await page.keyboard.press('r');
  await page.getByRole('button', { name: 'Change', exact: true }).click();
  await page.getByRole('radio', { name: 'Player 3' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('.decisions li').first()).toContainText('Raise to 6');
});
