import type { Chips } from '../../../chips';
import { hasButton, ownCardCount, usesExactlyTwo } from '../../../games/definition';
import type { Game } from '../../../games/games';
import { at } from '../../../lists';
import { type Format, type HandText, ReadError, type ReadHand } from '../../format';
import { Amounts } from '../../locale/amounts';
import type { Entry, HandLog } from '../../log/log';
import { recordOf } from '../../log/record';
import { READ_FAULTS } from '../../words';
import { gameDealing, usualLimit } from '../unnamed';
import { attribute, type Element, elementsUpTo, wholeNumber } from './elements';
import { cardsIn, Rounds } from './rounds';
import { type Session, sessionOf, startOf } from './session';
import { findStart, GAME, isHand, isHandsGeneral } from './start';
import { levelOf, namesBets, winningsOf, withDeadBlinds } from './unstated';
import { IPOKER_FAULTS } from './words';

const STUD_CARDS = 7;
const MAX_ELEMENTS = 2000;

/** Files are often no single document, so each hand is parsed alone, and so is the header before it. */
export const IPOKER: Format = {
  id: 'ipoker',
  clue: /</,
  findStart,
  keeps: (line, column) => column > 0 && /^<(?:player|action|cards|tablename|tournamentname|nickname)\b/.test(line),
  sharesLines: true,
  isHeader: (text) => !isHand(text) && !isHandsGeneral(text),
  read,
  labelOf: (text) => GAME.exec(text)?.[1] || undefined,
};

function read({ text, firstLine, context }: HandText): ReadHand | null {
  if (isHandsGeneral(text)) return null;
  if (!text.startsWith('<game')) throw new ReadError(IPOKER_FAULTS.unopened);
  const elements = elementsUpTo('game', text, firstLine);
  if (!elements) throw new ReadError(IPOKER_FAULTS.unclosed);
  if (elements.length > MAX_ELEMENTS) throw new ReadError(READ_FAULTS.tooManyLines(MAX_ELEMENTS));
  const session = sessionOf(context);
  const all = (wanted: string): Element[] => elements.filter(({ name }) => name === wanted);
  const game = gameOf(session, all('cards'));

  // Empty seats are listed without a name.
  const players = all('player').filter((player) => attribute(player, 'name') !== '');
  const names = players.map((player) => attribute(player, 'name'));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new ReadError(READ_FAULTS.sameName(twice));
  const written = elements.flatMap(({ attributes: { chips, win, sum } }) => [chips ?? sum ?? '', win ?? '']);
  const amounts = new Amounts(written.filter(Boolean));
  const unit = session.currency || amounts.fractional ? 0.01 : 1;
  const chips = (element: Element, name: string): Chips => amounts.chips(attribute(element, name), unit, element.line);

  const rounds = new Rounds({ game, names, chips });
  const children = Map.groupBy(elements, ({ parent }) => parent);
  for (const round of all('round')) rounds.read(round, children.get(round) ?? []);
  rounds.showDown(at(elements, elements.length - 1).line);
  const collected = players.flatMap((element, player): Entry[] => {
    const amount = chips(element, 'win');
    return amount > 0 ? [{ type: 'collect', player, amount, line: element.line }] : [];
  });
  if (collected.length === 0) throw new ReadError(IPOKER_FAULTS.noResult);
  const unwritten = players.map((each, player) =>
    each.attributes.bet ? chips(each, 'bet') - at(rounds.paid, player) : 0,
  );
  const entries = [...withDeadBlinds(rounds.entries, unwritten), ...collected];

  const blinds = [...all('smallblind'), ...all('bigblind')].map(({ text }) => text).filter(Boolean);
  const stakes = (session.level.length > 0 ? session.level : blinds).map((each) => amounts.chips(each, unit));
  const level = levelOf(stakes, entries, game);
  const playedAt = startOf(all('startdate')[0]?.text ?? '');
  const seats = seatsOf(players, session.seatCount);
  const hero = names.indexOf(session.nickname ?? '');
  const log: HandLog = {
    game: game.id,
    limit: session.limit ?? usualLimit(game, hasButton(game) && !namesBets(level, entries)),
    level,
    seated: players.map((each, player) => ({
      name: at(names, player),
      seat: at(seats, player),
      stack: chips(each, 'chips'),
    })),
    buttonSeat: seats[players.findIndex(({ attributes }) => attributes.dealer === '1')] ?? null,
    entries,
    winnings: winningsOf(session, playedAt, rounds.paid, entries),
    rakeUnprinted: true,
    tournament: session.tournament,
    info: {
      source: 'ipoker',
      room: 'iPoker',
      label: IPOKER.labelOf(text),
      title: session.title,
      table: session.table,
      playedAt,
      currency: session.currency,
      unit,
      hero: hero < 0 ? null : hero,
    },
    extras: session.seatCount && session.seatCount >= players.length ? { seatCount: session.seatCount } : {},
  };
  return recordOf(log, firstLine);
}

/** Where the header names no game, a wrong one, or one in another language, the cards tell. */
function gameOf({ named, gameType }: Session, cards: Element[]): Game {
  const unplayed = (name: string): ReadError => new ReadError(READ_FAULTS.otherGame(name), undefined, 'unsupported');
  if (named && !named.game) throw unplayed(named.written);
  const [first] = cards;
  if (!first) throw new ReadError(IPOKER_FAULTS.noResult);
  const game = named?.game;
  if (first.attributes.type === 'Pocket') {
    const count = cardsIn(first).length;
    return game && (usesExactlyTwo(game) || count <= ownCardCount(game)) ? game : gameDealing(count, true);
  }
  if (!game && first.attributes.type !== 'Third Street') throw unplayed(gameType);
  return game ?? gameDealing(STUD_CARDS, false);
}

/** Every table has its chairs numbered up to 10, however few they are. */
function seatsOf(players: Element[], seatCount = 10): number[] {
  const seats = players.map((player) => wholeNumber(player, 'seat'));
  return Math.max(...seats) > seatCount ? seats.map((seat) => seats.filter((other) => other <= seat).length) : seats;
}
