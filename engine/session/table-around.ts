import { type Random, shuffled } from '../cards/random';
import { gameOf } from '../games/games';
import { bigBlindOf } from '../games/stakes';
import type { HandRecord } from '../hand/record';
import { at } from '../lists';
import { positionsFrom } from './button';
import type { Practice } from './practice';
import type { TakenChair } from './session';
import { type TableConfig, usualStack } from './table-config';

/** A practice table around a hand that was not dealt at one. All its cards so far must be known. */
export function tableAround(record: HandRecord, random: Random): Practice {
  const { info, setup, actions } = record;
  const { game, limit, house, stakes, players, buttonSeat } = setup;
  const { deck: cards, forcedBet } = gameOf(setup);
  const dealt = new Set(actions.flatMap((action) => ('cards' in action ? action.cards : [])));
  const unseen = cards.filter((card) => !dealt.has(card));
  const deck = { cards: [...dealt, ...shuffled(unseen, random)], reshuffle: shuffled(cards, random) };

  const bet = bigBlindOf(stakes);
  const config: TableConfig = {
    game,
    limit,
    house,
    bet,
    ante: forcedBet === 'button-blind' ? 0 : stakes.ante,
    bringIn: stakes.bringIn,
    seats: players.length,
    stack: usualStack(limit, bet),
    botStacks: 'equal',
    bots: 'solid',
  };
  const chairs = players
    .map(({ seat, name, stack }, player): TakenChair => ({
      seat,
      name,
      stack: stack ?? 0,
      controller: player === info.hero ? 'hero' : 'bot',
    }))
    .sort((a, b) => a.seat - b.seat);
  const seats = chairs.map(({ seat }) => seat);
  const positions = buttonSeat === null ? null : positionsFrom(buttonSeat, seats, house);
  return { config, chairs, positions, handNumber: 1, record, deck, firstGuestSeat: at(players, 0).seat };
}
