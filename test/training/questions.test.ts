import { describe, expect, test } from 'vitest';
import type { Answer, Puzzle } from '#engine/training/puzzle';
import { askAllowed } from '#engine/training/questions/betting';
import { askOuts } from '#engine/training/questions/odds';
import { askOpener } from '#engine/training/questions/order';
import { askSize } from '#engine/training/questions/sizes';
import { Scene, type Script } from '#engine/training/scene';
import { STUD_AT_3_6 } from '#engine/training/tables';

const stud = (hands: string[], more: Partial<Script> = {}) =>
  new Scene({ ...STUD_AT_3_6, stacks: hands.map(() => 100), hands, ...more });
const holdem = (players: number, more: Partial<Script> = {}) =>
  new Scene({ game: 'holdem', bet: 10, unit: 1, stacks: Array<number>(players).fill(200), ...more });
const objection = (puzzle: Puzzle, answer: Answer) => puzzle.whyWrong(answer)!.at(-1)!;

describe('a wrong guess at who starts is answered with the rule that applies', () => {
  test('between two aces the suit decides the bring-in', () => {
    expect(objection(askOpener(stud(['2c3cAs', '2d3dAh'])), [0]).rule).toBe('stud.suit-order');
  });

  test('after an all-in low card the seat decides, not the second-lowest card', () => {
    const scene = stud(['Ks9d5c', '7h7d2h', 'QcJdKd'], { stacks: [100, 0.3, 100] });
    expect(objection(askOpener(scene), [0])).toMatchObject({
      rule: 'stud.bring-in.all-in',
      text: { en: 'Only the seat counts here, not the cards: clockwise from Bea, someone comes before Anton.' },
    });
  });

  test('after an all-in best hand the seat decides, not the second-best hand', () => {
    const scene = stud(['9s9dAhKs', '7h6dQsQc', 'JcTc2s7d'], { stacks: [100, 1.3, 100] }).play('to fourth');
    expect(objection(askOpener(scene), [0]).rule).toBe('stud.first-to-act.all-in');
  });

  test('an extra blind is not called the small blind', () => {
    const posts = [
      { player: 0, kind: 'small-blind', amount: 5 },
      { player: 1, kind: 'big-blind', amount: 10 },
      { player: 3, kind: 'extra-blind', amount: 10 },
    ] as const;
    const puzzle = askOpener(holdem(5, { setup: { posts: [...posts] } }));
    expect([0, 1, 3].map((player) => objection(puzzle, [player]).text.en)).toEqual([
      'Anton has the small blind, and in the first round the blinds act last.',
      'Bea has the big blind, which acts last in the first round.',
      'Going clockwise from the big blind, someone comes before Rosa.',
    ]);
  });
});

test('a bring-in cannot be completed twice, and the reason says what completing is', () => {
  const scene = stud(['9s8d2c', 'KhKdQs', 'AcJcAh'], { hero: 2 }).play('p1 pb, p2 cbr 3');
  expect(objection(askAllowed(scene), [1, 2, 3]).rule).toBe('stud.completion');
});

test('a wrong size is told apart from an amount that no chips make', () => {
  const puzzle = askSize(holdem(3, { hero: 0 }).play('to flop'), 'min');
  expect(puzzle.whyWrong([5])!.map(({ text }) => text.en)).toEqual([
    '$5 is too little.',
    'A bet must be at least one big blind, $10.',
  ]);
  expect(objection(puzzle, [12.5]).rule).toBe('chips.smallest-unit');
});

test('the number of outs does not read as an ordinal in German', () => {
  const scene = holdem(2, { hero: 0, hands: ['Ah5h'], board: 'Kh9h2c7s' }).play('to turn');
  expect(askOuts(scene).because[0]!.text.de).toMatch(/^9 Outs\. Flush: /);
});
