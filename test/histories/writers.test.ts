import { describe, expect, test } from 'vitest';
import { cardsOf } from '#engine/cards/notation';
import { differencesOf } from '#engine/review/differences';
import { reviewJson } from '../../electron/cli/review-json';
import { type Accepted, acceptedIn, faultsIn, readAll } from './reading';

const HEADER = "PokerStars Hand #9100000001:  Hold'em No Limit ($1/$2 USD) - 2026/02/03 9:05:07 ET";
const HAND = `${HEADER}
Table 'Birke' 6-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo ($100 in chips)
Seat 3: Cy ($30 in chips)
Bo: posts small blind $1
Cy: posts big blind $2
*** HOLE CARDS ***
Dealt to Ann [Ks Kh]
Ann: raises $4 to $6
Bo: folds
Cy: calls $4
*** FLOP *** [2c 7d 9h]
Cy: checks
Ann: checks
*** TURN *** [2c 7d 9h] [Js]
Cy: bets $4
Ann: raises $20 to $24
Cy: calls $20 and is all-in
*** RIVER *** [2c 7d 9h Js] [3c]
*** SHOW DOWN ***
Cy: shows [Qs Qh] (a pair of Queens)
Ann: shows [Ks Kh] (a pair of Kings)
Ann collected $59.50 from pot
*** SUMMARY ***
Total pot $61 | Rake $1.50
Board [2c 7d 9h Js 3c]
Seat 1: Ann (button) showed [Ks Kh] and won ($59.50) with a pair of Kings
`;

function changed(old: string | RegExp, fresh: string, text = HAND): string {
  const result = text.replace(old, () => fresh);
  if (result === text) throw new Error(`The hand has no ${old}`);
  return result;
}

/** A line that is put in before the showdown. */
const withLine = (line: string): string => changed('*** SHOW DOWN', `${line}\n*** SHOW DOWN`);

function read(text: string): Accepted {
  const hands = acceptedIn(text);
  expect(hands).toHaveLength(1);
  expect(differencesOf(hands[0]!.record, hands[0]!.replayed)).toEqual([]);
  return hands[0]!;
}

const PLAIN = read(HAND).record;

function expectPlain(text: string): void {
  const { setup, actions } = read(text).record;
  expect({ setup, actions }).toEqual({ setup: PLAIN.setup, actions: PLAIN.actions });
}

describe('a header', () => {
  const TIME = '2026/02/03 9:05:07 ET';
  test.each([
    [TIME, '2026/2/3 9:5:7 CET', { playedAt: '2026-02-03T09:05:07', currency: 'USD' }],
    [TIME, '2026-02-03T09:05:07.250Z', { playedAt: '2026-02-03T09:05:07Z' }],
    [TIME, '2026/02/03 21:05 UTC', { playedAt: '2026-02-03T21:05:00Z' }],
    [TIME, '2/13/2026 9:05:07 PM', { playedAt: '2026-02-13T21:05:07' }],
    [TIME, '03.02.2026 09:05', { playedAt: '2026-02-03T09:05:00' }],
    [TIME, '03/02/2026 09:05', { playedAt: '2026' }],
    [TIME, '2026/02/03', { playedAt: '2026-02-03' }],
    [TIME, '03/02/26 09:05', { playedAt: undefined, currency: 'USD' }],
    [' USD)', ') [ADM ID: M4X]', { currency: 'USD' }],
    ['#9100000001', '#ab12cd', { source: 'pokerstars', label: 'ab12cd' }],
    ['PokerStars', 'PokerStars Home Game Zoom', { source: 'pokerstars' }],
    ['PokerStars', 'Run It Once Poker', { source: 'other', room: 'Run It Once Poker', label: '9100000001' }],
    ['PokerStars Hand #9100000001', 'Club Hand #7', { source: 'other', room: undefined, label: '7' }],
  ])('with %s written as %s', (old, fresh, info) => {
    expectPlain(changed(old, fresh));
    expect(read(changed(old, fresh)).record.info).toMatchObject(info);
  });

  test.each(["No Limit Texas Hold'em", 'NL Holdem', 'NLHE', 'No-Limit Hold ’em', "Hold'em"])(
    'names the game %s',
    (game) => expectPlain(changed("Hold'em No Limit", game)),
  );

  test.each([
    ['Pot Limit Omaha Hi', 'omaha', 'pot-limit'],
    ['Pot Limit Omaha Hi/Lo (8 or Better)', 'omaha8', 'pot-limit'],
    ['PLO8', 'omaha8', 'pot-limit'],
    ['NLO', 'omaha', 'no-limit'],
    ["Limit Hold'em", 'holdem', 'fixed-limit'],
  ])('names %s', (name, game, limit) => {
    const walk = changed(/Dealt[^]*/, 'Ann: folds\nBo: folds\n*** SUMMARY ***\nTotal pot $2 | Rake $0\n');
    expect(read(changed("Hold'em No Limit", name, walk)).record.setup).toMatchObject({ game, limit });
  });
});

