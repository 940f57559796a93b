import { describe, expect, test } from 'vitest';
import { PROFILES } from '#engine/games/house-rules';
import { hand, type Script } from '../support/script';

const STUD = { game: 'stud', bet: 3, ante: 1, bringIn: 1 } as const;
const DOWN = ['2c3c', '2d3d', '2h3h'];

/** The street on which the players show these upcards. */
function showing(upcards: string[], table: Partial<Script> = {}) {
  const cards = upcards.map((up, player) => DOWN[player] + up);
  return hand({ ...STUD, stacks: upcards.length, cards, ...table }).callDown(upcards[0]!.length / 2 - 1);
}

test('two cards come down and one up, three more up, and the last down', () => {
  const dealt = hand({ ...STUD, stacks: 2 })
    .callDown()
    .eventsOf('dealt');
  expect(dealt.map(({ hands }) => `${hands[0]!.down.length}/${hands[0]!.up.length}`).join(' ')).toBe(
    '2/1 0/1 0/1 0/1 1/0',
  );
});

test.each([
  [2, [2, 2, 4, 4, 4]],
  [3, [3, 3, 6, 6, 6]],
])('with a small bet of %i, the five streets are bet at %j', (bet, sizes) => {
  const played = hand({ ...STUD, bet, stacks: 2, cards: ['2c3c4d6s8h8s', '2d3d5h7s9hJc'] });
  expect(sizes.map((_, street) => played.callDown(street).raises)).toEqual(sizes.map((size) => [size]));
});

describe('who acts first', () => {
  test.each(['stud', 'stud8'] as const)('in %s the best high hand showing does, and may check', (game) => {
    expect(showing(['As4c', '5s5h', 'KsQs'], { game }).bet).toMatchObject({ player: 1, check: { allowed: true } });
  });

  test('four to a straight flush count only as high cards', () => {
    expect(showing(['9sTsJsQs', 'Kh4d6c8d']).bet.player).toBe(1);
  });

  test('every rank counts before any suit', () => {
    expect(showing(['As4c', 'Ac5d']).bet.player).toBe(1);
  });

  test('between equal ranks the suit of the highest card decides', () => {
    expect(showing(['Ah4c', 'As4d']).bet.player).toBe(1);
    expect(showing(['Ah4s', 'As4d']).bet.player).toBe(1);
    expect(showing(['As4d', 'Ah4s']).bet.player).toBe(0);
  });

  test('Robert’s rules break that tie by seat', () => {
    expect(showing(['Ah4c', 'As4d'], { house: PROFILES.roberts }).bet.player).toBe(0);
  });

  test('if the best hand is all-in, the player on its left starts, not the second best', () => {
    expect(showing(['KsQs', 'AsAh', '4c5d'], { stacks: [100, 2, 100] }).bet.player).toBe(2);
  });
});

describe('an open pair on fourth street', () => {
  const pair = (table: Partial<Script> = {}) => showing(['5s5h', 'Ks9d', 'Qs8d'], table);

  test('its owner checks, bets 3 or bets 6', () => {
    expect([pair().bet.check.allowed, pair().raises]).toEqual([true, [3, 6]]);
    expect(pair().refusedBy('p1 cbr 4')).toBe('stud.open-pair');
  });

  test('the others have both sizes, even after it checks', () => {
    expect(pair().play('p1 cc').raises).toEqual([3, 6]);
  });

  test('a bet of 3 is called for 3, or raised to 6 or 9', () => {
    const round = pair().play('p1 cbr 3');
    expect([round.bet.toCall, round.raises]).toEqual([3, [6, 9]]);
  });

  test('after a raise by 6 to 9, the next goes to 15 and not to 12', () => {
    const round = pair().play('p1 cbr 3, p2 cbr 9');
    expect([round.raises, round.refusedBy('p3 cbr 12')]).toEqual([[15], 'stud.open-pair.stays-big']);
  });

  test('a bet of 6 is called for 6, and raised to 12, 18 and 24', () => {
    const round = pair().play('p1 cbr 6');
    expect([round.bet.toCall, round.raises]).toEqual([6, [12]]);
    const next = ['p2 cbr 12', 'p3 cbr 18', 'p1 cbr 24'].map((action) => round.play(action).raises);
    expect(next).toEqual([[18], [24], 'limit.raise-cap']);
  });

  test.each([
    ['default', 'stud', [3, 6]],
    ['default', 'stud8', [3, 6]],
    ['roberts', 'stud', [3, 6]],
    ['roberts', 'stud8', [3]],
    ['tda', 'stud', [3]],
    ['tda', 'stud8', [3]],
  ] as const)('the %s profile lets %s bet %j', (profile, game, sizes) => {
    expect(pair({ game, house: PROFILES[profile] }).raises).toEqual(sizes);
  });
});

describe('the odd chip', () => {
  /** The third player antes and folds, which makes the pot odd. */
  const split = (cards: string[], table: Partial<Script> = {}) =>
    hand({ ...STUD, stacks: 3, cards, ...table }, 'p1 pb, p2 cc, p3 f').callDown().won;
  const STRAIGHTS = ['9s8c5d7c6d2cKc', '9h8d5h7d6h2dAc', 'JcJdQs'];

  test('it goes to the highest of all seven cards', () => {
    expect(split(STRAIGHTS)).toEqual([2, 3, 0]);
  });

  test('the TDA profile looks only at the five cards played', () => {
    expect(split(STRAIGHTS, { house: PROFILES.tda })).toEqual([3, 2, 0]);
  });

  test('a house may go by seat', () => {
    expect(split(['9h8c5d7c6d2cKc', '9s8d5h7d6h2dAc', 'JcJdQs'], { house: { oddChipStud: 'seat' } })).toEqual([
      3, 2, 0,
    ]);
  });

  test('between tied lows it goes to the lowest card, the ace lowest and then by suit', () => {
    const cards = ['As3c2d5c7dJhQh', 'Ac3d2h5d7hJsTs', 'KcKdKh9s9cTdQs'];
    expect(hand({ ...STUD, game: 'stud8', stacks: 3, cards }).callDown().won).toEqual([1, 2, 3]);
  });
});
