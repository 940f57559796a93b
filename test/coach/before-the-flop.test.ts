import { describe, expect, it } from 'vitest';
import { seededRandom } from '#engine/cards/random';
import { advise, estimate, judge } from '#engine/coach/coach';
import { openingGuide } from '#engine/coach/preflop/advisor';
import { positionOf } from '#engine/coach/preflop/position';
import { rangesBeforeFlop } from '#engine/coach/preflop/ranges';
import { type Situation, situationAt } from '#engine/coach/situation';
import { sayGround } from '#engine/coach/words/grounds';
import type { Action } from '#engine/hand/record';
import { step } from '#engine/hand/step';
import { range } from '#engine/lists';
import { weightOf } from '#engine/odds/holdem/combos';
import { hand, type Script } from '../support/script';
import { setupOf } from '../support/tables';

const SIX: Script = { stacks: 6 };
const TWO: Script = { stacks: 2 };
const TEN_BLINDS: Script = { stacks: [100, 100] };
const TO_BUTTON = 'p3 f, p4 f, p5 f';

/** The turn after these actions, for a player who holds `cards`. */
function turnWith(cards: string, table: Script, actions: string): Situation {
  const { player } = hand(table, actions).bet;
  const { state, events } = hand(
    { ...table, cards: range(player + 1).map((each) => (each === player ? cards : '')) },
    actions,
  );
  return situationAt(state, events)!;
}

it('names the positions', () => {
  const names = (seats: number): string =>
    range(seats)
      .map((player) => positionOf(setupOf({ stacks: seats }), player))
      .join(' ');
  expect([2, 3, 4, 6, 10].map(names)).toEqual([
    'BB BTN',
    'SB BB BTN',
    'SB BB CO BTN',
    'SB BB UTG HJ CO BTN',
    'SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN',
  ]);
});

it('says when the chances count against one player of several', () => {
  const supposesOne = (table: Script, actions: string) => estimate(turnWith('Td4h', table, actions))!.supposesOneRival;
  expect([supposesOne(SIX, 'p3 f'), supposesOne(SIX, TO_BUTTON)]).toEqual([true, true]);
  expect([supposesOne(SIX, 'p3 cc'), supposesOne(SIX, 'p3 cbr 25'), supposesOne(TWO, '')]).toEqual([
    false,
    false,
    false,
  ]);
});

