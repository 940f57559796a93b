import { expect, test } from 'vitest';
import { replayStored } from '#electron/store/hands';
import { type Teaching, teachingsOf } from '#engine/review/teachings';
import { hand, type Script } from '../support/script';

const DRY = 'AsKd6h4c2s';
const omaha8 = { stacks: 2, game: 'omaha8' } as const;

test.each<[string, Script, Teaching[], string?]>([
  ['a better pair', { stacks: 2, cards: ['Ah9c', 'KhQc'], board: DRY }, []],
  ['a better kicker', { stacks: 2, cards: ['Ah9c', 'AdQc'], board: DRY }, ['kicker']],
  ['a kicker that was folded', { stacks: 2, cards: ['Ah9c', 'AdQc'], board: DRY }, [], 'p2 f'],
  ['equal hands', { stacks: 2, cards: ['AhQd', 'AdQc'], board: DRY }, ['split']],
  ['a straight on the board', { stacks: 2, cards: ['2h3d', '2d4c'], board: 'AsKdQhJcTs' }, ['split', 'board-plays']],
  [
    'a split of 25 chips',
    { stacks: 3, cards: ['7c8c', 'AhQd', 'AdQc'], board: DRY },
    ['split', 'odd-chip'],
    'p3 cc, p1 f',
  ],
  [
    'a short all-in',
    { stacks: [50, 1000, 1000], cards: ['AhAd', 'KhQc', '9c8d'], board: DRY },
    ['side-pot'],
    'p3 cbr 100',
  ],
  ['a board without a low', { ...omaha8, cards: ['AhAd3c5d', '9c8d3h5h'], board: 'AsKdQh7c7s' }, ['no-low']],
  ['a shared low', { ...omaha8, cards: ['Ah2c9sQh', 'Ad2sKcKh'], board: '4c7dKs8hTd' }, ['split', 'quartered']],
  [
    'a pair showing on fourth street',
    { stacks: 2, game: 'stud', ante: 1, bringIn: 2, cards: ['2c3d9h9sKdJc5h', '2d4c7hQsAdTc6s'] },
    ['open-pair'],
  ],
  ['a pair in lowball', { stacks: 2, game: 'triplea5', cards: ['KsQdJhTc8s', 'AsAd2h3c4s'] }, ['paired-low']],
  ['a straight in 2-7', { stacks: 2, game: 'single27', cards: ['KsQdJhTc8s', '6s5d4h3c2s'] }, ['spoiled-low']],
  ['a straight in A-5', { stacks: 2, game: 'triplea5', cards: ['KsQdJhTc8s', '6s5d4h3c2s'] }, []],
  ['a doubled suit in Badugi', { stacks: 2, game: 'badugi', cards: ['KsQdJhTc', 'As2d3h4h'] }, ['dropped-card']],
  [
    'a flush in Short Deck',
    { stacks: 2, game: 'shortdeck', cards: ['AhTh', 'Ks9s'], board: 'KhKd9h7h6c' },
    ['flush-over-full-house'],
  ],
])('what %s teaches', (_, script, teaches, actions = '') => {
  expect(teachingsOf(replayStored(hand(script, actions).callDown().record))).toEqual(teaches);
});
