import { describe, expect, test } from 'vitest';
import { hand, type Script } from '../support/script';

const RECORD: Script = { judging: 'strict', stacks: 4, cards: ['AsAh', 'KsKh', 'QsQh', '8c8d'], board: '2c7d9h3sJc' };

describe('a straddle', () => {
  const straddled = () => hand({ ...RECORD, posts: [{ player: 2, kind: 'straddle', amount: 20 }] });

  test('it is the bet and the size of a raise, and the action opens on its left', () => {
    expect([straddled().bet.player, straddled().bet.toCall, straddled().raises]).toEqual([3, 20, [40, 1000]]);
  });

  test('its poster keeps an option', () => {
    const option = straddled().play('p4 cc, p1 cc, p2 cc');
    expect([option.state.street, option.bet.player, option.raises]).toEqual([0, 2, [40, 1000]]);
  });

  test('a record may show the room’s own order', () => {
    const onButton = hand({ ...RECORD, posts: [{ player: 3, kind: 'straddle', amount: 20 }] });
    expect(onButton.bet.player).toBe(0);
    expect(onButton.play('p3 cc').bet.player).toBe(3);
  });
});

describe('further forced bets', () => {
  test('a posted big blind is live and keeps an option, and a missed small blind is dead', () => {
    const posts: Script['posts'] = [
      { player: 3, kind: 'extra-blind', amount: 10 },
      { player: 3, kind: 'dead-blind', amount: 5 },
    ];
    const played = hand({ ...RECORD, posts }, 'p3 cc');
    expect([played.bet.player, played.bet.toCall, played.raises]).toEqual([3, 0, [20, 995]]);
    expect(played.callDown().won).toEqual([45, 0, 0, 0]);
  });

  test('one ante for the table is open to a player who is all-in for less', () => {
    const posts: Script['posts'] = [{ player: 1, kind: 'table-ante', amount: 10 }];
    expect(hand({ ...RECORD, stacks: [4, 100, 100], posts }).callDown().won).toEqual([22, 12, 0]);
  });
});

describe('rake', () => {
  const twoPots = (setup: Script['setup']) =>
    hand({ ...RECORD, stacks: [100, 150, 150], setup }, 'p3 cbr 150, p1 cc, p2 cc').callDown().won;

  test('it leaves the pots in proportion', () => {
    expect(twoPots({ rake: 20 })).toEqual([285, 95, 0]);
  });

  test('it leaves them as the file states, where it does', () => {
    expect(twoPots({ rake: 20, potsAfterRake: [280, 100] })).toEqual([280, 100, 0]);
  });

  test('it never takes more from a pot than is in it', () => {
    expect(twoPots({ rake: 120, potsAfterRake: [300, -20] })).toEqual([210, 70, 0]);
  });

  test('money that the room adds joins the main pot', () => {
    expect(twoPots({ addedMoney: 50 })).toEqual([350, 100, 0]);
  });
});

test('each board decides an equal part, and the odd chip goes to the first', () => {
  const table = { ...RECORD, stacks: [500, 50, 50], setup: { boardCount: 2 } };
  const played = hand(table, 'p3 cbr 50, p1 f, p2 cc, rerun Qd4c').callDown();
  expect(played.won).toEqual([0, 53, 52]);
});

test('a player who reaches the cap is all-in, and keeps the rest', () => {
  const capped = hand({ ...RECORD, stacks: [500, 300], setup: { cap: 200 } });
  expect(capped.raises).toEqual([20, 200]);
  expect(capped.play('p2 cbr 200, p1 cc').callDown().stacks).toEqual([700, 100]);
});

test('a cash-out leaves the pot to the cards', () => {
  const table = { ...RECORD, stacks: [50, 50], setup: { cashOuts: [{ player: 1, amount: 18 }] } };
  const played = hand(table, 'p2 cbr 50, p1 cc').callDown();
  expect([played.won, played.eventsOf('cash-out')]).toMatchObject([[100, 0], [{ player: 1 }]]);
});
