import { describe, expect, test } from 'vitest';
import type { GameId } from '#engine/games/games';
import { LANGUAGES } from '#engine/language';
import { outcomeOf } from '#engine/review/outcome';
import { summary } from '#engine/review/words/outcome';
import { transcript } from '#engine/review/words/transcript';
import { replay, accepted } from '#engine/hand/replay';
import type { Ruling } from '#engine/rulings/ruling';
import { describeEvent } from '#engine/words/events';
import { explain } from '#engine/words/explain';
import { tableName } from '#engine/words/games';
import { hand } from '../support/script';
import { setupOf, voice } from '../support/tables';
import { shownBy, verdict } from '../support/verdict';

/** In English and German, to the first player. */
const told = (ruling: Ruling | undefined) =>
  LANGUAGES.map((language) => explain(ruling!, voice(language, 0)).replaceAll('\u2011', '-'));

type Case = [name: string, game: GameId, cards: string, english: string, german: string];

function judged(game: GameId, cards: string) {
  const [board = '', hands = ''] = cards.includes('|') ? cards.split('| ') : ['', cards];
  return verdict(game, board.trim(), ...hands.split(' '));
}

test.each<Case>([
  [
    'the first card that differs',
    'razz',
    '8s6d4h3cAsKdQd 8h6c5d2s4cKcQc',
    'The third card decides. Your four is lower than Bo’s five.',
    'Die dritte Karte entscheidet: Du hast dort eine Vier, Bo eine Fünf.',
  ],
  [
    'a pair against a king',
    'triplea5',
    'KsQdJhTc8s AsAd2h3c4s',
    'Bo has a pair of aces. A pair spoils a low',
    'Bo ein Paar Asse. Ein Paar verdirbt das Low',
  ],
  [
    'aces as the lowest pair',
    'triplea5',
    'AsAdKhQcJs 2s2d3h4c5s',
    'Your aces are lower than Bo’s twos, as the ace counts as one.',
    'Der niedrigere Wert gewinnt, und das Ass zählt als Eins.',
  ],
  [
    'the card beside equal pairs',
    'single27',
    '4s4d9h7c2s 4h4c9d8s2d',
    'Your seven is lower than Bo’s eight.',
    'Du hast dort eine Sieben, Bo eine Acht.',
  ],
  [
    'a straight',
    'triple27',
    'KsQdJhTc8s 6s5d4h3c2s',
    'A straight spoils a low in 2-7',
    'Bei 2-7 verdirbt eine Straße das Low',
  ],
  [
    'a pair against a straight',
    'triple27',
    'KsKdJhTc8s 6s5d4h3c2s',
    'a pair is lower than a straight',
    'ein Paar ist niedriger als eine Straße',
  ],
  [
    'the high ace',
    'single27',
    'KsQdJhTc8s As5d4h3c2s',
    'Your king is lower than Bo’s ace, as the ace is always high.',
    'und das Ass zählt immer hoch',
  ],
  [
    'more cards',
    'badugi',
    'KsQdJhTc As2d3h4h',
    'You have a badugi (K-Q-J-10) and Bo has a three-card hand (3-2-A).',
    'Du hast ein Badugi (K-Q-J-10), Bo ein Drei-Karten-Blatt (3-2-A).',
  ],
  [
    'a tie of three cards',
    'badugi',
    'As2d3hKh Ad2h3s4s',
    'play the same three ranks: a three-card hand (3-2-A).',
    'spielt dieselben drei Werte: ein Drei-Karten-Blatt (3-2-A).',
  ],
  [
    'a flush against a full house',
    'shortdeck',
    'KhKd9h7h6c | AhTh Ks9s',
    'in Short Deck it beats a full house',
    'schlägt er bei Short Deck das Full House',
  ],
  [
    'the lowest straight',
    'shortdeck',
    '9h8d7c6sKd | TsQh AsQd',
    'the ace stands in for the five, so its top card is the nine. Your ten beats Bo’s nine.',
    'vertritt das Ass die Fünf',
  ],
])('the verdict names %s in %s', (_, game, cards, ...expected) => {
  expect(told(judged(game, cards).parts[0]!.verdict[0])).toEqual(expected.map((text) => expect.stringContaining(text)));
});