describe('the advice', () => {
  it.each<[string, Script, string, Action['type'], string]>([
    ['AsAd', SIX, '', 'raise', 'build-the-pot'],
    ['AdQc', { stacks: 10 }, '', 'raise', 'build-the-pot'],
    ['Kd9c', SIX, '', 'fold', 'too-weak-to-open'],
    ['Kd9c', SIX, TO_BUTTON, 'raise', 'late-open'],
    ['AdJc', SIX, 'p3 cc, p4 f, p5 f', 'raise', 'raise-limpers'],
    ['Kd9c', SIX, 'p3 cbr 25', 'fold', 'dominated'],
    ['QsQd', SIX, 'p3 cbr 25', 'raise', 'raise-again'],
    ['6s6d', SIX, 'p3 cbr 25, p4 f, p5 f', 'call', 'set-mining'],
    ['Kd8d', SIX, `${TO_BUTTON}, p6 cbr 25, p1 f`, 'call', 'blind-price'],
    ['7d2c', TWO, 'p2 cc', 'check', 'free'],
    ['Kd2c', TEN_BLINDS, '', 'raise', 'push'],
    ['7d2c', TEN_BLINDS, '', 'fold', 'too-weak-to-push'],
    ['Ad2c', TEN_BLINDS, 'p2 cbr 100', 'call', 'priced-in'],
    ['KsKd', SIX, 'p3 cbr 1000, p4 cc, p5 cc, p6 cc', 'call', 'committed'],
    ['QsQd', TWO, 'p2 cbr 20, p1 cbr 30, p2 cbr 40, p1 cbr 50, p2 cbr 60, p1 cbr 1000', 'call', 'priced-in'],
  ])('for %s (case %#)', (cards, table, actions, move, why) => {
    const { best, ground } = advise(turnWith(cards, table, actions));
    expect([best.type, ground.ground]).toEqual([move, why]);
  });

  it('opens more hands with fewer players behind, and with antes', () => {
    const opened = (table: Script, actions = ''): number => openingGuide(turnWith('AsAd', table, actions)).share;
    const shares = [
      opened({ stacks: 10 }),
      opened(SIX),
      opened({ stacks: 6, ante: 2 }),
      opened(SIX, TO_BUTTON),
      opened(TWO),
    ];
    for (const index of range(shares.length - 1)) expect(shares[index]).toBeLessThan(shares[index + 1]!);
  });

  it('folds on the bubble what it would call for chips', () => {
    const situation = turnWith('AsKd', { stacks: [400, 150, 20, 150] }, 'p3 f, p4 f, p1 cbr 400');
    expect(advise(situation).best.type).toBe('call');
    expect(advise({ ...situation, prizes: [100] }).best.type).toBe('call');
    expect(advise({ ...situation, prizes: [50, 30, 20] })).toMatchObject({
      best: { type: 'fold' },
      ground: { ground: 'prizes' },
    });
  });

  it('is legal, good by its own verdict and worded, at any table and after any moves', () => {
    const random = seededRandom(7);
    for (const round of range(9)) {
      const stacks = range(2 + round).map(() => [4, 30, 110, 1000, null][random(5)] as number | null);
      const limit = (['no-limit', 'pot-limit', 'fixed-limit'] as const)[round % 3];
      const played = hand({ stacks, limit, ante: random(2), judging: 'strict' });
      while (played.state.street === 0 && played.turn?.kind === 'bet') {
        const situation = situationAt(played.state, played.events)!;
        const { best, ground, chance } = advise(situation);
        expect(step(played.state, best).ok).toBe(true);
        expect(chance > 0 && chance < 1).toBe(true);
        expect(sayGround(ground, 'de').text).not.toMatch(/NaN|undefined|Infinity/);
        if (round < 3) expect(judge(situation, best)).toMatchObject({ verdict: 'good', cost: 0 });
        const { player, raise, toCall } = played.bet;
        const moves = [
          toCall > 0 ? 'f' : 'cc',
          'cc',
          raise.allowed ? `cbr ${raise.min}` : 'cc',
          toCall > 0 ? 'f' : 'cc',
        ];
        played.play(`p${player + 1} ${moves[random(moves.length)]}`);
      }
    }
  });
});

it.each<[string, string, 'fold' | 'call' | number, string]>([
  ['AsAd', '', 'fold', 'mistake'],
  ['KsKd', 'p3 cbr 25, p4 cbr 80', 'fold', 'mistake'],
  ['7d2c', '', 1000, 'mistake'],
  ['7d2c', '', 'call', 'mistake'],
  ['Jd4c', 'p3 cbr 30', 'call', 'mistake'],
  ['AdTc', 'p3 cbr 1000', 'call', 'mistake'],
  ['AsAd', '', 30, 'good'],
  ['8s7s', '', 25, 'close'],
  ['As5s', 'p3 cbr 25, p4 f, p5 f', 75, 'close'],
])('judges %s after "%s", %s, as %s', (cards, actions, move, verdict) => {
  const situation = turnWith(cards, SIX, actions);
  const { player } = situation;
  const did: Action = typeof move === 'number' ? { type: 'raise', player, to: move } : { type: move, player };
  expect(judge(situation, did).verdict).toBe(verdict);
});

describe('the ranges', () => {
  it('narrow with each raise, and rule nothing out', () => {
    const { view, events } = turnWith('7d2c', SIX, 'p3 cbr 25, p4 cbr 80');
    const ranges = rangesBeforeFlop(view, events);
    const [waiting, opened, raisedAgain] = [0, 2, 3].map((player) => weightOf(ranges[player]!));
    expect(waiting).toBe(1326);
    expect(opened! / 1326).toBeCloseTo(0.18, 1);
    expect(raisedAgain).toBeLessThan(opened! / 2);
    expect(Math.min(...ranges.flatMap((each) => [...each]))).toBeGreaterThan(0);
  });

  it('give the chance and the reads', () => {
    const situation = turnWith('KsKd', SIX, 'p3 cbr 25, p4 cc');
    const { chance, reads } = estimate(situation)!;
    expect(chance).toBe(advise(situation).chance);
    expect(chance).toBeCloseTo(0.6, 1);
    // Only aces lead, and the other kings tie.
    const { ahead, range: held } = reads.find(({ player }) => player === 2)!.grid!;
    expect(weightOf(ahead) / Math.max(...held)).toBeCloseTo(6.5, 1);
  });
});
