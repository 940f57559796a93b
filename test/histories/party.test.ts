import { describe, expect, test } from 'vitest';
import { finishingStacks } from '#engine/hand/replay';
import { at } from '#engine/lists';
import { differencesOf } from '#engine/review/differences';
import { type Accepted, acceptedIn, faultsIn, fixture } from './reading';

const text888 = (name: string): string => fixture(`rooms/888poker/${name}.txt`);
const textParty = (name: string): string => fixture(`rooms/partypoker/${name}.txt`);
const hand = (text: string, index = 0): Accepted => at(acceptedIn(text), index);
const differences = ({ record, replayed }: Accepted): unknown[] => differencesOf(record, replayed);
const fault = (text: string): string => faultsIn(text)[0]?.message.en ?? 'no fault';

/** The stacks after a hand that shows no difference. */
function stacks(text: string, index = 0): Record<string, number | null> {
  const read = hand(text, index);
  expect(differences(read)).toEqual([]);
  const after = finishingStacks(read.replayed.state);
  return Object.fromEntries(read.record.setup.players.map(({ name }, player) => [name, after[player] ?? null]));
}

describe('888poker', () => {
  test('reads the facts of a hand, a dead blind and the unprinted rake', () => {
    const { info, setup } = hand(text888('cash')).record;
    expect(info).toMatchObject({ label: '700000101', table: 'Larkfield', playedAt: '2024-03-04T21:15:09' });
    expect([info.currency, setup.players[info.hero ?? -1]?.name, setup.seatCount]).toEqual(['USD', 'quince', 6]);
    expect(setup.rake).toBe(63);
    expect(stacks(text888('cash'))).toEqual({ quince: 2587, 'old wren': 1825, tamarisk: 0, bittern: 2450 });
  });

  test('reads local amounts and cards', () => {
    expect(stacks(text888('local'))).toEqual({ quince: 124_000, bittern: 47_950 });
    expect(stacks(text888('tournament'))).toEqual({ quince: 23_150, 'old wren': 17_850, bittern: 17_650 });
    expect(hand(text888('tournament')).record.info).toMatchObject({
      currency: null,
      group: { kind: 'tournament', id: '888poker:55001234' },
    });
  });

  test('refuses a card or an amount that can mean two things', () => {
    expect(fault(text888('cash').replace('9s, 4d', 'Vs, 4d'))).toContain('“Vs” is ambiguous');
    expect(fault(text888('cash').replace('$24.80', '$2.480'))).toContain('“$2.480” is ambiguous');
  });

  test('leaves out a player who declines a blind', () => {
    const declined = text888('cash')
      .replace('Seat 9: bittern ( $24.50 )', '$&\nSeat 1: teal ( $9 )')
      .replace('quince posts big blind', 'teal folds\n$&');
    expect(stacks(declined, 1)).toEqual({ quince: 2597, 'old wren': 1825, bittern: 2440 });
  });

  test('takes the rake from the pots as the room did', () => {
    const sidePot = text888('cash')
      .replace('bittern folds', 'bittern calls [$0.70]')
      .replace('quince bets [$1.20]', 'bittern checks\n$&')
      .replace('quince calls [$4]', 'bittern raises [$10]\nquince calls [$8.80]')
      .replace(/\*\* Dealing (?:turn|river).*/g, '$&\nbittern checks\nquince checks')
      .replace('Js, Td ]', 'Js, Jc ]\nbittern mucks [ 7s, 7d ]')
      .replace('quince collected [ $11.97 ]', 'tamarisk collected [ $17.50 ]\nquince collected [ $9.60 ]');
    expect(stacks(sidePot)).toMatchObject({ tamarisk: 1750, quince: 1870 });
  });

  test('knows a returned bet below the rake by its own line', () => {
    const returned = text888('cash')
      .replace('quince calls [$4]', 'quince raises [$4.25]')
      .replace('Js, Td', 'Js, Jc')
      .replace('quince collected [ $11.97 ]', 'tamarisk collected [ $11.97 ]\nquince collected [ $0.25 ]');
    expect(stacks(returned)).toMatchObject({ tamarisk: 1197, quince: 1390 });
  });

  test('reports a wrong winner', () => {
    expect(differences(hand(text888('cash').replace('quince collected', 'tamarisk collected')))).toHaveLength(2);
  });

  test('names what is wrong with a hand', () => {
    const cash = text888('cash');
    expect(fault(cash.replace(/quince posts big[^]*?\*\* Summary/, '** Summary'))).toContain('cancelled');
    expect(fault(cash.replaceAll('tamarisk', ''))).toContain('no name');
    expect(fault(cash.replace('old wren folds', 'teal calls [$0.90]'))).toContain('not in the list of seats');
    expect(fault(text888('local').replace(/quince collected[^]*/, ''))).toContain('cut off');
  });
});

