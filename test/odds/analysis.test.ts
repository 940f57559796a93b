import { describe, expect, test } from 'vitest';
import { GAME_IDS, GAMES } from '#engine/games/games';
import type { HandRecord } from '#engine/hand/record';
import { viewOf } from '#engine/hand/view';
import { range, sum } from '#engine/lists';
import { analyse } from '#engine/review/analysis';
import { priceOfCall, seatOdds } from '#engine/odds/seat-odds';
import { reviewOf } from '#engine/review/review';
import { Scene } from '#engine/training/scene';
import { cards } from '../support/cards';
import { randomHand } from '../support/random-play';
import { hand, type Script } from '../support/script';

const EFFORT = { exactUpTo: 2000, samples: 2000 };
const withHero = (record: HandRecord, hero: number): HandRecord => ({ ...record, info: { ...record.info, hero } });
const callsOf = (script: Script, actions: string, hero: number) =>
  analyse(withHero(hand(script, actions).callDown().record, hero), EFFORT).calls;

describe('the odds at a seat', () => {
  const onFlop = (opponent: string, stacks = [1000, 1000]) => {
    const { state } = hand({ stacks, cards: [opponent, 'AhKh'], board: 'Qh7h2c' }, 'p2 cc, p1 cc, p1 cbr 100');
    return seatOdds(viewOf(state, 1), 1, [], EFFORT);
  };

  test('give the price, the chances and the outs', () => {
    const odds = onFlop('QsQd');
    expect(odds).toMatchObject({
      price: { toCall: 100, toWin: 120, needs: 100 / 220 },
      outs: { count: 15, unseen: 47 },
    });
    expect(odds?.chances?.equity).toBeCloseTo(0.72, 1);
  });

  test('do not depend on hidden cards, even where those are the outs', () => {
    expect(onFlop('JhTh')).toEqual(onFlop('QsQd'));
  });

  test('leave out of the price what a short stack cannot win', () => {
    expect(onFlop('QsQd', [1000, 40])?.price).toEqual({
      toCall: 30,
      toWin: 50,
      needs: 30 / 80,
      needsIfAllCall: 30 / 80,
    });
  });

  test('end when the showdown begins, but go on while face-up hands wait for cards', () => {
    const checkedDown = `p2 cc, p1 cc${', p1 cc, p2 cc'.repeat(3)}`;
    const { state } = hand({ stacks: 2, cards: ['QsQd', 'AhKh'], board: 'Qh7h2c3c4d' }, checkedDown);
    expect([viewOf(state, 1).turn?.kind, seatOdds(viewOf(state, 1), 1, [], EFFORT)]).toEqual(['show', null]);
    const { frames } = reviewOf(hand({ stacks: 2, cards: ['QsQd', 'AhKh'] }, 'p2 cbr 1000, p1 cc').record, false);
    const faceUp = frames.find(({ view }) => view.players.every(({ hand: made }) => made))!.view;
    expect(seatOdds(faceUp, 1, [], EFFORT)?.chances).toMatchObject({ knows: 'all', equity: expect.closeTo(0.46, 1) });
  });

  test.each([
    ['7c5d3s2c', 0.28, 0.38],
    ['7c5d3s', 0, 0.06],
    ['7c5d', 0, 0],
    ['', 0, 0],
  ])('read an opponent who threw away "%s"', (thrown, least, most) => {
    const script = { game: 'draw', stacks: 2, cards: ['Kc7c5d3s2c', 'AdJh9d5s3h'] };
    const { state } = hand(script, `p2 cc, p1 cc, p1 sd ${thrown}, p2 sd`);
    const { equity, knows } = seatOdds(viewOf(state, 1), 1, [], { exactUpTo: 0, samples: 30_000 })!.chances!;
    expect([knows, equity >= least && equity <= most], String(equity)).toEqual(['draws', true]);
  });

  test('follow the selected discards in the draw', () => {
    const { state } = hand({ game: 'draw', stacks: 2, cards: ['AhJh8h4h2c'] }, 'p2 cc, p1 cc');
    const draw = seatOdds(viewOf(state, 0), 0, cards('2c'), EFFORT)?.draw;
    expect([draw?.outcomes, draw?.kinds[0]]).toEqual([47, { category: 'flush', count: 9 }]);
  });
});

test('outs wait for the flop in Courchevel, and belong to the cards kept in a draw', () => {
  const outsIn = (script: Script) => seatOdds(viewOf(hand(script).state, 1), 1, [], EFFORT)!.outs;
  expect(outsIn({ game: 'courchevel', stacks: 2 })).toBeNull();
  expect(outsIn({ game: 'badugi', stacks: 2, cards: ['', '4d3d2hAc'] })).toMatchObject({
    kept: cards('3d2hAc'),
    count: 10,
  });
});

test('the chart of a triple draw counts the draws to come, and turns on the card that was drawn', () => {
  const { record } = hand({ game: 'badugi', limit: 'fixed-limit', stacks: 2, cards: ['KsQdJhTc', '3d2hAc4c5c6c7s'] })
    .play('p2 cc, p1 cc, p1 sd, p2 sd 4c')
    .play('p1 cc, p2 cc, p1 sd, p2 sd 5c')
    .play('p1 cc, p2 cc, p1 sd, p2 sd 6c')
    .callDown();
  const { shares, turningPoint } = analyse(record, { exactUpTo: 2000, samples: 60_000 });
  expect(shares.map((point) => point.shares[1])).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.38, 1), 9 / 42, 1]);
  expect(turningPoint).toMatchObject({ street: 'after-third-draw', player: 1, cards: cards('7s') });
});

