import { describe, expect, test } from 'vitest';
import { step } from '#engine/hand/step';
import { hand } from '../support/script';

const flop = (stacks: number | number[]) => hand({ stacks }).callDown(1);

describe('whose turn it is', () => {
  test('later rounds open left of the button, skipping folded and all-in players', () => {
    expect(hand({ stacks: [100, 10, 100, 100] }, 'p3 cc, p4 cc, p1 f').bet.player).toBe(2);
  });

  test('nobody acts out of turn', () => {
    expect(hand({ stacks: 4 }).refusedBy('p4 cc')).toBe('order.first-round');
    expect(hand({ stacks: 4 }, 'p3 cc').refusedBy('p1 f')).toBe('order.clockwise');
  });

  test('a round goes on until all have had a turn and matched the bet', () => {
    const round = flop(3).play('p1 cc, p2 cc, p3 cbr 10, p1 cc');
    expect([round.state.street, round.bet.player]).toEqual([1, 1]);
    expect(round.play('p2 cc').state.street).toBe(2);
  });

  test('no card is dealt in the middle of a round', () => {
    expect(flop(3).refusedBy('d db 2c')).toBe('order.clockwise');
  });

  test.each([
    ['holdem', 2],
    ['omaha', 4],
  ] as const)('%s deals %i hole cards, then three, one and one to the board', (game, holeCards) => {
    const dealt = hand({ game, stacks: 2 }).callDown().eventsOf('dealt');
    expect(dealt.map(({ board }) => board.length)).toEqual([0, 3, 1, 1]);
    expect(dealt[0]!.hands.map(({ down }) => down.length)).toEqual([holeCards, holeCards]);
  });
});

describe('what a player may do', () => {
  test('a check needs nothing owed, and a call needs something', () => {
    expect(hand({ stacks: 3 }).bet).toMatchObject({ check: { allowed: false }, call: { allowed: true } });
    expect(flop(3).bet).toMatchObject({ check: { allowed: true }, call: { allowed: false } });
  });

  test('a fold is offered only against a bet, unless the house allows more', () => {
    expect(flop(3).refusedBy('p1 f')).toBe('action.fold');
    const lax = hand({ stacks: 3, house: { foldWithoutBet: 'allowed' } }).callDown(1);
    expect(lax.refusedBy('p1 f')).toBeNull();
  });

  test('the first chips of a round are a bet, but over a blind they are a raise', () => {
    expect([flop(3).bet.raise.move, hand({ stacks: 3 }).bet.raise.move]).toEqual(['bet', 'raise']);
  });

  test('a player who checked may raise', () => {
    const { why } = flop(2).play('p1 cc, p2 cbr 20, p1 cbr 60').events.at(-1)!;
    expect(why).toContainEqual({ id: 'action.check-raise' });
  });

  test('a shorter stack calls all-in and cannot raise', () => {
    const facing = flop([500, 40, 500]).play('p1 cbr 100');
    expect([facing.bet.toCall, facing.raises]).toEqual([30, 'action.raise']);
  });

  test('nobody raises when no opponent could answer', () => {
    expect(flop([60, 500, 40]).play('p1 cbr 50').raises).toBe('action.needs-opponent');
  });

  test('only whole chips from the stack can be wagered', () => {
    const { state } = flop(2);
    expect(step(state, { type: 'raise', player: 0, to: 10.5 })).toMatchObject({ why: { id: 'chips.smallest-unit' } });
    expect(flop(2).refusedBy('p1 cbr 991')).toBe('chips.table-stakes');
  });
});

describe('how a hand ends', () => {
  test('the last player wins at once and unseen, and no more cards are dealt', () => {
    const won = flop(3).play('p1 cbr 50, p2 f, p3 f');
    expect([won.stacks, won.state.boards[0]!.length, won.eventsOf('show')]).toEqual([[1020, 990, 990], 3, []]);
    expect(won.refusal('p1 cc')).toEqual({ id: 'showdown.when/over' });
  });

  test('once only one player has chips, the board is dealt without betting', () => {
    const allIn = hand({ stacks: [500, 50] }, 'p2 cbr 50, p1 cc');
    expect([allIn.state.phase, allIn.state.boards[0]!.length, allIn.eventsOf('move').length]).toEqual(['over', 5, 2]);
  });

  test('a big blind who got no turn is not said to have had one', () => {
    const [end] = hand({ stacks: [500, 500, 8] }, 'p3 cc, p1 f').eventsOf('round-over');
    expect(end!.why).toEqual([{ id: 'action.needs-opponent' }]);
  });
});
