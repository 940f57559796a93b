import type { Limit } from '../../../games/definition';
import { ReadError } from '../../format';
import { lastGameIn, type NamedGame } from '../../game-names';
import { currencyOf, LOCAL_AMOUNT } from '../../locale/amounts';
import { MAX_HEADER_CHARACTERS } from '../../splitter';
import { DATE, playedAtOf } from '../../text/dates';
import { limitOf } from '../../text/header';
import { elementsUpTo } from './elements';
import { IPOKER_FAULTS } from './words';

/** What a file's header says about all of its hands. */
export interface Session {
  gameType: string;
  named: NamedGame | null;
  limit: Limit | null;
  /** As written. That of a tournament changes from hand to hand. */
  level: string[];
  currency: string | null;
  nickname?: string;
  table?: string;
  seatCount?: number;
  title?: string;
  tournament?: string;
  /** Whether an uncalled bet is left out of the winnings, if the header says. */
  returnsBets?: boolean;
}

const LEVEL = new RegExp(`(${LOCAL_AMOUNT}) ?/ ?(${LOCAL_AMOUNT})`, 'g');
/** The client translates the abbreviations. */
const LIMITS: Record<string, Limit> = {
  L: 'fixed-limit',
  LZ: 'fixed-limit',
  Л: 'fixed-limit',
  SL: 'no-limit',
  БЛ: 'no-limit',
  LP: 'pot-limit',
  ПЛ: 'pot-limit',
};
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

let latest: { header: string; session: Session } | undefined;

/** A file's hands come in a row, so the last header is remembered. */
export function sessionOf(header: string | undefined): Session {
  if (header === undefined) throw new ReadError(IPOKER_FAULTS.noHeader);
  if (latest?.header !== header) latest = { header, session: readSession(header) };
  return latest.session;
}

function readSession(header: string): Session {
  const fields = fieldsOf(header);
  const gameType = fields.get('gametype');
  if (gameType === undefined) throw new ReadError(IPOKER_FAULTS.noHeader);
  const table = fields.get('tablename');
  const title = fields.get('tournamentname');
  const isTournament = ['tournamentcode', 'tournamentname', 'totalbuyin'].some((name) => fields.has(name));
  const number = fields.get('tournamentcode') ?? table?.match(/(?<=, |\(#)\d{5,20}/g)?.at(-1) ?? '';
  const currency = fields.get('tablecurrency') ?? currencyOf(gameType) ?? fields.get('currency') ?? '';
  const isMoney = !isTournament && (fields.get('mode') ?? 'real') === 'real' && /^[A-Z]{3}$/.test(currency);
  const word = gameType.split(' ').find((each) => Object.hasOwn(LIMITS, each));
  const returnsBets = fields.get('uncalled_bet_enabled');
  return {
    gameType,
    named: lastGameIn(gameType),
    limit: limitOf(gameType) ?? LIMITS[word ?? ''] ?? null,
    level: isTournament ? [] : ([...gameType.matchAll(LEVEL)].at(-1)?.slice(1) ?? []),
    currency: isMoney ? currency : null,
    nickname: fields.get('nickname'),
    table,
    seatCount: Number(/^(?:[2-9]|10)$/.exec(fields.get('tablesize') ?? '')?.[0]) || undefined,
    title,
    tournament: isTournament ? number : undefined,
    returnsBets: returnsBets === undefined ? undefined : returnsBets === 'true',
  };
}

function fieldsOf(header: string): Map<string, string> {
  // What follows the header's end does not count.
  if (header.length > MAX_HEADER_CHARACTERS && !header.includes('</general>'))
    throw new ReadError(IPOKER_FAULTS.headerTooLarge(MAX_HEADER_CHARACTERS));
  try {
    const elements = elementsUpTo('general', header, 1) ?? [];
    return new Map(elements.flatMap(({ name, text }) => (text.trim() ? [[name, text.trim()]] : [])));
  } catch (error) {
    // A line of the header is none of the hand.
    throw error instanceof ReadError ? new ReadError(IPOKER_FAULTS.inHeader(error.reason)) : error;
  }
}

/** A month may be given by its name, as in `20-Apr-2012`. */
export function startOf(written: string): string | undefined {
  const inFigures = written.replace(
    /-([a-z]{3})-/i,
    (_, month: string) => `.${MONTHS.indexOf(month.toLowerCase()) + 1}.`,
  );
  const date = DATE.exec(inFigures);
  return date ? playedAtOf(date) : undefined;
}
