import { expect, test } from './support/app';
import { announced } from './support/speech';
import { change, stayIn, untilMyTurn } from './support/table';

test('a triple-draw hand is played by keyboard through three draws, reviewed and found by its low', async ({
  kicker,
}) => {
  const page = await kicker.start();
  await kicker.goTo('/referee');
  await page.getByLabel('Game', { exact: true }).selectOption('2-7 Triple Draw');
  // The bot's seven low is too good to fold, so the hand is sure to last.
  await page.getByLabel('Cards', { exact: true }).first().fill('Ks Qd Jh 3d 2c');
  await page.getByLabel('Cards', { exact: true }).last().fill('7h 5s 4d 3c 2h');
  await expect(page.locator('.verdict')).toContainText('Player B wins the pot');
  await page.getByRole('button', { name: 'Deal at the practice table' }).click();

  const myCards = () => page.locator('.hero .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  const draws = [['1', '2', '3'], ['4', '5'], ['5']];
  while (await untilMyTurn(page)) {
    if (!(await page.locator('[data-action=draw]').isVisible())) {
      await stayIn(page);
      continue;
    }
    const keys = draws.shift()!;
    const before = await myCards();
    await expect(page.locator('.selection')).toHaveText('No card selected: you stand pat');
    for (const key of keys) await page.keyboard.press(key);
    await change(page, () => page.keyboard.press('d'));
    await untilMyTurn(page);
    const after = await myCards();
    expect(after).toHaveLength(5);
    expect(before.filter((card) => !after.includes(card))).toEqual(keys.map((key) => before[Number(key) - 1]));
  }
  expect(draws).toEqual([]);
  await expect(page.locator('.hero .draws b')).toHaveText(['3', '2', '1']);
  await expect(page.locator('.seat:not(.hero) .draws')).toHaveAccessibleName('cards drawn: none, none and none');
  await page.keyboard.press('k');
  await expect(announced(page)).toContainText('You, cards drawn: 3, 2 and 1');

  await page.getByRole('button', { name: 'Review this hand' }).click();
  await expect(page.getByRole('columnheader', { name: 'Low: the ace is high' })).toBeVisible();
  await expect(page.locator('.result .caption').first()).toHaveText(/^Wins · 7.5.4.3.2$/);
  await expect(page.locator('.result .card.high').first()).toBeVisible();

  await page.getByRole('link', { name: 'Hands' }).click();
  const [game, finalHand] = [
    page.getByLabel('Game', { exact: true }),
    page.getByRole('combobox', { name: 'Final hand' }),
  ];
  await game.selectOption('2-7 Triple Draw');
  await finalHand.selectOption('Seven low');
  await expect(page.locator('.hand-row')).toHaveCount(0);
  await game.selectOption('Badugi');
  await expect(finalHand.locator('option')).toHaveText(['Any', 'Badugi', 'Three cards', 'Two cards', 'One card']);
  await game.selectOption('Any');
  await expect(page.locator('.hand-row')).toContainText('2-7 Triple Draw');
});
