import { describe, expect, test } from 'vitest';
import { PROFILES } from '#engine/games/house-rules';
import { hand, type Script } from '../support/script';

const LIMIT = { limit: 'fixed-limit', bet: 20, stacks: 3 } as const;
const flop = (behind: number[], table: Partial<Script> = {}) =>
  hand({ ...LIMIT, stacks: behind.map((stack) => stack + 20), ...table }).callDown(1);

/** The total at which raising stops, if everyone keeps raising. */
function capOf(table: Partial<Script>, actions = ''): number | 'no cap' {
  const round = hand({ ...LIMIT, ...table }, actions);
  for (let raises = 0; raises < 10; raises++) {
    if (round.raises === 'limit.raise-cap') return round.state.round.currentBet;
    round.play(`p${round.bet.player + 1} cbr ${round.raises[0]}`);
  }
  return 'no cap';
}

describe('bet sizes', () => {
  test('the small bet holds before and on the flop, the big bet on turn and river', () => {
    const played = hand(LIMIT);
    expect([0, 1, 2, 3].map((street) => played.callDown(street).raises)).toEqual([[40], [20], [40], [40]]);
  });

  test('the big bet holds after the draw', () => {
    expect(
      hand({ ...LIMIT, game: 'draw' })
        .callDown(1)
        .play('p1 sd, p2 sd, p3 sd').raises,
    ).toEqual([40]);
  });

  test('no other size is accepted', () => {
    expect([39, 41, 60].map((to) => hand(LIMIT).refusedBy(`p3 cbr ${to}`))).toEqual(Array(3).fill('limit.bet-sizes'));
  });
});

describe('the cap', () => {
  test('the big blind is the bet, and three raises follow', () => {
    expect(capOf({})).toBe(80);
  });

  test('5 Card Draw allows four raises', () => {
    expect(capOf({ game: 'draw' })).toBe(100);
  });

  test('a house may fix three or four raises for every game', () => {
    expect(capOf({ game: 'draw', house: { raiseCap: 'three' } })).toBe(80);
    expect(capOf({ house: { raiseCap: 'four' } })).toBe(100);
  });

  test('it is lifted if only two remain before it is reached, unless the house keeps it', () => {
    expect(capOf({}, 'p3 cbr 40, p1 f')).toBe('no cap');
    expect(capOf({ house: { capHeadsUp: 'kept' } }, 'p3 cbr 40, p1 f')).toBe(80);
  });

  test('once reached it stands, whoever folds', () => {
    expect(capOf({}, 'p3 cbr 40, p1 cbr 60, p2 cbr 80, p3 f')).toBe(80);
  });

  test('Robert’s rules lift it for two, and the TDA profile keeps four raises', () => {
    expect([PROFILES.roberts, PROFILES.tda].map((house) => capOf({ stacks: 2, house }))).toEqual(['no cap', 100]);
  });
});

describe('the half-bet rule', () => {
  test('an all-in to 35 over 20 counts: the next raise is to 55, also for the bettor', () => {
    const round = flop([500, 35, 500]).play('p1 cbr 20, p2 cbr 35');
    expect(round.raises).toEqual([55]);
    expect(round.play('p3 cc').raises).toEqual([55]);
  });

  test('exactly half a bet counts, and uses up a raise', () => {
    const round = flop([500, 30, 500, 500]).play('p1 cbr 20, p2 cbr 30, p3 cbr 50, p4 cbr 70');
    expect(round.raises).toBe('limit.raise-cap');
  });

  test('an all-in to 25 over 20 may be completed to 40, but not by the bettor', () => {
    const round = flop([500, 25, 500]).play('p1 cbr 20, p2 cbr 25');
    expect([round.bet.toCall, round.bet.raise.move, round.raises]).toEqual([25, 'complete', [40]]);
    expect(round.play('p3 cc').raises).toBe('limit.half-bet.reopen');
  });

  test('the completion counts as the raise, and the short all-in does not', () => {
    const round = flop([500, 25, 500, 500]).play('p1 cbr 20, p2 cbr 25, p3 cbr 40, p4 cbr 60');
    expect(round.raises).toEqual([80]);
    expect(round.play('p1 cbr 80').raises).toBe('limit.raise-cap');
  });

  test('short all-ins add up to reopen the betting', () => {
    expect(flop([500, 25, 31, 500]).play('p1 cbr 20, p2 cbr 25, p3 cbr 31, p4 cc').raises).toEqual([51]);
  });

  test('a second all-in that still falls short is not called a completion', () => {
    const round = flop([500, 25, 28, 500]).play('p1 cbr 20, p2 cbr 25, p3 cbr 28');
    expect([round.eventsOf('move').at(-1)!.move, round.raises]).toEqual(['raise', [40]]);
  });

  test('a house may ask for a full bet', () => {
    const round = flop([500, 35, 500], { house: { limitShortAllIn: 'full-bet' } }).play('p1 cbr 20, p2 cbr 35');
    expect(round.raises).toEqual([40]);
    expect(round.play('p3 cc').raises).toBe('limit.half-bet.reopen');
  });
});
