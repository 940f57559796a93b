import { expect, test } from 'vitest';
import { STANDARD_DECK, unseenCards } from '#engine/cards/deck';
import { writeCards } from '#engine/cards/notation';
import { mainRanking } from '#engine/games/definition';
import { type GameId, GAMES } from '#engine/games/games';
import { drawChances, outsOf, outsOfDraw } from '#engine/odds/outs';
import { cards } from '../support/cards';

function outs(game: GameId, own: string, board: string, seen = ''): Record<string, string | number> {
  const { groups, count } = outsOf(
    GAMES[game],
    cards(own),
    cards(board),
    unseenCards(GAMES[game].deck, cards(own + board + seen)),
  );
  return { count, ...Object.fromEntries(groups.map((group) => [group.makes, writeCards(group.cards)])) };
}

test('a flush draw with two overcards has fifteen outs, and a card that only pairs the board is none', () => {
  expect(outs('holdem', 'AhKh', 'Qh7h2c')).toEqual({ count: 15, flush: 'JhTh9h8h6h5h4h3h2h', pair: 'AsAdAcKsKdKc' });
});

test('a set fills up when the board pairs', () => {
  expect(outs('holdem', '7s7d', 'Qh7h2c')).toEqual({ count: 7, quads: '7c', 'full-house': 'QsQdQc2s2h2d' });
});

test('a straight that lies on the board is no out', () => {
  expect(outs('holdem', '2c2d', '9h8s7dTc')).toEqual({ count: 2, trips: '2s2h' });
});

test('one suited card is no flush draw in Omaha', () => {
  expect(outs('omaha', 'AhKsKd9c', 'Qh7h2h')).not.toHaveProperty('flush');
  expect(outs('omaha', 'AhKhKd9c', 'Qh7h2c')).toHaveProperty('flush');
});

test('upcards that were seen are no outs', () => {
  expect(outs('stud', 'AhKh9h4h2c', '', 'QhJh3h').flush).toBe('Th8h7h6h5h2h');
});

test('a card that makes both a straight and a low counts once', () => {
  expect(outs('stud8', '2c3d4h5sKc', '')).toMatchObject({
    count: 16 + 15,
    straight: 'AsAhAdAc6s6h6d6c',
    low: 'AsAhAdAc8s8h8d8c7s7h7d7c6s6h6d6c',
  });
});

test('in Short Deck a flush draw has five outs, the ace makes the lowest straight, and a flush needs no full house', () => {
  expect(outs('shortdeck', 'Th6h', '7h8hKc')).toMatchObject({ 'straight-flush': '9h', flush: 'AhKhQhJh' });
  expect(outs('shortdeck', '6s7d', '8h9cKc').straight).toBe('AsAhAdAcTsThTdTc');
  expect(outs('shortdeck', 'AhKh', 'Qh7h6hAs')).toEqual({ count: 0 });
});

test('in Razz an out is a low card that pairs nothing', () => {
  expect(outs('razz', 'As2dKh', '').count).toBe(24);
  expect(outs('razz', 'As2d4h7cKs', '', '3c3d')).toEqual({
    count: 18,
    'seven-low': '6s6h6d6c5s5h5d5c3s3h',
    'eight-low': '8s8h8d8c',
    'nine-low': '9s9h9d9c',
  });
  expect(outs('razz', 'As2d3h4c5s', '')).toEqual({ count: 0 });
});

test.each([
  ['triple27', '7s4d3h2c', { 'seven-low': 8, 'eight-low': 4, 'nine-low': 4 }],
  ['triple27', '6s5d4h3c', { 'eight-low': 4, 'nine-low': 4 }],
  ['triple27', '7s4s3s2s', { 'seven-low': 6, 'eight-low': 3, 'nine-low': 3 }],
  ['triplea5', '4s3s2sAs', { 'five-low': 4, 'six-low': 4, 'seven-low': 4, 'eight-low': 4, 'nine-low': 4 }],
  ['badugi', '3d2hAc', { badugi: 10 }],
] as const)('in %s, one card completes %s', (game, kept, counts) => {
  const [ranking, unseen] = [mainRanking(GAMES[game]), unseenCards(STANDARD_DECK, cards(kept))];
  const { groups } = outsOfDraw(ranking, cards(kept), unseen);
  expect(groups.map((group) => [group.makes, group.cards.length])).toEqual(Object.entries(counts));
  const best = drawChances(ranking, cards(kept), unseen).kinds.slice(0, groups.length);
  expect(best.map(({ category, count }) => [category, count])).toEqual(Object.entries(counts));
});

test.each([
  ['AhAd', '9c5s2d', 16_215, { quads: 45, 'full-house': 165, trips: 1854, 'two-pair': 2592, pair: 11_559 }],
  ['AhJh8h4h', '2c', 47, { flush: 9, pair: 12, 'high-card': 26 }],
  ['9c8d7h6s5c', '', 1, { straight: 1 }],
])('drawing to %s', (kept, thrown, outcomes, kinds) => {
  const chances = drawChances(mainRanking(GAMES.draw), cards(kept), unseenCards(STANDARD_DECK, cards(kept + thrown)));
  expect(chances.outcomes).toBe(outcomes);
  expect(chances.kinds.map(({ category, count }) => [category, count])).toEqual(Object.entries(kinds));
});
