import type { Chips } from '../../chips';
import { hasButton, hasDraw, type Limit } from '../../games/definition';
import { GAMES } from '../../games/games';
import type { Money } from '../../hand/record';
import { sum } from '../../lists';
import { type Format, type HandText, ReadError, type ReadHand } from '../format';
import { lastGameIn } from '../game-names';
import type { Entry, HandLog, Level } from '../log/log';
import { recordOf } from '../log/record';
import { timeOf, unitOf, wholeChips } from '../values';
import { READ_FAULTS } from '../words';
import { readRounds } from './rounds';
import { type OhhHand, parseOhh, plain } from './schema';
import { CLUE, findStart, isHand, WRAPPER } from './start';

const BET_TYPES = new Map<string, Limit>([
  ['nl', 'no-limit'],
  ['pl', 'pot-limit'],
  ['fl', 'fixed-limit'],
  ['nolimit', 'no-limit'],
  ['potlimit', 'pot-limit'],
  ['fixedlimit', 'fixed-limit'],
  ['limit', 'fixed-limit'],
]);
const DATE = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?([+-]\d\d):?(\d\d)?)?)?/;

export const OHH: Format = {
  id: 'ohh',
  clue: CLUE,
  findStart,
  keeps: (_line, column) => column > 0,
  sharesLines: true,
  read: (hand) => (isHand(hand.text) ? readOhh(hand) : null),
  labelOf: (text) => /"game_number"\s*:\s*"?([\w-]{1,60})/.exec(text)?.[1],
};

function readOhh({ text, firstLine: line }: HandText): ReadHand {
  const hand = parseOhh(text.startsWith(WRAPPER) ? text : `{${text}`);
  const { game, limit } = gameOf(hand);
  const money = moneyOf(hand);
  const chips = (amount: number): Chips => wholeChips(amount, money.unit, line);
  const ids = hand.players.map(({ id }) => id);
  const playerOf = (id: string): number => {
    if (!ids.includes(id)) throw new ReadError(READ_FAULTS.noSuchPlayer(id));
    return ids.indexOf(id);
  };

  const stud = !hasButton(GAMES[game]);
  const statedPot = sum(hand.pots.map(({ amount }) => chips(amount)));
  const { entries, addedMoney } = readRounds(hand.rounds, statedPot, { stud, line, chips, playerOf });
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
    table: hand.table_name || undefined,
    playedAt: playedAt(hand.start_date_utc ?? ''),
    hero: ids.indexOf(hand.hero_player_id ?? ''),
    ...money,
  };
  const tournament = hand.tournament_info?.tournament_number || undefined;
  const blinds: Level = [chips(hand.small_blind_amount), chips(hand.big_blind_amount)];
  const smallBet = stud ? studBet(blinds, entries) : blinds[1];
  const level: Level = limit === 'fixed-limit' ? [smallBet, 2 * smallBet] : blinds;
  return recordOf(
    {
      game,
      limit,
      level,
      seated,
      buttonSeat: buttonSeat > 0 ? buttonSeat : null,
      tournament,
      entries,
      statedPot,
      info,
      extras,
    },
    line,
  );
}

function gameOf({ game_type: name, bet_limit: { bet_type: betType } }: OhhHand): Pick<HandLog, 'game' | 'limit'> {
  const named = lastGameIn(name.trim());
  const game = named?.written === name.trim() ? named.game : null;
  if (plain(name) === 'draw' || (game && hasDraw(game)))
    throw new ReadError(READ_FAULTS.drawWithoutDiscards(), undefined, 'unsupported');
  const limit = BET_TYPES.get(plain(betType));
  if (game && limit && game.limits.includes(limit)) return { game: game.id, limit };
  throw new ReadError(READ_FAULTS.otherGame(game ? `${betType} ${name}` : name), undefined, 'unsupported');
}

/** A tournament's currency is that of its buy-in, not of its chips. */
function moneyOf(hand: OhhHand): Money {
  const code = hand.tournament ? '' : (hand.currency ?? '').toUpperCase();
  const currency = /^[A-Z]{3}$/.test(code) ? code : null;
  const amounts = [
    hand.small_blind_amount,
    hand.big_blind_amount,
    ...hand.players.map((player) => player.starting_stack),
    ...hand.rounds.flatMap(({ actions }) => actions.map(({ amount }) => amount)),
    ...hand.pots.flatMap((pot) => [pot.amount, pot.rake, pot.jackpot]),
    ...hand.pots.flatMap((pot) => pot.player_wins.flatMap((win) => [win.win_amount, win.cashout_amount])),
  ];
  return { currency, unit: unitOf(amounts, currency ? 0.01 : 1) };
}

/** Stud has no blinds, so either of their fields may hold the small bet. The bring-in is less than it. */
function studBet([low, high]: Level, entries: Entry[]): Chips {
  const bringIn = entries.flatMap((entry) => (entry.type === 'bring-in' ? [entry.amount] : []))[0] ?? 0;
  return bringIn >= low ? high : low;
}

function playedAt(written: string): string | undefined {
  const parts = DATE.exec(written) ?? [];
  const time = timeOf(parts.slice(1, 7));
  if (!time || parts[4] === undefined) return time?.slice(0, 'YYYY-MM-DD'.length);
  const instant = Date.parse(time + (parts[7] ? `${parts[7]}:${parts[8] ?? '00'}` : 'Z'));
  return Number.isNaN(instant) ? undefined : `${new Date(instant).toISOString().slice(0, 19)}Z`;
}
