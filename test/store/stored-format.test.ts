import { expect, test } from 'vitest';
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
  const query = `SELECT identity, game, betting_limit, source, final_hand, result, teaches, pot, net, net_money
    FROM hands JOIN kinds ON kinds.id = kind ORDER BY hands.id`;
  expect(
    db
      .prepare<[], unknown[]>(query)
      .raw()
      .all()
      .map((row) => row.join(' ')),
  ).toMatchInlineSnapshot(`
    [
      "content:oAa4K72p_Ph9nKzs3YBbKB holdem no-limit phh pair won ["kicker"] 600 300 30000",
      "northstar:12 omaha8 no-limit ohh high-card lost ["quartered","split"] 200 -50 -5000",
      "content:2DMi1qaqvCEW79Cx8sVdL3 stud fixed-limit phh pair won ["open-pair"] 60 30 3000",
    ]
  `);
});
