import { describe, expect, test } from 'vitest';
import { range, sum } from '#engine/lists';
import { outcomeOf } from '#engine/review/outcome';
import { LANGUAGES } from '#engine/language';
import { headline, standing, summary } from '#engine/review/words/outcome';
import { transcript } from '#engine/review/words/transcript';
import { randomHand } from '../support/random-play';
import { hand, type ScriptedHand } from '../support/script';
import { voice } from '../support/tables';

const outcome = ({ state }: ScriptedHand) => outcomeOf(state)!;
const headlines = (played: ScriptedHand) =>
  played.setup.players.map((_, hero) => headline(outcome(played), voice('en', hero)));
const notes = (played: ScriptedHand) =>
  outcome(played).pots.flatMap(({ parts }) => parts.flatMap(({ division }) => division.map(({ id }) => id)));

const hiLo = { game: 'omaha8', limit: 'no-limit', board: '3c6d8hKsQc' } as const;
const [KINGS_AND_LOW, NINES_AND_LOW, NO_LOW] = ['As2hKdKc', 'Ah2d9d9c', 'JsJh4c9s'];

test('only the player left with a quarter is told of being quartered', () => {
  const played = hand({ ...hiLo, stacks: 2, cards: [KINGS_AND_LOW, NINES_AND_LOW] }).callDown();
  expect(headlines(played)).toEqual(['The pot is split', 'You were quartered']);
});

describe('a quarter of the main pot and all of the side pot', () => {
  const played = hand(
    { ...hiLo, stacks: [20, 200, 200], cards: [KINGS_AND_LOW, NINES_AND_LOW, 'Td9h7sJd'] },
    'p3 cbr 200, p1 cc, p2 cc',
  );

  test('is headed by what the learner gets in all', () => {
    expect(headlines(played)).toEqual(['You get 45 of 420', 'You get 375 of 420', 'The pots go to several players']);
  });

  test('says which pot each half belongs to', () => {
    expect(summary(outcome(played), voice('de', 1))).toBe(
      'Ann gewinnt das High im Hauptpot: ein Drilling (Könige). Ann und du, ihr teilt euch das Low im Hauptpot: 8‑6‑3‑2‑A. Der Side Pot geht an dich.',
    );
  });

  test('says what each hand wins in which pot', () => {
    const of = (player: number, low: boolean) => standing(outcome(played), { player, board: 0, low }, 'en');
    expect([of(0, false), of(1, false), of(1, true), of(2, false)]).toEqual([
      'Wins: Main pot',
      'Wins: Side pot',
      'Ties: Main pot · Wins: Side pot',
      '',
    ]);
  });
});

describe('with two boards', () => {
  const twice = (cards: string[], board: string, rerun: string) =>
    hand(
      { ...hiLo, stacks: [100, 100], cards, board, judging: 'strict', setup: { boardCount: 2 } },
      `p2 cbr 100, p1 cc, rerun ${rerun}`,
    ).callDown();

  test('a quarter of one board is not a quarter of the pot', () => {
    const played = twice([KINGS_AND_LOW, NINES_AND_LOW], hiLo.board, 'KhQhJdTd4s');
    expect([played.won, headlines(played)[1]]).toEqual([[175, 25], 'The pot is split']);
  });

  test('both halves of one board are no scoop', () => {
    const played = twice([KINGS_AND_LOW, NO_LOW], hiLo.board, 'JdJcTd9h5s');
    expect(notes(played)).not.toContain('low.scoop');
    expect(summary(outcome(played), voice('en'))).toBe(
      'Board 1: Ann wins the high with three of a kind (kings). Board 1: Ann wins the low with 8‑6‑3‑2‑A. Board 2: Bo wins this part with four of a kind (jacks).',
    );
  });
});

test('a hand that was cashed out wins for the room, not for its player', () => {
  const sold = { cashOuts: [{ player: 0, amount: 150 }] };
  const played = hand(
    { stacks: [100, 100], cards: ['AhAs', 'KhKs'], board: '2c7d9hJs3s', setup: sold },
    'p2 cbr 100, p1 cc',
  );
  expect(headlines(played)[0]).toBe('Your cashed-out hand wins 200 for the room');
});

describe.each(['omaha8', 'stud8'] as const)('in random hands of %s', (game) => {
  const hands = range(60).map((seed) => randomHand(game, 'fixed-limit', seed));

  test('a headline’s figures and claims hold for the whole hand', () => {
    for (const { state } of hands) {
      const result = outcomeOf(state)!;
      const total = sum(result.accounts.map(({ won }) => won));
      result.accounts.forEach(({ won }, hero) => {
        const words = headline(result, voice('en', hero));
        const amount = Number(/^You \w+ ([\d,]+)/.exec(words)?.[1]?.replace(',', '') ?? won);
        expect(amount).toBe(won);
        expect(/^You (win|scoop) /.test(words)).toBe(won === total);
        if (words === 'You were quartered') expect(Math.abs(won - total / 4)).toBeLessThanOrEqual(result.pots.length);
      });
    }
  });

  test.each(LANGUAGES)('no numbered pot or name runs into an amount in “%s”', (language) => {
    const lines = hands.slice(0, 20).flatMap(({ record, state, events }) => {
      const players = record.setup.players.map((player, index) => ({ ...player, name: `Player ${index + 1}` }));
      return transcript({ ...record, setup: { ...record.setup, players } }, { ok: true, state, events }, language);
    });
    expect(lines.some((line) => /^(2nd side pot|2\.\sSide Pot): \d/.test(line))).toBe(true);
    expect(lines.filter((line) => /(Player|[Pp]ot) \d+ \d+(?![\d♣♦♥♠])/.test(line))).toEqual([]);
  });
});
