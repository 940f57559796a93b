import type { Limit } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { ReadError } from '../format';
import { READ_FAULTS } from '../words';
import { DATE, playedAtOf } from './dates';
import { AMOUNT } from './money';

export interface Header {
  game: GameId;
  /** Null where the header names none. */
  limit: Limit | null;
  /** The bracket with the stakes, and the amounts in it as written. */
  stakes: string;
  level: [string, string];
  cap?: string;
  tournament?: string;
  playedAt?: string;
}

const DATES = new RegExp(DATE, 'gu');
/** Stands for each character of a date, so that no part of one is taken for the stakes. */
const BLANK = '\n';
const LEVEL = new RegExp(`${AMOUNT} ?/ ?${AMOUNT}`, 'g');
const CAP = new RegExp(`${AMOUNT} Cap\\b`, 'i');
const OTHER_GAMES = [
  String.raw`(?:[56]|Five|Six)[ -]Card (?:Pot[ -]Limit )?(?:Omaha|PLO)(?: Hi/Lo)?|\b(?:PLO|NLO|Omaha)-?[56]\b|Omaha \(?[56][ -]Cards?\b(?! Omaha)\)?|Courchevel(?: Hi/Lo)?`,
  String.raw`6\+ Hold'?em|Short ?Deck(?: Hold'?em)?|Razz|Bad[aeu][a-z]{2,4}|(?:Triple|Single) Draw(?: [2A]-[57] Lowball)?|[2A]-[57] (?:Triple |Single )?Draw`,
  String.raw`(?:Swap|Split|Showtime|Unfold) (?:Hold'?em|Omaha)|Fusion|Pineapple|Irish|(?:5|Five)[ -]Card Stud`,
].join('|');
const OUR_GAMES = String.raw`Hold ?['’\x60]?em|Omaha|\b(?:[NPF]LO|[NPF]LHE?|LHE)(?=[48]?\b)|(?:(?:7|Seven)[ -]Card )?Stud|(?:5|Five)[ -]Card Draw`;
const HI_LO = String.raw` ?\(?H(?:i|igh)?[/ -]?L(?:ow?)?\b|[/-]?8\b| (?:8|Eight) or Better`;
const GAME = new RegExp(`(${OTHER_GAMES})|(${OUR_GAMES})(${HI_LO})?`, 'gi');

/** `text` follows the hand's number. Titles can name games of their own, so the last game counts. */
export function readHeader(text: string): Header {
  const undated = text.replace(DATES, (date) => BLANK.repeat(date.length));
  const level = [...undated.matchAll(LEVEL)].at(-1);
  const end = undated.indexOf(BLANK, level?.index);
  const about = end < 0 ? undated : undated.slice(0, end);
  const named = [...about.matchAll(GAME)].at(-1);
  if (named?.[1]) throw new ReadError(READ_FAULTS.otherGame(named[1]), undefined, 'unsupported');
  if (!level) throw new ReadError(READ_FAULTS.noStakes());
  const unknown = (name: string): ReadError =>
    new ReadError(READ_FAULTS.otherGame(name.replace(/\($/, '').trim()), undefined, 'unsupported');
  if (!named) throw unknown(text.slice(0, level.index));

  const game = gameOf(named[2] ?? '', named[3] !== undefined);
  const limit = limitOf(about.slice(named.index)) ?? limitOf(about.slice(0, named.index));
  if (!game || (limit && !GAMES[game].limits.includes(limit))) throw unknown(text.slice(0, level.index));
  const dates = [...text.matchAll(DATES)];
  const date = dates.find(({ index }) => index > level.index) ?? dates[0];
  const [stakes = ''] = about.slice(level.index).split(/\[|\) - /, 1);
  return {
    game,
    limit,
    stakes,
    level: [level[1] ?? '', level[2] ?? ''],
    cap: CAP.exec(about.slice(level.index))?.[1],
    tournament: tournamentIn(text, named.index),
    playedAt: date && playedAtOf(date),
  };
}

/** A tournament's title runs up to the name of the game. */
function tournamentIn(text: string, gameStart: number): string | undefined {
  const mark = /Tournament (?:\([^)]{0,100}\) )?#/i.exec(text);
  if (!mark) return undefined;
  const title = text.slice(mark.index, Math.max(mark.index + mark[0].length, gameStart));
  return title.trimEnd().replace(/ ?[(,]$/, '');
}

function gameOf(name: string, hiLo: boolean): GameId | null {
  if (/omaha|lo$/i.test(name)) return hiLo ? 'omaha8' : 'omaha';
  if (/stud/i.test(name)) return hiLo ? 'stud8' : 'stud';
  if (hiLo) return null;
  return /draw/i.test(name) ? 'draw' : 'holdem';
}

/** A game that is pot limit only before the flop is replayed as no limit, which allows all of its bets. */
function limitOf(text: string): Limit | null {
  if (/No[ -]?Limit|\bNL(?:HE?|O[48]?)?\b|All-in or Fold/i.test(text)) return 'no-limit';
  if (/Pot[ -]?Limit|\bPL(?:HE?|O[48]?)?\b/i.test(text)) return 'pot-limit';
  return /Limit|\b(?:FL(?:HE?|O[48]?)?|LHE)\b/i.test(text) ? 'fixed-limit' : null;
}
