import { expect, test } from './support/app';
import { change, playToShowdown, stayIn, untilMyTurn } from './support/table';

test('the table gives the price, the chances, the outs and a hint, and the odds can be switched off', async ({
  kicker,
}) => {
  const page = await kicker.start();
  await page.locator('[data-game=stud]').click();
  while ((await untilMyTurn(page)) && !(await page.locator('[data-action=call]').isVisible())) await stayIn(page);
  const odds = page.locator('.odds[aria-busy=false]');
  await expect(odds).toContainText(/\d+%.* of the pot on average/);
  await expect(odds).toContainText(/\$\d.* to win \$/);

  const names = (selector: string) =>
    page.locator(selector).evaluateAll((cards) => cards.map((card) => card.ariaLabel!.split(',')[0]));
  const [outs, onTable] = [await names('.outs .card'), await names('.seat .card')];
  expect(outs.length).toBeGreaterThan(0);
  expect(outs.filter((card) => onTable.includes(card))).toEqual([]);

  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('.hint')).toContainText(/The strong bot would (fold|call|complete|raise).*\d+%/);
  await page.keyboard.press('z');
  await expect(page.locator('.odds')).toHaveCount(0);
});

test('the chances of a draw follow the selected cards', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=draw]').click();
  while ((await untilMyTurn(page)) && !(await page.locator('[data-action=draw]').isVisible())) await stayIn(page);
  await expect(page.locator('.odds .kind')).toHaveText([/100\.0%/]);
  for (const key of '123') await page.keyboard.press(key);
  await expect(page.locator('.odds')).toContainText('Exact, over 16,215 possible draws.');
  await change(page, () => page.keyboard.press('d'));
});

test('the review charts the shares, lists the calls, and gives a bot’s reason only with its cards', async ({
  kicker,
}) => {
  const page = await kicker.start();
  await page.locator('[data-game=omaha8]').click();
  await playToShowdown(page);
  await page.keyboard.press('v');
  await expect(page.getByRole('img', { name: /Share of the pot.*You: (.*%, ){3}/ })).toBeVisible();
  await page.locator('.calls button').first().click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button', { name: 'Show it, with all cards' }).click();
  await expect(page.locator('.thought')).toContainText(/\d+%/);
});
