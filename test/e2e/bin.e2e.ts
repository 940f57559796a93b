import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Kicker, ROOT, test } from './support/app';

/** Three pages of hands, and a little more. */
async function withManyHands(kicker: Kicker) {
  const page = await kicker.start();
  const hands = readFileSync(join(ROOT, 'examples', 'pokerstars.txt'), 'utf8');
  const text = Array.from({ length: 70 }, (_, copy) => hands.replace(/Hand #/g, `Hand #${copy + 1}`)).join('\n\n');
  await kicker.call('library.import', { text });
  await kicker.goTo('/hands');
  await expect(page.locator('.toolbar .count')).toHaveText('210 hands');
  return page;
}

test('deleting asks with the true count, and the bin lasts over a restart until it is emptied', async ({ kicker }) => {
  let page = await withManyHands(kicker);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await expect(page.locator('.toolbar .count')).toHaveText('210 selected');
  await button('Delete').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Delete 210 hands?' })).toBeVisible();
  await button('Cancel').click();
  expect(await kicker.call('hands.count', { filter: {} })).toMatchObject({ hands: 210 });

  await button('Delete').click();
  await button('Move to the bin').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No hands yet')).toBeVisible();
  await expect(page.locator('.notice')).toContainText('210 hands moved to the bin');

  page = await kicker.killAndRestart();
  await kicker.goTo('/hands');
  await page.getByRole('link', { name: 'Bin (210)' }).click();
  await page.getByRole('checkbox', { name: 'Select this hand' }).first().check();
  await button('Put back').click();
  await expect(page.locator('.toolbar .count')).toHaveText('209 hands');
  await button('Empty the bin').click();
  await expect(page.getByRole('dialog', { name: 'Delete 209 hands for good?' })).toBeVisible();
  await button('Delete for good').click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await page.getByRole('link', { name: 'All hands' }).click();
  await expect(page.locator('.hand-row')).toHaveCount(1);
  await expect(page.getByRole('link', { name: /^Bin/ })).toHaveCount(0);
});

test('the list keeps its place, ticks and focus over a review, and drops a tag that is gone', async ({ kicker }) => {
  const page = await withManyHands(kicker);
  const scrolled = () => page.locator('.scroller').evaluate((list) => list.scrollTop);
  await expect(async () => {
    await page.locator('.scroller').evaluate((list) => list.scrollTo(0, 9000));
    expect(await scrolled()).toBe(9000);
  }).toPass();
  await expect(page.locator('.entry').nth(9)).toBeInViewport();
  const id = Number(await page.locator('.entry').nth(9).getAttribute('data-hand'));
  const row = page.locator(`[data-hand="${id}"]`);
  await row.getByRole('checkbox').check();
  await row.getByRole('link').click();
  await expect(page.getByRole('button', { name: 'Note' })).toBeVisible();
  await kicker.call('hands.annotate', { id, change: { tags: ['bluff'] } });
  await page.getByRole('link', { name: 'Hands', exact: true }).click();
  await expect(row).toContainText('#bluff');
  await expect(row.getByRole('link')).toBeFocused();
  await expect(row.getByRole('checkbox')).toBeChecked();
  expect(await scrolled()).toBe(9000);

  await page.getByRole('combobox', { name: 'Tag' }).selectOption('bluff');
  await expect(page.locator('.toolbar .count')).toHaveText('1 hand');
  await row.getByRole('link').click();
  await kicker.call('hands.annotate', { id, change: { tags: [] } });
  await page.getByRole('link', { name: 'Hands', exact: true }).click();
  await expect(page.locator('.toolbar .count')).toHaveText('210 hands');
});

test('masked names are not suggested', async ({ kicker }) => {
  const page = await withManyHands(kicker);
  await page.getByRole('combobox', { name: 'Player' }).fill('a');
  await expect(page.locator('#player-names option')).not.toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Mask names' }).check();
  await expect(page.locator('#player-names option')).toHaveCount(0);
});