test.each<Case>([
  [
    'a paired card',
    'razz',
    'As2d2h3c4sKdQd 8h6c5d2s4cKcQc',
    'Your twos repeat, and a pair would spoil the low. So each rank plays only once, which leaves Q-4-3-2-A.',
    'Du hast mehrere Zweien',
  ],
  [
    'a pair that must play',
    'razz',
    'AsAd2d2h3c3s4s 8h6c5d2s4cKcQc',
    'only four different ranks, and five cards must play: A-A-4-3-2',
    'nur vier verschiedene Werte',
  ],
  [
    'a harmless straight',
    'triplea5',
    '6s5d4h3c2s KsQdJhTc8s',
    'would be a straight in a high game',
    'Das schadet nicht',
  ],
  [
    'a flush',
    'triple27',
    '7s5s4s3s2s KdQdJhTc8s',
    'has no pair, but it is a flush',
    'enthält kein Paar, ist aber ein Flush',
  ],
  [
    'A-5-4-3-2',
    'triple27',
    'As5d4h3c2s KdQdJhTc8s',
    'neither a straight nor a five low. It is the best ace-high',
    'weder eine Straße noch ein Fünfer-Low',
  ],
  ['A-5-4-3-2 in one suit', 'triple27', 'As5s4s3s2s KdQdJhTc8s', 'It is a flush', 'Es ist ein Flush'],
  [
    'a doubled suit',
    'badugi',
    'As2d3h4h KsQdJhTc',
    'Your 4♥ does not play: it has the same suit as the 3♥.',
    '4♥ spielt bei dir nicht mit, denn die Karte hat dieselbe Farbe wie 3♥.',
  ],
  ['a full house', 'shortdeck', 'KhKd9h7h6c | Ks9s AhTh', 'the board allows a flush', 'Das Board lässt einen Flush zu'],
  [
    'two dropped cards',
    'badugi',
    '5d6s5hJs KsQdJhTc',
    'do not play: the 5♥ has the same rank as the 5♦ and the J♠ has the same suit as the 6♠. That leaves a two-card hand (6-5).',
    '5♥ und J♠ spielen bei dir nicht mit',
  ],
  ['a run round the ace', 'shortdeck', 'KhAd6c7h9c | Qs7s JhJd', 'Q-K-A-6-7 is no straight', 'ist keine Straße'],
])('the review warns of %s in %s', (_, game, cards, ...expected) => {
  expect(told(shownBy(judged(game, cards), 0).misreads[0])).toEqual(
    expected.map((text) => expect.stringContaining(text)),
  );
});

describe('Razz', () => {
  const razz = (...cards: string[]) => ({ game: 'razz', stacks: 2, ante: 1, bringIn: 3, cards }) as const;

  test('makes the king bring in, not the ace', () => {
    const played = hand(razz('2c3cKd', '2d3dAs'));
    expect(told(played.state.round.whyOpener[0])[0]).toContain('Your K♦ is the highest upcard (the ace is low)');
    expect(told(played.refusal('p1 f'))[0]).toContain('You have the highest upcard');
  });

  test('breaks a tie by the suit of the top card, which is not the ace', () => {
    const { whyOpener } = hand(razz('2c3c7dAs', '2d3d7hAc'), 'p2 pb, p1 cc').state.round;
    expect(told(whyOpener[0])).toEqual([
      expect.stringContaining('7♦ is below 7♥, so you act first'),
      expect.stringContaining('7♦ steht unter 7♥, also beginnst du'),
    ]);
  });
});

test('a summary says why a pair wins', () => {
  const { state } = hand({ game: 'single27', stacks: 2, cards: ['4s4d9h7c2s', 'KhKc9d8s2d'] }).callDown();
  expect(summary(outcomeOf(state)!, voice('en'))).toBe('Ann wins the pot with a pair of fours, the lowest hand.');
});

test('Courchevel’s deal tells the hole cards and the first board card', () => {
  const played = hand({ game: 'courchevel', stacks: 2, cards: ['AsKsQsJsTs', '2h3h4h5h6h'], board: '9c8c7c6c5c' });
  expect(describeEvent(played.eventsOf('dealt')[0]!, voice('en'))).toMatch(/Ann A♠ K♠ .*\. The dealer turns up 9♣\.$/);
});

test('a transcript heads each draw and each round', () => {
  const { record } = hand({ game: 'badugi', stacks: 2 }).callDown();
  const lines = transcript(record, accepted(replay(record, 'lenient')), 'en');
  const headings = lines.filter((line, index) => lines[index - 1] === '' && /^\S/.test(line));
  expect(headings.slice(0, 8).join(', ')).toBe('Round 1, Draw 1, Round 2, Draw 2, Round 3, Draw 3, Round 4, Showdown');
});

test('a table with one blind is named after it', () => {
  const name = tableName(setupOf({ game: 'shortdeck', stacks: 3 }), { unit: 1, currency: null }, 'en');
  expect(name).toBe('Short Deck · No limit · blind 10 · ante 10');
});

test('Short Deck’s minimum is the button’s blind, unless there is a big blind', () => {
  const tooSmall = (house = {}) =>
    told(hand({ game: 'shortdeck', stacks: 3, house }).refusal(`p${'shortDeckBlinds' in house ? 3 : 1} cbr 15`));
  expect(tooSmall()).toEqual([
    expect.stringContaining('at least the button’s blind'),
    expect.stringContaining('um den Button-Blind'),
  ]);
  expect(tooSmall({ shortDeckBlinds: 'blinds' })[0]).toContain('at least one big blind');
});
