import type { Chips } from '../../games/stakes';
import { sum } from '../../lists';
import { READ_FAULTS } from '../../words/read-faults';
import { ReadError } from '../format';
import type { Entry, HandLog } from '../log/log';
import { readCards } from '../values';
import type { Dialect, Phrase, Values } from './dialect';
import { isChat, readSeatLine } from './lines';
import { AMOUNT, chipsOf } from './money';
import { ACTION_VERB } from './phrases';

const TABLE = /^Table (?:'(.*)'|"(.*)")(?: (\d{1,2})-max)?/i;
const BUTTON = /Seat #(\d{1,2}) is the button$/i;
const STREET = /^\*\*\* ?(FIRST |SECOND |THIRD )?(FLOP|TURN|RIVER|[4-7]th STREET) ?\*\*\*/i;
const RUNS = ['FIRST ', 'SECOND ', 'THIRD '];
const BRACKETS = /\[([^[\]]{0,40})\]/g;
const TOTAL = new RegExp(`^Total pot ${AMOUNT}`, 'i');
const POT = new RegExp(String.raw`(?:Main|Side) pot(?:-\d{1,2})? ${AMOUNT}`, 'gi');
const FEE = new RegExp(String.raw`\| ?[a-z][a-z ]{0,30} ${AMOUNT}`, 'gi');
const WON = new RegExp(String.raw`\b(?:won|collected) \(${AMOUNT}\)`, 'gi');
const HELD = /\b(?:mucked|showed) \[([^\]]{0,40})\]/i;
const MAX_SEATS = 20;

/** Reads the lines after the header, one at a time. Lines that say nothing about the play are passed over. */
export class Body {
  readonly seated: HandLog['seated'] = [];
  readonly entries: Entry[] = [];
  readonly extras: HandLog['extras'] = {};
  table?: string;
  buttonSeat: number | null = null;
  /** The summary was reached and gave the total pot. */
  complete = false;

  private inSummary = false;
  private line = 0;
  private readonly paidBack = new Map<number, Chips>();
  private readonly values: Values = {
    chips: (written = '') => chipsOf(written, this.unit, this.line),
    cards: (written = '') => readCards(written, () => this.line),
  };

  constructor(
    private readonly dialect: Dialect,
    private readonly phrases: readonly Phrase[],
    private readonly unit: number,
  ) {}

  take(text: string, line: number): void {
    this.line = line;
    if (text === '' || isChat(text)) return;
    if (this.inSummary) return this.takeSummary(text);
    if (this.entries.length === 0 && this.takeSetup(text)) return;
    if (this.takeDeed(text)) return;
    if (text.startsWith('***')) return this.takeHeading(text);
    if (/^Dealt to /i.test(text)) return this.takeDeal(text.slice('Dealt to '.length));
    if (/^Hand cancell?ed/i.test(text)) throw new ReadError(READ_FAULTS.cancelled(), line);
    const added = this.dialect.addedMoney?.exec(text);
    if (added) this.extras.addedMoney = (this.extras.addedMoney ?? 0) + this.values.chips(added[1]);
  }

  private takeSetup(text: string): boolean {
    const seat = readSeatLine(text);
    if (seat && this.seated.length >= MAX_SEATS) throw new ReadError(READ_FAULTS.badSeats(), this.line);
    if (seat) this.seated.push({ seat: seat.seat, name: seat.name, stack: this.values.chips(seat.stack) });
    if (this.seated.length > 0) return seat !== null;
    const table = TABLE.exec(text);
    const button = BUTTON.exec(text);
    this.table ??= table?.[1] ?? table?.[2];
    if (table?.[3]) this.extras.seatCount = Math.min(Number(table[3]), 10);
    if (button) this.buttonSeat = Number(button[1]);
    return true;
  }

  /** The players whose name starts this text, the longest name first. */
  private namedIn(text: string): { player: number; rest: string }[] {
    const named: { player: number; rest: string }[] = [];
    this.seated.forEach(({ name }, player) => {
      if (text.startsWith(name)) named.push({ player, rest: text.slice(name.length) });
    });
    return named.length > 1 ? named.sort((a, b) => a.rest.length - b.rest.length) : named;
  }

