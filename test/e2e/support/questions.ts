import type { Page } from '@playwright/test';
import type { Answer, Form } from '../../../engine/training/puzzle';

/** Gives an answer as a learner would: by clicking cards, seats and buttons, or by typing. */
export async function giveAnswer(page: Page, form: Form, answer: Answer) {
  if (!Array.isArray(answer)) {
    if (answer.type === 'discard')
      for (const card of answer.cards) await page.locator(`[data-pick="${card}"]`).click({ position: { x: 8, y: 15 } });
    if (answer.type !== 'raise')
      return page.locator(`[data-action=${answer.type === 'discard' ? 'draw' : answer.type}]`).click();
    const amount = String(answer.to / 100);
    if (await page.locator('.sizer').isVisible()) await page.locator('.sizer .field').fill(amount);
    return page
      .locator('[data-action=raise]', { hasText: `$${amount}` })
      .first()
      .click();
  }
  if (answer.length === 0) return page.locator('[data-none]').click();
  for (const [index, item] of answer.entries()) {
    if (form.kind === 'amounts') await page.locator('.answers input').nth(index).fill(String(item));
    else await page.locator(`[data-pick="${item}"]`).click({ position: { x: 8, y: 15 } });
  }
  await page.locator('.answers .primary').click();
}

/** Moves on from a verdict by keyboard. Enter straight after Enter is a double press, and does nothing. */
export async function pressOnward(page: Page) {
  await page.locator('.onward').waitFor();
  await page.waitForTimeout(700);
  await page.keyboard.press('Enter');
}

/** Something that fits the form and is not the solution. */
export function wrongAnswer(form: Form, solution: number[]): number[] {
  if (form.kind === 'amounts') return solution.map((amount) => amount + 1);
  if (form.kind === 'cards') {
    if (form.none && solution.length > 0) return [];
    return [...form.among.filter((card) => !solution.includes(card)), ...solution.slice(2)].slice(0, form.count);
  }
  const choices = form.kind === 'seats' ? form.among : [0, 1];
  return [choices.find((choice) => String(choice) !== solution.join())!];
}
