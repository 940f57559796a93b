import { UNKNOWN_CARD } from '../../../cards/card';
import { type Format, ReadError } from '../../format';
import { BOARD_STREET, SUMMARY_BOARD } from '../../grammar/common';
import { grammarFormat } from '../../grammar/format';
import type { Grammar, Heading } from '../../grammar/grammar';
import { DATE, playedAtOf } from '../../text/dates';
import type { Draft } from '../../text/draft';
import { gameIn } from '../../text/header';
import { withoutMargin } from '../../text/lines';
import { AMOUNT } from '../../text/money';
import { type Phrase, type Said, wording } from '../../text/wording';
import { READ_FAULTS } from '../../words';
import { dealMore } from '../card-by-card';
import { limitByBlinds, orNoLimit } from '../unnamed-limit';
import { withRakeInOrder } from './rake';
import { CAPS, moneyIn, takeTotal } from './shared';
import { ALL_IN_BY_DISCONNECTION } from './words';

const { pattern, line, posts, pays, says } = wording(AMOUNT);
const GAME_ID = new RegExp(String.raw`^Game ID: \d+ ${AMOUNT}/${AMOUNT} (.*)\(([^()]{1,60})\)(?: (\d{1,2})-max)?$`);
/** Only a tournament's pot is given without a rake. */
const TOURNAMENT_POT = /\n[ \t>]*Pot: [\d,.]{1,30}[ \t]*\n/;
const PLAY_MONEY = /^PM/;
/** In 2014 these tables took a fee for the jackpot without printing it. */
const JACKPOT_TABLE = /\bJP\b|\bBeast\b/;
const SUMMARY = /^-+ Summary -+$/;
const ENDED = /^Game ended at:/;
const LAST_LINE = /\n[ \t>]*Game ended at:.*\n/;
const RESULT = new RegExp(String.raw`^ (shows|mucks|does not|doesn't)(.{0,200})Bets: \S+ Collects: ${AMOUNT}\. `);

function header([first = '', second = '']: readonly string[], text: string): Heading {
  if (!text.includes('Seat ')) throw new ReadError(READ_FAULTS.cutOff());
  const match = GAME_ID.exec(withoutMargin(second));
  if (!match) throw new ReadError(READ_FAULTS.noStakes());
  const [, low = '', high = '', name = '', game = '', seats] = match;
  const table = name.trim().replace(/ +/g, ' ');
  const [, event, tableNumber] = /^(.*), Table (\d+)$/.exec(table) ?? [];
  const isTournament = event !== undefined || TOURNAMENT_POT.test(text);
  const date = DATE.exec(first);
  const most = seats ?? /\b(\d)-Max\b/i.exec(table)?.[1] ?? (/Heads-up/i.test(table) ? '2' : undefined);
  return {
    game: gameIn(game).id,
    money: moneyIn(text, !isTournament && !PLAY_MONEY.test(table)),
    level: [low, high],
    tournament: isTournament ? '' : undefined,
    title: event,
    table: tableNumber ?? (table || undefined),
    playedAt: date ? playedAtOf(date) : undefined,
    seatCount: most ? Math.min(Number(most), 10) : undefined,
    headerLines: 2,
  };
}

const PHRASES: Phrase[] = [
  [
    pattern('received (?:a )?card(?:: @)?'),
    // Cards before the first post draw for the button.
    (match, { cards }, { hand, player }) =>
      hand.entries.length === 0 ? [] : dealMore(hand, player, match[1] ? cards(match[1]) : [UNKNOWN_CARD]),
  ],
  says('folds', { type: 'fold' }),
  says('checks', { type: 'check' }),
  pays('calls #', 'call'),
  pays('(?:bets|raises|allin) #', 'bet'),
  posts('has small blind', 'small-blind'),
  posts('has big blind', 'big-blind'),
  posts('(?:posts )?ante', 'ante'),
  posts('straddles?', 'straddle'),
  posts('posts', 'extra-blind'),
  [
    pattern('posts # as a dead bet'),
    (match, { chips }) => ({ type: 'post', kind: 'dead-blind', amount: chips(match[1]) }),
  ],
  pays('brings? in #', 'bring-in'),
  CAPS,
  [
    pattern('allin'),
    (_, { line: place }) => {
      throw new ReadError(ALL_IN_BY_DISCONNECTION, place, 'unsupported');
    },
  ],
];

/** Only the summary tells what was shown. */
const SEAT_RESULT: Phrase = [
  RESULT,
  ([, deed, about = '', won], values) => {
    const cards = values.cardsIn(about);
    const amount = values.chips(won);
    const said: Said[] = cards.length > 0 ? [{ type: deed === 'shows' ? 'show' : 'held', cards }] : [];
    if (deed === 'mucks') said.push({ type: 'muck' });
    return amount > 0 ? [...said, { type: 'collect', amount }] : said;
  },
];

/** The room can leave out the name of a player who has just sat down. */
function refuseStranger([text]: RegExpExecArray, { values }: Draft): never {
  throw new ReadError(READ_FAULTS.unseated(text), values.line);
}

const hasEnded = (lines: readonly string[]): boolean => lines.some((each) => ENDED.test(withoutMargin(each)));

const GRAMMAR: Grammar = {
  id: 'wpn',
  // The new software counted its hands from the start again.
  room: 'Winning Poker Network (old)',
  start: /Game started at: \d/,
  label: /Game ID: (\d{1,30})/,
  header,
  play: {
    prefix: /^Player /,
    phrases: PHRASES,
    lines: [
      [
        /^Seat (\d{1,2}): (.*) \(([^()]{1,30})\)\.?$/,
        ([, seat, name = '', stack], hand) => hand.seat(Number(seat), name, stack),
      ],
      [/^Seat (\d{1,2}) is the button/, ([, seat], hand) => (hand.buttonSeat = Number(seat))],
      BOARD_STREET,
      [/^Player .* (?:has (?:small|big) blind|ante|straddle|caps) \(\d[\d,.]*\)$/, refuseStranger],
    ],
    asides: /^Uncalled bet /,
  },
  summary: {
    start: SUMMARY,
    prefix: /^\*?Player /,
    phrases: [SEAT_RESULT],
    lines: [[line('Pot: #(.*)'), takeTotal], SUMMARY_BOARD],
  },
  isWhole: ({ statedPot }, lines) => statedPot !== undefined && hasEnded(lines),
  finish(log) {
    log.limit = limitByBlinds(log);
    log.rakeUnprinted = JACKPOT_TABLE.test(log.info.table ?? '');
    // The summary goes by seat, but a hand is mucked because of what was shown.
    log.entries.sort((a, b) => Number(a.type === 'muck') - Number(b.type === 'muck'));
  },
};

const format = grammarFormat(GRAMMAR);

export const WPN_OLD: Format = {
  ...format,
  clue: new RegExp(`${GRAMMAR.start.source}|- Summary -`),
  // A hand that has lost its first lines is found by its summary, which would else count for the hand before it.
  findStart: (text, open) => (open && SUMMARY.test(text) && hasEnded(open) ? 0 : format.findStart(text, open)),
  read(hand) {
    if (hand.text.startsWith('-')) throw new ReadError(READ_FAULTS.unknownHeader());
    // Amounts in what follows the hand must not decide its money.
    const end = LAST_LINE.exec(hand.text);
    const read = format.read(end ? { ...hand, text: hand.text.slice(0, end.index + end[0].length) } : hand);
    return read && withRakeInOrder(orNoLimit(read));
  },
};
