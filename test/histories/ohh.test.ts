import { describe, expect, test } from 'vitest';
import { netResults } from '#engine/hand/net';
import { differencesOf } from '#engine/review/differences';
import { acceptedIn, faultsIn, fixture, readAll } from './reading';

const NAMES = ['Ann', 'Bo', 'Cy'];

/** `Bo Post SB 0.5, Ann Shows Cards [Ks Kh]`. */
function round(street: string, cards: string, told = ''): object {
  const actions = (told ? told.split(', ') : []).map((each) => {
    const [, name, action, amount = 0, held] = /^(\w+) (.*?)(?: (-?[\d.]+))?(?: \[(.*)\])?$/.exec(each)!;
    return { player_id: NAMES.indexOf(name!), action, amount: Number(amount), cards: held?.split(' ') };
  });
  return { street, cards: cards ? cards.split(' ') : [], actions };
}

/** Ann has the button. Cy has 40, and the others 100. */
function file(rounds: object[], more: object = {}): string {
  const players = NAMES.map((name, id) => ({ id, seat: id + 1, name, starting_stack: id === 2 ? 40 : 100 }));
  const table = { game_type: 'Holdem', bet_limit: { bet_type: 'NL' }, currency: 'USD', table_size: 6, dealer_seat: 1 };
  return JSON.stringify({ ohh: { ...table, small_blind_amount: 0.5, big_blind_amount: 1, players, rounds, ...more } });
}

/** Of Ann, Bo and Cy, in a hand that is finished and agrees with its file. */
function netsIn(text: string): number[] {
  const { record, replayed } = acceptedIn(text)[0]!;
  expect([replayed.state.phase, differencesOf(record, replayed)]).toEqual(['over', []]);
  const nets = netResults(replayed.state);
  return record.info.listed!.map((player) => nets[player]! / Math.round(1 / record.info.unit));
}

const BLINDS = 'Bo Post SB 0.5, Cy Post BB 1';
const SHOWS = 'Ann Shows Cards [Ks Kh], Cy Shows Cards [Qs Qh]';
const SHOWDOWN = round('Showdown', '', SHOWS);
const ALL_IN = round('Preflop', '', `${BLINDS}, Ann Raise 3, Bo Fold, Cy Raise 39, Ann Call 37`);
const BOARD = [round('Flop', '2c 7d 9h'), round('Turn', 'Js'), round('River', '3c')];
const ANN_WINS = [40.5, -0.5, -40];

describe('actions', () => {
  test.each([
    ['tops up', 'Bo Post Dead 0.5, Bo Post Extra Blind 0.5', 'Ann Raise 4', [2.5, -1.5, -1]],
    ['tops up beyond the big blind', 'Bo Post Extra Blind 1', 'Ann Raise 4', [2.5, -1.5, -1]],
    ['follows a missed small blind', 'Ann Post SB 0.5, Ann Post Extra Blind 1', 'Ann Raise 3', [1.5, -0.5, -1]],
  ])('a blind that %s', (_, posts, raise, nets) => {
    expect(netsIn(file([round('Preflop', '', `${BLINDS}, ${posts}, ${raise}, Bo Fold, Cy Fold`)]))).toEqual(nets);
  });

  test.each([
    'Ann Raise 3, Bo Fold, Cy Raise 39, Ann Raise 37',
    'Ann Raise 100, Bo Fold, Cy Raise 39',
    'Ann raises 3, Bo folds, Cy All-In 39, Ann calls 37, Ann Added Chips 50, Bo Stands Up, Bo Sits Down',
    'Ann Raise 3, Bo Time Bank, Bo Fold, Cy Raise 39, Ann Call 37, Ann Player Adjustment 0',
  ])('%s', (told) => {
    expect(netsIn(file([round('Preflop', '', `${BLINDS}, ${told}`), ...BOARD, SHOWDOWN]))).toEqual(ANN_WINS);
  });

  test('raises are totals where only that adds up to the pot', () => {
    const rounds = (raise: number) => [
      round('Preflop', '', `${BLINDS}, Ann Raise 3, Bo Fold, Cy Raise ${raise}, Ann Call 7`),
      round('Flop', '2c 7d 9h', 'Cy Bet 5, Ann Fold'),
    ];
    for (const amount of [20.5, 25.5]) {
      for (const raise of [9, 10])
        expect(netsIn(file(rounds(raise), { pots: [{ amount }] }))).toEqual([-10, -0.5, 10.5]);
    }
  });

  test('an adjustment for insurance counts in the net', () => {
    const adjustment = { player_id: 0, action: 'Player Adjustment', amount: -4, description: 'All-in insurance' };
    const rounds = [ALL_IN, { street: 'Preflop', actions: [adjustment] }, ...BOARD, SHOWDOWN];
    expect(netsIn(file(rounds))).toEqual([36.5, -0.5, -40]);
  });

  test.each([
    ['Ann Splash 5, Ann Fold, Bo Fold', 'Splash'],
    ['Ann Player Adjustment 5, Ann Fold, Bo Fold', 'Player Adjustment'],
    ['Ann Fold, Bo Gives Up', 'Gives Up'],
  ])('%s is refused by name', (told, name) => {
    expect(faultsIn(file([round('Preflop', '', `${BLINDS}, ${told}`)]))[0]?.message.en).toContain(name);
  });
});

