import { describe, expect, test } from 'vitest';
import { seededRandom } from '#engine/cards/random';
import { GAME_IDS, GAMES } from '#engine/games/games';
import { DEFAULT_HOUSE, type HouseRules } from '#engine/games/house-rules';
import type { GameAtLimit } from '#engine/games/rotations';
import type { HandSetup } from '#engine/hand/record';
import { range, sum } from '#engine/lists';
import { configFaults } from '#engine/session/config-faults';
import { chairsAfterHand, nextHand, openTable, startGame } from '#engine/session/practice';
import { scheduleOf, termsOf } from '#engine/session/schedule';
import { continueSession, openSession } from '#engine/session/session';
import { defaultConfig, defaultMix, type MixedConfig } from '#engine/session/table-config';
import { finishPractice, randomHouse, seededWorld } from '../support/random-play';

const fixed = (...games: GameAtLimit['game'][]): GameAtLimit[] => games.map((game) => ({ game, limit: 'fixed-limit' }));
const played = (config: MixedConfig, hands: number) =>
  range(hands).map((index) => `${termsOf(config, index + 1).limit} ${termsOf(config, index + 1).game}`);
const times = (count: number, ...games: string[]) => games.flatMap((game) => Array<string>(count).fill(game));
const HORSE = ['holdem', 'omaha8', 'razz', 'stud', 'stud8'].map((game) => `fixed-limit ${game}`);

test('H.O.R.S.E. changes after eight hands and 8-Game after six, and both start again from the top', () => {
  expect(played(defaultMix('horse'), 48)).toEqual(times(8, ...HORSE, HORSE[0]!));
  expect(played(defaultMix('eight-game'), 54)).toEqual(
    times(6, 'fixed-limit triple27', ...HORSE, 'no-limit holdem', 'pot-limit omaha', 'fixed-limit triple27'),
  );
});

test('all stakes follow from the small bet, or from the big blind if no game is fixed limit', () => {
  const stakes = (config: MixedConfig) => scheduleOf(config).map((terms) => terms.stakes);
  const [draw, , , razz, , , holdem] = stakes({ ...defaultMix('eight-game'), bet: 400 });
  expect(draw).toMatchObject({ smallBlind: 200, bigBlind: 400, bigBet: 800, ante: 0 });
  expect(razz).toMatchObject({ ante: 40, bringIn: 100, smallBet: 400, bigBet: 800, bigBlind: 0 });
  expect(holdem).toMatchObject({ smallBlind: 100, bigBlind: 200, ante: 0 });
  const rotation = (['holdem', 'shortdeck'] as const).map((game) => ({ game, limit: 'no-limit' as const }));
  expect(stakes({ ...defaultMix('own'), rotation, bet: 400 })).toMatchObject([
    { smallBlind: 200, bigBlind: 400 },
    { ante: 200, smallBlind: 0, bigBlind: 200 },
  ]);
});

test.each<[Partial<MixedConfig>, string, string]>([
  [{ seats: 7 }, 'seats', 'out-of-range'],
  [{ bet: 3 }, 'bet', 'too-small'],
  [{ stack: 219 }, 'stack', 'too-short'],
  [{ rotation: fixed('razz', 'holdem', 'razz') }, 'rotation', 'game-twice'],
  [{ rotation: [...fixed('holdem'), { game: 'razz', limit: 'no-limit' }] }, 'limit', 'not-offered'],
])('a mix with %j is refused', (change, field, fault) => {
  expect(configFaults(defaultMix('eight-game'))).toEqual([]);
  expect(configFaults({ ...defaultMix('eight-game'), ...change })).toEqual([{ field, fault }]);
});

