import { describe, expect, test } from 'vitest';
import { card, cards } from '../support/cards';
import { hand, type Script } from '../support/script';

describe('Razz', () => {
  const razz = (own: string[], more: Partial<Script> = {}) =>
    hand({ game: 'razz', stacks: own.length, ante: 1, bringIn: 3, cards: own, ...more });

  test('the highest upcard brings in, the ace being low and spades the highest suit', () => {
    expect(razz(['2c3cAs', '2d3d9h', '2h3h4s']).state.round.whyOpener).toMatchObject([
      { id: 'razz.bring-in', player: 1 },
    ]);
    const kings = razz(['2c3cKh', '2d3dKs', '2h3hQs']);
    expect(kings.state.round.whyOpener).toMatchObject([{ id: 'razz.bring-in/suit', player: 1, rival: 0 }]);
    expect(kings.refusedBy('p2 f')).toBe('razz.bring-in');
  });

  test('the lowest hand showing acts first, a pair counts against it, and changes no bet size', () => {
    const fourth = razz(['2c3cAsAh', '2d3dKhQh', '2h3hKsJd']).callDown(1);
    expect([fourth.bet.player, fourth.raises]).toEqual([2, [10]]);
  });

  test('equal upcards go by the lower suit of the highest one, or by seat', () => {
    const own = ['2c3c8sAc', '2d3d8dAs', '2h3hKsJd'];
    expect(razz(own).callDown(1).bet.player).toBe(1);
    expect(razz(own, { house: { studTie: 'seat' } }).callDown(1).bet.player).toBe(0);
  });

  test('the odd chip goes to the lowest card by suit', () => {
    const played = razz(['As2s3d4h5hKcKd', 'Ac2h3h4s5sQcQd', '9c9dKs']).play('p3 pb, p1 cbr 10, p2 cc, p3 cc');
    expect(played.callDown().won).toEqual([16, 17, 0]);
    expect(played.state.settlement!.pots[0]!.parts[0]!.division).toMatchObject([
      { id: 'razz.odd-chip', cards: cards('Ac') },
    ]);
  });
});

describe('Short Deck', () => {
  test.each([2, 4])('%i players ante, and the button posts one more, acts last and has the option', (stacks) => {
    const played = hand({ game: 'shortdeck', stacks });
    expect(played.state.players.map(({ paid }) => paid)).toEqual([...Array(stacks - 1).fill(10), 20]);
    expect([played.bet.player, played.bet.toCall, played.raises]).toEqual([0, 10, [20, 990]]);
    for (let player = 1; player < stacks; player++) played.play(`p${player} cc`);
    expect(played.bet.check).toMatchObject({ allowed: true, why: { id: 'short-deck.button-blind/option' } });
    expect(played.play(`p${stacks} cc`).bet.player).toBe(0);
  });

  test('in pot limit the antes and the button’s blind are the whole pot', () => {
    expect(hand({ game: 'shortdeck', limit: 'pot-limit', stacks: 3 }).raises).toEqual([20, 60]);
  });

  test('the house says whether a straight beats three of a kind', () => {
    const table = { game: 'shortdeck', stacks: 2, cards: ['Ts6s', 'KcKh'], board: '7c8d9hQsKd' } as const;
    expect(hand(table).callDown().won).toEqual([40, 0]);
    expect(hand({ ...table, house: { shortDeckTrips: 'trips-first' } }).callDown().won).toEqual([0, 40]);
  });

  test('a five is refused as no card of the deck', () => {
    expect(() => hand({ game: 'shortdeck', stacks: 2, cards: ['As5s'] })).toThrow('short-deck.deck/not-in-deck');
  });
});

test('Courchevel has one board card before the first bet, and the flop adds two', () => {
  const played = hand({ game: 'courchevel', stacks: 2, board: 'As7d2cKhKd' });
  expect(played.state.boards).toEqual([cards('As')]);
  expect(played.callDown(1).state.boards).toEqual([cards('As7d2c')]);
});

test('a triple draw has two rounds at the small bet and two at the big, and keeps each draw', () => {
  const played = hand({ game: 'triple27', limit: 'fixed-limit', stacks: 2, cards: ['KsKd2c3c4d7h', 'QsQd2d3d5h'] });
  const sizes = [played.raises];
  played.callDown(1).play('p1 sd Ks');
  for (const street of [1, 2, 3]) {
    played.callDown(street).play(street === 1 ? 'p2 sd' : 'p1 sd, p2 sd');
    sizes.push(played.raises);
  }
  expect(sizes).toEqual([[20], [10], [20], [20]]);
  expect(played.state.players[0]).toMatchObject({ discards: [card('Ks')], draws: [1, 0, 0] });
});
