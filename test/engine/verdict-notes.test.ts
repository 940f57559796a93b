import { expect, test } from 'vitest';
import type { Language } from '#engine/language';
import { outcomeOf } from '#engine/review/outcome';
import { verdictNotes } from '#engine/review/words/verdict-notes';
import { hand } from '../support/script';
import { voice } from '../support/tables';

/** All three are all-in, and the first is the learner. */
function notesOn(board: string, cards: string[], stacks = [100, 100, 100], language: Language = 'en') {
  const played = hand(
    { stacks, board, cards },
    `p3 cbr ${stacks[2]}, p1 ${stacks[2] === 100 ? 'cc' : 'cbr 100'}, p2 cc`,
  );
  return verdictNotes(outcomeOf(played.callDown().state)!, voice(language, 0));
}

test('the learner’s loss by the same rule is only named, and the rule is linked once', () => {
  expect(notesOn('9s7d3c2hJs', ['QhQc', '9h9c', 'KhKc'])).toEqual([
    {
      title: 'Why Bo wins',
      paragraphs: [
        {
          words: 'Bo has three of a kind (nines) and Cy has a pair of kings. Three of a kind ranks above a pair.',
          rule: null,
        },
        { words: 'Also beaten: you, a pair of queens.', rule: 'hand.ranks' },
      ],
    },
  ]);
});

test.each([
  ['As6h3cTd3h', ['6d7c', '9sAc', '8s8d'], 'Also beaten: you, two pair (sixes and threes).'],
  ['As7d3c2h9s', ['AcTc', 'AhKc', 'AdQc'], 'Also beaten: you, a pair of aces. Bo’s king beats your ten.'],
])('on %s with %s, the second loser is told only what is new', (board, cards, words) => {
  expect(notesOn(board, cards)[0]!.paragraphs.at(-1)!.words).toEqual(words);
});

test('a loss by another rule is explained in full', () => {
  const [note] = notesOn('As7d3c2hJs', ['QhQc', 'AhKc', 'AdTc']);
  expect(note!.paragraphs).toEqual([
    { words: expect.stringContaining('so the kickers decide'), rule: 'hand.kickers' },
    { words: expect.stringContaining('Bo’s aces beat your queens.'), rule: 'hand.ranks' },
  ]);
});

test('pots with one winner share a note that names each loser once', () => {
  const notes = notesOn('9s7d3c2hJs', ['QhQc', '9h9c', 'KhKc'], [100, 100, 30]);
  expect(notes.map(({ title }) => title)).toEqual(['Main pot, Side pot: Why Bo wins']);
  expect(notes[0]!.paragraphs.map(({ words }) => words)).toEqual([
    expect.stringContaining('Cy has a pair of kings'),
    'Also beaten: you, a pair of queens.',
  ]);
});

test('pots with different winners keep their own notes', () => {
  const notes = notesOn('9s7d3c2hJs', ['QhQc', 'KhKc', '9h9c'], [100, 100, 30]);
  expect(notes.map(({ title }) => title)).toEqual(['Main pot: Why Cy wins', 'Side pot: Why Bo wins']);
  expect(notes[1]!.paragraphs[0]!.words).toContain('Bo’s kings beat your queens.');
});

test.each([
  ['kinds of hand', '9s7d3c2hJs', ['QhQc', '9h9c', 'KhKc']],
  ['pairs', '9s7d3c2hJs', ['QhQc', 'AhAc', 'KhKc']],
  ['two pair', '9s9d3c2hJs', ['QhQc', 'AhAc', 'KhKc']],
  ['straights', '9s8d7c2h2s', ['5h6c', 'JhTc', '6hTd']],
])('no kicker is mentioned where %s decide', (_, board, cards) => {
  for (const language of ['en', 'de'] as const)
    expect(JSON.stringify(notesOn(board, cards, undefined, language))).not.toMatch(/kicker/i);
});
