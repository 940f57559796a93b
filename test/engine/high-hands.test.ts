import { describe, expect, test } from 'vitest';
import { STANDARD_DECK } from '#engine/cards/deck';
import { writeCards } from '#engine/cards/notation';
import { seededRandom, shuffled } from '#engine/cards/random';
import { combinations, range } from '#engine/lists';
import { categoryOf } from '#engine/ranking/rankings';
import { highValue } from '#engine/ranking/tables/high-value';
import { card } from '../support/cards';
import { shownBy, verdict } from '../support/verdict';

test('seven cards are worth exactly their best five', () => {
  const random = seededRandom(7);
  const hands = range(5000).map(() => shuffled(STANDARD_DECK, random).slice(0, 7));
  expect(hands.filter((seven) => highValue(seven) !== Math.max(...combinations(seven, 5).map(highValue)))).toEqual([]);
});

describe('the rule and the cards that decide', () => {
  test.each([
    ['K-5 beats Q-5 on the kicker', '5c9dJh2s7c', 'Kd5h', 'Qd5s', 'hand.kickers', 'Kd', 'Qd'],
    ['the second kicker counts too', 'AcKd7h4s2c', 'AdJh', 'Ah9s', 'hand.kickers', 'Jh', '9s'],
    ['a board card can be the loser’s kicker', 'AcKd9h4s2c', 'AdJh', 'Ah3s', 'hand.kickers', 'Jh', '9h'],
    ['the fifth card decides quads on the board', '7c7d7h7s5c', 'Ad2h', 'KdKh', 'hand.kickers', 'Ad', 'Kd'],
    ['a third pair is only a kicker', 'QcQd9h9s3c', 'Ad2h', '6d6h', 'hand.kickers', 'Ad', '6d'],
    ['the higher pair needs no kicker', 'Kc9d7h4s2c', 'Kd3h', 'Ah9s', 'hand.ranks/same-kind', 'KdKc', '9s9d'],
    ['the top pair decides two pair', 'AcKdQh2s7c', 'Ad2h', 'KhQs', 'hand.two-pair', 'AdAc', 'KhKd'],
    ['then the lower pair does', 'Ac9d7h4s2c', 'Ad9h', 'Ah7s', 'hand.two-pair', '9h9d', '7s7h'],
    ['flushes compare down to the fifth card', 'AhJh8h5h2c', '4hKc', '3hKd', 'hand.flush', '4h', '3h'],
    ['high cards compare from the top', 'Ac9d7h4s2c', 'KdJh', 'KhTs', 'hand.flush', 'Jh', 'Ts'],
    ['the three of a kind decides a full house', '9c4d4hKs2c', '9d9h', '4sKd', 'hand.full-house', '9h9d9c', '4s4h4d'],
    ['straights compare by their top card', '7c8d9h2s2c', 'TdJh', '6dTh', 'hand.straight', 'Jh', 'Th'],
    ['the wheel is five-high', '3c4d5hKsQc', '2d6h', 'Ad2h', 'hand.wheel', '6h', '5h'],
    ['a flush beats a straight', '7h8h9h2s2c', '3h4h', 'TdJc', 'hand.ranks', '9h8h7h4h3h', ''],
  ])('%s', (_, board, winner, loser, id, winning, losing) => {
    const { high, parts } = verdict('holdem', board, loser, winner);
    const { why, winningCards, losingCards } = parts[0]!.comparisons[0]!;
    expect([high, why.id, writeCards(winningCards), writeCards(losingCards)]).toEqual([[1], id, winning, losing]);
  });
});

describe('ties', () => {
  const reasons = (...table: Parameters<typeof verdict>) => {
    const { high, parts } = verdict(...table);
    expect(high).toEqual([0, 1]);
    return parts[0]!.verdict;
  };

  test.each([
    ['5c6d7h8s9c', 'AdAh', '3d2h'],
    ['KcKd8h8sAc', 'Qd4h', 'Jd3h'],
  ])('on %s the board plays for %s and %s', (board, ...hands) => {
    expect(reasons('holdem', board, ...hands)).toMatchObject([{ id: 'holdem.board-plays' }]);
  });

  test('a sixth card never breaks a tie', () => {
    const tie = reasons('holdem', '5cAdAhAs9c', 'Kd5h', 'Qd5s');
    expect(tie).toContainEqual({ id: 'hand.five-cards', player: 0, card: card('Kd') });
  });

  test('suits never break a tie', () => {
    expect(reasons('draw', '', 'AsKsQsJs9s', 'AcKcQcJc9c')).toContainEqual({ id: 'hand.suits-equal' });
  });

  test('an Omaha ace that the two-card rule keeps out is not blamed on the five-card rule', () => {
    const tie = reasons('omaha', 'KcQd7h4s2c', 'KdQhAs3d', 'KhQs9d8d');
    expect(tie.map(({ id }) => id)).not.toContain('hand.five-cards');
  });
});

describe('what is easy to misread', () => {
  const read = (game: 'holdem' | 'omaha', board: string, own: string) => {
    const { high, misreads } = shownBy(verdict(game, board, own, game === 'omaha' ? '6c6dTcTd' : '6c6d'), 0);
    return [categoryOf(high.value), misreads];
  };

  test.each([
    ['a straight does not wrap round', 'QcKdAh8s9c', '2d3h', 'high-card', 'hand.no-wraparound'],
    ['three pairs are two pair', 'QcQd9h9s3c', '4d4h', 'two-pair', 'hand.two-pair/third-pair'],
    ['two sets are a full house', 'QcQd9h9s3c', 'Qh9d', 'full-house', 'hand.full-house/two-sets'],
  ])('%s', (_, board, own, category, id) => {
    expect(read('holdem', board, own)).toMatchObject([category, [{ id }]]);
  });

  test('a straight and a flush from different cards are no straight flush', () => {
    expect(read('holdem', '5h6h7h8h2c', '9sKh')).toEqual(['flush', []]);
  });

  test.each([
    ['one suited hole card makes no flush', 'Kh9h7h2h3c', 'AhQsJd4c', 'high-card', 1, 4],
    ['three aces in the hand are a pair', 'Kh9d7h2s3c', 'AhAsAdJc', 'pair', 3, 0],
    ['a lone king makes no full house with three eights', '8h8d8sKs4c', 'KhQsJd2c', 'trips', 1, 4],
    ['a straight on the board does not play', '5h6s7d8c9h', 'AhAsKdKc', 'pair', 0, 5],
    ['nor does it with one matching hole card', '5h6s7d8c9h', 'AhAsKd9c', 'pair', 1, 4],
  ])('in Omaha %s', (_, board, own, category, fromHand, fromBoard) => {
    const tempting = { id: 'omaha.exactly-two/tempting', fromHand, fromBoard };
    expect(read('omaha', board, own)).toMatchObject([category, [tempting]]);
  });

  test('in Omaha a pocket pair does fill three eights', () => {
    expect(read('omaha', '8h8d8sKs4c', '3h3sJd2c')).toEqual(['full-house', []]);
  });

  test('in Omaha an ace-high flush is not said to be only an ace-high flush', () => {
    expect(read('omaha', 'Kh9h7h4h3c', 'Ah2hQsJd')).toEqual(['flush', []]);
  });
});
