import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '#engine/cards/random';
import { GAMES } from '#engine/games/games';
import { accepted, replay } from '#engine/hand/replay';
import { step } from '#engine/hand/step';
import { viewOf } from '#engine/hand/view';
import { distinct, range } from '#engine/lists';
import { type Chooser, passiveAction, playOut } from '../support/random-play';
import { setupOf } from '../support/tables';

/** Nearly everyone stays in and throws most cards away. */
const greedy: Chooser = (turn, state, random) => {
  const { player } = turn;
  if (turn.kind === 'bet' && turn.fold.allowed && random(12) === 0) return { type: 'fold', player };
  if (turn.kind !== 'draw') return passiveAction(turn);
  return {
    type: 'discard',
    player,
    cards: shuffled(state.players[player]!.cards, random).slice(random(3) === 0 ? 1 : 0),
  };
};

describe.each([
  ['triple27', 'at-once'],
  ['triplea5', 'four-then-one'],
  ['badugi', 'at-once'],
] as const)('a full table of %s, drawing %s', (game, drawFive) => {
  const setup = setupOf({ game, limit: 'fixed-limit', stacks: GAMES[game].maxSeats, house: { drawFive } });
  const hands = range(25).map((seed) => playOut(setup, seededRandom(seed), greedy));

  test('goes through several reshuffles, and replays the same', () => {
    expect(Math.min(...hands.map(({ state }) => state.restock?.count ?? 0))).toBeGreaterThanOrEqual(1);
    expect(Math.max(...hands.map(({ state }) => state.restock?.count ?? 0))).toBeGreaterThanOrEqual(3);
    for (const { record, events } of hands) expect(accepted(replay(record, 'strict')).events).toEqual(events);
  });

  test('no card is held twice, and nobody gets back a card of any of his draws', () => {
    for (const { players } of hands.flatMap(({ states }) => states)) {
      const held = players.flatMap(({ folded, cards }) => (folded ? [] : cards));
      const lists = [held, ...players.map(({ cards, discards }) => [...cards, ...discards])];
      expect(lists.filter((cards) => distinct(cards).length < cards.length)).toEqual([]);
    }
  });

  test('a discard stays out until the next reshuffle', () => {
    for (const { events } of hands) {
      let out: number[] = [];
      for (const event of events) {
        if (event.type === 'reshuffle') out = [];
        if (event.type === 'discard') out.push(...event.cards);
        if (event.type === 'drawn') expect(event.cards.filter((card) => out.includes(card))).toEqual([]);
      }
    }
  });

  test('a seat sees how many cards the others took in each draw, and none of them', () => {
    const state = hands[0]!.states.findLast(({ phase }) => phase === 'bet')!;
    const [own, ...others] = viewOf(state, 0).players;
    expect(own!.discards).toEqual(state.players[0]!.discards);
    expect(distinct(others.flatMap(({ cards, discards }) => [...cards.map(({ card }) => card), ...discards]))).toEqual([
      -1,
    ]);
    expect(others.filter(({ folded }) => !folded).map(({ draws }) => draws.length)).toContain(3);
  });

  test('only a record may give a player his own discard back', () => {
    const { states, record } = hands[0]!;
    const index = states.findIndex(
      ({ restock, street }, at) => restock && street === 3 && record.actions[at]?.type === 'deal',
    );
    const [state, { player }] = [states[index]!, record.actions[index] as { player: number }];
    const isFree = (card: number) => state.players.every(({ folded, cards }) => folded || !cards.includes(card));
    const action = { type: 'deal' as const, player, cards: [state.players[player]!.discards.find(isFree)!] };
    expect(step(state, action, 'table')).toMatchObject({ ok: false, why: { id: 'deck.standard' } });
    expect(step(state, action, 'strict').ok).toBe(true);
  });
});
