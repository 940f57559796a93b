import { expect, test } from 'vitest';
import { DELETED, facetValues } from '#electron/store/kinds';
import { TEACHINGS } from '#engine/library/teachings';
import { store, tempStore, withInfo } from '../support/library';
import { hand } from '../support/script';

// Libraries on people's disks hold these values. Changing one takes a migration, not a new expectation.

test('kinds and identities are stored as they always were', () => {
  const db = tempStore();
  const kicker = hand({ stacks: 2, cards: ['Ah9c', 'AdQc'], board: 'AsKd6h4c2s' }, 'p2 cbr 30').callDown().record;
  const quartered = hand({ stacks: 2, game: 'omaha8', cards: ['Ah2c9sQh', 'Ad2sKcKh'], board: '4c7dKs8hTd' });
  const stud = hand({ stacks: 2, game: 'stud', ante: 1, bringIn: 2, cards: ['2c3d9h9sKdJc5h', '2d4c7hQsAdTc6s'] });
  store(db, withInfo(kicker, { hero: 1 }));
  store(db, withInfo(quartered.callDown().record, { hero: 0, source: 'ohh', room: 'North Star', label: '12' }));
  store(db, stud.callDown().record);
  expect(db.prepare('SELECT identity, kind, pot, net, net_money, conduct FROM hands').raw().all())
    .toMatchInlineSnapshot(`
    [
      [
        "content:oAa4K72p_Ph9nKzs3YBbKB",
        336097,
        600,
        300,
        30000,
        15,
      ],
      [
        "northstar:12",
        4854115,
        200,
        -50,
        -5000,
        12,
      ],
      [
        "content:2DMi1qaqvCEW79Cx8sVdL3",
        33562789,
        60,
        0,
        0,
        null,
      ],
    ]
  `);
  expect(DELETED).toBe(0x4000_0000);
});

test('the values of each facet keep their places', () => {
  const db = tempStore();
  const facets = (['game', 'limit', 'finalHand', 'result'] as const).map((facet) => facetValues(db, facet));
  expect([...facets, TEACHINGS].map((values) => values.join(' '))).toMatchInlineSnapshot(`
    [
      "holdem omaha omaha8 draw stud stud8",
      "fixed-limit pot-limit no-limit",
      "high-card pair two-pair trips straight flush full-house quads straight-flush",
      "won lost even",
      "kicker split board-plays side-pot quartered no-low odd-chip open-pair",
    ]
  `);
});