test.each<[string | RegExp, string]>([
  ['Total pot $61 | Rake $1.50', 'Total pot: $61 | Rake 1.5'],
  ['| Rake $1.50', '| Main pot $59.50 | Rake: $1 | Jackpot $0.50 | Bingo $0'],
  ['Total pot $61', 'Total pot $59.50'],
  ['Rake $1.50', 'Rake $1.5000000000000002'],
  ['*** SUMMARY ***\n', ''],
  ["Table 'Birke' 6-max", "Table ID 'Birke' 6-Max"],
  ['posts small blind $1', 'posts a small blind of $1'],
  ['raises $20 to $24', 'Bet & Muck $20 to $24'],
  ['bets $4', 'Bet & Muck $4'],
  ['calls $20 and is all-in', 'raises $20 to $24 and go all in'],
  ['Cy: shows [Qs Qh] (a pair of Queens)', 'Cy shows [Qs Qh] for a pair'],
  ['Cy: shows [Qs Qh]', 'Cy: shows [Qs Qh Js 9h 7d]'],
  ['from pot', 'from side pot 1'],
  ['*** FLOP *** [2c 7d 9h]\n', ''],
  ['*** TURN *** [2c 7d 9h] [Js]\n', ''],
  ['*** FLOP *** [2c 7d 9h]', '*** FLOP *** []'],
])('a hand reads the same with “%s” written as “%s”', (old, fresh) => expectPlain(changed(old, fresh)));

test('a board that only the summary gives is dealt as the betting calls for it', () => {
  const { state } = read(HAND.replace(/^\*\*\* (?:FLOP|TURN|RIVER).*\n/gm, '')).replayed;
  expect(state.settlement?.won).toEqual([0, 0, 5950]);
});

test('cards that were turned up after the hand are not dealt', () => {
  const ending = 'Cy: folds\nAnn collected $5 from pot\n*** SUMMARY ***\nTotal pot $5\nBoard: [2c 7d 9h Js 3c]';
  expect(read(changed(/Cy: calls \$4[^]*/, ending)).record.actions.at(-1)).toEqual({ type: 'fold', player: 1 });
});

test('a second board is completed from the summary', () => {
  const twice = changed('Board [2c 7d 9h Js 3c]', 'FIRST Board [2c 7d 9h Js 3c]\nSECOND Board [4d]');
  expect(read(twice).record.actions).toContainEqual({ type: 'rerun', cards: cardsOf('4d') });
});

