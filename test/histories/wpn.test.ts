import { expect, test } from 'vitest';
import { differencesOf } from '#engine/review/differences';
import { type Accepted, acceptedIn, faultsIn, fixture, readAll, winnersOf } from './reading';

const hands = (name: string): string[] => fixture(`rooms/wpn/${name}.txt`).split('\n\n');
const [DEAD, WALK, CAPPED, TWICE, STUD] = hands('new-cash') as [string, string, string, string, string];
const [SIDE_POT, JACKPOT, SHORT_BLIND, OLD_STUD] = hands('old') as [string, string, string, string];
const read = (text: string): Accepted => acceptedIn(text)[0]!;

test.each([
  ['a dead post', DEAD, { otter: 233 }, 12],
  ['a walk', WALK, { otter: 20 }, undefined],
  ['a capped side pot', CAPPED, { otter: 6000, fern: 8700 }, 300],
  ['two boards', TWICE, { otter: 290, quill: 870 }, 40],
  ['stud', STUD, { otter: 230 }, 10],
  ['an old side pot, which is raked last', SIDE_POT, { otter: 6200, fern: 17600 }, 300],
  ['an unprinted jackpot fee', JACKPOT, { quill: 1115 }, 85],
  ['old stud', OLD_STUD, { otter: 240 }, 10],
])('%s is paid as the room paid it', (_, text, winners, rake) => {
  const hand = read(text);
  expect([winnersOf(hand), hand.record.setup.rake, differencesOf(hand.record, hand.replayed)]).toEqual([
    winners,
    rake,
    [],
  ]);
});

test('a tournament has whole chips, a group and one hero, whatever was drawn for the button', () => {
  const { info, setup } = read(fixture('rooms/wpn/new-tournament.txt')).record;
  expect(info).toMatchObject({ currency: null, unit: 1, table: '4', playedAt: '2024-03-06T19:00:05Z' });
  expect([info.group?.id, setup.players[info.hero!]!.name, setup.seatCount]).toEqual([
    'winningpokernetwork:7700123',
    'otter',
    8,
  ]);
});

test('the cap is what a player has put in on reaching it', () => {
  expect(read(CAPPED).record.setup.cap).toBe(6000);
});

test('the old format’s limit and money are told by its bets and its pot', () => {
  const overPot = JACKPOT.replace('bets (8)', 'bets (80)');
  const namesBets = JACKPOT.replace('1/2', '2/4');
  const playMoney = JACKPOT.replace('Chertite', 'PM Chertite');
  const told = [JACKPOT, overPot, namesBets, playMoney, SHORT_BLIND].map((text) => read(text).record);
  expect(told.map(({ setup, info }) => [setup.limit, info.currency])).toEqual([
    ['pot-limit', 'USD'],
    ['no-limit', 'USD'],
    ['fixed-limit', 'USD'],
    ['pot-limit', null],
    ['no-limit', null],
  ]);
});

test('a pot paid to the wrong player is reported, also where a fee is derived', () => {
  const hand = read(JACKPOT.replace('Collects: 11.15', 'Collects: 0').replace('Collects: 0', 'Collects: 11.15'));
  expect([winnersOf(hand), differencesOf(hand.record, hand.replayed).length]).toEqual([{ quill: 1115 }, 2]);
});

test.each([
  ['not in the list of seats', SIDE_POT.replace('Player quill has', 'Player  has')],
  ['not in the list of seats', WALK.replace('quill posts', 'stray posts')],
  ['lost the connection', SIDE_POT.replace('allin (88)', 'allin')],
  ['not an action', WALK.replace('Mira K folds', 'Mira K donates $1.00')],
  ['cancelled', SHORT_BLIND.replace(/Player quill has[^]*Pot: 85/, '------ Summary ------\nPot: 0')],
  ['cut off', DEAD.slice(0, DEAD.indexOf('won $2.3') + 8)],
  ['cut off', SIDE_POT.slice(0, SIDE_POT.indexOf('*Player fern'))],
  ['Badeucey', WALK.replace('Holdem', 'Badeucey')],
])('a hand is refused alone: %s', (cause, text) => {
  const file = `${text}\n\n${STUD}`;
  expect(readAll(file).map(({ ok }) => ok)).toEqual([false, true]);
  expect(faultsIn(file)[0]!.message.en).toContain(cause);
});

test('files joined without a line end are told apart', () => {
  expect(acceptedIn(WALK + DEAD + SIDE_POT + JACKPOT).map(({ label }) => label)).toEqual([
    '910000002',
    '910000001',
    '910000021',
    '910000022',
  ]);
});

test('a rake beyond the pots takes them whole, and no more', () => {
  const { replayed } = read(SIDE_POT.replace('JP fee 0.25', 'JP fee 1000'));
  expect(replayed.state.settlement?.won).toEqual([0, 0, 0, 0]);
});

test('an old hand that has lost its header and seats is refused, and leaves the one before it alone', () => {
  expect(readAll(`${SHORT_BLIND}\n\n${OLD_STUD.slice(OLD_STUD.indexOf('Player '))}`)).toMatchObject([
    { record: read(SHORT_BLIND).record },
    { fault: { message: { en: expect.stringContaining('first line is missing') } } },
  ]);
});
