import { describe, expect, test } from 'vitest';
import { writeCards } from '#engine/cards/notation';
import { cardsToCome } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import { eightOrBetter } from '#engine/ranking/eight-or-better';
import { ranksOf } from '#engine/ranking/rankings';
import { card, cards } from '../support/cards';
import { shownBy, verdict } from '../support/verdict';

const omaha = (board: string, own: string) => shownBy(verdict('omaha8', board, own, 'TcTd9c9d'), 0);
const stud = (own: string) => shownBy(verdict('stud8', '', own, 'TcTdTh9c9d9hQs'), 0);
const lowOf = ({ low }: ReturnType<typeof stud>) => low && ranksOf(low.value).join('');

describe('comparing lows', () => {
  test.each([
    ['7c6d5h4s2cKdKh', '8c4d3h2sAcQdQh', '7c', '8c'],
    ['8c6d4h3sAcKdKh', '8d6h5s2cAdQdQh', '4h', '5s'],
  ])('%s beats %s from the top down', (winner, loser, winning, losing) => {
    const { low, parts } = verdict('stud8', '', loser, winner);
    const { why, winningCards, losingCards } = parts[1]!.comparisons[0]!;
    expect([low, why.id, writeCards(winningCards), writeCards(losingCards)]).toEqual([
      [1],
      'low.compare',
      winning,
      losing,
    ]);
  });

  test('games that are not split know no low', () => {
    expect(verdict('stud', '', '7c6d5h4s2cKdKh', '8c4d3h2sAcQdQh').low).toEqual([]);
  });
});

describe('making a low', () => {
  test('a straight flush does not spoil it', () => {
    const wheel = stud('Ah2h3h4h5hKcKd');
    expect([lowOf(wheel), wheel.misreads]).toMatchObject([
      '54321',
      [{ id: 'low.straights-flushes-ignored', kind: 'straight-flush' }],
    ]);
  });

  test('pairs outside the five do no harm, and one ace serves high and low', () => {
    const aces = stud('AhAs2c2d4h6s8c');
    expect(lowOf(aces)).toBe('86421');
    expect(aces.misreads).toMatchObject([
      { id: 'low.independent-hands', ace: expect.toBeOneOf(['Ah', 'As'].map(card)) },
    ]);
  });

  test('a two on the board demotes A-2 behind A-3', () => {
    const judged = verdict('omaha8', '4c7d8h2sKc', 'Ah2dQsQd', 'Ad3hJsJd');
    expect([judged.low, lowOf(shownBy(judged, 0)), lowOf(shownBy(judged, 1))]).toEqual([[1], '87421', '74321']);
  });

  test('a third low card steps in for a counterfeited one', () => {
    const backed = omaha('2c5d8hKsQc', 'Ah2d4sJd');
    expect(lowOf(backed)).toBe('85421');
    expect(backed.misreads).toContainEqual(expect.objectContaining({ id: 'low.counterfeit', repeated: [2] }));
  });
});

describe('why there is no low', () => {
  test('stud needs five different ranks of eight or below', () => {
    expect(stud('Ah2c2d3h4s9sKc').whyNoLow).toMatchObject({ id: 'low.qualifier', ranks: [1, 2, 3, 4] });
  });

  test.each([
    ['three low ranks on the board', '2c2d5hKsQc', 'Ah3d4s6d', { id: 'low.omaha-exactly-two/board', ranks: [2, 5] }],
    ['two low ranks in the hand', '2c3d4h5s6c', 'AhAdKsQd', { id: 'low.omaha-exactly-two/hole', ranks: [1] }],
    ['five ranks between them', '2c5d8hKsQc', 'Ah2dKdJd', { id: 'low.counterfeit/no-low', repeated: [2] }],
  ])('Omaha needs %s', (_, board, own, whyNoLow) => {
    expect(omaha(board, own)).toMatchObject({ low: null, whyNoLow });
  });
});

test.each([
  ['omaha8', '9d7dJsQc', '', false],
  ['omaha8', 'Ad7dJsQc', '', true],
  ['omaha8', 'Ad7dJsQc', '2cKhKd', true],
  ['omaha8', 'Ad7dJsQc', '7cKhKd', false],
  ['omaha8', 'Ad7d3sQc', '7cKhKd', true],
  ['omaha8', 'Ad2d3s4c', '8cKhKdQd', false],
  ['stud8', 'Qc6d9h', '', true],
  ['stud8', 'Qc6d9hKs', '', false],
] as const)('in %s, %s with the board "%s" can still make a low: %s', (game, own, board, possible) => {
  const holding = { own: cards(own), board: cards(board), ownCards: GAMES[game].shares[1].ownCards };
  expect(eightOrBetter.qualifier!.isInReach(holding, cardsToCome(GAMES[game], cards(own + board).length))).toBe(
    possible,
  );
});
