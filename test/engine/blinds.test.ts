import { describe, expect, test } from 'vitest';
import { startHand } from '#engine/hand/step';
import { hand } from '../support/script';
import { setupOf } from '../support/tables';

const wagers = ({ state }: ReturnType<typeof hand>) => state.players.map(({ wager }) => wager);

describe('seats', () => {
  test.each([
    ['holdem', 10, 'seats.flop-games'],
    ['omaha', 10, 'seats.flop-games'],
    ['omaha8', 10, 'seats.flop-games'],
    ['stud', 8, 'seats.stud'],
    ['stud8', 8, 'seats.stud'],
    ['draw', 6, 'seats.draw'],
  ] as const)('%s seats 2 to %i', (game, most, id) => {
    const start = (stacks: number) => startHand(setupOf({ game, stacks }));
    expect([start(2).ok, start(most).ok]).toEqual([true, true]);
    expect([start(1), start(most + 1)]).toEqual(Array(2).fill({ ok: false, why: { id } }));
  });
});

describe('blinds', () => {
  test('the two players left of the button post, and the next one opens', () => {
    const start = hand({ stacks: 4 });
    expect(wagers(start)).toEqual([5, 10, 0, 0]);
    expect(start.bet).toMatchObject({ player: 2, toCall: 10 });
  });

  test('the small blind is rounded down to a whole chip', () => {
    expect(wagers(hand({ stacks: 3, bet: 5 }))).toEqual([2, 5, 0]);
  });

  test('a blind counts toward the call', () => {
    expect(hand({ stacks: 3 }, 'p3 cbr 30').bet).toMatchObject({ toCall: 25, call: { why: { id: 'blind.live' } } });
  });

  test('the big blind may check or raise after the small blind limps', () => {
    const limped = hand({ stacks: 3 }, 'p3 f, p1 cc');
    expect(limped.bet).toMatchObject({ player: 1, check: { allowed: true, why: { id: 'blind.big-option' } } });
    expect(limped.raises).toEqual([20, 1000]);
  });

  test('the big blind wins without a turn when all fold', () => {
    const walk = hand({ stacks: 3 }, 'p3 f, p1 f');
    expect(walk.stacks).toEqual([995, 1005, 1000]);
    expect(walk.eventsOf('won')).toMatchObject([{ player: 1, amount: 10, why: [{ id: 'blind.walk' }] }]);
  });

  test('a short big blind leaves the call at 10 and the smallest raise at 20', () => {
    const short = hand({ stacks: [500, 3, 500] });
    expect([short.bet.toCall, short.raises]).toEqual([10, [20, 500]]);
  });

  test('a small blind that covers the only opponent gets no turn, and takes the rest back', () => {
    const short = hand({ stacks: [3, 500], cards: ['AsAh', '7c2d'], board: 'Kc9d4h3sJc' });
    expect(short.eventsOf('move')).toEqual([]);
    expect(short.stacks).toEqual([6, 497]);
  });

  test('the last player with chips matches only what a short blind put in', () => {
    const lone = hand({ stacks: [7, 500] });
    expect([lone.bet.toCall, lone.raises]).toEqual([2, 'action.needs-opponent']);
  });

  test('a player who can afford that call is not told that it takes every chip', () => {
    expect(hand({ stacks: [7, 9] }).raises).toBe('action.needs-opponent');
  });
});

describe('two players', () => {
  test('the button posts the small blind, acts first before the flop and last after it', () => {
    const headsUp = hand({ stacks: 2 });
    expect([wagers(headsUp), headsUp.bet.player]).toEqual([[10, 5], 1]);
    expect(headsUp.play('p2 cc, p1 cc').bet.player).toBe(0);
  });

  test('a bigger table folded down to two keeps its order', () => {
    expect(hand({ stacks: 3 }, 'p3 f, p1 cc, p2 cc').bet.player).toBe(0);
  });

  test('a house may give the button the big blind', () => {
    const literal = hand({ stacks: 2, house: { headsUpBlinds: 'button-big' } });
    expect([wagers(literal), literal.bet.player]).toEqual([[5, 10], 0]);
  });
});

describe('antes', () => {
  const showdown = { cards: ['7c2d', 'KsKh', 'AsAh'], board: 'Qc9d4h3sJc' };

  test('an ante goes to the pot and makes no call cheaper', () => {
    const start = hand({ stacks: 3, ante: 2 });
    expect([start.bet.toCall, start.stacks]).toEqual([10, [993, 988, 998]]);
    expect(start.play('p3 f, p1 f').stacks).toEqual([993, 1009, 998]);
  });

  test('a player short of the ante wins only that much from each', () => {
    expect(hand({ ...showdown, stacks: [100, 100, 2], ante: 5 }).callDown().won).toEqual([0, 26, 6]);
  });

  test('the ante is taken before the blind, unless the house says otherwise', () => {
    const table = { stacks: [100, 11, 100], ante: 4 };
    expect(wagers(hand(table))).toEqual([5, 7, 0]);
    expect(wagers(hand({ ...table, house: { anteOrBlindFirst: 'blind' } }))).toEqual([5, 10, 0]);
  });
});
