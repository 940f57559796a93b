import { describe, expect, test } from 'vitest';
import { seededRandom } from '#engine/cards/random';
import { DEFAULT_HOUSE, differingRules, type HouseRules, PROFILES } from '#engine/games/house-rules';
import { defaultConfig } from '#engine/session/table-config';
import type { PostKind } from '#engine/hand/record';
import { termsOf } from '#engine/session/schedule';
import { type LastHand, seatNextHand } from '#engine/session/seating';

/**
 * "button small-blind big-blind" by seat, for each hand after one with the button on seat 1 and the blinds on 2 and 3.
 * `tables` gives the seats with chips, that hand's first.
 */
function rotation(house: Partial<HouseRules>, first: number[], ...tables: number[][]): string[] {
  const config = { ...defaultConfig('holdem'), house: { ...DEFAULT_HOUSE, ...house } };
  let last: LastHand = { positions: { button: 1, smallBlind: 2, bigBlind: 3 }, seats: first };
  return tables.map((seats) => {
    const chairs = first.map((seat) => ({ seat, name: `Seat ${seat}`, stack: seats.includes(seat) ? 1000 : 0 }));
    const { setup, positions } = seatNextHand(termsOf(config, 1), chairs, last, seededRandom(1));
    last = { positions, seats };
    const poster = (kind: PostKind) =>
      setup.players[setup.posts.find((post) => post.kind === kind)?.player ?? -1]?.seat;
    return `${setup.buttonSeat} ${poster('small-blind') ?? '-'} ${poster('big-blind')}`;
  });
}

const FIVE = [1, 2, 3, 4, 5];
const without = (seat: number) => FIVE.filter((other) => other !== seat);

describe.each(['moving', 'dead'] as const)('with a %s button', (button) => {
  test('button and blinds move one seat to the left after every hand', () => {
    expect(rotation({ button }, FIVE, FIVE, FIVE, FIVE)).toEqual(['2 3 4', '3 4 5', '4 5 1']);
  });

  test.each([
    ['button', [2, 3], ['3 3 2', '2 2 3']],
    ['small blind', [1, 3], ['3 3 1', '1 1 3']],
    ['big blind', [1, 2], ['2 2 1', '1 1 2']],
  ])('when the %s of three busts, nobody posts the big blind twice', (_, left, expected) => {
    expect(rotation({ button }, [1, 2, 3], left, left)).toEqual(expected);
  });
});

describe('when a player busts', () => {
  test('a moving button goes to the next player with chips, and the next two post', () => {
    expect(rotation({}, FIVE, without(2))).toEqual(['3 4 5']);
    expect(rotation({}, FIVE, without(3))).toEqual(['2 4 5']);
  });

  test('a dead button may rest on the empty seat', () => {
    expect(rotation({ button: 'dead' }, FIVE, without(2), without(2))).toEqual(['2 3 4', '3 4 5']);
  });

  test('with a dead button, an empty small-blind seat posts nothing', () => {
    const left = without(3);
    expect(rotation({ button: 'dead' }, FIVE, left, left, left)).toEqual(['2 - 4', '3 4 5', '4 5 1']);
  });

  test('a house whose button posts the big blind also avoids a second one in a row', () => {
    expect(rotation({ headsUpBlinds: 'button-big' }, [1, 2, 3], [2, 3], [2, 3])).toEqual(['2 3 2', '3 2 3']);
  });
});

test('the profiles differ from the default in exactly these house rules', () => {
  const changes = (house: HouseRules) => Object.fromEntries(differingRules(house).map((rule) => [rule, house[rule]]));
  expect(changes(PROFILES.default)).toEqual({});
  expect(changes(PROFILES.roberts)).toEqual({ button: 'dead', studTie: 'seat', openPairHiLo: 'not-allowed' });
  expect(changes(PROFILES.tda)).toEqual({
    button: 'dead',
    raiseCap: 'four',
    capHeadsUp: 'kept',
    openPair: 'not-allowed',
    openPairHiLo: 'not-allowed',
    oddChipStud: 'five-played',
  });
});
