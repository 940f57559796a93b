import type { Chips } from '../../chips';
import { boardCardCount } from '../../games/definition';
import type { Game } from '../../games/games';
import { ReadError } from '../format';
import type { Entry, HandLog } from '../log/log';
import { isBetting } from '../values';
import { READ_FAULTS } from '../words';
import { isChat, isStrangersMove, lineMovesChips, playerMovesChips } from './asides';
import { Boards, RUN } from './boards';
import { marginOf, readSeatLine } from './lines';
import { ADDED_MONEY, type Phrase, PHRASES, type Said } from './phrases';
import type { Values } from './values';

const TABLE = /^Table(?: ID)?:? (?:'(.*)'|"(.*)")(?: (\d{1,2})[- ]max)?/i;
const BUTTON = /Seat #?(\d{1,2}) is the button\.?$/i;
const STREET = new RegExp(String.raw`^\*\*\* ?${RUN}(FLOP|TURN|RIVER|[4-7]th STREET)\b`, 'i');
const UNREAD_STACK = /^Seat \d+: .*\(([^(]*) in chips/i;
const DEALT = /^Dealt to /i;
const MAX_SEATS = 20;

export const CANCELLED = /^Hand (?:was )?cancell?ed/i;

interface Named {
  player: number;
  rest: string;
}

/** Reads the lines between the header and the summary. Only those that move no chips are passed over. */
export class Body {
  readonly seated: HandLog['seated'] = [];
  readonly entries: Entry[] = [];
  readonly extras: HandLog['extras'] = {};
  readonly boards = new Boards();
  /** By player, what a cash-out adds to or takes from the pots that were collected. */
  readonly adjustments = new Map<number, Chips>();
  table?: string;
  buttonSeat: number | null = null;
  markedHero?: number;

  constructor(
    readonly game: Game,
    private readonly values: Values,
  ) {}

  take(written: string): void {
    const text = written.slice(marginOf(written));
    if (text === '' || isChat(text)) return;
    if (this.entries.length === 0 && this.takeSetup(text)) return;
    if (this.takeDeed(written, PHRASES)) return;
    if (this.takeEarlyBoard(text)) return;
    const street = STREET.exec(text);
    if (street) return this.takeStreet(street[1], street[2] ?? '', text);
    if (DEALT.test(text)) return this.takeDeal(text.replace(DEALT, ''));
    const added = ADDED_MONEY.exec(text);
    if (added) this.extras.addedMoney = (this.extras.addedMoney ?? 0) + this.values.chips(added[1]);
    else this.checkAside(written, text);
  }

  takeDeed(written: string, phrases: readonly Phrase[]): boolean {
    for (const { player, rest } of this.namedIn(written)) {
      for (const [pattern, meaning] of phrases) {
        const match = pattern.exec(rest);
        if (!match) continue;
        const meant = meaning(match, this.values);
        for (const said of Array.isArray(meant) ? meant : [meant]) this.add(player, said);
        return true;
      }
    }
    return false;
  }

  add(player: number, said: Said): void {
    if (said.type === 'top-up' || said.type === 'pay-back') {
      const change = said.type === 'top-up' ? said.amount : -said.amount;
      this.adjustments.set(player, (this.adjustments.get(player) ?? 0) + change);
    } else this.entries.push(Object.assign(said, { player, line: this.values.line }));
  }

  private takeSetup(text: string): boolean {
    const seat = readSeatLine(text);
    if (seat) {
      const { name } = seat;
      const { line } = this.values;
      if (this.seated.length >= MAX_SEATS) throw new ReadError(READ_FAULTS.badSeats(), line);
      if (this.seated.some((each) => each.name === name)) throw new ReadError(READ_FAULTS.sameName(name), line);
      if (seat.hero) this.markedHero = this.seated.length;
      this.seated.push({ seat: seat.seat, name, stack: this.values.chips(seat.stack) });
      return true;
    }
    const unreadStack = UNREAD_STACK.exec(text)?.[1];
    if (unreadStack !== undefined) this.refuseStack(unreadStack);
    const table = TABLE.exec(text);
    const button = BUTTON.exec(text);
    this.table ??= table?.[1] ?? table?.[2];
    if (table?.[3]) this.extras.seatCount = Math.min(Number(table[3]), 10);
    if (button) this.buttonSeat = Number(button[1]);
    return button !== null || (this.seated.length === 0 && !ADDED_MONEY.test(text) && !/^Seat \d/i.test(text));
  }

  /** Names the amount if it is at fault, and otherwise the seat. */
  private refuseStack(written: string): never {
    this.values.chips(written);
    throw new ReadError(READ_FAULTS.badSeats(), this.values.line);
  }

  /** The players whose name starts this line, the longest name first. A name may itself start like a margin. */
  private namedIn(written: string): Named[] {
    const margin = marginOf(written);
    const named: (Named & { length: number })[] = [];
    this.seated.forEach(({ name }, player) => {
      const start = margin === 0 ? 0 : written.lastIndexOf(name, margin);
      if (start >= 0 && written.startsWith(name, start))
        named.push({ player, rest: written.slice(start + name.length), length: name.length });
    });
    return named.length > 1 ? named.sort((a, b) => b.length - a.length) : named;
  }

  /** Board cards that are turned up before the first betting round, under whichever heading. */
  private takeEarlyBoard(text: string): boolean {
    const count = this.game.streets[0]?.board ?? 0;
    if (count === 0 || !text.startsWith('***') || this.entries.some(isBetting)) return false;
    const cards = this.values.cardsIn(text);
    if (cards.length === count) this.boards.early = cards;
    return cards.length === count;
  }

  private takeStreet(run: string | undefined, street: string, text: string): void {
    const listed = this.values.cardsIn(text);
    const onBoard = boardCardCount(this.game) > 0 && !/street/i.test(street);
    const cards = onBoard ? this.boards.takeHeading(run, street, listed) : listed.slice(-1);
    if (cards) this.entries.push({ type: 'street', run: 0, cards, line: this.values.line });
  }

  private takeDeal(text: string): void {
    const named = this.namedIn(text).find(({ rest }) => /^:?(?: +\[|$)/.test(rest));
    if (named) this.add(named.player, { type: 'dealt', cards: this.values.cardsIn(named.rest) });
  }

  private checkAside(written: string, text: string): void {
    const { line } = this.values;
    const named = this.namedIn(written).find(({ rest }) => /^[:, ]/.test(rest));
    if (!named && CANCELLED.test(text)) throw new ReadError(READ_FAULTS.cancelled(), line);
    if (!(named ? playerMovesChips(named.rest) : lineMovesChips(text))) return;
    const fault = !named && isStrangersMove(text) ? READ_FAULTS.unseated : READ_FAULTS.badAction;
    throw new ReadError(fault(text), line);
  }
}
