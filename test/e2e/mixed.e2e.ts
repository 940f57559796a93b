import { expect, test } from './support/app';
import { change, pause, playToTheEnd } from './support/table';

test('a mix of one’s own says what changes with the game, and waits for the learner', async ({ kicker }) => {
  let page = await kicker.start();
  await page.getByRole('button', { name: 'Your own mix' }).click();
  await page.getByRole('button', { name: 'Add a game' }).click();
  await page.getByLabel('Game 3', { exact: true }).selectOption('razz');
  await page.getByRole('button', { name: 'Play Razz earlier' }).click();
  await page.getByLabel('Hands per game').selectOption('1');
  await page.getByRole('radiogroup', { name: 'Seats' }).getByRole('radio', { name: '2' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Fixed limit \$2\/\$4, ante\s\$0.20, bring-in\s\$0.50: Razz/);
  await page.getByRole('button', { name: 'Deal me in' }).click();
  await expect(page.locator('.rotation')).toContainText('Hand 1 of 1, then Razz (Fixed limit)');
  await playToTheEnd(page);

  await page.getByRole('button', { name: 'Next game' }).dblclick();
  await page.keyboard.press('n');
  await expect(page.getByRole('log')).toContainText('The game changes for 1 hand. Now Razz.');
  page = await kicker.killAndRestart();
  const card = page.getByRole('region', { name: 'Now Razz' });
  await expect(card.locator('dd')).toHaveCount(3);
  await expect(card).toContainText('The button waits at');
  await pause(page);
  await change(page, () => page.keyboard.press('s'));
  await expect(card).toBeHidden();
  await expect(page.locator('.rotation strong')).toHaveText('Razz');
  await expect(page.getByRole('log')).toContainText('Razz. Hand 1 of 1, then Omaha');
});
