import { expect, test } from 'vitest';
import { cardsOf } from '#engine/cards/notation';
import { seededRandom } from '#engine/cards/random';
import type { GameId } from '#engine/games/games';
import { atTheDraw } from '#engine/training/drills/draw-drills';
import { askDiscard, isClearDraw } from '#engine/training/questions/discard';

const scene = (game: GameId, hand: string, drawsLeft: number) =>
  atTheDraw(game, cardsOf(hand), drawsLeft, seededRandom(1));

test.each<[string, GameId, string, number, string[], Record<string, RegExp>]>([
  [
    'three of a kind, with a kicker or without',
    'draw',
    'QsQdQh7c4s',
    1,
    ['7c4s', '4s'],
    { '': /costs nothing/, QsQd: /less often/ },
  ],
  ['four hearts', 'draw', '9h7h4h2h5c', 1, ['5c'], { '4h2h': /a flush or better in the end: 0% your way, 19%/ }],
  ['either card of a pair', 'single27', '7h7d4c3s2h', 1, ['7h', '7d'], { '': /keep a pair/ }],
  ['the ace', 'triple27', 'Ah7d4c3s2h', 3, ['Ah'], { '7d': /highest card, and so the worst/ }],
  [
    'a straight',
    'triple27',
    '6h5d4c3s2h',
    3,
    ['6h'],
    { '': /a straight.*lose even to a pair/, '2h': /a two or a seven/ },
  ],
  ['no card of a straight', 'triplea5', '6h5d4c3s2h', 3, [''], { '6h': /do no harm.*100% with the better/ }],
  ['a king, while there is time', 'triplea5', 'KhQd4c2sAh', 3, ['KhQd'], { Kh: /Q♦ is too high/ }],
  [
    'the higher card of a suit',
    'badugi',
    '7h3h2cAd',
    3,
    ['7h'],
    { '': /one card of each suit/, '3h': /keep the lower/ },
  ],
])('%s in %s', (_, game, hand, drawsLeft, right, wrong) => {
  const { whyWrong } = askDiscard(scene(game, hand, drawsLeft));
  for (const answer of right) expect(whyWrong(cardsOf(answer)), answer).toBeNull();
  for (const [answer, reason] of Object.entries(wrong))
    expect(
      whyWrong(cardsOf(answer))
        ?.map(({ text }) => text.en)
        .join(' '),
    ).toMatch(reason);
});

test('a hand with nothing to build on is not asked about, and the best hand is', () => {
  expect(isClearDraw(scene('draw', '9h7d5c3s2h', 1))).toBe(false);
  expect(isClearDraw(scene('single27', '7h5d4c3s2h', 1))).toBe(true);
});
