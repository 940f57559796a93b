import { describe, expect, test } from 'vitest';
import { GAMES } from '#engine/games/games';
import { stakesFrom, stakesPresets } from '#engine/games/stakes';
import { hand, type Script } from '../support/script';

/** 3/6 in cents. The first player has the lowest upcard. */
const STUD: Script = {
  game: 'stud',
  bet: 300,
  ante: 30,
  bringIn: 100,
  stacks: [9000, 9000, 9000, 9000],
  cards: ['KcKd2c', 'QcQd9h', 'JcJd8h', 'TcTd7h'],
};
const behind = (...stacks: number[]): Script => ({ ...STUD, stacks: stacks.map((stack) => stack + 30) });

test('the usual stakes are 1/2, 3/6 and 5/10, each with its ante and bring-in', () => {
  expect(stakesPresets(GAMES.stud).map((choice) => stakesFrom(GAMES.stud, true, choice))).toMatchObject([
    { smallBet: 100, bigBet: 200, ante: 10, bringIn: 50 },
    { smallBet: 300, bigBet: 600, ante: 30, bringIn: 100 },
    { smallBet: 500, bigBet: 1000, ante: 50, bringIn: 200 },
  ]);
});

describe('the bring-in', () => {
  test('the lowest upcard must open, and can neither check nor fold', () => {
    const start = hand(STUD);
    expect(['p1 f', 'p1 cc', 'p2 pb'].map((action) => start.refusedBy(action))).toEqual(
      Array(3).fill('stud.bring-in.lowest-card'),
    );
  });

  test.each(['stud', 'stud8'] as const)('the ace is high in %s', (game) => {
    expect(hand({ ...STUD, game, stacks: 2, cards: ['2c3cAc', '2d3dKs'] }).bet.player).toBe(1);
  });

  test.each([
    ['4h', '4d'],
    ['4s', '4h'],
    ['4d', '4c'],
  ])('of %s and %s, the second brings in', (higher, lower) => {
    const { round } = hand({ ...STUD, stacks: 2, cards: [`KcKd${higher}`, `QcQd${lower}`] }).state;
    expect(round).toMatchObject({ opener: 1, whyOpener: [{ id: 'stud.suit-order' }] });
  });

  test('at 5/10 it opens for 2 or for 5, and nothing between', () => {
    const start = hand({ ...STUD, bet: 500, ante: 50, bringIn: 200 });
    expect([start.bet.bringIn, start.raises]).toEqual([200, [500]]);
    expect(start.refusedBy('p1 cbr 300')).toBe('stud.bring-in.choice');
  });

  test('nobody checks behind it', () => {
    expect(hand(STUD, 'p1 pb').bet.check).toEqual({ allowed: false, why: { id: 'stud.bring-in.no-check' } });
  });

  test('if it is only called, its poster gets no second turn', () => {
    expect(hand(STUD, 'p1 pb, p2 cc, p3 cc, p4 cc').state.street).toBe(1);
  });

  test('if the low card is all-in from the ante, the choice moves left, again after a fold', () => {
    const round = hand(behind(0, 900, 900, 900));
    expect(round.bet).toMatchObject({ player: 1, bringIn: 100, fold: { allowed: true }, check: { allowed: false } });
    expect(round.play('p2 f').bet).toMatchObject({ player: 2, bringIn: 100, fold: { allowed: true } });
    expect(round.raises).toEqual([300]);
  });

  test('if it is paid only in part, the others still pay it in full', () => {
    const round = hand(behind(40, 900, 900), 'p1 pb');
    expect([round.bet.toCall, round.raises]).toEqual([100, [300]]);
  });
});

describe('completing', () => {
  test('a bring-in of 1 is completed to 3, then raised to 6, 9 and 12', () => {
    const round = hand(STUD, 'p1 pb');
    expect([round.bet.raise.move, round.raises]).toEqual(['complete', [300]]);
    const next = ['p2 cbr 300', 'p3 cbr 600', 'p4 cbr 900', 'p1 cbr 1200'].map((action) => round.play(action).raises);
    expect(next).toEqual([[600], [900], [1200], 'limit.raise-cap']);
  });

  test('a bring-in of half a bet is still only completed, which reopens the betting to all', () => {
    const round = hand({ ...STUD, bet: 100, bringIn: 50 }, 'p1 pb, p2 cc');
    expect(round.raises).toEqual([100]);
    expect(round.play('p3 cbr 100, p4 f').raises).toEqual([200]);
    expect(round.play('p1 cc').raises).toEqual([200]);
  });

  test('an all-in of half a small bet counts as the bet, measured from zero', () => {
    const round = hand(behind(900, 150, 900), 'p1 pb, p2 cbr 150, p3 cc');
    expect(round.bet.raise).toMatchObject({ only: [450], whyOpen: [{ id: 'stud.completion.short-all-in' }] });
  });

  test('a smaller all-in can be completed, but does not reopen the betting', () => {
    const round = hand(behind(900, 140, 900), 'p1 pb, p2 cbr 140');
    expect(round.raises).toEqual([300]);
    expect(round.play('p3 cc').bet.raise).toMatchObject({ why: { id: 'limit.half-bet.reopen', grown: 40 } });
  });
});
