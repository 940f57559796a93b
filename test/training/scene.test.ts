import { expect, test } from 'vitest';
import { cardsOf } from '#engine/cards/notation';
import { GAME_IDS, GAMES } from '#engine/games/games';
import { firstBoard } from '#engine/hand/state';
import { range } from '#engine/lists';
import { Scene } from '#engine/training/scene';

const TABLE = { bet: 2, bringIn: 1, stacks: [100, 100, 100] };

test.each(GAME_IDS)('a full table of %s is dealt to the end, however many cards are drawn', (game) => {
  const scene = new Scene({ ...TABLE, game, stacks: range(GAMES[game].maxSeats).map(() => 100) });
  for (let { turn } = scene.play('to draw'); turn; { turn } = scene.play('to draw'))
    scene.act({ type: 'discard', player: turn.player, cards: scene.state.players[turn.player].cards });
  expect(scene.state.phase).toBe('over');
});

test('each draw brings the next cards of the script', () => {
  const scene = new Scene({ ...TABLE, game: 'badugi', hands: ['KsKhQd2c 3d9s 4h As'] });
  scene.play('to draw, p1 sd KsKh, to after-first-draw, to draw, p1 sd Qd, to after-second-draw, to draw, p1 sd 9s');
  expect(scene.state.players[0].cards).toEqual(cardsOf('2c3d4hAs'));
});

test('the house rule decides which blinds Short Deck has', () => {
  const kinds = (shortDeckBlinds: 'blinds' | 'button-blind') =>
    new Scene({ ...TABLE, game: 'shortdeck', house: { shortDeckBlinds } }).state.setup.posts.map(({ kind }) => kind);
  expect(kinds('button-blind')).toEqual(['ante', 'ante', 'ante', 'button-blind']);
  expect(kinds('blinds')).toEqual(['small-blind', 'big-blind']);
});

test('Courchevel starts with the first card of the board', () => {
  const scene = new Scene({ ...TABLE, game: 'courchevel', board: 'Kd7c2h' });
  expect(firstBoard(scene.state)).toEqual(cardsOf('Kd'));
  expect(firstBoard(scene.play('to flop').state)).toEqual(cardsOf('Kd7c2h'));
});
