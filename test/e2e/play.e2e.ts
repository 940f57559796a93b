import { expect, test } from './support/app';
import { change, pause, playToShowdown, playToTheEnd, stayIn, untilMyTurn, waitingFor } from './support/table';

const GAMES = {
  holdem: 'Texas Hold’em',
  omaha: 'Omaha',
  omaha8: 'Omaha Hi-Lo',
  draw: '5 Card Draw',
  stud: 'Seven-Card Stud',
  stud8: 'Stud Hi-Lo',
};

const myCards = (page) => page.locator('.hero .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

for (const [game, name] of Object.entries(GAMES)) {
  test(`${name} is played to a showdown, reviewed, and found again after a restart`, async ({ kicker }) => {
    let page = await kicker.start();
    await page.locator(`[data-game=${game}]`).click();
    await playToShowdown(page);
    const result = await page.locator('.panel h2').innerText();

    await page.getByRole('button', { name: 'Review this hand' }).click();
    await expect(page.locator('.result h1')).toHaveText(result);
    await expect(page.locator('.result .caption b').first()).toContainText(/Wins|Ties/);
    await expect(page.locator('.panel')).toContainText(/Why .+ (wins?|is split)/);

    page = await kicker.restart();
    await page.getByRole('link', { name: 'Hands' }).click();
    await expect(page.locator('.hand-row').first()).toContainText(name);
    await page.locator('.hand-row').first().click();
    await expect(page.locator('.result h1')).toHaveText(result);
  });
}

test('the bots and the dealer move by themselves, and the clock acts for a learner who does not', async ({
  kicker,
}) => {
  const page = await kicker.start();
  await kicker.configure({ speed: 'fast', turnClock: 1 });
  await page.locator('[data-game=holdem]').click();
  await expect(page.locator('.log')).toContainText(/You run out of time, so it counts as a (fold|check)\./, {
    timeout: 60_000,
  });
});

test('a killed app reopens at the same turn, and deals on from the same deck', async ({ kicker }) => {
  let page = await kicker.start();
  await page.locator('[data-game=stud]').click();
  await untilMyTurn(page);
  await stayIn(page);
  await untilMyTurn(page);
  const before = { log: await page.locator('.log').innerText(), cards: await myCards(page) };

  page = await kicker.killAndRestart();
  await expect(page.locator('.turn-note')).toBeVisible();
  expect({ log: await page.locator('.log').innerText(), cards: await myCards(page) }).toEqual(before);
  await playToTheEnd(page);
  expect((await kicker.call('table.get')).savedId).toBe(1);
});

test('a barred action says why not, and a raise that is too small is refused with its reason', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=holdem]').click();
  await untilMyTurn(page);
  await page.locator('[data-barred]').first().click();
  await expect(page.locator('.why-not')).toContainText(/nothing is owed/i);
  await page.keyboard.press('Escape');
  await expect(page.locator('.why-not')).toHaveCount(0);

  const amount = page.getByRole('textbox', { name: 'Amount' });
  await amount.fill('2,50');
  await amount.press('Enter');
  await expect(page.locator('.refusal')).toContainText('A raise must add at least');
  await page.locator('.bar').getByRole('button', { name: 'All-in' }).click();
  await change(page, () => page.keyboard.press('r'));
  await expect(page.locator('.log')).toContainText('You raise to $200 and are all-in.');
});

test('selected cards are exchanged, and taking back restores them', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=draw]').click();
  while ((await untilMyTurn(page)) && !(await page.locator('[data-action=draw]').isVisible())) await stayIn(page);
  const dealt = await myCards(page);
  await page.locator('.hero button').first().click();
  await page.keyboard.press('2');
  await change(page, () => page.locator('.bar').getByRole('button', { name: 'Draw' }).click());
  await change(page, () => page.keyboard.press('n'));
  const drawn = await myCards(page);
  expect(drawn.slice(0, 3)).toEqual(dealt.slice(2));
  expect(drawn.slice(3).filter((card) => dealt.includes(card))).toEqual([]);

  await change(page, () => page.keyboard.press('t'));
  expect(await myCards(page)).toEqual(dealt);
});

test('after a fold the hand can be skipped, and the replay hides cards until asked', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=stud]').click();
  while ((await untilMyTurn(page)) && !(await page.locator('[data-action=fold]').isVisible())) await stayIn(page);
  await change(page, () => page.keyboard.press('f'));
  await change(page, () => page.keyboard.press('e'));
  expect(await waitingFor(page)).toBe('nobody');

  await page.keyboard.press('v');
  await page.getByRole('button', { name: 'Replay on the table' }).click();
  await page.keyboard.press('ArrowRight');
  const hidden = page.getByRole('img', { name: 'face-down card' });
  await expect(hidden).toHaveCount(10);
  await page.getByRole('button', { name: 'All cards' }).click();
  await expect(hidden).toHaveCount(0);
});

test('the set-up explains impossible stakes, takes a decimal comma, and is remembered', async ({ kicker }) => {
  let page = await kicker.start();
  await page.getByRole('button', { name: 'Choose stakes and rules first' }).click();
  await page.getByRole('radio', { name: 'Seven-Card Stud' }).click();
  await page.getByLabel('Bring-in').fill('3');
  await expect(page.getByRole('alert')).toHaveText('The bring-in must be less than the small bet of $3.');
  await expect(page.getByRole('button', { name: 'Deal me in' })).toBeDisabled();
  await page.getByLabel('Bring-in').fill('0,75');
  await page.getByRole('button', { name: 'Deal me in' }).click();
  await pause(page);
  await expect(page.locator('.strip')).toContainText('bring-in $0.75');

  page = await kicker.restart();
  await page.getByRole('button', { name: 'New table' }).click();
  await expect(page.getByLabel('Bring-in')).toHaveValue('0.75');
});

test('German is spoken once it is chosen, and the ranking chart is one key away', async ({ kicker }) => {
  const page = await kicker.start();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).click();
  await expect(page.getByRole('heading', { name: 'Einstellungen' })).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toContainText('Vierling');
});

test('mucking the winner gets a comment, at the table and in the review', async ({ kicker }) => {
  const page = await kicker.start();
  const entry = (name: string, cards: string) => ({ name, cards, paid: '', standing: 'in' });
  const players = [entry('Ann', 'Ks Qh'), entry('Ben', 'As Ah')];
  const dispute = { game: 'holdem', house: {}, players, board: 'Kd 9c 7h 4s 2d', seen: '', chip: '', rake: '' };
  await kicker.call('referee.deal', { dispute: { ...dispute, currency: null }, hero: 1 });
  await kicker.configure({});
  while ((await untilMyTurn(page)) && !(await page.locator('[data-action=muck]').isVisible())) await stayIn(page);
  await change(page, () => page.keyboard.press('m'));
  const comment = /You mucked a hand that would have won \$\d+ with a pair of aces\./;
  await expect(page.locator('.mucked-winner')).toContainText(comment);
  await page.keyboard.press('v');
  await page.locator('.result').waitFor();
  await expect(page.locator('.mucked-winner')).toContainText(comment);
});

test('the window lets go of a hand’s garbage when the hand is over', async ({ kicker }) => {
  const page = await kicker.start();
  await page.locator('[data-game=holdem]').click();
  await untilMyTurn(page);
  await page.evaluate(() => {
    const collect = window.gc.bind(window);
    window.collections = 0;
    window.gc = () => (collect(), window.collections++);
  });
  await playToTheEnd(page);
  await expect.poll(() => page.evaluate(() => window.collections)).toBe(1);
});