describe('partypoker', () => {
  test('reads the classic format, whose winnings hold the returned bet', () => {
    const { info, setup } = hand(textParty('cash')).record;
    expect(info).toMatchObject({ table: 'Fenwick', playedAt: '2013-03-05T22:04:17', currency: 'EUR' });
    expect(setup).toMatchObject({ rake: 125, seatCount: 6, stakes: { smallBlind: 25, bigBlind: 50 } });
    expect(stacks(textParty('cash'))).toEqual({ quince: 6175, 'old wren': 4095, tamarisk: 0, bittern: 6300 });
    expect(stacks(textParty('mac'))).toEqual({ quince: 1039, bittern: 814 });
  });

  test('reads the summary format', () => {
    expect(stacks(textParty('summary'))).toEqual({ quince: 7065, 'old wren': 4675, bittern: 0 });
    expect(stacks(textParty('summary'), 1)).toEqual({ quince: 9625, bittern: 12_375 });
    expect(hand(textParty('summary'), 1).record.info.group?.id).toBe('partypoker:310001234');
  });

  test('takes a cash-out for the site’s payment', () => {
    const sold = textParty('summary')
      .replace('Creating Main', 'bittern opted for cash-out\nbittern Cashout Amount is 11.20\n$&')
      .replace(
        'bittern balance $0, lost $20',
        'bittern Cashed out  balance $11.20, bet $20, collected $11.20, net -$8.80',
      );
    expect(hand(sold).record.setup.cashOuts).toEqual([{ player: 1, amount: 1120 }]);
    expect(stacks(sold).quince).toBe(7065);
  });

  test('charges unwritten blinds at the level played, to those who were dealt in', () => {
    expect(stacks(textParty('tournament'))).toEqual({ quince: 25_100, 'old wren': 9150, bittern: 10_975 });
    const deadSmall = textParty('tournament').replace(
      /quince raises[^]*/,
      'bittern folds\nquince folds\nold wren wins 1,500 chips\n',
    );
    expect(stacks(deadSmall)).toEqual({ quince: 21_200, 'old wren': 10_050, bittern: 13_975 });
  });

  test('seats a newcomer by his turn, with a stack that only an all-in tells', () => {
    const without = (name: string): string => textParty('cash').replace(new RegExp(`Seat \\d: ${name}.*\n`), '');
    expect(stacks(without('bittern'))).toMatchObject({ quince: 6175, bittern: null });
    expect(hand(without('tamarisk')).record.setup.players[1]).toEqual({ name: 'tamarisk', seat: 4, stack: 1200 });
  });

  test('deals a stud opponent the cards that he shows', () => {
    const { setup, actions } = hand(textParty('stud')).record;
    const dealt = actions.flatMap((action) => (action.type === 'deal' && action.player === 2 ? action.cards : []));
    expect(actions).toContainEqual({ type: 'show', player: 2, cards: dealt });
    expect(setup).toMatchObject({ limit: 'fixed-limit', rake: 75, stakes: { bringIn: 100 } });
  });

  test('passes over chat, notices and the text after a hand', () => {
    const noisy = textParty('cash')
      .replace('bittern checks', 'quince: folds\nteal: ***** Hand History for Game 5 *****\nquince Forward Folds\n$&')
      .replace('tamarisk has left the table.', 'quince wins $2 USD bounty for tamarisk\nquince calls 5 too often');
    expect(stacks(noisy)).toEqual(stacks(textParty('cash')));
  });

  test('does not take a tracker’s number for the room’s', () => {
    const converted = textParty('stud').replace(/\*{5}\n/, '***** (Elm Poker)\n');
    expect([textParty('stud'), converted].map((text) => hand(text).record.info.room)).toEqual([
      'partypoker',
      undefined,
    ]);
  });

  test('reports a wrong winner, and refuses another game by name', () => {
    expect(differences(hand(textParty('cash').replace('quince wins €23', 'tamarisk wins €23')))).toHaveLength(2);
    expect(fault(textParty('cash').replace("Texas Hold'em", "Double Hold'em"))).toContain("“Double Hold'em”");
  });
});

test('a first line with its date in words is no chat, but starts the next room’s hand', () => {
  const next = fixture('rooms/fulltilt/cash.txt');
  const dated = next.slice(next.indexOf('Full Tilt Poker Game #40000000002'));
  expect(acceptedIn(`${textParty('tournament')}\n${dated}`).map(({ label }) => label)).toEqual(
    [textParty('tournament'), dated].flatMap(acceptedIn).map(({ label }) => label),
  );
});