test('seats may be counted from 0', () => {
  expectPlain(HAND.replace(/(?<=Seat #?)\d/g, (seat) => String(Number(seat) - 1)));
});

test('cards that a tracker did not see are unknown, and make nobody the hero', () => {
  expect(read(changed('Dealt to Ann', 'Dealt to Bo [XX XX]\nDealt to Ann')).record.info.hero).toBe(2);
});

test('cards at the end of a seat’s result are that player’s', () => {
  const { state } = read(`${HAND}Seat 2: Bo (small blind) folded before Flop [5d 4d]`).replayed;
  expect(state.players[0]?.cards).toEqual(cardsOf('5d 4d'));
});

describe('money from the room', () => {
  test.each(['Cash Drop to Pot : total $10', 'STP added: $10'])('joins the pot after “%s”', (line) => {
    const { record } = read(changed('Bo: posts', `${line}\nBo: posts`).replaceAll('$59.50', '$$69.50'));
    expect(record.setup.addedMoney).toBe(1000);
  });

  test.each([
    ['Ann: Pays All-in Insurance premium ($3)\nAnn: Receives All-in Insurance compensation ($40)', 300, 4000],
    ['Ann: get main compensation of all-in insurance ($40)', 0, 4000],
    ['Ann: pay premium of all-in insurance ($3)\nAnn: pay premium of all-in insurance ($1)', 400, 0],
  ])('is insurance in “%s”', (lines, premium, payout) => {
    expect(read(withLine(lines)).record.setup.insurance).toEqual([{ player: 2, premium, payout }]);
  });

  test.each([
    [withLine('Cy: Receives Cashout ($2.50)'), 1, 250],
    [withLine('Ann: Pays Cashout Risk ($3)'), 2, 5650],
    [`${HAND.trimEnd()}, Cashout Risk ($3)`, 2, 5650],
  ])('is a cash-out, case %#', (text, player, amount) => {
    expect(read(text).record.setup.cashOuts).toEqual([{ player, amount }]);
  });
});

describe('a name', () => {
  const NAMES = ['><((o>', '>', '> Ann', ' Ann', '>>x=y', 'Ann: calls $2', 'Ann [Ah]', 'Ann calls', '*** FLOP', '[1]'];
  const LIKE_LINES = ['Seat 3: Cy', 'Total pot $5', 'Hand cancelled', 'Dealt to Ann', 'Hand #12: x', 'Ann said, "'];
  test.each([...NAMES, ...LIKE_LINES])('may be “%s”, also in a quoted mail', (name) => {
    const text = HAND.replaceAll(/\bBo\b(?!a)/g, () => name);
    for (const margin of ['', '> ', '  ']) {
      const { setup, actions } = read(text.replace(/^/gm, margin)).record;
      expect(setup.players.map((player) => player.name)).toEqual([name, 'Cy', 'Ann']);
      expect(actions).toEqual(PLAIN.actions);
    }
  });

  test('that two players share is refused', () => {
    expect(faultsIn(HAND.replaceAll('Cy', 'Bo'))[0]?.message.en).toContain('Two players are called “Bo”');
  });
});

describe('a line that is not understood', () => {
  test.each([
    ['Ann: splashes $5', 'not an action'],
    ['Ann tips the dealer 2', 'not an action'],
    ['Ann: is all-in', 'not an action'],
    ['Lucky bonus of 5 added to the pot', 'not an action'],
    ['Di: calls $2', 'not in the list of seats'],
    [`Ann: bets ${'9'.repeat(1000)}`, 'longer than 1,000'],
  ])('refuses the hand if it may move chips, case %#', (line, words) => {
    expect(faultsIn(withLine(line))).toMatchObject([{ line: 21, message: { en: expect.stringContaining(words) } }]);
  });

  test.each([
    'Ann said, "Bo: raises $5 to $9"',
    'Di [observer] said, "Cash Drop to Pot : total $5"',
    'Ann said, "I owe you $5',
    `Ann said, "${'$5 '.repeat(500)}"`,
    'Ann has 15 seconds left to act',
    'Ann wins the $2 bounty for eliminating Cy',
    'Cy re-buys and receives 1500 chips for $5',
    'Cy: Table deposit $70',
    '$5guy joins the table at seat #4',
    'Cy: get an all-in insurance (premium ($0/$4/$0) for ($0/$9/$0) - (Mandatory/Main/Sub))',
  ])('is passed over if it does not, case %#', (line) => expectPlain(withLine(line)));
});

describe('a hand under an unknown header', () => {
  const kindsIn = (text: string): string[] => readAll(text).map((each) => (each.ok ? 'read' : each.fault.kind));
  test.each([
    ['PokerMaster Hand #9100000002: Hold’em No Limit ($1/$2) - 2026/02/03 9:05:07', 'read'],
    ['Elm Poker Game #9100000002: Dealer’s Choice', 'unsupported'],
    ['== Deal 17 ==', 'unsupported'],
    ['', 'unsupported'],
  ])('“%s” is counted wherever it stands, and leaves the others alone', (header, kind) => {
    const other = changed(HEADER, header).replace('Board', 'Seat 2: Bo mucked [5d 4d]\nBoard');
    expect(kindsIn([other, HAND, other, other, HAND, other].join('\n'))).toEqual([
      kind,
      'read',
      kind,
      kind,
      'read',
      kind,
    ]);
    expect(readAll(HAND + other)[0]).toMatchObject({ record: PLAIN });
  });

  test('is not seen in the numbers that people give their hands', () => {
    expect(kindsIn(`Hand #1: my kings\n\n${HAND}\nHand #2: comes tomorrow`)).toEqual(['read']);
  });
});

describe('a hand that is not whole', () => {
  test.each(['Total pot $6', 'Total pot $61', 'Total pot $61 | Ra', 'Total pot $61 | Rake $1', 'Total pot $61\n'])(
    'is cut off at “%s”',
    (end) => expect(faultsIn(changed(/Total pot[^]*/, end))[0]?.message.en).toContain('cut off'),
  );

  test.each([
    [withLine('Ann said, "hi"\n'.repeat(2100)), 'more than 2,000 lines'],
    [changed(/Total pot.*\n/, ''), 'no line with the total pot'],
    [changed('$30 in', '$1e30 in'), 'the most that Kicker counts with'],
    [changed('$30 in', 'lots in'), '“lots” is not an amount'],
  ])('is refused for its true cause, case %#', (text, words) => {
    expect(faultsIn(text)[0]?.message.en).toContain(words);
  });

  test.each([
    [changed('Total pot $61', 'Total pot $64'), 'The file puts the pot at $64, but by the rules it is $61.'],
    [HAND.replace(/^(?:\*\*\* RIVER|Board).*\n/gm, ''), expect.stringContaining('The file states a result, but')],
  ])('names what does not fit, case %#', (text, sentence) => {
    const [{ record, replayed }] = acceptedIn(text) as [Accepted];
    expect(reviewJson(record, replayed, 'en').differences).toContainEqual(sentence);
  });
});
