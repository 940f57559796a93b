import type { Card } from '../../../cards/card';
import type { Game } from '../../../games/games';
import { at } from '../../../lists';
import { type Format, type HandText, ReadError, type ReadHand } from '../../format';
import { Amounts } from '../../locale/amounts';
import type { Entry, HandLog } from '../../log/log';
import { recordOf } from '../../log/record';
import { MAX_LOG_CHARACTERS } from '../../splitter';
import { startsWithKey } from '../../text/asides';
import { gameIn, limitOf } from '../../text/header';
import { timeOf } from '../../values';
import { READ_FAULTS } from '../../words';
import { gameDealing, levelWithoutBlinds, usualLimit } from '../unnamed';
import { divideLog } from './divide';
import { BIG_BLIND, HAND_END, HAND_START, MAX_ENTRY_CHARACTERS, OWN_CARDS, OWNER, seatsIn } from './entries';
import { cardsOf, entriesOf } from './play';
import { isHeading, type Row, rowsOf, WHOLE_ORDER } from './rows';
import { POKERNOW_FAULTS } from './words';

const MAX_ROWS = 2000;
/** How a row of a log without its heading starts and ends. */
const ROW = /^(?:"|-- ).{1,2000}\dZ"?[,;\t]"?\d{15}"?$/;
const BUTTON = / ?\((?:dealer: "(.*)"|dead button)\)/;

export const POKERNOW: Format = {
  id: 'pokernow',
  clue: /[Ee][Nn][Tt][Rr][Yy]|^"|^-- /,
  findStart: (line, open) => (isHeading(line) || (!open && ROW.test(line)) ? 0 : -1),
  // Whatever a nickname looks like, it starts no hand.
  keeps: (line, column) => (column > 0 || line.startsWith('"')) && !isHeading(line) && !startsWithKey(line),
  divide: (lines, firstLine) =>
    (lines ? divideLog(lines, firstLine) : [{ text: '', firstLine }]).map((hand) => ({ ...hand, format: POKERNOW })),
  read,
  labelOf: (text) => /-- (?:start|end)ing hand #(\d{1,9})/.exec(text)?.[1],
};

function read({ text, firstLine, lineNumbers, context }: HandText): ReadHand {
  // Only a log that was too long to divide comes without its heading.
  if (context === undefined) throw new ReadError(POKERNOW_FAULTS.logTooLarge(MAX_LOG_CHARACTERS));
  const [heading = '', ...stated] = context.split('\n');
  const all = rowsOf(
    heading,
    [...stated, ...text.split('\n')],
    (index) => lineNumbers?.[index - stated.length] ?? firstLine,
  );
  const rows = all.slice(stated.length);
  const told = (fact: string): string | undefined =>
    all
      .slice(0, stated.length)
      .find(({ entry }) => entry.startsWith(fact))
      ?.entry.slice(fact.length);
  const [opening, label, id] = startOf(rows);
  const start = at(rows, 0);

  const seats = seatsIn(rows);
  if (seats.length < 2) throw new ReadError(READ_FAULTS.badSeats());
  const names = seats.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new ReadError(READ_FAULTS.sameName(twice));
  const amounts = new Amounts(seats.map(({ stack }) => stack));
  const inCents =
    seats.some(({ stack }) => stack.includes('.')) || rows.some(({ entry }) => /" [a-z ]+ \d+\.\d/.test(entry));
  const unit = inCents ? 0.01 : 1;
  const entries = entriesOf(rows, seats, (written, line) => amounts.chips(written, unit, line));
  if (!entries.some(({ type }) => type === 'collect')) throw new ReadError(POKERNOW_FAULTS.noWinner);

  const hero = names.indexOf(told(OWNER) ?? '');
  const own = rows.find(({ entry }) => OWN_CARDS.test(entry));
  const cards = own && cardsOf(OWN_CARDS.exec(own.entry)?.[1] ?? '', own.line);
  if (cards && hero >= 0) entries.unshift({ type: 'dealt', player: hero, cards, line: own.line });

  const about = start.entry
    .slice(opening.length)
    .replace(BUTTON, '')
    .replace(/^[ (]+|[ )-]+$/g, '');
  const game = about ? gameIn(about) : gameByCards(entries, cards);
  // A log that is cut off may end inside the starting row. The next one has the same time, and is whole.
  const dated = at(rows, 1);
  const playedAt = playedAtOf(dated);
  const bigBlind = told(BIG_BLIND);
  const log: HandLog = {
    game: game.id,
    limit: limitOf(about) ?? usualLimit(game, true),
    level: levelWithoutBlinds(entries, bigBlind === undefined ? undefined : amounts.chips(bigBlind, unit, firstLine)),
    seated: seats.map(({ seat, name, stack }) => ({ seat, name, stack: amounts.chips(stack, unit, firstLine) })),
    buttonSeat: seats[names.indexOf(BUTTON.exec(start.entry)?.[1] ?? '')]?.seat ?? null,
    entries,
    info: {
      source: 'pokernow',
      room: 'PokerNow',
      label,
      // Each game counts its hands from 1.
      identity: `pokernow:${id ?? `${label}:${playedAt ?? dated.at}:${at(names, 0).split(' @ ').at(-1)}`}`.slice(
        0,
        200,
      ),
      playedAt,
      currency: null,
      unit,
      hero: hero < 0 ? null : hero,
      ...(cards && hero < 0 && { heroCards: cards }),
    },
    extras: {},
  };
  return recordOf(log, firstLine);
}

/** The start of a hand whose rows are all there and sound. */
function startOf(rows: Row[]): RegExpExecArray {
  if (rows.length > MAX_ROWS) throw new ReadError(READ_FAULTS.tooManyLines(MAX_ROWS));
  for (const { fault, entry, line } of rows) {
    if (fault) throw new ReadError(READ_FAULTS.syntax('CSV', fault), line);
    if (entry.length > MAX_ENTRY_CHARACTERS) throw new ReadError(READ_FAULTS.lineTooLong(MAX_ENTRY_CHARACTERS), line);
  }
  const start = HAND_START.exec(rows[0]?.entry ?? '');
  if (!start) throw new ReadError(POKERNOW_FAULTS.noStart);
  if (!rows.some(({ entry }) => HAND_END.exec(entry)?.[1] === start[1])) throw new ReadError(POKERNOW_FAULTS.noEnd);
  return start;
}

/** Early logs name no game. */
function gameByCards(entries: Entry[], own: Card[] = []): Game {
  const shown = entries.map((entry) => (entry.type === 'show' ? entry.cards.length : 0));
  return gameDealing(Math.max(2, own.length, ...shown), true);
}

/** `order` starts with the time in milliseconds, and outlasts a spreadsheet that rewrites the dates. */
function playedAtOf({ at: written, order }: Row): string | undefined {
  const universal =
    !written.endsWith('Z') && WHOLE_ORDER.test(order) ? new Date(Number(order) / 100).toISOString() : written;
  const parts = /^(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d):(\d\d)/.exec(universal);
  const time = parts && timeOf(parts.slice(1));
  return time ? `${time}Z` : undefined;
}