describe('the button', () => {
  /** "button small-blind big-blind" for each hand after one with the button on seat 1, given the seats with chips. */
  function buttons(rotation: GameAtLimit[], house: Partial<HouseRules>, tables: number[][]): string[] {
    const config = { ...defaultMix('own'), rotation, handsPerGame: 1, seats: 5, house: { ...DEFAULT_HOUSE, ...house } };
    let hand = openSession(config, () => 0);
    expect(hand.setup.buttonSeat).toBe(1);
    const poster = ({ posts, players }: HandSetup, kind: RegExp) =>
      players[posts.find((post) => kind.test(post.kind))?.player ?? -1]?.seat ?? '-';
    return tables.map((seats) => {
      const chairs = hand.session.chairs.map((chair) => ({ ...chair, stack: seats.includes(chair.seat) ? 1000 : 0 }));
      hand = continueSession(hand, chairs, seededRandom(1));
      const { setup, session } = hand;
      if (setup.buttonSeat === null) return `waits at ${session.positions?.button}`;
      return `${setup.buttonSeat} ${poster(setup, /small-blind/)} ${poster(setup, /(big|button)-blind/)}`;
    });
  }
  const MIX = fixed('holdem', 'razz', 'stud', 'omaha8');
  const ALL = [1, 2, 3, 4, 5];
  const without = (seat: number) => ALL.filter((other) => other !== seat);

  test.each(['moving', 'dead'] as const)(
    'moves once before the stud games and starts there after them: %s',
    (button) => {
      expect(buttons(MIX, { button }, [ALL, ALL, ALL, ALL])).toEqual(['waits at 2', 'waits at 2', '2 3 4', '3 4 5']);
    },
  );

  test.each([
    ['moving', without(2), '3 4 5'],
    ['moving', without(3), '2 4 5'],
    ['dead', without(2), '2 3 4'],
    ['dead', without(3), '2 - 4'],
    ['dead', without(4), '2 3 5'],
    ['moving', [2, 3], '3 3 2'],
  ] as const)('follows the %s rule when only %j are left after stud', (button, left, expected) => {
    expect(buttons(MIX, { button }, [ALL, [...left], [...left]]).at(-1)).toBe(expected);
  });

  test('stays where it waited when a seat that it passed is filled again', () => {
    expect(buttons(MIX, {}, [without(2), ALL, ALL])).toEqual(['waits at 3', 'waits at 3', '3 4 5']);
  });

  test('is never dead where it posts the blind', () => {
    const rotation = [...fixed('shortdeck'), { game: 'shortdeck', limit: 'no-limit' } as const];
    expect(buttons(rotation, { button: 'dead' }, [without(2), [3, 4], [3, 4]])).toEqual(['3 - 3', '4 - 4', '3 - 3']);
  });
});

test.each(range(4))('every seat keeps its one stack through all games, seed %i', (seed) => {
  const world = seededWorld(seed);
  const rotation = GAME_IDS.map((game) => ({ game, limit: GAMES[game].usualLimit }));
  const house = randomHouse(world.random);
  const config = { ...defaultMix('own'), rotation, handsPerGame: 1, bet: 4, stack: 400, house };
  let practice = openTable({ ...config, botStacks: 'uneven' }, world);
  for (const [index, { game }] of [...rotation, rotation[0]!].entries()) {
    expect([practice.record.setup.game, practice.awaitsStart]).toEqual([game, index > 0]);
    expect(practice.deck.cards.toSorted((a, b) => a - b)).toEqual(GAMES[game].deck.toSorted((a, b) => a - b));
    practice = finishPractice(startGame(practice), world.random);
    const after = chairsAfterHand(practice).map(({ stack }) => stack);
    expect(sum(after)).toBe(sum(practice.chairs.map(({ stack }) => stack)));
    practice = nextHand(practice, { hero: false, bots: false }, world);
    const kept = practice.chairs.map(({ stack }, seat) => (after[seat] === 0 ? 0 : stack));
    expect(kept).toEqual(after);
  }
});

test('Short Deck is dealt with a button blind, or with blinds if the house says so', () => {
  const posts = (house: Partial<HouseRules>) => {
    const config = { ...defaultConfig('shortdeck'), seats: 3, house: { ...DEFAULT_HOUSE, ...house } };
    return openSession(config, seededRandom(1)).setup.posts.map(
      ({ player, kind, amount }) => `${player} ${kind} ${amount}`,
    );
  };
  expect(posts({})).toEqual(['0 ante 200', '1 ante 200', '2 ante 200', '2 button-blind 200']);
  expect(posts({ shortDeckBlinds: 'blinds' })).toEqual(['0 small-blind 100', '1 big-blind 200']);
  expect(configFaults({ ...defaultConfig('shortdeck'), stack: 399 })).toEqual([{ field: 'stack', fault: 'too-short' }]);
});