describe('rounds', () => {
  test('keep their cards and actions under any name', () => {
    const rounds = [
      round('Blinds', '', BLINDS),
      round('One', '', 'Ann Call 1, Bo Fold, Cy Check'),
      round('Two', '2c 7d 9h', 'Cy Bet 2, Ann Call 2'),
      round('Three', '2c 7d 9h Js', 'Cy Check, Ann Check'),
      round('', '3c', 'Cy Bet 5, Ann Call 5'),
      round('End', '2c 7d 9h Js 3c', SHOWS),
    ];
    expect(netsIn(file(rounds))).toEqual([8.5, -0.5, -8]);
  });

  test.each([
    ['only in the river', [round('River', '2c 7d 9h Js 3c'), SHOWDOWN]],
    ['only in the showdown', [round('Showdown', '2c 7d 9h Js 3c', SHOWS)]],
    ['in a repeated round', [BOARD[0]!, ...BOARD, SHOWDOWN]],
    ['beside the winner’s best five', [...BOARD, round('Showdown', 'Ks Kh Js 9h 7d', SHOWS)]],
  ])('a board %s', (_, rounds) => {
    expect(netsIn(file([ALL_IN, ...rounds]))).toEqual(ANN_WINS);
  });

  test.each([
    ['street by street', [BOARD[0]!, BOARD[1]!, round('Turn 2', 'Qd'), BOARD[2]!, round('River 2', '4c')]],
    ['as a whole', [...BOARD, round('Second board', '2c 7d 9h Qd 4c')]],
  ])('a second board, %s', (_, rounds) => {
    expect(netsIn(file([ALL_IN, ...rounds, SHOWDOWN]))).toEqual([0.25, -0.5, 0.25]);
  });
});

test.each([undefined, 1])('hands read alike with and without their wrapper, indented by %s', (indent) => {
  const ohh = { spec_version: '1.4.6', ...JSON.parse(file([ALL_IN, ...BOARD, SHOWDOWN])).ohh };
  const objects = [ohh, { ohh }, ohh, ohh, { spec_version: '2.1' }, { ohh }];
  const records = acceptedIn(JSON.stringify(objects, null, indent)).map(({ record }) => record);
  expect(records).toEqual(Array(5).fill(acceptedIn(JSON.stringify({ ohh }))[0]!.record));
});

describe.each([undefined, 1])('a hand without its start, indented by %s', (indent) => {
  const pots = [{ amount: 80.5, player_wins: [{ player_id: 0, win_amount: 80.5 }] }];
  const bare = JSON.parse(file([ALL_IN, ...BOARD, SHOWDOWN], { pots })).ohh;
  const unwrapped = { spec_version: '1.4.6', ...bare };
  const wrapped = { ohh: unwrapped };
  const damaged = { oh: { spec_vers: '1.4.6', ...bare } };
  const textOf = (objects: object[]): string => objects.map((each) => JSON.stringify(each, null, indent)).join('');
  const outcomes = (text: string): string[] => readAll(text).map((each) => (each.ok ? 'read' : each.fault.message.en));
  const LOST = expect.stringContaining('The start of this hand is missing');

  test.each([
    ['alone', [damaged], [LOST]],
    ['first', [damaged, unwrapped], [LOST, 'read']],
    ['among others', [wrapped, damaged, wrapped], ['read', LOST, 'read']],
    ['twice and last', [unwrapped, damaged, bare], ['read', LOST, LOST]],
    ['with only its play left', [wrapped, { rounds: bare.rounds }, unwrapped], ['read', LOST, 'read']],
    ['with only its pots left', [{ pots }, wrapped, { pots }], [LOST, 'read', LOST]],
  ])('is refused: %s', (_, objects, expected) => {
    expect(outcomes(textOf(objects))).toEqual(expected);
  });

  test('is refused after a hand of another format', () => {
    expect(outcomes(fixture('ggpoker.txt') + textOf([damaged])).at(-1)).toEqual(LOST);
  });

  test('is not seen in other JSON, nor in a name', () => {
    const other = { game_type: 'Dice', bet_limit: { max: 5 }, rounds: [{ actions: ['roll'] }], player_wins: [3] };
    const named = { ohh: { table_name: 'rounds', site_name: '"pots": [', ...unwrapped } };
    expect(outcomes(textOf([other, named, other, other]))).toEqual(['read']);
  });
});

describe('values', () => {
  const text = file([ALL_IN, ...BOARD, SHOWDOWN], { tournament: false });

  test('in quotes read as they do without', () => {
    const quoted = text.replace(/:([\d.]+|false)/g, ':"$1"');
    expect(acceptedIn(quoted)[0]!.record).toEqual(acceptedIn(text)[0]!.record);
  });

  test.each([
    ['0.125', -0.125],
    ['0.10000000149011612', -0.1],
    ['0.30000000000000004', -0.3],
  ])('a small blind of %s', (amount, net) => {
    expect(netsIn(text.replaceAll(':0.5', `:${amount}`))[1]).toBe(net);
  });

  test.each([
    ['2023-03-08', '2023-03-08'],
    ['2023-03-08 20:14', '2023-03-08T20:14:00Z'],
    ['2023-03-08T20:14:05.5+0130', '2023-03-08T18:44:05Z'],
  ])('the date %s', (date, playedAt) => {
    expect(acceptedIn(file([ALL_IN], { start_date_utc: date }))[0]!.record.info.playedAt).toBe(playedAt);
  });
});
