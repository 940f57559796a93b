import { expect, test } from 'vitest';
import { writeCards } from '#engine/cards/notation';
import { GAME_IDS, GAMES } from '#engine/games/games';
import { DEFAULT_HOUSE } from '#engine/games/house-rules';
import { lastGameIn } from '#engine/histories/game-names';
import { writePhh } from '#engine/histories/phh/write';
import { FORMATS, readHand } from '#engine/histories/read';
import { HandSplitter } from '#engine/histories/splitter';
import { readHeader } from '#engine/histories/text/header';
import { at } from '#engine/lists';
import { differencesOf, unusualHouseRules } from '#engine/review/differences';
import { acceptedIn, faultsIn, fixture } from './reading';

const HANDS = fixture('further-games.txt').split(/\n\n+/);
const textOf = (number: number): string => at(HANDS, number - 301);

/** The hand must agree with the result that it states. */
function read(text: string) {
  const reading = at(acceptedIn(text), 0);
  expect(differencesOf(reading.record, reading.replayed)).toEqual([]);
  return { ...reading, setup: reading.record.setup, state: reading.replayed.state };
}

test.each([
  [301, 'razz', [2100, 0, 0]],
  [302, 'triple27', [0, 1600, 0]],
  [303, 'single27', [1200, 0, 0]],
  [304, 'triplea5', [800, 0, 0]],
  [305, 'badugi', [0, 400, 0]],
  [306, 'shortdeck', [1200, 0, 0]],
  [307, 'shortdeck', [4200, 0, 0]],
  [308, 'omaha5', [0, 400, 0]],
  [309, 'bigo', [200, 200, 0]],
  [310, 'omaha6', [0, 400, 0]],
  [311, 'courchevel', [0, 400, 0]],
  [312, 'courchevel8', [300, 900, 0]],
])('hand %i is %s under the default rules, and pays %j', (number, game, won) => {
  const { setup, state, record } = read(textOf(number));
  expect([setup.game, state.settlement?.won, unusualHouseRules(record)]).toEqual([game, won, []]);
});

test.each(GAME_IDS)('%s is known by its own name', (id) => {
  expect(lastGameIn(`${GAMES[id].name} Limit`)?.game?.id).toBe(id);
});

test.each([
  ['HOSE (7 Card Stud Hi/Lo Limit, $1/$2 USD)', 'stud8', 'fixed-limit'],
  ['Triple Stud (Razz Limit, $1/$2 USD)', 'razz', 'fixed-limit'],
  ['Triple Stud (7 Card Stud Limit, $1/$2 USD)', 'stud', 'fixed-limit'],
  ['Tournament #1, $5+$1 USD Mixed Omaha (5 Card Omaha Hi/Lo No Limit) - Level II (1/2)', 'bigo', 'no-limit'],
  ['Mixed PLH/PLO (Omaha Pot Limit, $1/$2)', 'omaha', 'pot-limit'],
  ['Limit 2-7 Triple Draw ($1/$2)', 'triple27', 'fixed-limit'],
  ['Triple Draw 2-7 Lowball Pot Limit ($1/$2)', 'triple27', 'pot-limit'],
  ['Deuce to Seven Single Draw No Limit ($1/$2)', 'single27', 'no-limit'],
  ['Five Card Pot Limit Omaha ($1/$2)', 'omaha5', 'pot-limit'],
  ['Omaha (5 Cards) Pot Limit ($1/$2)', 'omaha5', 'pot-limit'],
  ['PLO6 ($1/$2)', 'omaha6', 'pot-limit'],
  ['PLO5 Hi-Lo ($1/$2)', 'bigo', 'pot-limit'],
  ['PLO8 ($1/$2)', 'omaha8', 'pot-limit'],
  ['Big O Pot Limit ($1/$2)', 'bigo', 'pot-limit'],
  ['Omaha 6-max Pot Limit ($1/$2)', 'omaha', 'pot-limit'],
  ['PLO 5/10', 'omaha', 'pot-limit'],
  ['PLO (5/10)', 'omaha', 'pot-limit'],
  ["Six Plus Hold'em No Limit ($1/$2)", 'shortdeck', 'no-limit'],
  ["Tournament #1, $5+$1 USD 6+ Hold'em No Limit - Level I (Button Blind 50 - Ante 50)", 'shortdeck', 'no-limit'],
  ['Tournament #1, Daily ($5) ShortDeck No Limit - Level3(1,000)', 'shortdeck', 'no-limit'],
])('“%s” is %s, %s', (header, game, limit) => {
  expect(readHeader(` ${header} - 2026/02/03 9:05:07 ET`)).toMatchObject({ game, limit });
});

