import { describe, expect, test } from 'vitest';
import { replayUnderFittingRules } from '#engine/hand/fitting-rules';
import { accepted, replay } from '#engine/hand/replay';
import { reviewOf } from '#engine/review/review';
import { cards } from '../support/cards';
import { hand, type Script } from '../support/script';

const STRICT: Script = { judging: 'strict', stacks: 3, cards: ['AsAh', 'KsKh', 'QsQh'], board: '2c7d9h3sJc' };
const LENIENT: Script = { ...STRICT, judging: 'lenient' };

test('a fold without a bet stands', () => {
  expect(hand(STRICT).callDown(1).play('p1 f').callDown().won).toEqual([0, 30, 0]);
});

describe('what a record leaves out', () => {
  const unknown = { ...STRICT, stacks: 2, cards: ['????', '4c5d'] };

  test('a hand that is never shown cannot win a contested pot', () => {
    const { record } = hand(unknown).callDown('showdown');
    expect(accepted(replay(record, 'strict')).state.settlement?.won).toEqual([0, 20]);
  });

  test('unknown cards count once they are shown, unless they lie elsewhere', () => {
    const showdown = hand(unknown).callDown('showdown');
    expect(showdown.refusedBy('p1 sm JcJd')).toBe('showdown.cards-speak');
    expect(showdown.play('p1 sm AsAh, p2 sm 4c5d').won).toEqual([20, 0]);
  });

  test('if no hand is known, nobody is paid', () => {
    const { record } = hand({ ...unknown, cards: ['????', '????'] }).callDown('showdown');
    expect(reviewOf(record, true).outcome).toBeNull();
  });

  test('a player with an unknown upcard may have the bring-in, and one with a higher card may not', () => {
    const stud = hand({ ...STRICT, game: 'stud', ante: 1, bringIn: 3, cards: ['????5c', '??????', '????9d'] });
    expect(['p1 pb', 'p2 pb', 'p3 pb'].map((action) => stud.refusedBy(action))).toEqual([
      null,
      null,
      'stud.bring-in.lowest-card',
    ]);
  });

  test('an unknown stack can pay anything and stays unknown', () => {
    const played = hand({ ...STRICT, stacks: [100, null] }, 'p2 cbr 5000, p1 cc').callDown();
    expect(played.stacks).toEqual([200, null]);
  });

  test('a hand that stops early replays as far as it goes, and pays nobody', () => {
    const review = reviewOf(hand(STRICT, 'p3 cbr 30, p1 cc').record, true);
    expect([review.outcome, review.frames.at(-1)!.view.pot]).toEqual([null, 70]);
  });

  test('a review shows cards that were turned up later only on request', () => {
    const { record } = hand(unknown).callDown('showdown').play('p1 sm AsAh, p2 sm 4c5d');
    const atFlop = (allCards: boolean) => {
      const { view } = reviewOf(record, allCards).frames.find((frame) => frame.view.boards[0]!.length === 3)!;
      return view.players[0]!.cards.map(({ card }) => card);
    };
    expect([atFlop(false), atFlop(true)]).toEqual([cards('????'), cards('AsAh')]);
  });
});

describe('departures from the rules', () => {
  test('a short raise to an opponent’s stack replays and is named, unless the judging is strict', () => {
    const [stacks, id] = [[500, 500, 70], 'raise.minimum'];
    expect(hand({ ...STRICT, stacks }, 'p3 cbr 50, p1 f').refusedBy('p2 cbr 70')).toBe(id);
    const played = hand({ ...LENIENT, stacks }, 'p3 cbr 50, p1 f, p2 cbr 70').callDown();
    expect(reviewOf(played.record, true).differences).toMatchObject([{ type: 'departure', event: { why: [{ id }] } }]);
    expect(played.stacks).toEqual([495, 575, 0]);
  });

  test.each([
    ['with nobody left to act', [500, 500, 50], 'p3 cbr 50, p1 f', 'p2 cbr 200', ''],
    ['with a shorter stack still to act', [500, 30, 50], 'p3 cbr 50', 'p1 cbr 200', ', p2 f'],
  ])('a raise that nobody can answer, %s, is not offered, but is no departure', (_, stacks, before, raise, after) => {
    expect(hand({ stacks }, before).refusedBy(raise)).toBe('action.needs-opponent');
    for (const judging of [STRICT, LENIENT]) {
      const played = hand({ ...judging, stacks }, `${before}, ${raise}${after}`).callDown();
      expect(reviewOf(played.record, true).differences).toEqual([]);
      expect(played.eventsOf('returned')).toMatchObject([{ amount: Number(raise.split(' ')[2]) - 50 }]);
    }
  });

  test('strict judging holds a raise that nobody can answer to the other rules', () => {
    const [stacks, before] = [[500, 500, 50], 'p3 cbr 50, p1 f'];
    expect(hand({ ...STRICT, stacks }, before).refusedBy('p2 cbr 60')).toBe('raise.minimum');
    expect(reviewOf(hand({ ...LENIENT, stacks }, `${before}, p2 cbr 60`).callDown().record, true).differences).toEqual(
      [],
    );
  });

  test('a card dealt twice and a bet beyond the stack are always refused', () => {
    expect(() => hand({ ...LENIENT, board: 'As7d9h' }).callDown()).toThrow('deck.standard');
    expect(hand(LENIENT).refusedBy('p3 cbr 1001')).toBe('chips.table-stakes');
  });

  test('what a house rule explains is no departure', () => {
    const table: Script = { ...LENIENT, limit: 'fixed-limit' };
    const { record } = hand(table, 'p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 f, p2 f');
    const fitted = replayUnderFittingRules(record).hand;
    expect(fitted.setup.house.raiseCap).toBe('four');
    expect(reviewOf(fitted, true)).toMatchObject({ differences: [], houseRules: ['raiseCap'] });
  });
});

test('a result that the file states is compared, and never used', () => {
  const { record } = hand(STRICT).callDown();
  const review = reviewOf({ ...record, info: { ...record.info, stated: { collected: [0, 30, 0] } } }, true);
  expect(review.outcome!.accounts.map(({ won }) => won)).toEqual([30, 0, 0]);
  expect(review.differences).toEqual([
    { type: 'collected', player: 0, stated: 0, computed: 30 },
    { type: 'collected', player: 1, stated: 30, computed: 0 },
  ]);
});
