import type { HandRecord } from '#engine/hand/record';
import { writePhh } from '#engine/histories/phh/write';
import { accepted, replay } from '#engine/hand/replay';
import { hand } from '../support/script';
import { expect, test } from './support/app';
import { axeFindings } from './support/axe';

function written({ record }: { record: HandRecord }, number: number, day = 17): string {
  const info = { ...record.info, label: String(number), currency: 'USD', playedAt: `2024-05-${day}T20:0${number}:00` };
  return writePhh({ ...record, info }, accepted(replay(record, 'lenient')), number);
}

/** Bo loses with aces against kings, and then calls an all-in with seven high. No hand says that he is the learner. */
const HANDS = [
  written(
    hand({ stacks: 2, cards: ['KsKh', 'AsAh'], board: 'Kd7c2d3s8h' }, 'p2 cbr 30, p1 cbr 1000, p2 cc').callDown(),
    1,
  ),
  written(
    hand({ stacks: 2, cards: ['AsAh', '7d2c'], board: 'KdQc9d4s3h' })
      .callDown(3)
      .play('p1 cbr 990, p2 cc')
      .callDown(),
    2,
  ),
  written(hand({ stacks: 2 }, 'p2 f'), 3, 16),
].join('');

test('an import ends on its latest session, which asks for the learner and works by keyboard', async ({ kicker }) => {
  const page = await kicker.start();
  await kicker.resize(1024, 700);
  await kicker.goTo('/hands');
  await page.getByRole('button', { name: 'Import' }).first().click();
  await page.getByRole('textbox', { name: 'paste hands here' }).fill(`${HANDS}\n[4]\nvariant = "F5S"\n`);
  await page.getByRole('button', { name: 'Import this text' }).click();
  await expect(page.locator('.refusals')).toContainText('F5S');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.locator('[data-count=refused]')).toHaveText('1 refused');

  await page.getByRole('button', { name: 'Bo 2 hands' }).click();
  await expect(page.locator('h1')).toHaveText(/^Unlucky in all-ins, .*mistakes? to learn from/);
  await expect(page.locator('[data-total=result]')).toHaveText(/−200\sBB\s*−\$2,000/);
  await expect(page.locator('[data-total=adjusted]')).toContainText('−35');
  await expect(page.locator('[data-figure=vpip]')).toContainText('needs 100 occasions, 2 so far');
  await expect(page.locator('aside')).toContainText('What Ann likely holds');
  expect(await axeFindings(page)).toEqual([]);

  const graph = page.getByRole('slider', { name: 'Big blinds won' });
  await graph.press('ArrowLeft');
  await expect(graph).toHaveAttribute('aria-valuetext', /Hand 1: −100\sBB, all-in with a share of 83%.*adjusted \+65/);

  await kicker.configure({ maskNames: true });
  await expect(page.locator('aside')).toContainText('What Player 1 likely holds');
  await page.keyboard.press('r');
  await expect(page.locator('.panel .decision')).toContainText(/Mistake\s*Call \$990/);

  await kicker.goTo('/hands/sessions');
  await expect(page.locator('.session')).toHaveText([/May 17.*2\shands.*−\$2,000/, /May 16.*1\shand.*−\$5/]);
});
