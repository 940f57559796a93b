import type { Card } from '#engine/cards/card';
import { GAMES } from '#engine/games/games';
import type { BettingTurn } from '#engine/hand/betting/turn';
import type { HandEvent } from '#engine/hand/events';
import type { Action, HandRecord, HandSetup } from '#engine/hand/record';
import { finishingStacks } from '#engine/hand/replay';
import type { HandState, Judging } from '#engine/hand/state';
import { currentTurn, startHand, step, type Turn } from '#engine/hand/step';
import { parseAction } from '#engine/histories/phh/actions';
import { range } from '#engine/lists';
import type { RuleId } from '#engine/rulings/rule-ids';
import { ruleOf, type Ruling } from '#engine/rulings/ruling';
import { cards } from './cards';
import { passiveAction } from './random-play';
import { setupOf, type Table } from './tables';

export interface Script extends Table {
  /** By player, in the order of dealing. Cards that are left out come from the rest of the deck. */
  cards?: string[];
  board?: string;
  judging?: Judging;
}

/** Starts a hand and plays PHH actions, such as `p3 cbr 30, p1 f`. */
export function hand(script: Script, actions = ''): ScriptedHand {
  return new ScriptedHand(script).play(actions);
}

/** A hand whose cards are dealt as they fall due, and turned up wherever a muck is not allowed. */
export class ScriptedHand {
  readonly setup: HandSetup;
  readonly actions: Action[] = [];
  readonly events: HandEvent[];
  state: HandState;
  private readonly judging: Judging;
  private readonly own: Card[][];
  private readonly board: Card[];
  private readonly spare: Card[];

  constructor(script: Script) {
    this.setup = setupOf(script);
    this.judging = script.judging ?? 'table';
    this.own = this.setup.players.map((_, player) => cards(script.cards?.[player] ?? ''));
    this.board = cards(script.board ?? '');
    this.spare = GAMES[this.setup.game].deck.filter((card) => ![...this.own.flat(), ...this.board].includes(card));
    const start = startHand(this.setup, this.judging);
    if (!start.ok) throw new Error(`The table is refused: ${start.why.id}`);
    this.state = start.state;
    this.events = start.events;
    this.dealOn();
  }

  /** Throws if an action is refused. `rerun CARDS` deals a further board. */
  play(actions: string): this {
    for (const written of actions.split(',').filter((each) => each.trim())) {
      this.apply(this.parse(written));
      this.dealOn();
    }
    return this;
  }

  /** Checks, calls, stands pat and shows, until the hand ends or reaches this street or the showdown. */
  callDown(until?: number | 'showdown'): this {
    for (let turn = this.turn; turn && this.state.street !== until && this.state.phase !== until; turn = this.turn) {
      this.apply(passiveAction(turn));
      this.dealOn();
    }
    return this;
  }

  /** Why the action is refused, or null if it would be accepted. The hand stays as it is. */
  refusal(written: string): Ruling | null {
    const next = step(this.state, this.parse(written), this.judging);
    return next.ok ? null : next.why;
  }

  refusedBy(written: string): RuleId | null {
    const why = this.refusal(written);
    return why && ruleOf(why);
  }

  get turn(): Turn | null {
    return currentTurn(this.state);
  }

  get bet(): BettingTurn {
    if (this.turn?.kind !== 'bet') throw new Error(`Nobody is to bet in the phase "${this.state.phase}"`);
    return this.turn;
  }

  /** The legal totals in fixed limit, otherwise the least and the most; or the rule that bars a raise. */
  get raises(): number[] | RuleId {
    const { raise } = this.bet;
    return raise.allowed ? (raise.only ?? [raise.min, raise.max]) : ruleOf(raise.why);
  }

  get stacks(): (number | null)[] {
    return finishingStacks(this.state);
  }

  get won(): number[] | undefined {
    return this.state.settlement?.won;
  }

  /** The main pot first. */
  get pots(): number[] | undefined {
    return this.state.settlement?.pots.map(({ amount }) => amount);
  }

  get record(): HandRecord {
    const info = { source: 'phh', hero: null, marks: [], unit: 1, currency: null };
    return { version: 1, info, setup: this.setup, actions: this.actions };
  }

  eventsOf<Type extends HandEvent['type']>(type: Type): (HandEvent & { type: Type })[] {
    return this.events.filter((event): event is HandEvent & { type: Type } => event.type === type);
  }

  private parse(written: string): Action {
    const rerun = /^\s*rerun (.+)/.exec(written)?.[1];
    return rerun ? { type: 'rerun', cards: cards(rerun) } : parseAction(written, this.own.length, () => 0)!;
  }

  private apply(action: Action): void {
    const next = step(this.state, action, this.judging);
    if (!next.ok) throw new Error(`${JSON.stringify(action)} is refused: ${JSON.stringify(next.why)}`);
    this.state = next.state;
    this.actions.push(action);
    this.events.push(...next.events);
  }

  private dealOn(): void {
    for (let action = this.automatic(); action; action = this.automatic()) this.apply(action);
  }

  private automatic(): Action | null {
    const { turn, state } = this;
    const take = (from: Card[], count: number): Card[] => range(count).map(() => from.shift() ?? this.spare.pop()!);
    if (state.phase === 'over') return null;
    if (turn?.kind === 'show' && !turn.muck.allowed && this.judging === 'table') return passiveAction(turn);
    if (state.boardCardsDue > 0) return { type: 'board', cards: take(this.board, state.boardCardsDue) };
    const player = state.players.findIndex(({ cardsDue }) => cardsDue > 0);
    return player < 0
      ? null
      : { type: 'deal', player, cards: take(this.own[player]!, state.players[player]!.cardsDue) };
  }
}
