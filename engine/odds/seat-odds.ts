import { type Card, isKnown } from '../cards/card';
import { unseenCards } from '../cards/deck';
import type { Chips } from '../chips';
import { boardCardCount, cardsToCome, drawCount, hasDraw, mainRanking } from '../games/definition';
import { gameOf } from '../games/games';
import { stagesOf } from '../games/stages';
import type { HandView, PlayerView } from '../hand/view';
import { at, indexesWhere, sum } from '../lists';
import type { DrawSpot } from '../ranking/drawing/keep';
import { type Effort, equity, equityFault, type EquityQuestion } from './equity';
import { type DrawChances, drawChances, type Outs, outsOf, outsOfDraw } from './outs';
import type { Chances } from './tally';
import { tallyThroughDraws } from './through-draw';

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

const FLOP = 3;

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
  const game = gameOf(view.setup);
  const held = at(question.hands, 0);
  if (hasDraw(game) && opponents.length > 0 && opponents.length < game.maxSeats && held.every(isKnown)) {
    const unseen = unseenCards(game.deck, [...held, ...at(view.players, player).discards]);
    const others = opponents.map((each) => ({ drew: at(view.players, each).draws }));
    const { drawsLeft } = drawSpotOf(view, player);
    const tally = tallyThroughDraws(game, [{ held, drawsLeft }, ...others], unseen, effort.samples);
    const knows = others.some(({ drew }) => drew.length > 0) ? 'draws' : 'nothing';
    return { ...tally.chances(0), margin: tally.margin(0), opponents: opponents.length, knows };
  }
  if (equityFault(question)) return null;
  const { hands, margin } = equity(question, effort);
  const knows = question.hands.flat().every(isKnown) ? 'all' : 'nothing';
  return { ...at(hands, 0), margin, opponents: opponents.length, knows };
}

export function drawSpotOf(view: HandView, player: number): DrawSpot {
  return {
    drawsLeft: drawCount(gameOf(view.setup)) - at(view.players, player).draws.length,
    facesPat: opponentsOf(view, player).some((other) => at(view.players, other).draws.at(-1) === 0),
  };
}

/**
 * The odds from one seat's own view, until all cards are out and the showdown begins.
 * `discards` are the cards picked for the draw.
 */
export function seatOdds(view: HandView, player: number, discards: readonly Card[], effort: Effort): SeatOdds | null {
  const me = at(view.players, player);
  const own = cardsOfPlayer(me);
  if (view.over || me.folded || own.length === 0) return null;
  const game = gameOf(view.setup);
  const board = at(view.boards, 0);
  const unseen = unseenCards(game.deck, [
    ...view.players.flatMap((each) => [...cardsOfPlayer(each), ...each.discards]),
    ...board,
  ]);
  if (view.turn?.kind === 'draw' && view.turn.player === player) {
    const kept = own.filter((card) => !discards.includes(card));
    return { price: null, chances: null, outs: null, draw: drawChances(mainRanking(game), kept, unseen) };
  }
  const toCome = cardsToCome(game, own.length + board.length);
  if (toCome === 0 && view.stage === stagesOf(game).length - 1) return null;
  return {
    price: priceOfCall(view, player),
    chances: seatChances(view, player, effort),
    outs: outsAtSeat(view, player, unseen),
    draw: null,
  };
}

/** Outs are counted where one card comes next: in stud, on a flop or turn, and for a low that draws one. */
function outsAtSeat(view: HandView, player: number, unseen: Card[]): Outs | null {
  const game = gameOf(view.setup);
  const ranking = mainRanking(game);
  const [own, board] = [cardsOfPlayer(at(view.players, player)), at(view.boards, 0)];
  if (!hasDraw(game)) {
    const toCome = cardsToCome(game, own.length + board.length);
    const comeSingly = boardCardCount(game) === 0 || board.length >= FLOP;
    return toCome > 0 && comeSingly ? outsOf(game, own, board, unseen) : null;
  }
  const spot = drawSpotOf(view, player);
  if (ranking.side === 'high' || spot.drawsLeft === 0 || own.length < ranking.handSize) return null;
  const { cards } = ranking.keep(own, spot);
  return cards.length === own.length - 1 ? outsOfDraw(ranking, cards, unseen) : null;
}