test('the hole cards tell which Omaha was dealt', () => {
  expect(read(textOf(308).replace('PLO-5', 'PLO')).setup.game).toBe('omaha5');
  expect(read(textOf(309).replace('5 Card ', '')).setup.game).toBe('bigo');
  const observed = textOf(310)
    .replace('6 Card ', '')
    .replace(/Dealt to.*\n/, '');
  expect(read(observed).setup.game).toBe('omaha6');
  expect(faultsIn(textOf(310).replace('6 Card Omaha', 'Omaha Hi/Lo'))).toMatchObject([
    { kind: 'unsupported', message: { en: expect.stringContaining('6 Card Omaha Hi-Lo') } },
  ]);
});

test('Short Deck ranks trips above a straight where the stated result shows it, in an export too', () => {
  const { record, replayed } = read(textOf(306).replace('Ann collected', 'Bo collected'));
  expect(record.setup.house.shortDeckTrips).toBe('trips-first');
  const plain = writePhh(record, replayed).replace(/^_kicker.*\n/m, '');
  expect(read(plain).setup.house.shortDeckTrips).toBe('trips-first');
});

test('Short Deck with ordinary blinds carries that house rule, under a profile too', () => {
  const text = textOf(306)
    .replace('Button Blind $1 - Ante $1', '$0.50/$1')
    .replace('Cy: posts button blind $1', 'Ann: posts small blind $0.50\nBo: posts big blind $1')
    .replace(/Ann: raises.*\nBo: calls \$4\nCy: folds/, 'Cy: folds\nAnn: raises $3 to $4\nBo: calls $3')
    .replaceAll('$12', '$11');
  expect(unusualHouseRules(read(text).record)).toEqual(['shortDeckBlinds']);
  const splitter = new HandSplitter(FORMATS);
  expect(readHand(at([...splitter.push(text), ...splitter.end()], 0), DEFAULT_HOUSE)).toMatchObject({
    record: { setup: { house: { shortDeckBlinds: 'blinds' } } },
  });
});

test('a button whose last chips went on the ante still sets the price', () => {
  const text = textOf(306)
    .replace('Cy ($100', 'Cy ($1')
    .replace('Cy: posts button blind $1\n', '')
    .replace('Cy: folds\n', '')
    .replace('Ann collected', 'Cy: shows [Jc Qh]\nAnn collected')
    .replaceAll('$12', '$11');
  expect(read(text).setup.posts.at(-1)).toEqual({ player: 2, kind: 'button-blind', amount: 100 });
});

test('each draw has its own cards, which a whole new hand tells as well', () => {
  const discardsIn = (text: string): string => writeCards(at(read(text).state.players, 0).discards);
  expect(discardsIn(textOf(302))).toBe('KsKdQcJh');
  const reworded = textOf(302)
    .replace('2 cards [Ks Kd]', '2 cards')
    .replace('[2c 3d 4h] [5s Qc]', '[Qc 5s 4h 3d 2c]')
    .replace('Bo: discards 3 cards', 'Bo: discards 3 cards\nBo: draws 3 cards');
  expect(discardsIn(reworded)).toBe('KsKdQcJh');
});

test('after a reshuffle, a discard may turn up again', () => {
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  const each = (move: string, who = names): string[] => who.map((name) => `${name}: ${move}`);
  const text = [
    ...textOf(302).replace('Seat #3', 'Seat #6').split('\n').slice(0, 2),
    ...names.map((name, seat) => `Seat ${seat + 1}: ${name} ($100 in chips)`),
    'Ann: posts small blind $1\nBo: posts big blind $2\nDealt to Ann [2c 3d 4h 5s Kd]',
    ...each('calls $2', names.slice(2)),
    'Ann: calls $1\nBo: checks\n*** FIRST DRAW ***\nAnn: discards 1 card [Kd]\nDealt to Ann [2c 3d 4h 5s] [7c]',
    ...each('discards 4 cards', names.slice(1)),
    ...each('checks'),
    '*** SECOND DRAW ***\nAnn: stands pat\nThe deck is reshuffled',
    ...each('discards 3 cards', names.slice(1)),
    'Ann: bets $4\nBo: calls $4',
    ...each('folds', names.slice(2)),
    '*** THIRD DRAW ***\nAnn: stands pat\nBo: discards 1 card\nAnn: checks\nBo: checks\n*** SHOW DOWN ***',
    'Ann: shows [2c 3d 4h 5s 7c]\nBo: shows [Kd 8c 6d 3s 2h]\nAnn collected $20 from pot',
    '*** SUMMARY ***\nTotal pot $20 | Rake $0\n',
  ].join('\n');
  expect(read(text).state.settlement?.won).toEqual([2000, 0, 0, 0, 0, 0]);
});

test('Courchevel’s first card lies before the betting, even if only the flop names it', () => {
  for (const text of [textOf(311), textOf(311).replace('*** PRE-FLOP *** [3h]\n', '')]) {
    const boards = read(text).record.actions.flatMap((each) => (each.type === 'board' ? writeCards(each.cards) : []));
    expect(boards).toEqual(['3h', '4h8h', 'Kh', '9c']);
  }
});
