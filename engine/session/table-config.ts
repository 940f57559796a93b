import type { BotLevel } from '../bots/decision';
import type { Chips } from '../chips';
import { hasButton, type Limit, MIN_SEATS } from '../games/definition';
import { type GameId, GAMES } from '../games/games';
import { DEFAULT_HOUSE, type HouseRules } from '../games/house-rules';
import { type StakesChoice, stakesPresets } from '../games/stakes';
import { at } from '../lists';

/** The set-up of a practice table. Amounts are cents of play money. */
export interface TableConfig extends StakesChoice {
  game: GameId;
  limit: Limit;
  seats: number;
  stack: Chips;
  /** Uneven stacks bring all-ins and side pots sooner. */
  botStacks: 'equal' | 'uneven';
  bots: BotLevel;
  house: HouseRules;
}

export const MAX_TABLE_AMOUNT: Chips = 100_000_000;

export type ConfigFault =
  | { field: 'limit'; fault: 'not-offered' }
  | { field: 'seats'; fault: 'out-of-range' }
  | { field: 'bet' | 'ante' | 'bringIn' | 'stack'; fault: 'too-large' }
  | { field: 'bet'; fault: 'too-small' }
  | { field: 'ante' | 'bringIn'; fault: 'required' | 'not-below-bet' }
  | { field: 'stack'; fault: 'too-short' };

export function defaultConfig(game: GameId): TableConfig {
  const limit = GAMES[game].usualLimit;
  const stakes = at(stakesPresets(GAMES[game]), 1);
  const seats = Math.min(6, GAMES[game].maxSeats);
  return {
    game,
    limit,
    ...stakes,
    seats,
    stack: usualStack(limit, stakes.bet),
    botStacks: 'equal',
    bots: 'gentle',
    house: DEFAULT_HOUSE,
  };
}

export function usualStack(limit: Limit, bet: Chips): Chips {
  return bet * (limit === 'fixed-limit' ? 40 : 100);
}

export function configFaults(config: TableConfig): ConfigFault[] {
  const game = GAMES[config.game];
  const faults: ConfigFault[] = [];
  if (!game.limits.includes(config.limit)) faults.push({ field: 'limit', fault: 'not-offered' });
  if (config.seats < MIN_SEATS || config.seats > game.maxSeats) faults.push({ field: 'seats', fault: 'out-of-range' });
  for (const field of ['bet', 'ante', 'bringIn', 'stack'] as const) {
    if (config[field] > MAX_TABLE_AMOUNT) faults.push({ field, fault: 'too-large' });
  }
  // The other faults would measure against such an amount.
  if (faults.some(({ fault }) => fault === 'too-large')) return faults;
  // Two cents leave room for a small blind or a bring-in below the bet.
  if (config.bet < 2) return [...faults, { field: 'bet', fault: 'too-small' }];

  const stud = !hasButton(game);
  for (const field of stud ? (['ante', 'bringIn'] as const) : (['ante'] as const)) {
    if (stud && config[field] === 0) faults.push({ field, fault: 'required' });
    if (config[field] >= config.bet) faults.push({ field, fault: 'not-below-bet' });
  }
  if (config.stack < config.bet + config.ante) faults.push({ field: 'stack', fault: 'too-short' });
  return faults;
}
