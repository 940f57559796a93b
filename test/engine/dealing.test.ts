import { describe, expect, test } from 'vitest';
import { seededRandom } from '#engine/cards/random';
import { range } from '#engine/lists';
import { passiveAction, type Chooser, playOut } from '../support/random-play';
import { hand } from '../support/script';
import { setupOf, type Table } from '../support/tables';

const dealt = (table: Table, choose: Chooser = passiveAction, seed = 1) =>
  playOut(setupOf(table), seededRandom(seed), choose);

describe('the deck', () => {
  test('cards go out singly from the left of the button, with a burn before flop, turn and river', () => {
    const { state, deck } = dealt({ stacks: 3 });
    const places = (cards: readonly number[]) => cards.map((card) => deck.cards.indexOf(card));
    expect(state.players.map(({ cards }) => places(cards).join())).toEqual(['0,3', '1,4', '2,5']);
    expect(places(state.boards[0]!)).toEqual([7, 8, 9, 11, 13]);
  });

  test('stud burns a card before each street from the fourth', () => {
    const { state, deck } = dealt({ game: 'stud', stacks: 2, ante: 1, bringIn: 3 });
    expect(state.players[0]!.cards.map((card) => deck.cards.indexOf(card))).toEqual([0, 2, 4, 7, 10, 13, 16]);
  });

  test('no card is dealt twice', () => {
    expect(() => hand({ stacks: 2, cards: ['AsKs', 'AsQd'] })).toThrow('deck.standard');
  });
});

describe('when the stud deck runs out', () => {
  const STUD = { game: 'stud', ante: 1, bringIn: 3 } as const;
  /** Of eight players, the last `folds` give up on sixth street, which leaves one card and three burns. */
  const foldingOnSixth =
    (folds: number): Chooser =>
    (turn, state) =>
      state.street === 3 && turn.player >= 8 - folds ? { type: 'fold', player: turn.player } : passiveAction(turn);

  test.each([
    ['reshuffle', 4, 'own cards'],
    ['reshuffle', 5, 'a common card'],
    ['reshuffle-with-spare', 2, 'own cards'],
    ['reshuffle-with-spare', 3, 'a common card'],
    ['common-card', 2, 'a common card'],
  ] as const)('under “%s”, four cards give %i players %s', (studShortDeck, left, result) => {
    const house = { studShortDeck, foldWithoutBet: 'allowed' } as const;
    const { state } = dealt({ ...STUD, stacks: 8, house }, foldingOnSixth(8 - left));
    const sizes = [state.players[0]!.cards.length, state.boards[0]!.length];
    expect(sizes).toEqual(result === 'own cards' ? [7, 0] : [6, 1]);
    const all = [...state.players.flatMap(({ cards }) => cards), ...state.boards[0]!];
    expect(new Set(all).size).toBe(all.length);
  });

  test('seven players get their own cards, and eight share one', () => {
    expect([7, 8].map((stacks) => dealt({ ...STUD, stacks }).state.boards[0]!.length)).toEqual([0, 1]);
  });

  const ups = ['2c3c4c6d', 'AcKd9c8d', '2d3d4d6c', '2h3h4h7c', '2s3s4s7d', '5cTcJd8c', '5dTdJc9d', '5hThQc8h'];
  const downs = ['AdAh', 'KcKh', 'QdQh', 'JhJs', '9h9s', '7h7s', 'Ks8s', 'AsTs'];
  const common = { ...STUD, stacks: 8, cards: ups.map((up, player) => downs[player] + up), board: '6h' };

  test('the common card leaves the order of sixth street, unless the house counts it', () => {
    expect(hand(common).callDown(4).bet.player).toBe(1);
    expect(hand({ ...common, house: { commonCardOrder: 'best-hand' } }).callDown(4).bet.player).toBe(0);
  });

  test('the common card is everyone’s seventh', () => {
    // Only with the six of hearts do the fourth player's 2-3-4-J of hearts make a flush.
    expect(hand(common).callDown().won).toEqual([0, 0, 0, 32, 0, 0, 0, 0]);
  });
});

describe('the draw', () => {
  const cards = ['AsAh2c3d4hKcKdKh', 'QsQhQd7c8c', 'JsJh9d9c5s'];
  const atDraw = () => hand({ game: 'draw', stacks: 3, cards }).callDown(1);
  const drawAll: Chooser = (turn, { players }) =>
    turn.kind === 'draw'
      ? { type: 'discard', player: turn.player, cards: [...players[turn.player]!.cards] }
      : passiveAction(turn);

  test('it goes round from the left of the button, which with two players is the big blind', () => {
    expect(atDraw().refusedBy('p2 sd')).toBe('draw.order');
    expect(hand({ game: 'draw', stacks: 2 }, 'p2 cc, p1 cc').turn).toEqual({ kind: 'draw', player: 0 });
  });

  test('the new cards play, and standing pat keeps a hand', () => {
    expect(atDraw().play('p1 sd 2c3d4h, p2 sd, p3 sd').callDown().won).toEqual([30, 0, 0]);
    expect(atDraw().callDown().won).toEqual([0, 30, 0]);
  });

  test('only cards in the hand can be discarded, each once, and only in the draw', () => {
    expect(['p1 sd Qs', 'p1 sd AsAs'].map((action) => atDraw().refusedBy(action))).toEqual(
      Array(2).fill('draw.any-number'),
    );
    expect(atDraw().play('p1 sd, p2 sd, p3 sd').refusedBy('p1 sd As')).toBe('draw.order');
  });

  test.each([
    ['at-once', '0:5 1:5 2:5'],
    ['four-then-one', '0:4 1:4 2:4 0:1 1:1 2:1'],
  ] as const)('five new cards come %s', (drawFive, order) => {
    const { events } = dealt({ game: 'draw', stacks: 3, house: { drawFive } }, drawAll);
    const drawn = events.flatMap((event) => (event.type === 'drawn' ? [`${event.player}:${event.cards.length}`] : []));
    expect(drawn.join(' ')).toBe(order);
  });

  test.each(['at-once', 'four-then-one'] as const)(
    'a deck that runs out %s gives nobody a discard back',
    (drawFive) => {
      for (const seed of range(100)) {
        const { state, deck, events } = dealt({ game: 'draw', stacks: 6, house: { drawFive } }, drawAll, seed);
        const held = state.players.flatMap(({ cards }) => cards);
        expect(new Set(held).size).toBe(30);
        expect(held).toEqual(expect.arrayContaining(deck.cards.slice(31)));
        expect(state.players.flatMap(({ cards, discards }) => cards.filter((card) => discards.includes(card)))).toEqual(
          [],
        );
        expect(events.filter(({ type }) => type === 'reshuffle')).toHaveLength(1);
      }
    },
  );

  test('the new deck holds only what was discarded before it was shuffled', () => {
    for (const seed of range(100)) {
      const { players } = dealt({ game: 'draw', stacks: 6 }, drawAll, seed).state;
      expect(players[5]!.cards.filter((card) => players[4]!.discards.includes(card))).toEqual([]);
    }
  });
});
