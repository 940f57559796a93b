import { type GameId, GAMES, type Limit } from '../../games/games';
import type { Chips } from '../../games/stakes';
import type { Money } from '../../hand/record';
import { sum } from '../../lists';
import { READ_FAULTS } from '../../words/read-faults';
import { type Format, type HandText, ReadError, type ReadHand } from '../format';
import type { Entry, HandLog } from '../log/log';
import { recordOf } from '../log/record';
import { timeOf, wholeChips } from '../values';
import { plain, readRounds } from './rounds';
import { type OhhHand, parseOhh } from './schema';

const GAME_TYPES = new Map<string, GameId>([
  ['holdem', 'holdem'],
  ['omaha', 'omaha'],
  ['omahahilo', 'omaha8'],
  ['stud', 'stud'],
  ['studhilo', 'stud8'],
]);
const BET_TYPES = new Map<string, Limit>([
  ['nl', 'no-limit'],
  ['pl', 'pot-limit'],
  ['fl', 'fixed-limit'],
]);

export const OHH: Format = {
  id: 'ohh',
  findStart: (line) => (line.includes('"ohh"') ? line.search(/(?<!\\)"ohh"\s*:/) : -1),
  keeps: (_line, column) => column > 0,
  sharesLines: true,
  read: readOhh,
  labelOf: (text) => /"game_number"\s*:\s*"?([\w-]{1,60})/.exec(text)?.[1],
};

function readOhh({ text, firstLine: line }: HandText): ReadHand {
  const hand = parseOhh(text);
  const { game, limit } = gameOf(hand);
  const money = moneyOf(hand);
  // Writers add amounts as binary fractions, which leaves dust far below a cent.
  const chips = (amount: number): Chips => wholeChips(Math.round(amount * 1e4) / 1e4, money.unit, line);
  const ids = hand.players.map(({ id }) => id);
  const playerOf = (id: string): number => {
    if (!ids.includes(id)) throw new ReadError(READ_FAULTS.noSuchPlayer(id));
    return ids.indexOf(id);
  };

  const stud = GAMES[game].forcedBet === 'bring-in';
  const { entries, addedMoney } = readRounds(hand, { stud, line, chips, playerOf });
  for (const win of hand.pots.flatMap((pot) => pot.player_wins)) {
    const player = playerOf(win.player_id);
    if (win.win_amount > 0) entries.push({ type: 'collect', player, amount: chips(win.win_amount), line });
    if (win.cashout_amount > 0) entries.push({ type: 'cash-out', player, amount: chips(win.cashout_amount), line });
  }

  const fees = hand.pots.map(({ rake, jackpot }) => chips(rake) + chips(jackpot));
  const potsAfterRake = hand.pots.map(({ amount }, pot) => Math.max(0, chips(amount) - (fees[pot] ?? 0)));
  const extras: HandLog['extras'] = {
    seatCount: hand.table_size,
    cap: chips(hand.bet_limit.bet_cap) || undefined,
    rake: sum(fees) || undefined,
    potsAfterRake: fees.length > 1 && sum(fees) > 0 ? potsAfterRake : undefined,
    addedMoney: addedMoney || undefined,
  };
  const firstSeat = hand.players.some(({ seat }) => seat === 0) ? 1 : 0;
  const seated = hand.players.map(({ name, seat, starting_stack: stack }) => ({
    name: name || `p${seat}`,
    seat: seat + firstSeat,
    stack: chips(stack),
  }));
  const buttonSeat = (hand.dealer_seat ?? -1) + firstSeat;
  const info = {
    source: 'ohh',
    room: hand.site_name || undefined,
    label: hand.game_number || undefined,
    title: hand.tournament_info?.name || hand.table_name || undefined,
    playedAt: playedAt(hand.start_date_utc ?? ''),
    hero: ids.indexOf(hand.hero_player_id ?? ''),
    ...money,
  };
  const blinds: HandLog['level'] = [chips(hand.small_blind_amount), chips(hand.big_blind_amount)];
  const smallBet = stud ? studBet(blinds, entries) : blinds[1];
  const level: HandLog['level'] = limit === 'fixed-limit' ? [smallBet, 2 * smallBet] : blinds;
  return recordOf(
    { game, limit, level, seated, buttonSeat: buttonSeat > 0 ? buttonSeat : null, entries, info, extras },
    line,
  );
}

function gameOf({ game_type: name, bet_limit: { bet_type: betType } }: OhhHand): Pick<HandLog, 'game' | 'limit'> {
  if (plain(name) === 'draw') throw new ReadError(READ_FAULTS.drawWithoutDiscards(), undefined, 'unsupported');
  const [game, limit] = [GAME_TYPES.get(plain(name)), BET_TYPES.get(plain(betType))];
  if (game && limit && GAMES[game].limits.includes(limit)) return { game, limit };
  throw new ReadError(READ_FAULTS.otherGame(game ? `${betType} ${name}` : name), undefined, 'unsupported');
}

/** A tournament's currency is that of its buy-in, not of its chips. */
function moneyOf(hand: OhhHand): Money {
  const code = hand.tournament ? '' : (hand.currency ?? '').toUpperCase();
  if (/^[A-Z]{3}$/.test(code)) return { currency: code, unit: 0.01 };
  const amounts = [
    ...hand.players.map((player) => player.starting_stack),
    ...hand.rounds.flatMap(({ actions }) => actions.map(({ amount }) => amount)),
    ...hand.pots.flatMap((pot) => [pot.rake, pot.jackpot, ...pot.player_wins.map((win) => win.win_amount)]),
  ];
  return { currency: null, unit: amounts.every(Number.isInteger) ? 1 : 0.01 };
}

/** Stud has no blinds, so either of their fields may hold the small bet. The bring-in is less than it. */
function studBet([low, high]: HandLog['level'], entries: Entry[]): Chips {
  const bringIn = entries.flatMap((entry) => (entry.type === 'bring-in' ? [entry.amount] : []))[0] ?? 0;
  return bringIn >= low ? high : low;
}

function playedAt(written: string): string | undefined {
  const parts = /^(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d):(\d\d)(?:\.\d+)?([+-]\d\d:\d\d)?/.exec(written);
  const time = parts && timeOf(parts.slice(1, 7));
  const instant = Date.parse(`${time}${parts?.[7] ?? 'Z'}`);
  return time && !Number.isNaN(instant) ? `${new Date(instant).toISOString().slice(0, 19)}Z` : undefined;
}
