import { type Card, isKnown } from '../cards/card';
import { unseenCards } from '../cards/deck';
import type { Chips } from '../chips';
import { cardsToCome, hasButton, hasDraw } from '../games/definition';
import { GAMES } from '../games/games';
import { stagesOf } from '../games/stages';
import type { HandView, PlayerView } from '../hand/view';
import { at, indexesWhere, sum } from '../lists';
import { keepByRule } from './drawing';
import { type Effort, equity, equityFault, type EquityQuestion } from './equity';
import { type DrawChances, drawChances, type Outs, outsOf } from './outs';
import type { Chances } from './tally';
import { chancesThroughDraw, type DrawCount } from './through-draw';

export interface CallPrice {
  toCall: Chips;
  /** What the caller can win besides the call. Bets beyond a short stack's reach are not part of it. */
  toWin: Chips;
  /** The share of the pot at which the call breaks even. */
  needs: number;
  /** The same if all the others who still owe chips call too. */
  needsIfAllCall: number;
}

export interface SeatChances extends Chances {
  opponents: number;
  /** What is known of their hands: nothing beyond upcards, how many cards they drew, or every card. */
  knows: 'nothing' | 'draws' | 'all';
  margin: number;
}

export interface SeatOdds {
  price: CallPrice | null;
  chances: SeatChances | null;
  outs: Outs | null;
  draw: DrawChances | null;
}

export const QUICK_EFFORT: Effort = { exactUpTo: 2_500_000, samples: 60_000 };

/** Playing out a draw takes about as long as this many plain showdowns. */
const DRAW_SAMPLE_COST = 10;

export const cardsOfPlayer = ({ cards }: PlayerView): Card[] => cards.map(({ card }) => card);

export function opponentsOf({ players }: HandView, player: number): number[] {
  return indexesWhere(players, ({ folded, mucked }) => !folded && !mucked).filter((other) => other !== player);
}

/** The showdown among these players, with whatever the view shows. Everyone else's cards are dead. */
export function questionFor(view: HandView, among: number[]): EquityQuestion {
  const gone = view.players.flatMap((each, index) => [
    ...(among.includes(index) ? [] : cardsOfPlayer(each)),
    ...each.discards,
  ]);
  const hands = among.map((player) => cardsOfPlayer(at(view.players, player)));
  // After a reshuffle, a card that was thrown away can be in a hand again.
  const dead = gone.filter(
    (card, index) => !isKnown(card) || (!hands.flat().includes(card) && gone.indexOf(card) === index),
  );
  return { game: view.setup.game, hands, board: at(view.boards, 0), dead, house: view.setup.house };
}

export function priceOfCall({ turn, players, pot }: HandView, player: number): CallPrice | null {
  if (turn?.kind !== 'bet' || turn.player !== player || turn.toCall === 0) return null;
  const reach = at(players, player).paid + turn.toCall;
  const toWin = pot - sum(players.map(({ paid }) => Math.max(0, paid - reach)));
  const owed = players.map(({ folded, paid, stack }) =>
    folded ? 0 : Math.min(Math.max(0, reach - paid), stack ?? Infinity),
  );
  return {
    toCall: turn.toCall,
    toWin,
    needs: turn.toCall / (toWin + turn.toCall),
    needsIfAllCall: turn.toCall / (toWin + sum(owed)),
  };
}

/** A seat's chances against the others' unknown cards, which are taken to be random. */
export function seatChances(view: HandView, player: number, effort: Effort): SeatChances | null {
  const opponents = opponentsOf(view, player);
  const question = questionFor(view, [player, ...opponents]);
  const game = GAMES[question.game];
  const own = at(question.hands, 0);
  if (hasDraw(game) && opponents.length > 0 && opponents.length < game.maxSeats && own.every(isKnown)) {
    const kept = drawCountOf(view, player) === null ? keepByRule(own, true).cards : own;
    const unseen = unseenCards(game.deck, [...own, ...at(view.players, player).discards]);
    const counts = opponents.map((each) => drawCountOf(view, each));
    return {
      ...chancesThroughDraw(game, kept, unseen, counts, effort.samples / DRAW_SAMPLE_COST),
      opponents: opponents.length,
      knows: counts.some((count) => count !== null) ? 'draws' : 'nothing',
    };
  }
  if (equityFault(question)) return null;
  const { hands, margin } = equity(question, effort);
  const knows = question.hands.flat().every(isKnown) ? 'all' : 'nothing';
  return { ...at(hands, 0), margin, opponents: opponents.length, knows };
}

/** Players draw in the order of their places. Between two turns, only the last one to discard is short of cards. */
function drawCountOf({ setup, street, turn, players }: HandView, player: number): DrawCount {
  if (!at(GAMES[setup.game].streets, street).draw) return null;
  const waiting = players.findLastIndex(({ folded, cards }) => !folded && cards.length < 5);
  const next = turn?.kind === 'draw' ? turn.player : waiting < 0 ? players.length : waiting + 1;
  return player < next ? at(players, player).discards.length : null;
}

/**
 * The odds from one seat's own view, until all cards are out and the showdown begins.
 * `discards` are the cards picked for the draw.
 */
export function seatOdds(view: HandView, player: number, discards: readonly Card[], effort: Effort): SeatOdds | null {
  const me = at(view.players, player);
  const own = cardsOfPlayer(me);
  if (view.over || me.folded || own.length === 0) return null;
  const game = GAMES[view.setup.game];
  const board = at(view.boards, 0);
  const unseen = unseenCards(game.deck, [
    ...view.players.flatMap((each) => [...cardsOfPlayer(each), ...each.discards]),
    ...board,
  ]);
  if (view.turn?.kind === 'draw' && view.turn.player === player) {
    const kept = own.filter((card) => !discards.includes(card));
    return { price: null, chances: null, outs: null, draw: drawChances(kept, unseen) };
  }
  const toCome = cardsToCome(game, own.length + board.length);
  if (toCome === 0 && view.stage === stagesOf(game).length - 1) return null;
  const comeSingly = !hasButton(game) || board.length > 0;
  return {
    price: priceOfCall(view, player),
    chances: seatChances(view, player, effort),
    outs: toCome > 0 && comeSingly ? outsOf(game, own, board, unseen) : null,
    draw: null,
  };
}