describe('the turning card', () => {
  const turningPoint = (board: string) =>
    analyse(hand({ stacks: 2, cards: ['AsAd', '7h6h'], board }).callDown().record, EFFORT).turningPoint;

  test('is the one after which the winner stayed ahead', () => {
    expect(turningPoint('Kh9h2c3sJh')).toEqual({
      street: 'river',
      player: 1,
      cards: cards('Jh'),
      before: 9 / 44,
      after: 1,
    });
    expect(turningPoint('Kh9h2cJh3s')).toMatchObject({ street: 'turn', player: 1, cards: cards('Jh') });
  });

  test('is missing where the winner led throughout', () => {
    expect(turningPoint('Kh9h2c3sJd')).toBeNull();
  });
});

describe('the check of a call', () => {
  const BOARD = 'AsKdQh9c7s';
  const TO_TURN = 'p2 cc, p1 cc, p1 cc, p2 cc';
  const RIVER_BET = `${TO_TURN}, p1 cc, p2 cc, p1 cbr 100`;
  const lastVerdict = (own: string, actions: string, stacks = [1000, 1000]) =>
    callsOf({ stacks, cards: ['4d4h', own], board: BOARD }, actions, 1).at(-1)?.verdict;

  test("does not change with the opponent's hidden cards", () => {
    const against = (opponent: string) => callsOf({ stacks: 2, cards: [opponent, '9d8d'], board: BOARD }, RIVER_BET, 1);
    expect(against('JhTh')).toHaveLength(2);
    expect(against('JhTh')).toEqual(against('3c2d'));
  });

  test("does not change with the opponent's hole cards in stud", () => {
    const against = (hole: string, last: string) => {
      const script: Script = {
        game: 'stud',
        stacks: 2,
        bringIn: 3,
        cards: [`${hole}2c5d8hJs${last}`, '9d9sKh4c6d7sQd'],
      };
      return callsOf(script, 'p1 cbr 10', 1);
    };
    expect(against('AsAh', 'Ad')).toHaveLength(1);
    expect(against('AsAh', 'Ad')).toEqual(against('9h9c', '3s'));
  });

  test('flags a hopeless call that ends the betting', () => {
    expect(lastVerdict('3c2d', RIVER_BET)).toBe('error');
    expect(lastVerdict('3c2d', `${TO_TURN}, p1 cbr 100`, [1000, 110])).toBe('error');
  });

  test('flags nothing while later bets could make up for it', () => {
    expect(lastVerdict('3c2d', `${TO_TURN}, p1 cbr 100`)).toBe('short');
  });

  test('flags nothing while another player is still to act', () => {
    const table = { stacks: 3, cards: ['4d4h', '3c2d', '5c5d'], board: BOARD };
    const { record } = hand(table).callDown(3).play('p1 cbr 100').callDown();
    expect(analyse(withHero(record, 1), EFFORT).calls.at(-1)?.verdict).toBe('short');
  });

  test('flags nothing that is close', () => {
    const script = { stacks: 2, cards: ['4d4h', '2c2d'], board: BOARD };
    const { chances, needs, verdict } = callsOf(script, `${TO_TURN}, p1 cc, p2 cc, p1 cbr 36`, 1).at(-1)!;
    expect(needs - chances.equity).toBeLessThan(0.05);
    expect(verdict).toBe('short');
  });

  test('accepts a call with enough chances, though it lost', () => {
    const calls = callsOf({ stacks: 2, cards: ['JhTh', 'AhAd'], board: BOARD }, RIVER_BET, 1);
    expect(calls.at(-1)?.verdict).toBe('enough');
  });
});

test.each(GAME_IDS)('random hands of %s are analysed, and their shares add up', (game) => {
  const { limits } = GAMES[game];
  const rows = range(8).flatMap((seed) => {
    const { shares, calls } = analyse(withHero(randomHand(game, limits[seed % limits.length]!, seed).record, 0), {
      exactUpTo: 20,
      samples: 20,
    });
    for (const { chances } of calls) expect(chances.equity).toBeLessThanOrEqual(1);
    return shares;
  });
  expect(rows.length).toBeGreaterThan(0);
  for (const { shares } of rows) expect(sum(shares.map((share) => share ?? 0))).toBeCloseTo(1, 9);
});

test('a call is cheaper if the players behind call too', () => {
  const { state } = new Scene({ game: 'holdem', unit: 1, bet: 2, stacks: [100, 100, 100, 100] });
  expect(priceOfCall(viewOf(state, 2), 2)).toEqual({ toCall: 2, toWin: 3, needs: 2 / 5, needsIfAllCall: 2 / 8 });
});

test('before the draw, a hand is worth what the draw can make of it', () => {
  const chances = (own: string) => {
    const { state } = new Scene({ game: 'draw', bet: 2, stacks: [100, 100], hands: [own] });
    return seatOdds(viewOf(state, 0), 0, [], { exactUpTo: 0, samples: 60_000 })!.chances!.equity;
  };
  // Nine of 47 cards make the flush, which almost always wins.
  expect(chances('9h7h4h2hTc')).toBeGreaterThan(9 / 47);
  // As it stands ten-high beats 2% of hands, but four new cards pair it or better about half the time.
  expect(chances('9h7d4s2hTc')).toBeGreaterThan(0.2);
  expect(chances('AsKsQsJsTs')).toBeCloseTo(1, 3);
});
