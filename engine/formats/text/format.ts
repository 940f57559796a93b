import { GAMES } from '../../games/games';
import { distinct } from '../../lists';
import { READ_FAULTS } from '../../words/read-faults';
import { type Format, type HandText, ReadError, type ReadHand } from '../format';
import type { HandLog } from '../log/log';
import { recordOf } from '../log/record';
import { Body } from './body';
import type { Dialect, Phrase } from './dialect';
import { DATE, readHeader } from './header';
import { isChat, isNotice, readSeatLine } from './lines';
import { chipsOf, moneyOf } from './money';
import { COMMON_PHRASES } from './phrases';

/** Longer lines are nothing that a room writes. */
const MAX_LINE = 1000;
const MAX_LINES = 2000;
const LINES_WITH_SEATS = 30;
const LAST_WORD = /^(?:Total pot|Hand cancell?ed)/i;
const FOREIGN_SEAT = /^(?:Platz|Sitz|Siège|Place|Asiento|Posto|Lugar|Assento|Plaats|Stoel|Miejsce|Место) \d{1,2} ?:/m;

/** The format of a room that writes hands the way PokerStars does. */
export function textFormat(dialect: Dialect): Format {
  const phrases = [...COMMON_PHRASES, ...dialect.phrases];
  return {
    id: dialect.id,
    findStart(line) {
      const column = line.includes('#') ? line.search(dialect.header) : -1;
      if (column <= 0) return column;
      return DATE.test(line.slice(column)) && !isChat(line.trimEnd()) ? column : -1;
    },
    keeps(line, column, open) {
      const text = line.trimEnd();
      if (isChat(text) || isNotice(text)) return true;
      if (column > 0)
        return (
          /^Table '.*' (?:\d+-max|Seat #)/.test(text.slice(0, MAX_LINE)) &&
          !DATE.test(text.slice(text.lastIndexOf("' ")))
        );
      if (DATE.test(text)) return false;
      const names = open
        .slice(0, LINES_WITH_SEATS)
        .flatMap((each) => readSeatLine(each.slice(0, MAX_LINE))?.name ?? []);
      return names.some((name) => text.startsWith(name) && /^(?:: | [a-z])/.test(text.slice(name.length)));
    },
    read: (hand) => readText(hand, dialect, phrases),
    labelOf: (text) => dialect.header.exec(text)?.[1],
  };
}

function readText({ text, firstLine }: HandText, dialect: Dialect, phrases: readonly Phrase[]): ReadHand {
  const lines = text.split('\n', MAX_LINES).map((line) => (line.length > MAX_LINE ? '' : line.trimEnd()));
  if (!text.includes('\nSeat ') && FOREIGN_SEAT.test(text)) {
    throw new ReadError(READ_FAULTS.otherLanguage(dialect.room), firstLine, 'unsupported');
  }
  // Mail programs wrap the long first line.
  const [first = '', second = ''] = lines;
  const headLine = DATE.test(first) || /^(?:Table|Seat) /i.test(second) ? first : `${first} ${second}`;
  const [start = '', label] = dialect.header.exec(headLine) ?? [];
  const header = readHeader(headLine.slice(start.length));
  const money = moneyOf(header.stakes, text, header.tournament !== undefined);
  const chips = (written: string): number => chipsOf(written, money.unit, firstLine);

  const lastLine = firstLine + lines.findLastIndex((line) => line !== '');
  if (!lines.findLast((line) => LAST_WORD.test(line))) throw new ReadError(READ_FAULTS.cutOff(), lastLine);
  const body = new Body(dialect, phrases, money.unit);
  for (let index = 1; index < lines.length; index++) body.take(lines[index] ?? '', firstLine + index);
  if (body.seated.length === 0) throw new ReadError(READ_FAULTS.badSeats());
  if (!body.complete) throw new ReadError(READ_FAULTS.cutOff(), lastLine);

  const { game, limit, level, cap, tournament, playedAt } = header;
  const { seated, entries, buttonSeat, extras, table } = body;
  if (cap && chips(cap) > 0) extras.cap = chips(cap);
  const hero = heroOf({ game, seated, entries });
  const info = { source: dialect.id, room: dialect.room, label, title: tournament ?? table, playedAt, hero, ...money };
  return recordOf(
    { game, limit, level: [chips(level[0]), chips(level[1])], seated, buttonSeat, entries, info, extras },
    firstLine,
  );
}

/** The one player whose hidden cards are given as they are dealt. */
function heroOf({ game, seated, entries }: Pick<HandLog, 'game' | 'seated' | 'entries'>): number | null {
  const end = entries.findIndex(({ type }) => type === 'street');
  const upcards = GAMES[game].streets[0]?.up ?? 0;
  const seen = distinct(
    entries
      .slice(0, end < 0 ? undefined : end)
      .flatMap((entry) => (entry.type === 'dealt' && entry.cards.length > upcards ? [entry.player] : [])),
  );
  return seen.find((player) => seen.length === 1 || seated[player]?.name === 'Hero') ?? null;
}
