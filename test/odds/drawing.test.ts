import { describe, expect, test } from 'vitest';
import { STANDARD_DECK, unseenCards } from '#engine/cards/deck';
import { seededRandom, shuffled } from '#engine/cards/random';
import { hasDraw, mainRanking } from '#engine/games/definition';
import { GAME_IDS, type GameId, GAMES } from '#engine/games/games';
import { range } from '#engine/lists';
import { equity } from '#engine/odds/equity';
import { tallyThroughDraws } from '#engine/odds/through-draw';
import { cards } from '../support/cards';

describe('what to draw to', () => {
  test.each([
    ['triple27', '8s6d4h3c2s', 3, false, '', 'pat-low'],
    ['triple27', 'As7d4h2c2s', 3, false, 'As2s', 'keep-deuce'],
    ['triple27', '6s5d4h3c2s', 3, false, '6s', 'break-spoiled'],
    ['triple27', '7s6d5h4c3s', 3, false, '6d', 'break-spoiled'],
    ['triple27', '7s5s4s3s2s', 1, false, '5s', 'break-spoiled'],
    ['triple27', 'Ks7d6h5c4s', 3, false, 'Ks6h', 'avoid-straight'],
    ['triple27', 'Ks7d6h5c4s', 1, false, 'Ks', 'keep-low'],
    ['triple27', 'Ks5d4h3c2s', 3, false, 'Ks', 'keep-deuce'],
    ['triple27', '7s4s3s2s2d', 3, false, '2s', 'keep-deuce'],
    ['triple27', 'Kd8s4s3s2s', 3, false, 'Kd8s', 'avoid-flush'],
    ['triple27', '9s7d4h3c2s', 3, false, '9s', 'break-early'],
    ['triple27', '9s7d4h3c2s', 2, false, '', 'pat-ahead'],
    ['triple27', '9s8d7h6c2s', 3, false, '', 'pat-no-draw'],
    ['triple27', 'Js7d4h3c2s', 2, false, 'Js', 'keep-deuce'],
    ['single27', 'Js7d4h3c2s', 1, false, '', 'pat-ahead'],
    ['single27', 'Js7d4h3c2s', 1, true, 'Js', 'break-behind'],
    ['single27', 'Qs7d4h3c2s', 1, false, 'Qs', 'keep-deuce'],
    ['single27', 'Ks9d5h3c2s', 1, false, 'Ks', 'keep-for-last'],
    ['single27', 'As5d4h3c2s', 1, false, 'As', 'keep-deuce'],
    ['triple27', 'AsKdQhJcJs', 3, false, 'AsKdQhJcJs', 'keep-nothing'],
    ['triplea5', '5s4s3s2sAs', 3, true, '', 'pat-low'],
    ['triplea5', '8s4d3h2cAs', 3, false, '8s', 'break-early'],
    ['triplea5', 'Ks9d3hAcAs', 3, false, 'Ks9dAs', 'keep-low'],
    ['triplea5', 'Ts6d4h2cAs', 1, false, '', 'pat-ahead'],
    ['badugi', 'Js7d3hAc', 3, false, '', 'pat-badugi'],
    ['badugi', 'Ks3d2hAc', 3, false, 'Ks', 'break-early'],
    ['badugi', 'Ks3d2hAc', 1, false, '', 'pat-badugi'],
    ['badugi', 'Ks3d2hAc', 1, true, 'Ks', 'break-behind'],
    ['badugi', '4d3d2hAc', 3, false, '4d', 'keep-suits'],
    ['badugi', '5d5h2hAc', 3, false, '5h', 'keep-suits'],
    ['badugi', 'Qd3h2hAc', 3, false, 'Qd3h', 'keep-suits'],
  ] as const)('%s, %s, %i draws left, against a pat hand: %s', (game, hand, drawsLeft, facesPat, thrown, why) => {
    const keep = mainRanking(GAMES[game]).keep(cards(hand), { drawsLeft, facesPat });
    expect([cards(hand).filter((card) => !keep.cards.includes(card)), keep.why]).toEqual([cards(thrown), why]);
  });

  test.each(GAME_IDS.filter((id) => hasDraw(GAMES[id])))('in %s is part of the hand, and pat if it says so', (id) => {
    const [ranking, random] = [mainRanking(GAMES[id]), seededRandom(1)];
    const faults = range(6000).flatMap((round) => {
      const deck = round % 2 === 0 ? STANDARD_DECK : STANDARD_DECK.slice(0, 36);
      const hand = shuffled(deck, random).slice(0, ranking.handSize);
      const keep = ranking.keep(hand, { drawsLeft: 1 + random(3), facesPat: random(2) === 0 });
      const isPart = hand.filter((card) => keep.cards.includes(card)).length === keep.cards.length;
      return isPart && keep.why.startsWith('pat') === (keep.cards.length === hand.length) ? [] : [{ hand, keep }];
    });
    expect(faults).toEqual([]);
  });
});

