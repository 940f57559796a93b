import { isKnown } from '../../cards/card';
import type { Chips } from '../../chips';
import { type Limit, usesExactlyTwo } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { distinct } from '../../lists';
import { type Format, type HandText, ReadError, type ReadHand } from '../format';
import type { Entry, HandLog } from '../log/log';
import { recordOf } from '../log/record';
import { READ_FAULTS } from '../words';
import { isChat, isNotice } from './asides';
import { DATE } from './dates';
import { readHeader } from './header';
import { continuesHand } from './landmarks';
import { readSeatLine, withoutMargin } from './lines';
import { chipsOf, moneyOf } from './money';
import { MAX_LINE, readSections } from './sections';
import { Values } from './values';

const LINES_WITH_SEATS = 30;
const FOREIGN_SEAT =
  /^(?:Platz|Sitz|Siège|PlaceInFile|Asiento|Posto|Lugar|Assento|Plaats|Stoel|Miejsce|Место) \d{1,2} ?:/m;

/** Rooms that write like PokerStars share every line but the first. */
interface Room {
  id: string;
  /** Matches a hand's first line up to the colon, and captures the hand's number. */
  header: RegExp;
  /** The name under which the hand's number is unique. */
  roomOf(header: string, label: string): string | undefined;
}

export function textFormat(room: Room): Format {
  return {
    id: room.id,
    namesStartLines: true,
    findStart(line) {
      const column = line.includes('#') ? line.search(room.header) : -1;
      if (column <= 0) return column;
      return DATE.test(line.slice(column)) && !isChat(line.trimEnd()) ? column : -1;
    },
    keeps(line, column, open) {
      const text = line.trimEnd();
      if (column === 0 && continuesHand(text, open)) return true;
      if (isChat(text) || isNotice(text)) return true;
      if (column > 0)
        return (
          /^Table '.*' (?:\d+-max|Seat #)/.test(text.slice(0, MAX_LINE)) &&
          !DATE.test(text.slice(text.lastIndexOf("' ")))
        );
      if (DATE.test(text)) return false;
      const names = open
        .slice(0, LINES_WITH_SEATS)
        .flatMap((each) => readSeatLine(withoutMargin(each).slice(0, MAX_LINE))?.name ?? [])
        .map(withoutMargin);
      return names.some((name) => text.startsWith(name) && /^(?:: | [a-z])/.test(text.slice(name.length)));
    },
    read: (hand) => readText(hand, room),
    labelOf: (text) => room.header.exec(text.split('\n', 1)[0] ?? '')?.[1] || undefined,
  };
}

function readText({ text, firstLine }: HandText, { id, header: start, roomOf }: Room): ReadHand {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const [first = '', second = ''] = lines;
  const [opening = '', label = ''] = start.exec(first) ?? [];
  const room = roomOf(opening, label);
  if (room && !text.includes('\nSeat ') && FOREIGN_SEAT.test(text)) {
    throw new ReadError(READ_FAULTS.otherLanguage(room), firstLine, 'unsupported');
  }
  if (text.trimEnd() === first) throw new ReadError(READ_FAULTS.cutOff(), firstLine);
  if (first.length > MAX_LINE) throw new ReadError(READ_FAULTS.lineTooLong(MAX_LINE), firstLine);
  // Mail programs wrap the long first line.
  const whole = DATE.exec(first)?.[2] !== undefined || /^[\s>]*(?:Table|Seat)\b/i.test(second);
  const headLine = whole ? first : `${first} ${withoutMargin(second).slice(0, MAX_LINE)}`;
  const header = readHeader(headLine.slice(opening.length));
  const { game, cap, tournament, playedAt } = header;
  const money = moneyOf(header.stakes, text, tournament !== undefined);
  const chips = (written: string): Chips => chipsOf(written, money.unit, firstLine);
  const level: HandLog['level'] = [chips(header.level[0]), chips(header.level[1])];

  const { body, statedPot } = readSections(lines, firstLine, GAMES[game], new Values(money.unit));
  const { entries, extras, table } = body;
  if (cap && chips(cap) > 0) extras.cap = chips(cap);
  const hero = body.markedHero ?? heroOf({ game, seated: body.seated, entries });
  const log: HandLog = {
    game,
    limit: header.limit ?? unnamedLimit(game, level, entries),
    level,
    ...seatsFromOne(body),
    entries,
    unmarkedStreets: body.boards.unmarkedStreets(),
    boardStart: body.boards.firstCards(),
    statedPot,
    info: { source: id, room, label: label || undefined, title: tournament ?? table, playedAt, hero, ...money },
    extras,
  };
  return recordOf(log, firstLine);
}

/** Fixed limit names its bets and the other limits their blinds, so the big blind tells them apart. */
function unnamedLimit(game: GameId, [, high]: HandLog['level'], entries: readonly Entry[]): Limit {
  if (GAMES[game].forcedBet === 'button-blind') return GAMES[game].usualLimit;
  if (!entries.some((entry) => entry.type === 'post' && entry.kind === 'big-blind' && entry.amount === high))
    return 'fixed-limit';
  return usesExactlyTwo(GAMES[game]) ? 'pot-limit' : 'no-limit';
}

/** Some converters count the seats from 0, or put a dead button there. */
function seatsFromOne({
  seated,
  buttonSeat,
}: Pick<HandLog, 'seated' | 'buttonSeat'>): Pick<HandLog, 'seated' | 'buttonSeat'> {
  if (seated.every(({ seat }) => seat > 0)) return { seated, buttonSeat: buttonSeat || null };
  return {
    seated: seated.map((player) => ({ ...player, seat: player.seat + 1 })),
    buttonSeat: buttonSeat === null ? null : buttonSeat + 1,
  };
}

/** The one player whose hidden cards are given as they are dealt. */
function heroOf({ game, seated, entries }: Pick<HandLog, 'game' | 'seated' | 'entries'>): number | null {
  const end = entries.findIndex(({ type }) => type === 'street');
  const upcards = GAMES[game].streets[0]?.up ?? 0;
  const seen = distinct(
    entries
      .slice(0, end < 0 ? undefined : end)
      .flatMap((entry) =>
        entry.type === 'dealt' && entry.cards.filter(isKnown).length > upcards ? [entry.player] : [],
      ),
  );
  return seen.find((player) => seen.length === 1 || seated[player]?.name === 'Hero') ?? null;
}
