import type { Chips } from '../chips';
import { gameOf } from '../games/games';
import type { GameAtLimit } from '../games/rotations';
import { bigBlindOf, type StakesChoice, stakesFrom } from '../games/stakes';
import type { HandSetup } from '../hand/record';
import { at } from '../lists';
import { bigBetBlind, gamesOf, isMixed, type MixedConfig, type SessionConfig } from './table-config';

/** What a hand is played for, whoever sits at the table. */
export type Terms = Pick<HandSetup, 'game' | 'limit' | 'stakes' | 'house'>;

/** The terms of each game, in the order of play. After the last comes the first again. */
export function scheduleOf(config: SessionConfig): Terms[] {
  const { house } = config;
  return gamesOf(config).map(({ game, limit }) => {
    const choice = isMixed(config) ? mixedStakes(config, { game, limit }) : config;
    return { game, limit, house, stakes: stakesFrom(gameOf({ game, house }), limit === 'fixed-limit', choice) };
  });
}

/** Stakes at which the pots of all games come out about alike. */
function mixedStakes(config: MixedConfig, { game, limit }: GameAtLimit): StakesChoice {
  const bet = limit === 'fixed-limit' ? config.bet : bigBetBlind(gamesOf(config), config.bet);
  const part = (divisor: number): Chips => Math.max(1, Math.round(bet / divisor));
  return {
    blinds: { bet, ante: 0, bringIn: 0 },
    'button-blind': { bet: limit === 'fixed-limit' ? bet : part(2), ante: 0, bringIn: 0 },
    'bring-in': { bet, ante: part(10), bringIn: part(4) },
  }[gameOf({ game, house: config.house }).forcedBet];
}

/** The game's index in the schedule, and which of its hands this is, from 1. */
export function placeInSchedule(config: SessionConfig, handNumber: number): { index: number; handOfGame: number } {
  if (!isMixed(config)) return { index: 0, handOfGame: handNumber };
  const played = handNumber - 1;
  return {
    index: Math.floor(played / config.handsPerGame) % gamesOf(config).length,
    handOfGame: (played % config.handsPerGame) + 1,
  };
}

export function termsOf(config: SessionConfig, handNumber: number): Terms {
  return at(scheduleOf(config), placeInSchedule(config, handNumber).index);
}

export function changesGame(config: SessionConfig, handNumber: number): boolean {
  return handNumber > 1 && placeInSchedule(config, handNumber).handOfGame === 1;
}

/** The ante and one bet, in the dearest game. */
export function leastStack(config: SessionConfig): Chips {
  return Math.max(...scheduleOf(config).map(({ stakes }) => stakes.ante + bigBlindOf(stakes)));
}
