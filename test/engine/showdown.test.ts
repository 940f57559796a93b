import { describe, expect, test } from 'vitest';
import { hand, type ScriptedHand } from '../support/script';

const TABLE = { stacks: 3, cards: ['AsAh', 'KsKh', 'QsQh'], board: '2c7d9h3sJc' };
const OPTIONAL = { house: { allInFaceUp: 'optional' } } as const;

const showOrder = (played: ScriptedHand) =>
  played
    .callDown()
    .eventsOf('show')
    .map(({ player }) => player);

describe('the order of showing', () => {
  test('the last to bet or raise on the river shows first, then clockwise', () => {
    expect(showOrder(hand(TABLE).callDown(3).play('p1 cbr 10, p2 cbr 30'))).toEqual([1, 2, 0]);
  });

  test('without a river bet the first to act shows first, whoever bet earlier', () => {
    expect(showOrder(hand(TABLE).callDown(2).play('p1 cc, p2 cc, p3 cbr 10'))).toEqual([0, 1, 2]);
  });

  test('in stud that is the best hand showing', () => {
    const cards = ['2c3d4h6s8cTdQh', '2d3hAsAh9cJd5s'];
    expect(showOrder(hand({ game: 'stud', stacks: 2, ante: 1, bringIn: 3, cards }))).toEqual([1, 0]);
  });

  test('side-pot players show before those who are only in the main pot', () => {
    const played = hand({ ...TABLE, ...OPTIONAL, stacks: [30, 500, 500] }).callDown(3);
    expect(showOrder(played.play('p1 cbr 20, p2 cbr 60, p3 cbr 100'))).toEqual([2, 1, 0]);
  });

  test('nobody shows out of turn or while the betting goes on', () => {
    expect(hand(TABLE).callDown('showdown').refusedBy('p2 sm -')).toBe('showdown.order.no-bet');
    expect(hand(TABLE).callDown(3).refusedBy('p1 sm -')).toBe('showdown.when');
  });
});

describe('mucking', () => {
  test('a mucked hand gives up the pot, even if it is the best', () => {
    expect(hand(TABLE).callDown('showdown').play('p1 sm').callDown().won).toEqual([0, 30, 0]);
  });

  test('the last claimant wins without showing', () => {
    const played = hand(TABLE).callDown('showdown').play('p1 sm, p2 sm');
    expect([played.won, played.eventsOf('show')]).toEqual([[0, 0, 30], []]);
  });

  test('the last claimant to a side pot keeps it after giving up the main pot', () => {
    const played = hand({ ...TABLE, ...OPTIONAL, stacks: [10, 500, 500] }, 'p3 cbr 50').callDown('showdown');
    expect(played.play('p2 sm, p3 sm').won).toEqual([30, 0, 80]);
  });

  test('every card must be shown, and only those that are held', () => {
    const showdown = hand(TABLE).callDown('showdown');
    expect(showdown.refusedBy('p1 sm As')).toBe('showdown.show-all-cards');
    expect(showdown.refusedBy('p1 sm AsAd')).toBe('showdown.cards-speak');
  });
});

describe('all-in hands', () => {
  const order = (played: ScriptedHand) =>
    played.events.map(({ type }) => type).filter((type) => ['show', 'dealt', 'discard'].includes(type));

  test('they go face up before the board is dealt', () => {
    const played = hand({ ...TABLE, stacks: [50, 500] }, 'p2 cbr 50, p1 cc');
    expect(order(played)).toEqual(['dealt', 'show', 'show', 'dealt', 'dealt', 'dealt']);
    expect(played.eventsOf('show').map(({ street }) => street)).toEqual([0, 0]);
  });

  test('they stay hidden while two others can still bet', () => {
    const played = hand({ ...TABLE, stacks: [10, 500, 500] }).callDown(3);
    expect(played.eventsOf('show')).toEqual([]);
    expect(played.play('p2 cc, p3 cc').eventsOf('show')).toHaveLength(3);
  });

  test('none may be mucked, unless the house allows it', () => {
    const allIn = { ...TABLE, stacks: [50, 500], judging: 'strict' as const };
    expect(hand(allIn, 'p2 cbr 50, p1 cc').refusedBy('p2 sm')).toBe('showdown.all-in-face-up');
    expect(hand({ ...allIn, ...OPTIONAL }, 'p2 cbr 50, p1 cc').refusedBy('p2 sm')).toBeNull();
  });

  test('in 5 Card Draw they wait for the draw, in which all-in players take part', () => {
    const played = hand({ game: 'draw', stacks: [50, 50] }, 'p2 cbr 50, p1 cc, p1 sd, p2 sd');
    expect(order(played)).toEqual(['dealt', 'discard', 'discard', 'show', 'show']);
  });
});
