import { describe, expect, test } from 'vitest';
import { outcomeOf } from '#engine/review/outcome';
import type { Ruling } from '#engine/rulings/ruling';
import { describeEvent } from '#engine/words/events';
import { explain } from '#engine/words/explain';
import { firstTimeOnly } from '#engine/words/log';
import { summary } from '#engine/review/words/outcome';
import { verdictLines } from '#engine/review/words/transcript';
import { hand } from '../support/script';
import { voice } from '../support/tables';
import { shownBy, verdict } from '../support/verdict';

/** In English and German, to the first player. */
const told = (ruling: Ruling | null | undefined) =>
  [explain(ruling!, voice('en', 0)), explain(ruling!, voice('de', 0))].map((text) => text.replaceAll('\u2011', '-'));

describe('a ruling names the figures of its case', () => {
  test('a kicker', () => {
    expect(told(verdict('holdem', '5c9dJh2s7c', 'Kd5h', 'Qd5s').parts[0]!.verdict[0])).toEqual([
      'You and Bo both have a pair of fives, so the kickers decide, highest first. Your king beats Bo’s queen.',
      'Bo und du, ihr habt beide ein Paar Fünfen, also entscheiden die Kicker, der höchste zuerst. Du hast einen König, Bo nur eine Dame.',
    ]);
  });

  test('a second kicker', () => {
    expect(told(verdict('holdem', 'AcKd7h4s2c', 'AdJh', 'Ah9s').parts[0]!.verdict[0])).toEqual([
      expect.stringContaining('The first is the same (K), so it is down to the second. Your jack beats Bo’s nine.'),
      expect.stringContaining('Der erste ist gleich (K), erst der zweite trennt die Blätter.'),
    ]);
  });

  test('a raise that is too small', () => {
    expect(told(hand({ stacks: 3 }, 'p3 cbr 30').refusal('p1 cbr 45'))).toEqual([
      'A raise must add at least the last full raise: 30 + 20 makes 50 the minimum.',
      'Erhöht wird mindestens um die letzte volle Erhöhung: 30 + 20, also auf mindestens 50.',
    ]);
  });

  test('two stud hands that both show ace-high', () => {
    const script = { game: 'stud', stacks: 2, ante: 1, bringIn: 3, cards: ['KcKd3cAd', 'QcQd2sAc'] };
    const { whyOpener } = hand(script, 'p2 pb, p1 cc').state.round;
    expect(told(whyOpener[1])).toEqual([
      'Bo shows ace-high too, so the other upcards decide, highest first: the three beats the two.',
      'Bo zeigt ebenfalls Ass hoch, also entscheiden die übrigen offenen Karten, die höchste zuerst: Drei schlägt Zwei.',
    ]);
    expect(hand({ ...script, cards: ['KcKd3cAd', 'QcQd2sJc'] }, 'p2 pb, p1 cc').state.round.whyOpener).toHaveLength(1);
  });

  test('a hand that was shown and then won because the other mucked', () => {
    const { state } = hand({ stacks: 2 }, `p2 cc, p1 cc${', p1 cc, p2 cc'.repeat(3)}, p1 sm -, p2 sm`);
    expect(summary(outcomeOf(state)!, voice('en'))).toBe('Ann wins the pot, as no other hand was shown for it.');
  });

  test('a tie for the bring-in', () => {
    const { round } = hand({ game: 'stud', stacks: 2, ante: 1, bringIn: 3, cards: ['KcKd4d', 'QcQd4h'] }).state;
    expect(told(round.whyOpener[0])).toEqual([
      'Your 4♦ and Bo’s 4♥ tie as the lowest upcard. Here diamonds rank below hearts, so you must open.',
      '4♦ bei dir und 4♥ bei Bo sind gleich niedrig. Karo zählt hier weniger als Herz, also musst du eröffnen.',
    ]);
  });

  test('an Omaha flush that is none', () => {
    const { misreads } = shownBy(verdict('omaha', 'Kh9h7h2h3c', 'AhQsJd4c', '6c6dTcTd'), 0);
    expect(told(misreads[0])[0]).toBe(
      'You seem to have an ace-high flush, but that would take 4 board cards. Omaha takes exactly two from the hand and three from the board, which leaves ace-high.',
    );
  });

  test('a short ante after a whole blind', () => {
    const { events } = hand({ stacks: [6, 100, 100], ante: 4, house: { anteOrBlindFirst: 'blind' } });
    expect(told(events.flatMap(({ why }) => why).find(({ id }) => id === 'ante.short'))[0]).toBe(
      'The stack does not cover the ante of 4. You are still dealt in, and can win up to 6 from each player.',
    );
  });
});

test('a player whose ante took everything is not said to post a blind of nothing', () => {
  const blind = hand({ stacks: [2, 100, 100], ante: 2 }).eventsOf('post')[1]!;
  expect(describeEvent(blind, voice('en'))).toBe('Ann has nothing left for the small blind.');
});

test('an event speaks to the learner, and about anyone else', () => {
  const call = hand({ stacks: [40, 100] }, 'p2 cbr 60, p1 cc').eventsOf('move')[1]!;
  expect([voice('en', 0), voice('en'), voice('de', 0), voice('de')].map((v) => describeEvent(call, v))).toEqual([
    'You call 30 and are all-in.',
    'Ann calls 30 and is all-in.',
    'Du gehst mit (30) und bist all-in.',
    'Ann geht mit (30) und ist all-in.',
  ]);
});

test('a tied low is said to be worth a quarter, as its owner may win the high too', () => {
  const { parts } = verdict('omaha8', '3c6d8hKsQc', 'As2hKdKc', 'Ah2d9d9c');
  expect(told(parts[1]!.verdict[0])[0]).toContain('only the low half, and half of a half is a quarter');
});

test('German gives the learner’s things a possessive', () => {
  expect([0, 1].map((player) => told({ id: 'record.unknown-cards/never-shown', player })[1])).toEqual([
    expect.stringMatching(/^Dein Blatt wird/),
    expect.stringMatching(/^Das Blatt von Bo wird/),
  ]);
});

test('a transcript explains a comparison once, however many hands and pots it settles', () => {
  const played = hand(
    { stacks: [100, 100, 30], board: '9s7d3c2hJs', cards: ['9h9c', 'KhKc', 'QhQc'] },
    'p3 cbr 30, p1 cbr 100, p2 cc',
  ).callDown();
  const isNew = firstTimeOnly();
  expect(outcomeOf(played.state)!.pots.flatMap(({ parts }) => verdictLines(parts[0]!, voice('en'), isNew))).toEqual([
    'Why Ann wins:',
    expect.stringContaining('Three of a kind ranks above a pair'),
    '  Also beaten: Cy, a pair of queens.',
    'Why Ann wins:',
    '  For the same reason as above.',
  ]);
});