  private takeDeed(text: string): boolean {
    const { line } = this;
    const named = this.namedIn(text);
    for (const { player, rest } of named) {
      for (const [pattern, meaning] of this.phrases) {
        const match = pattern.exec(rest);
        if (!match) continue;
        const meant = meaning(match, this.values);
        for (const said of Array.isArray(meant) ? meant : [meant]) {
          if (said.type === 'pay-back') this.paidBack.set(player, said.amount);
          else this.entries.push(Object.assign(said, { player, line }));
        }
        return true;
      }
    }
    if (named[0] && ACTION_VERB.test(named[0].rest)) throw new ReadError(READ_FAULTS.badAction(text), line);
    return false;
  }

  private takeHeading(text: string): void {
    this.inSummary = /^\*\*\* ?SUMMARY/i.test(text);
    const street = STREET.exec(text);
    if (!street) return;
    const run = Math.max(0, RUNS.indexOf(street[1]?.toUpperCase() ?? ''));
    const cards = this.cardsIn(text).slice(/flop/i.test(street[2] ?? '') ? -3 : -1);
    this.entries.push({ type: 'street', run, cards, line: this.line });
  }

  private takeDeal(text: string): void {
    const named = this.namedIn(text).find(({ rest }) => rest === '' || rest.startsWith(' ['));
    if (named)
      this.entries.push({ type: 'dealt', player: named.player, cards: this.cardsIn(named.rest), line: this.line });
  }

  private cardsIn(text: string): number[] {
    return text.includes('[') ? this.values.cards(text.match(BRACKETS)?.join('').replace(/[[\]]/g, ' ')) : [];
  }

  private takeSummary(text: string): void {
    if (!this.complete && TOTAL.test(text)) {
      const [pots, fees] = [this.amountsIn(text, POT), sum(this.amountsIn(text, FEE))];
      if (pots.length > 1 && fees > 0) this.extras.potsAfterRake = pots;
      if (fees > 0) this.extras.rake = fees;
      this.complete = true;
    }
    const seat = /^Seat (\d{1,2}): /i.exec(text);
    const player = seat ? this.seated.findIndex((each) => each.seat === Number(seat[1])) : -1;
    const name = this.seated[player]?.name;
    if (seat && name && text.startsWith(name, seat[0].length))
      this.takeResult(player, text.slice(seat[0].length + name.length));
  }

  /** A seat's result repeats what was collected. It adds mucked cards, and pots that a cash-out left unpaid. */
  private takeResult(player: number, text: string): void {
    if (!/mucked|showed|won|collected/i.test(text)) return;
    const { entries, line } = this;
    const own = entries.filter((entry) => entry.type !== 'street' && entry.player === player);
    const has = (type: Entry['type']): boolean => own.some((entry) => entry.type === type);
    const held = HELD.exec(text);
    if (held && own.length > 0) {
      const cards = this.values.cards(held[1]);
      const shown = own.some((entry) => entry.type === 'show' && entry.cards.length >= cards.length);
      if (!shown) entries.push({ type: /^showed/i.test(held[0]) ? 'show' : 'held', player, cards, line });
    }
    const won = sum(this.amountsIn(text, WON));
    const collected = sum(own.map((entry) => (entry.type === 'collect' ? entry.amount : 0)));
    if (won > collected && (has('cash-out') || !has('collect')))
      entries.push({ type: 'collect', player, amount: won - collected, line });
    const paidBack = this.paidBack.get(player);
    if (paidBack !== undefined && !has('cash-out')) {
      entries.push({ type: 'cash-out', player, amount: Math.max(0, collected - paidBack), line });
    }
  }

  private amountsIn(text: string, pattern: RegExp): Chips[] {
    const amounts: Chips[] = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) amounts.push(this.values.chips(match[1]));
    return amounts;
  }
}
