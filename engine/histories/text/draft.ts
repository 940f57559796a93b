import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import type { Limit } from '../../games/definition';
import type { Game } from '../../games/games';
import { at } from '../../lists';
import { ReadError } from '../format';
import { entryOf } from '../log/entry';
import type { Entry, HandLog, Level, LoggedMove, PlayerEntry } from '../log/log';
import { READ_FAULTS } from '../words';
import { isStrangersMove, lineMovesChips, playerMovesChips } from './asides';
import { Boards } from './boards';
import { heroOf, seatsFromOne, unnamedLimit } from './implied';
import { marginOf } from './lines';
import type { Values } from './values';

const MAX_SEATS = 20;

export const CANCELLED = /^Hand (?:was )?cancell?ed/i;

/** After a cash-out, GGPoker pays the pot as usual. It then adds a `top-up`, or takes a `pay-back` from the winner. */
export type Said = LoggedMove | { type: 'top-up'; amount: Chips } | { type: 'pay-back'; amount: Chips };

/** A pattern for what follows a player's name at the start of a line, and what it means. */
export type Phrase = [
  RegExp,
  (match: RegExpExecArray, values: Values, where: { hand: Draft; player: number }) => Said | Said[],
];

interface Named {
  player: number;
  rest: string;
  /** Of the name. */
  length: number;
}

/** What the lines of a text have told of its hand so far, whatever the room. */
export class Draft {
  readonly seated: HandLog['seated'] = [];
  readonly entries: Entry[] = [];
  readonly extras: HandLog['extras'] = {};
  readonly boards = new Boards();
  /** By player, what a cash-out adds to or takes from the pots that were collected. */
  readonly adjustments = new Map<number, Chips>();
  /** The players whose line in the summary was read. */
  readonly summarised = new Set<number>();
  table?: string;
  buttonSeat: number | null = null;
  markedHero?: number;
  statedPot?: Chips;

  constructor(
    readonly game: Game,
    readonly values: Values,
  ) {}

  seat(seat: number, name: string, writtenStack: string | undefined): void {
    const { line } = this.values;
    if (this.seated.length >= MAX_SEATS) throw new ReadError(READ_FAULTS.badSeats(), line);
    if (this.playerNamed(name) >= 0) throw new ReadError(READ_FAULTS.sameName(name), line);
    this.seated.push({ seat, name, stack: this.values.chips(writtenStack) });
  }

  /** -1 for a name without a seat. */
  playerNamed(name: string): number {
    return this.seated.findIndex((each) => each.name === name);
  }

  entriesOf(player: number): PlayerEntry[] {
    return this.entries.filter((entry): entry is PlayerEntry => entry.type !== 'street' && entry.player === player);
  }

  /** The flop, turn or river, with its new cards or the whole board. `run` is `first`, `second` and so on. */
  street(name: string, listed: Card[], run?: string): void {
    const cards = this.boards.takeHeading(run, name, listed);
    if (cards) this.nextStreet(cards);
  }

  nextStreet(cards: Card[] = []): void {
    this.entries.push(entryOf({ type: 'street', run: 0, cards }, undefined, this.values.line));
  }

  addFee(fee: Chips): void {
    if (fee > 0) this.extras.rake = (this.extras.rake ?? 0) + fee;
  }

  takeDeed(written: string, phrases: readonly Phrase[]): boolean {
    for (const { player, rest } of this.namedIn(written)) {
      for (const phrase of phrases) {
        const match = phrase[0].exec(rest);
        if (!match) continue;
        const meant = phrase[1](match, this.values, { hand: this, player });
        if (Array.isArray(meant)) for (const said of meant) this.add(player, said);
        else this.add(player, meant);
        if (rest.endsWith('is capped')) this.add(player, { type: 'capped' });
        return true;
      }
    }
    return false;
  }

  add(player: number, said: Said): void {
    if (said.type === 'top-up' || said.type === 'pay-back') {
      const change = said.type === 'top-up' ? said.amount : -said.amount;
      this.adjustments.set(player, (this.adjustments.get(player) ?? 0) + change);
    } else this.entries.push(entryOf(said, player, this.values.line));
  }

  /** A name, and the cards in brackets that follow it. */
  deal(text: string): void {
    const named = this.namedIn(text).find(({ rest }) => /^:?(?: +\[|$)/.test(rest));
    if (named) this.add(named.player, { type: 'dealt', cards: this.values.cardsIn(named.rest) });
  }

  /** Refuses a line that fits no rule, if it may move chips. */
  checkAside(written: string, text: string): void {
    const { line } = this.values;
    const named = this.namedIn(written).find(({ rest }) => /^[:, ]/.test(rest));
    if (!named && CANCELLED.test(text)) throw new ReadError(READ_FAULTS.cancelled(), line);
    if (!(named ? playerMovesChips(named.rest) : lineMovesChips(text))) return;
    const fault = !named && isStrangersMove(text) ? READ_FAULTS.unseated : READ_FAULTS.badAction;
    throw new ReadError(fault(text), line);
  }

  toLog(limit: Limit | null | undefined, level: Level | undefined, info: Omit<HandLog['info'], 'hero'>): HandLog {
    const { boards, statedPot, extras } = this;
    const { seated, buttonSeat } = seatsFromOne(this);
    const game = this.game.id;
    const entries = this.entries.concat(boards.furtherBoards(this.values.line));
    return {
      game,
      limit: limit ?? unnamedLimit(game, level, entries),
      level,
      seated,
      buttonSeat,
      entries,
      unmarkedStreets: boards.unmarkedStreets(),
      boardStart: boards.firstCards(),
      statedPot,
      info: Object.assign(info, { hero: this.markedHero ?? heroOf({ game, seated, entries }) }),
      extras,
    };
  }

  /** The players whose name starts this line, the longest name first. A name may itself start like a margin. */
  private namedIn(written: string): Named[] {
    const margin = marginOf(written);
    const named: Named[] = [];
    for (let player = 0; player < this.seated.length; player++) {
      const { name } = at(this.seated, player);
      const start = margin === 0 ? 0 : written.lastIndexOf(name, margin);
      if (start < 0 || (name !== '' && written.charCodeAt(start) !== name.charCodeAt(0))) continue;
      const end = start + name.length;
      if (written.slice(start, end) === name) named.push({ player, rest: written.slice(end), length: name.length });
    }
    return named.length > 1 ? named.sort((a, b) => b.length - a.length) : named;
  }
}
