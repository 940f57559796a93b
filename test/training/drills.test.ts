import { describe, expect, test } from 'vitest';
import { range } from '#engine/lists';
import { MISCONCEPTIONS } from '#engine/training/drills/drill-case';
import { DRILLED_SKILLS, type DrillPuzzle, drillPuzzle, DRILLS } from '#engine/training/drills/drills';
import { DRILL_IDS, LEVELS } from '#engine/training/skills';
import { AGREES, Reading, TRAP_IS_SET } from './second-opinion';

const QUESTIONS = 1000;

/** An answer of the right form that differs from the solution in what matters. */
function wrongAnswer({ question: { form }, solution, whyWrong }: DrillPuzzle): number[] {
  const right = solution as number[];
  if (form.kind === 'amounts') return [right[0] + 1, ...right.slice(1)];
  if (form.kind === 'options') return [range(form.options.length).find((option) => right.join() !== String(option))!];
  if (form.kind === 'seats') return [form.among.find((seat) => right.join() !== String(seat))!];
  if (form.kind !== 'cards') throw new Error('No drill asks for a move');
  const runs = range(form.among.length - form.count + 1).map((from) => form.among.slice(from, from + form.count));
  return [...runs, []].find((cards) => whyWrong(cards))!;
}

/** The answer by its place on the screen, with how often blind guessing would hit it. */
function byPosition({ question: { form, table }, solution }: DrillPuzzle): { habit: string; chance: number } {
  const right = solution as number[];
  if (form.kind === 'amounts') return { habit: right.join(), chance: 0.1 };
  if (form.kind === 'options') return { habit: right.join(), chance: 1 / form.options.length };
  if (form.kind === 'seats')
    return { habit: right.map((seat) => form.among.indexOf(seat)).join(), chance: 1 / form.among.length };
  const shown = [...table.hand.players.flatMap(({ cards }) => cards.map(({ card }) => card)), ...table.hand.boards[0]];
  return {
    habit: right
      .map((card) => shown.indexOf(card))
      .sort()
      .join(),
    chance: 1 / 6,
  };
}

describe.each(DRILL_IDS)('%s', (drill) => {
  test(
    `${QUESTIONS} questions have one true answer, their trap, and no answer that habit finds`,
    { timeout: 300_000 },
    () => {
      const habits = new Map<string, number>();
      const traps = new Set<string>();
      let byChance = 0;
      for (const seed of range(QUESTIONS)) {
        const puzzle = drillPuzzle({ topic: drill, level: LEVELS[seed % 3], seed });
        const reading = new Reading(puzzle);
        expect(puzzle.whyWrong(puzzle.solution), `seed ${seed}`).toBeNull();
        expect(AGREES[drill](reading), `the answer, seed ${seed}`).toBe(true);
        if (puzzle.trap) expect(TRAP_IS_SET[puzzle.trap](reading), `${puzzle.trap}, seed ${seed}`).toBe(true);
        if (puzzle.trap) traps.add(puzzle.trap);

        const remarks = [...puzzle.whyWrong(wrongAnswer(puzzle))!, ...puzzle.because];
        expect(remarks.length, `seed ${seed}`).toBeGreaterThan(puzzle.because.length);
        const texts = [puzzle.question.prompt, ...remarks.map(({ text }) => text)].flatMap(({ en, de }) => [en, de]);
        expect(texts.filter((text) => /^$|undefined|NaN|\?\?| {2}/.test(text))).toEqual([]);

        const { hand, events } = puzzle.question.table;
        const givesAway =
          hand.turn || hand.players.some((player) => player.won || player.hand) || events.some(({ why }) => why.length);
        expect(givesAway, `seed ${seed}`).toBeFalsy();
        const { habit, chance } = byPosition(puzzle);
        habits.set(habit, (habits.get(habit) ?? 0) + 1);
        byChance += chance;
      }
      expect([...traps].sort()).toEqual([...new Set(DRILLS[drill].flatMap(({ trap }) => trap ?? []))].sort());
      expect(Math.max(...habits.values()) / QUESTIONS).toBeLessThan(byChance / QUESTIONS + 0.15);
    },
  );
});

test('each of the 25 misconceptions is the trap of some drill', () => {
  const traps = Object.values(DRILLS).flatMap((cases) => cases.flatMap(({ trap }) => trap ?? []));
  expect(new Set(traps)).toEqual(new Set(MISCONCEPTIONS));
  expect(MISCONCEPTIONS).toHaveLength(25);
});

test('a rule can be practised by itself, with the same cards for the same seed and fresh ones for another', () => {
  for (const skill of DRILLED_SKILLS) {
    const [first, again, other] = [1, 1, 2].map((seed) => drillPuzzle({ topic: skill, level: 1, seed }));
    expect([first.skill, other.skill]).toEqual([skill, skill]);
    expect(again.question).toEqual(first.question);
    expect(other.question).not.toEqual(first.question);
  }
});
