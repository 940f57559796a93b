import { describe, expect, test } from 'vitest';
import { hand, type Script } from '../support/script';

/** The flop after everyone has limped, with these stacks behind. */
const flop = (behind: number[], table: Partial<Script> = {}) =>
  hand({ stacks: behind.map((stack) => stack + 10), ...table }).callDown(1);

describe('the smallest bet and raise', () => {
  test('with a big blind of 5.00, the smallest raise is to 10.00', () => {
    const start = hand({ stacks: 3, bet: 500 });
    expect(start.raises[0]).toBe(1000);
    expect(start.refusedBy('p3 cbr 999')).toBe('raise.minimum');
  });

  test('every round starts again at one big blind, up to the whole stack', () => {
    const next = hand({ stacks: 2 }, 'p2 cbr 200, p1 cc');
    expect([next.raises, next.refusedBy('p1 cbr 9')]).toEqual([[10, 800], 'bet.minimum']);
  });

  test('a bet of 30 is raised to 60, and a raise to 80 to 130', () => {
    const round = flop([500, 500, 500]).play('p1 cbr 30');
    expect(round.raises).toEqual([60, 500]);
    expect(round.play('p2 cbr 80').raises).toEqual([130, 500]);
  });

  test('an opponent’s short stack does not lower the minimum', () => {
    expect(hand({ stacks: [150, 900] }, 'p2 cbr 70, p1 cbr 130').raises).toEqual([190, 900]);
  });

  test('there is no cap on raises', () => {
    const war = hand({ stacks: 3 }, 'p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 cbr 60, p2 cbr 70');
    expect(war.raises).toEqual([80, 1000]);
  });
});

describe('short all-ins', () => {
  test('a player with 55 may go all-in over a bet of 40, and no smaller', () => {
    const facing = flop([500, 55]).play('p1 cbr 40');
    expect([facing.raises, facing.refusedBy('p2 cbr 50')]).toEqual([[55, 55], 'raise.short-all-in']);
  });

  test('after a bet of 60 and an all-in of 85, a player yet to act raises to 145', () => {
    expect(flop([500, 85, 500]).play('p1 cbr 60, p2 cbr 85').raises).toEqual([145, 500]);
  });

  test('a full all-in raise is not added to a later short one', () => {
    const button = hand({ stacks: [75, 500, 60, 500] }, 'p3 cbr 60, p4 cc, p1 cbr 75, p2 cc');
    expect([button.bet.player, button.bet.toCall, button.raises]).toEqual([3, 15, 'raise.short-all-in-no-reopen']);
  });

  test('a limper may not raise an all-in to 14', () => {
    const limper = hand({ stacks: [500, 500, 500, 14] }, 'p3 cc, p4 cbr 14, p1 cc, p2 cc');
    expect([limper.bet.player, limper.raises]).toEqual([2, 'raise.short-all-in-no-reopen']);
  });

  test('they add up separately for each player', () => {
    const round = flop([500, 55, 500, 80]).play('p1 cbr 40, p2 cbr 55, p3 cc, p4 cbr 80');
    expect(round.raises).toEqual([120, 500]);
    expect(round.bet.raise).toMatchObject({ whyOpen: [{ id: 'raise.short-all-ins-add-up', grown: 40 }] });
    expect([round.play('p1 cc').bet.toCall, round.raises]).toEqual([25, 'raise.short-all-in-no-reopen']);
  });

  test('bet 100, all-in 125, call, all-in 200, two calls: the caller of 125 may not raise', () => {
    const round = flop([900, 125, 900, 200, 900]).play('p1 cbr 100, p2 cbr 125, p3 cc, p4 cbr 200, p5 cc, p1 cc');
    expect([round.bet.player, round.raises]).toEqual([2, 'raise.short-all-in-no-reopen']);
  });

  test('an opening all-in of 4 is called for 4 or raised to 14, but not by a player who checked', () => {
    const round = flop([500, 4, 500]).play('p1 cc, p2 cbr 4');
    expect([round.bet.toCall, round.raises]).toEqual([4, [14, 500]]);
    expect(round.play('p3 cc').raises).toBe('bet.short-all-in');
  });

  test('a player who called such an all-in is not said to have checked', () => {
    const round = flop([4, 500, 7, 500]).play('p1 cbr 4, p2 cc, p3 cbr 7, p4 cc');
    expect(round.bet.raise).toMatchObject({ allowed: false, why: { id: 'raise.short-all-in-no-reopen', grown: 3 } });
  });
});

describe('pot limit', () => {
  const potLimit = { limit: 'pot-limit', bet: 20, stacks: 4 } as const;

  test('with blinds of 10/20 the first raise is to 70 at most, and the next to 240', () => {
    const round = hand(potLimit);
    expect([round.raises, round.refusedBy('p3 cbr 71')]).toEqual([[40, 70], 'pot-limit.maximum']);
    expect(round.play('p3 cbr 70').raises).toEqual([120, 240]);
  });

  test('a small blind who is first in raises to 60 at most', () => {
    expect(hand(potLimit, 'p3 f, p4 f').raises).toEqual([40, 60]);
  });

  test('a pot of 90 allows a bet of 90, and over a bet of 30 a raise to 180', () => {
    const round = hand({ ...potLimit, bet: 30, stacks: 3 }).callDown(1);
    expect(round.raises).toEqual([30, 90]);
    expect(round.play('p1 cbr 30').raises).toEqual([60, 180]);
  });

  test('a short blind counts in full in the first round only', () => {
    const round = hand({ ...potLimit, bet: 200, stacks: [5000, 100, 5000] });
    expect(round.raises).toEqual([400, 700]);
    expect(round.play('p3 cc, p1 cc').raises).toEqual([200, 500]);
  });

  test('a house may count the small blind as a big one', () => {
    expect(hand({ ...potLimit, house: { potLimitBlinds: 'small-as-big' } }).raises).toEqual([40, 80]);
  });

  test('the minimum is allowed however small the pot, and an all-in above it is not', () => {
    const posts = [0, 1].map((player) => ({ player, kind: 'ante' as const, amount: 2 }));
    const tiny = hand({ ...potLimit, stacks: [30, 30], setup: { posts } }).callDown(1);
    expect([tiny.raises, tiny.refusedBy('p1 cbr 28')]).toEqual([[20, 20], 'pot-limit.floor']);
  });
});
