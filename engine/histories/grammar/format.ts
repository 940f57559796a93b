import type { Chips } from '../../chips';
import { GAMES } from '../../games/games';
import { at } from '../../lists';
import { type Format, type HandText, ReadError, type ReadHand } from '../format';
import type { HandLog } from '../log/log';
import { recordOf } from '../log/record';
import { isChat, startsWithKey } from '../text/asides';
import { DATE } from '../text/dates';
import { Draft } from '../text/draft';
import { keepsLine } from '../text/format';
import { withoutMargin } from '../text/lines';
import { MAX_LINE, MAX_LINES } from '../text/sections';
import { Values } from '../text/values';
import { READ_FAULTS } from '../words';
import type { Grammar, Section } from './grammar';

const MOVE =
  / (?:folds|checks|calls|bets|raises|posts|antes|brings?|completes|discards?|(?:is )?all-?in|collected|wins|ties)\b/i;
const DATE_IN_WORDS = /, [A-Z][a-z]{2,8} \d\d?, \d{4}/;

export function grammarFormat(grammar: Grammar): Format {
  return {
    // A room can have several formats, and each needs an id of its own.
    id: `${grammar.id} ${grammar.start.source}`,
    clue: grammar.start.flags === '' ? grammar.start : undefined,
    namesStartLines: true,
    findStart(line) {
      const column = line.search(grammar.start);
      return column > 0 && chats(grammar, line.trimEnd()) ? -1 : column;
    },
    // Rooms differ too much in their seats and summaries to tell by those where a hand without a header begins.
    keeps: (line, column, open) =>
      (chats(grammar, line) && !startsOtherHand(line, column)) ||
      keepsLine(line, column, open) ||
      (column === 0 && isOwnLine(grammar, line, open)),
    read: (hand) => readByGrammar(hand, grammar),
    labelOf: (text) => labelOf(text, grammar),
  };
}

function chats({ chat }: Grammar, line: string): boolean {
  return isChat(line) || chat?.test(line) === true;
}

/** The first line of another room's hand has a colon too, as chat has after the name. */
function startsOtherHand(line: string, column: number): boolean {
  const isDated = (text: string): boolean => DATE.test(text) || DATE_IN_WORDS.test(text);
  return !isChat(line) && (startsWithKey(line) || (column === 0 && isDated(line.slice(0, MAX_LINE))));
}

/** Before its summary, a line that the grammar has a rule for belongs to the open hand. */
function isOwnLine({ start, play, summary }: Grammar, line: string, open: readonly string[]): boolean {
  if (start.test(line)) return false;
  const { lines = [] } = play;
  const text = line.slice(0, MAX_LINE).trimEnd();
  if (!summary?.start.test(text) && !lines.some(([pattern]) => pattern.test(text))) return false;
  return !open.some((earlier) => summary?.start.test(withoutMargin(earlier)));
}

function labelOf(text: string, { label }: Grammar): string | undefined {
  return label.exec(text.slice(0, MAX_LINE))?.[1] || undefined;
}

function readByGrammar({ text, firstLine }: HandText, grammar: Grammar): ReadHand {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const last = lines.findLastIndex((line) => withoutMargin(line) !== '');
  const cutOff = (): ReadError => new ReadError(READ_FAULTS.cutOff(), firstLine + last);
  if (last === 0) throw cutOff();
  if (at(lines, 0).length > MAX_LINE) throw new ReadError(READ_FAULTS.lineTooLong(MAX_LINE), firstLine);
  const heading = grammar.header(
    lines.map((line) => line.slice(0, MAX_LINE)),
    text,
  );
  const { money, level, tournament, playedAt, seatCount } = heading;
  const values = new Values(money.unit, heading.notation);
  values.line = firstLine;
  const stakes: [Chips, Chips] | undefined = level && [values.chips(level[0]), values.chips(level[1])];
  const hand = new Draft(GAMES[heading.game], values);
  hand.table = heading.table;
  if (seatCount) hand.extras.seatCount = seatCount;
  if (heading.cap) hand.extras.cap = values.chips(heading.cap) || undefined;

  let summary: Section | undefined;
  for (let index = heading.headerLines ?? 1; index <= last; index++) {
    const written = at(lines, index);
    const line = withoutMargin(written);
    values.line = firstLine + index;
    if (line === '' || chats(grammar, line)) continue;
    if (!summary && index > MAX_LINES) throw new ReadError(READ_FAULTS.tooManyLines(MAX_LINES), firstLine);
    if (line.length > MAX_LINE) {
      if (summary) continue;
      throw new ReadError(READ_FAULTS.lineTooLong(MAX_LINE), values.line);
    }
    if (!summary && grammar.summary?.start.test(line)) summary = grammar.summary;
    try {
      if (take(summary ?? grammar.play, hand, written, line) || summary || grammar.play.asides?.test(line)) continue;
      checkStranger(grammar.play, hand, line);
      hand.checkAside(grammar.play.prefix ? line.replace(grammar.play.prefix, '') : written, line);
    } catch (error) {
      // Half a line is no fault of its own.
      throw error instanceof ReadError && index === lines.length - 1 && !grammar.isWhole(hand, lines)
        ? cutOff()
        : error;
    }
  }
  if (!grammar.isWhole(hand, lines)) throw cutOff();
  if (hand.seated.length === 0) throw new ReadError(READ_FAULTS.badSeats());

  const { id: source, room, winnings, rakeUnprinted } = grammar;
  const { table } = hand;
  const info = {
    source,
    room,
    label: labelOf(text, grammar),
    title: heading.title ?? table,
    table,
    playedAt,
    ...money,
  };
  const log: HandLog = Object.assign(hand.toLog(heading.limit, stakes, info), { tournament, winnings, rakeUnprinted });
  grammar.finish?.(log, hand);
  return recordOf(log, firstLine);
}

/** A move by somebody without a seat is never passed over. */
function checkStranger({ phrases = [], prefix }: Section, { seated, values }: Draft, line: string): void {
  const verb = MOVE.exec(line);
  if (!verb || (prefix && !prefix.test(line))) return;
  if (!phrases.some(([pattern]) => pattern.test(line.slice(verb.index)))) return;
  throw new ReadError(seated.length > 0 ? READ_FAULTS.unseated(line) : READ_FAULTS.badSeats(), values.line);
}

function take({ lines = [], phrases, prefix }: Section, hand: Draft, written: string, line: string): boolean {
  if (phrases && hand.takeDeed(prefix ? line.replace(prefix, '') : written, phrases)) return true;
  for (const [pattern, meaning] of lines) {
    const match = pattern.exec(line);
    if (!match) continue;
    meaning(match, hand);
    return true;
  }
  return false;
}
