import { expect, test } from 'vitest';
import { isKnown, unknownCards } from '#engine/cards/card';
import { hasDraw } from '#engine/games/definition';
import { GAME_IDS, GAMES } from '#engine/games/games';
import type { HandRecord } from '#engine/hand/record';
import { accepted, replay } from '#engine/hand/replay';
import { digestOf } from '#engine/review/digest';
import { reviewOf } from '#engine/review/review';
import { cards } from '../support/cards';
import { randomHand } from '../support/random-play';
import { hand } from '../support/script';

test.each(GAME_IDS.filter((id) => hasDraw(GAMES[id])))('a review of %s hides what the others hold and draw', (game) => {
  for (let seed = 1; seed <= 8; seed++) {
    const { record } = randomHand(game, 'fixed-limit', seed);
    const { frames, events } = reviewOf({ ...record, info: { ...record.info, hero: 0 } }, false);
    const onTable = frames
      .flatMap(({ view }) => view.players.slice(1))
      .flatMap((player) => [...player.discards, ...player.cards.flatMap(({ card, open }) => (open ? [] : [card]))]);
    const told = events.flatMap((event) => {
      if (event.type === 'dealt') return event.hands.flatMap(({ player, down }) => (player > 0 ? down : []));
      return (event.type === 'discard' || event.type === 'drawn') && event.player > 0 ? event.cards : [];
    });
    expect(onTable.length).toBeGreaterThan(0);
    expect([...onTable, ...told].filter(isKnown), `seed ${seed}`).toEqual([]);
  }
});

test('cards shown after three draws are known from the start only for a player who never drew', () => {
  const held = ['7h5s4d3c2h', '8s6d4h3sKs'];
  const played = hand({ game: 'triple27', limit: 'fixed-limit', stacks: 2, cards: held }).callDown(1);
  const { record, state } = played.play('p1 sd, p2 sd Ks').callDown();
  const asRoomsTellIt: HandRecord = {
    ...record,
    actions: record.actions.map((action) => {
      if (action.type === 'show') return { ...action, cards: [...state.players[action.player]!.cards] };
      return 'cards' in action ? { ...action, cards: unknownCards(action.cards.length) } : action;
    }),
  };
  const { view } = reviewOf(asRoomsTellIt, true).frames.find((frame) => frame.view.turn)!;
  expect(view.players.map((player) => player.cards.map(({ card }) => card))).toEqual([
    cards(held[0]!),
    unknownCards(5),
  ]);
});

test('three low cards that win on third street are no final hand', () => {
  const { record } = hand(
    { game: 'razz', limit: 'fixed-limit', ante: 1, bringIn: 2, bet: 10, stacks: 2, cards: ['As2d3h', 'QsJdKh'] },
    'p2 pb, p1 cbr 10, p2 f',
  );
  expect(digestOf(record, accepted(replay(record, 'lenient')))).toMatchObject({ player: 0, finalHand: null });
});