describe('the share through the draws', () => {
  function against(game: GameId, own: string, drew: number[], drawsLeft: number): number {
    const unseen = unseenCards(STANDARD_DECK, cards(own));
    return tallyThroughDraws(GAMES[game], [{ held: cards(own), drawsLeft }, { drew }], unseen, 12_000).chances(0)
      .equity;
  }

  test('is the exact one where only the last cards are to come', () => {
    const hands = [cards('Js9d6h4c2s'), cards('7s5d3h2c')];
    const exact = equity({ game: 'single27', hands, board: [], dead: [] }).hands[0]!.equity;
    const drawers = hands.map((held) => ({ held, drawsLeft: 0 }));
    const tally = tallyThroughDraws(GAMES.single27, drawers, unseenCards(STANDARD_DECK, hands.flat()), 30_000);
    expect(Math.abs(tally.chances(0).equity - exact)).toBeLessThan(2 * tally.margin(0));
  });

  test('of a draw to a badugi against a king badugi is about a half in three draws', () => {
    const hands = [cards('3d2hAc'), cards('KsQdJhTc')];
    const drawers = hands.map((held, index) => ({ held, drawsLeft: index === 0 ? 2 : 0 }));
    const tally = tallyThroughDraws(GAMES.badugi, drawers, unseenCards(STANDARD_DECK, hands.flat()), 90_000);
    // Nine spades of 45 cards complete it.
    expect(tally.chances(0).equity).toBeCloseTo(1 - (36 * 35 * 34) / (45 * 44 * 43), 1);
  });

  test.each([
    ['triple27', 'Ts8d6h4c2s'],
    ['triplea5', '9s7d5h3cAs'],
    ['badugi', 'Qs7d4hAc'],
  ] as const)('in %s falls with each card fewer that the opponent takes', (game, own) => {
    const [two, one, pat] = [2, 1, 0].map((last) => against(game, own, [2, Math.max(1, last), last], 0));
    expect([two! > one! + 0.05, one! > pat! + 0.2], String([two, one, pat])).toEqual([true, true]);
  });

  test('counts an early pat hand as stronger than a late one', () => {
    const [early, late] = [
      against('triple27', 'Ts7d5h3c2s', [0, 0, 0], 0),
      against('triple27', 'Ts7d5h3c2s', [2, 1, 0], 0),
    ];
    expect(early).toBeLessThan(late - 0.15);
  });

  test('is found for a full table that draws as no rule would', () => {
    const others = range(7).map(() => ({ drew: [0, 4, 3] }));
    const unseen = STANDARD_DECK.slice(16);
    const tally = tallyThroughDraws(GAMES.badugi, [{ held: cards('2c3d4h5s'), drawsLeft: 0 }, ...others], unseen, 300);
    expect(tally.chances(0).equity).toBe(1);
  });
});
