import { type GameId, GAMES, type Limit } from '../../games/games';
import { READ_FAULTS } from '../../words/read-faults';
import { ReadError } from '../format';
import { timeOf } from '../values';
import { AMOUNT } from './money';

interface Header {
  game: GameId;
  limit: Limit;
  /** The bracket with the stakes, and the amounts in it as written. */
  stakes: string;
  level: [string, string];
  cap?: string;
  tournament?: string;
  playedAt?: string;
}

export const DATE = /(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]{1,3}(\d\d?):(\d\d)(?::(\d\d))?( \(?(?:UTC|GMT)\b(?![+-]))?/;
const LEVEL = new RegExp(`${AMOUNT} ?/ ?${AMOUNT}`, 'g');
const CAP = new RegExp(`${AMOUNT} Cap\\b`, 'i');
const OTHER_GAMES = [
  String.raw`[56][ -]Card (?:Omaha|PLO)(?: Hi/Lo)?|\b(?:PLO|NLO|Omaha)-?[56]\b|Courchevel(?: Hi/Lo)?`,
  String.raw`6\+ Hold'?em|Short ?Deck|Razz|Bad[aeu][a-z]{2,4}|(?:Triple|Single) Draw(?: [2A]-[57] Lowball)?|[2A]-[57] (?:Triple |Single )?Draw`,
  String.raw`(?:Swap|Split|Showtime|Unfold) (?:Hold'?em|Omaha)|Fusion|Pineapple|Irish|5 Card Stud`,
].join('|');
const GAME = new RegExp(
  String.raw`(${OTHER_GAMES})|(Hold['’]?em|Omaha|\bPLO\b|(?:7 Card )?Stud|5 Card Draw)( H(?:i|igh)?[/-]L(?:ow?)?)?`,
  'gi',
);

/** `text` follows the hand's number. Titles can name games of their own, so the last game before the stakes counts. */
export function readHeader(text: string): Header {
  const date = DATE.exec(text);
  const about = text.slice(0, date?.index);
  const named = [...about.matchAll(GAME)].at(-1);
  if (named?.[1]) throw new ReadError(READ_FAULTS.otherGame(named[1]), undefined, 'unsupported');
  const level = [...about.matchAll(LEVEL)].at(-1);
  if (!level) throw new ReadError(READ_FAULTS.noStakes());
  const unknown = (name: string): ReadError =>
    new ReadError(READ_FAULTS.otherGame(name.replace(/\($/, '').trim()), undefined, 'unsupported');
  if (!named) throw unknown(about.slice(0, level.index));

  const game = gameOf(named[2] ?? '', named[3] !== undefined);
  const limit = limitOf(about.slice(named.index));
  if (!game || !GAMES[game].limits.includes(limit)) throw unknown(about.slice(named.index, level.index));
  const time = date ? timeOf(date.slice(1, 7)) : undefined;
  return {
    game,
    limit,
    stakes: about.slice(level.index),
    level: [level[1] ?? '', level[2] ?? ''],
    cap: CAP.exec(about.slice(level.index))?.[1],
    tournament: tournamentIn(about, named.index),
    playedAt: time && date?.[7] ? `${time}Z` : time,
  };
}

/** A tournament's title runs up to the name of the game. */
function tournamentIn(about: string, gameStart: number): string | undefined {
  const mark = /Tournament #/i.exec(about);
  if (!mark) return undefined;
  const title = about.slice(mark.index, Math.max(mark.index + mark[0].length, gameStart));
  return title.trimEnd().replace(/ ?[(,]$/, '');
}

function gameOf(name: string, hiLo: boolean): GameId | null {
  if (/omaha|plo/i.test(name)) return hiLo ? 'omaha8' : 'omaha';
  if (/stud/i.test(name)) return hiLo ? 'stud8' : 'stud';
  if (hiLo) return null;
  return /draw/i.test(name) ? 'draw' : 'holdem';
}

/** A game that is pot limit only before the flop is replayed as no limit, which allows all of its bets. */
function limitOf(text: string): Limit {
  if (/No[ -]Limit|\bNL\b/i.test(text)) return 'no-limit';
  return /Pot[ -]Limit|\bPLO?\b/i.test(text) ? 'pot-limit' : 'fixed-limit';
}
