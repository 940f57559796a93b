import { describe, expect, test } from 'vitest';
import { hand, type Script } from '../support/script';

const ROYAL_BOARD = { board: 'AsKsQsJsTs', cards: ['2c3d', '2d3h', '2h3c', '4c5d', '4d5h'] };

describe('side pots', () => {
  test('totals of 30, 80, 200 and 200 make pots of 120, 150 and 240', () => {
    const played = hand({ stacks: [30, 80, 200, 200] }, 'p3 cbr 200, p4 cc, p1 cc, p2 cc');
    expect(played.pots).toEqual([120, 150, 240]);
    expect(played.state.settlement!.pots.map(({ eligible }) => eligible.join(''))).toEqual(['0123', '123', '23']);
  });

  test('an all-in player stays in the main pot while the others bet on', () => {
    const table = { stacks: [400, 400, 80], cards: ['KsKh', 'QsQh', 'AsAh'], board: '2c7d9h3sJc' };
    const played = hand(table, 'p3 cbr 80, p1 cc, p2 cc, p1 cc, p2 cc, p1 cbr 50, p2 cc').callDown();
    expect([played.won, played.stacks]).toEqual([
      [100, 0, 240],
      [370, 270, 240],
    ]);
  });

  test('tied short stacks share the main pot, and the next-best hand takes the side pot', () => {
    const table = { stacks: [40, 40, 100, 100], cards: ['AsKh', 'AhKs', 'QsQh', 'JsJh'], board: 'Ac7d9h3s2c' };
    expect(hand(table, 'p3 cbr 100, p4 cc, p1 cc, p2 cc').stacks).toEqual([80, 80, 120, 0]);
  });

  test('what nobody matches goes back and is not winnings', () => {
    const played = hand({ stacks: [60, 500], cards: ['7c2d', 'AsAh'], board: 'Kc9d4h3sJc' }, 'p2 cbr 200, p1 cc');
    expect([played.eventsOf('returned'), played.won]).toMatchObject([[{ player: 1, amount: 140 }], [0, 120]]);
  });
});

describe('folded chips', () => {
  test('the strongest hand wins nothing once it has folded', () => {
    const table = { stacks: 3, cards: ['AsAh', '7c2d', 'KsKh'], board: 'Ac8d3h' };
    const played = hand(table, 'p3 cc, p1 cc, p2 cc, p1 cc, p2 cbr 20, p3 f, p1 f');
    expect([played.won, played.eventsOf('returned')]).toMatchObject([[0, 30, 0], [{ player: 1, amount: 20 }]]);
  });

  test('they cause no cut, so 105 among three is 35 each', () => {
    const played = hand({ ...ROYAL_BOARD, stacks: 5 }, 'p3 cbr 30, p4 cc, p5 cc, p1 f, p2 f').callDown();
    expect([played.pots, played.won]).toEqual([[105], [0, 0, 35, 35, 35]]);
  });

  test('they fill the slices that they reach', () => {
    const played = hand({ stacks: [500, 500, 30, 500] }, 'p3 cbr 30, p4 cbr 50, p1 cc, p2 cc, p1 cbr 20, p2 f, p4 cc');
    expect(played.callDown().pots).toEqual([120, 100]);
  });
});

describe('odd chips', () => {
  test('of 25, the big blind gets 13 and the button 12', () => {
    expect(hand({ ...ROYAL_BOARD, stacks: 3 }, 'p3 cc, p1 f').callDown().won).toEqual([0, 13, 12]);
  });

  test('32 among three is 11, 11 and 10 from the left of the button', () => {
    const played = hand({ ...ROYAL_BOARD, stacks: 4, bet: 4 }, 'p3 cbr 10, p4 cc, p1 f').callDown();
    expect(played.won).toEqual([0, 11, 11, 10]);
  });
});

describe('hi-lo pots', () => {
  const omaha8 = { game: 'omaha8', board: '3c6d8hKsQc' } as const;

  test('a tie for low divides only that half: 300 and 100', () => {
    const played = hand({ ...omaha8, stacks: [200, 200], cards: ['As2hKdKc', 'Ah2d9d9c'] }, 'p2 cbr 200, p1 cc');
    expect(played.won).toEqual([300, 100]);
  });

  test('three tied lows get a sixth each', () => {
    const cards = ['As2h9d9c', 'Ah2dTdTc', 'Ad2cJdJc', 'KdKcTh9s'];
    expect(hand({ ...omaha8, stacks: 4, bet: 30, cards }).callDown().won).toEqual([20, 20, 20, 60]);
  });

  test('the best hand both ways scoops', () => {
    expect(hand({ ...omaha8, stacks: 2, cards: ['As2hKdKc', 'Ah4d9d9c'] }).callDown().won).toEqual([20, 0]);
  });

  test('the odd chip goes to the high half', () => {
    const cards = ['JdJcTsTd', 'As2h9d9c', 'KdKcTh9s'];
    expect(hand({ ...omaha8, stacks: 3, cards }, 'p3 cc, p1 f').callDown().won).toEqual([0, 12, 13]);
  });

  test('two players who tie both ways divide 10 into 5 and 5', () => {
    const played = hand({ ...omaha8, stacks: 2, bet: 5, cards: ['As2h9d9c', 'Ah2d9h9s'] }).callDown();
    expect(played.won).toEqual([5, 5]);
  });

  test('a pot whose own players have no low goes to high, although another pot has a low', () => {
    const cards = ['As2h9d9c', 'KdKcTh9s', 'QdQhJs9h', 'JdJcTsTd'];
    const played = hand({ ...omaha8, stacks: [4, 8, 16, 16], bet: 2, cards }, 'p3 cbr 16, p4 cc, p1 cc, p2 cc');
    expect([played.pots, played.won]).toEqual([
      [16, 12, 16],
      [8, 20, 16, 0],
    ]);
  });

  test('Stud Hi-Lo finds its winners pot by pot', () => {
    const cards = ['6c4d3h2sAcQdJh', 'KcKdKh9s9cTdJs', '8c7d5h4s2cQhTs'];
    const table: Script = { game: 'stud8', stacks: [11, 100, 100], bet: 10, ante: 1, bringIn: 3, cards };
    const played = hand(table, 'p1 cbr 10, p2 cc, p3 cc, p2 cbr 10').callDown();
    const shares = played.state.settlement!.pots.map(({ parts }) => parts.flatMap((part) => part.payouts));
    expect(shares).toEqual([
      [
        { player: 1, amount: 17 },
        { player: 0, amount: 16 },
      ],
      [
        { player: 1, amount: 10 },
        { player: 2, amount: 10 },
      ],
    ]);
  });
});
