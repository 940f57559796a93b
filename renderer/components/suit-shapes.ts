import type { Suit } from '#engine/cards/card';

/** Drawn in a square of 100. */
export const SUIT_SHAPES: Record<Suit, string> = {
  spades:
    'M50 2C38 22 6 38 6 60c0 21 25 28 39 11-1 12-5 21-12 27h34c-7-6-11-15-12-27 14 17 39 10 39-11C94 38 62 22 50 2Z',
  hearts: 'M50 96C38 74 4 56 4 30 4 2 40-3 50 24 60-3 96 2 96 30c0 26-34 44-46 66Z',
  diamonds: 'M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z',
  clubs:
    'M50 2a22 22 0 0 0-16 37 22 22 0 1 0 12 30c-1 13-5 23-13 29h34c-8-6-12-16-13-29a22 22 0 1 0 12-30A22 22 0 0 0 50 2Z',
};
