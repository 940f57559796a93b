import { expect, test } from './support/app';
import { pressOnward } from './support/questions';

test('a double press of Enter, or a held one, leaves the explanation on the screen', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.goTo('/drills/pot-limit?level=1&seed=1');
  await page.locator('.answers input').fill('1');
  await page.keyboard.press('Enter');
  await page.locator('.onward').waitFor();
  await page.keyboard.down('Enter');
  await page.waitForTimeout(800);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.waitForTimeout(300);
  await expect(page.locator('.verdict .wrong')).toBeVisible();
  await expect(page.getByText('0 of 1 right')).toBeVisible();

  await pressOnward(page);
  await expect(page.locator('.answers input')).toBeVisible();
});
