import { join } from 'node:path';
import { expect, type Kicker, ROOT, test } from './support/app';

async function withHands(kicker: Kicker, file = 'pokerstars.txt') {
  const page = await kicker.start();
  await kicker.call('library.import', { paths: [join(ROOT, 'examples', file)] });
  return page;
}

const annotationOf = async (kicker: Kicker, id: number) =>
  (await kicker.call('hands.review', { id, allCards: false })).annotation;

test('one review straight after another shows its own note and result, and keeps them', async ({ kicker }) => {
  const page = await withHands(kicker);
  const second = { starred: false, note: 'The second note', tags: ['two'] };
  await kicker.call('hands.annotate', { id: 1, change: { note: 'The first note' } });
  await kicker.call('hands.annotate', { id: 3, change: second });
  await kicker.goTo('/hands/1');
  await expect(page.locator('.own-note')).toHaveText('The first note');
  await page.getByRole('button', { name: 'Replay on the table' }).click();
  await page.getByRole('button', { name: 'All cards' }).click();

  await kicker.goTo('/hands/3');
  await expect(page.locator('.own-note')).toHaveText(second.note);
  await expect(page.locator('.result')).toContainText('eights');
  await page.getByRole('button', { name: 'Note' }).click();
  await expect(page.getByRole('textbox', { name: 'Note', exact: true })).toHaveValue(second.note);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Replay on the table' }).click();
  await expect(page.getByRole('button', { name: 'All cards' })).toHaveAttribute('aria-pressed', 'false');
  expect(await annotationOf(kicker, 3)).toEqual(second);
  expect((await annotationOf(kicker, 1)).note).toBe('The first note');
});

test('a replay is where it was left after a look at another screen', async ({ kicker }) => {
  const page = await withHands(kicker);
  await kicker.goTo('/hands/1');
  await page.getByRole('button', { name: 'Replay on the table' }).click();
  await page.locator('.strip').getByText('Flop', { exact: true }).click();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page.locator('.strip')).toBeHidden();
  await page.goBack();
  await expect(page.locator('.strip [aria-current]')).toContainText('Flop');
});

test('a half-typed note outlasts a menu shortcut and Quit', async ({ kicker }) => {
  const page = await withHands(kicker);
  const typeNote = async (words: string) => {
    await kicker.goTo('/hands/2');
    await page.getByRole('button', { name: 'Note' }).click();
    await page.getByRole('textbox', { name: 'Note', exact: true }).press('End');
    await page.keyboard.type(words);
  };
  await typeNote('Too loose');
  await page.getByRole('textbox', { name: 'Tags' }).pressSequentially('leak, late');
  await kicker.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.send('kicker:push', 'menu', 'rules'),
  );
  await expect(page.getByRole('dialog')).toBeHidden();
  await typeNote(', I think');
  await kicker.restart();
  expect(await annotationOf(kicker, 2)).toEqual({ starred: false, note: 'Too loose, I think', tags: ['late', 'leak'] });
});

test('a long tag stays inside the note’s box', async ({ kicker }) => {
  const page = await withHands(kicker);
  await kicker.call('hands.annotate', { id: 1, change: { note: 'Short', tags: ['w'.repeat(150)] } });
  await kicker.goTo('/hands/1');
  await page.locator('.own-note').waitFor();
  expect(await page.locator('.notes').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('the learner says which player he is, and the review and the list follow', async ({ kicker }) => {
  const page = await withHands(kicker, 'kicker.phh');
  await kicker.goTo('/hands/1');
  await page.getByRole('button', { name: 'Say who you are' }).click();
  await page.getByRole('radio', { name: 'Ilse' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('.own-seat')).toContainText('You are Ilse in this hand.');
  await expect(page.locator('.result')).toContainText('You win');
  expect((await kicker.call('hands.statistics'))[0]).toMatchObject({ hands: 1 });
});
