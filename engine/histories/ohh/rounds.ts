import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import { sum } from '../../lists';
import { ReadError } from '../format';
import type { Entry } from '../log/log';
import { isBetting, readCards } from '../values';
import { READ_FAULTS } from '../words';
import { moveOf, type Verb, verbOf } from './actions';
import { Board } from './board';
import { type OhhAction, type OhhRound, plain } from './schema';

const LATER_STUD_STREETS = 4;
const WAGERS = new Set<Verb>(['small-blind', 'big-blind', 'extra-blind', 'straddle', 'call', 'bet', 'raise']);

interface Context {
  stud: boolean;
  line: number;
  chips(amount: number): Chips;
  playerOf(id: string): number;
}

interface Play {
  entries: Entry[];
  addedMoney: Chips;
}

/**
 * By the standard a raise's amount is what the player adds. Some writers give the total raised to, which shows in that
 * this reading fits the file's pot and calls better.
 */
export function readRounds(rounds: OhhRound[], statedPot: Chips, context: Context): Play {
  const standard = new Rounds(rounds, context, false);
  const addsUp = standard.addsUpTo(statedPot);
  if (statedPot === 0 || (addsUp && standard.unevenCalls === 0)) return standard;
  const totals = new Rounds(rounds, context, true);
  return totals.addsUpTo(statedPot) && (!addsUp || totals.unevenCalls < standard.unevenCalls) ? totals : standard;
}

class Rounds implements Play {
  readonly entries: Entry[] = [];
  addedMoney = 0;
  /** Calls that do not match the highest wager. Only an all-in explains one. */
  unevenCalls = 0;
  private readonly board = new Board();
  private readonly inHand = new Set<number>();
  private wagers = new Map<number, Chips>();
  private streets = 0;
  private paid = 0;
  private uncalled = 0;
  /** An unknown action without chips or cards. If play goes on without it, it was no move. */
  private unknown: string | null = null;

  constructor(
    rounds: OhhRound[],
    private readonly context: Context,
    private readonly raisesAreTotals: boolean,
  ) {
    for (const round of rounds) {
      this.beginRound(round);
      for (const action of round.actions) this.take(action);
    }
    this.closeBetting();
    if (this.unknown !== null && this.inHand.size > 1) throw new ReadError(READ_FAULTS.badAction(this.unknown));
  }

  /** Writers differ on whether a pot holds an uncalled bet. */
  addsUpTo(pot: Chips): boolean {
    return [this.paid, this.paid - this.uncalled].includes(pot - this.addedMoney);
  }

  private beginRound({ street = '', cards: written }: OhhRound): void {
    const name = plain(street);
    const cards = this.cardsOf(written);
    if (this.context.stud) {
      const begun = this.entries.some(({ type }) => type !== 'post');
      const begins = begun && name !== 'showdown' && this.streets < LATER_STUD_STREETS;
      if (begins) this.beginStreet(0, cards.slice(-1));
      return;
    }
    // Cards in another round before the first wager or after the last fold are a player's, or shown for fun.
    if (!/flop|turn|river/.test(name) && this.inHand.size < 2) return;
    for (const { run, cards: own } of this.board.streetsIn(name, cards)) this.beginStreet(run, own);
  }

  private beginStreet(run: number, cards: Card[]): void {
    this.closeBetting();
    this.streets++;
    this.entries.push({ type: 'street', run, cards, line: this.context.line });
  }

  private closeBetting(): void {
    const [highest = 0, second = 0] = [...this.wagers.values()].sort((a, b) => b - a);
    this.paid += sum([...this.wagers.values()]);
    this.uncalled += highest - second;
    this.wagers = new Map();
  }

  private take(action: OhhAction): void {
    const verb = verbOf(action);
    if (verb === 'aside') return;
    if (verb === null) {
      if (action.amount !== 0 || action.cards !== '') throw new ReadError(READ_FAULTS.badAction(action.action));
      this.unknown = action.action;
      return;
    }
    if (action.amount < 0 && verb !== 'premium') throw new ReadError(READ_FAULTS.badAmount(String(action.amount)));
    const written = this.context.chips(Math.abs(action.amount));
    if (verb === 'add-to-pot') this.addedMoney += written;
    else if (action.player_id)
      this.act(this.context.playerOf(action.player_id), verb, written, this.cardsOf(action.cards));
    else if (verb !== 'dealt') throw new ReadError(READ_FAULTS.missingField('player_id'));
  }

  private act(player: number, verb: Exclude<Verb, 'add-to-pot' | 'aside'>, written: Chips, cards: Card[]): void {
    const { stud, line } = this.context;
    const wager = this.wagers.get(player) ?? 0;
    const amount = this.raisesAreTotals && (verb === 'raise' || verb === 'straddle') ? written - wager : written;
    const move = moveOf(verb, amount, wager + amount, cards);
    if (!move) return;
    if (verb === 'muck') this.entries.push({ type: 'held', cards, player, line });
    const isDead = verb === 'ante' || verb === 'dead-blind' || (verb === 'small-blind' && this.wagers.size > 0);
    const isWager = WAGERS.has(verb) && amount > 0 && !isDead;
    const bringsIn = isWager && stud && this.streets === 0 && this.wagers.size === 0;
    this.entries.push({ ...(bringsIn ? { type: 'bring-in', amount } : move), player, line });

    if (move.type === 'call' && wager + amount !== Math.max(...this.wagers.values())) this.unevenCalls++;
    if (isWager) this.wagers.set(player, wager + amount);
    if (isDead) this.paid += amount;
    if (verb === 'fold') this.inHand.delete(player);
    else if (move.type === 'post' || isBetting(move)) this.inHand.add(player);
    if (isBetting(move) || verb === 'show' || verb === 'muck') this.unknown = null;
  }

  private cardsOf(written: string): Card[] {
    return readCards(written.replace(/\bxx?\b/gi, '??'), () => this.context.line);
  }
}
