import { type Card, isKnown } from '../cards/card';
import { unseenCards } from '../cards/deck';
import { seededRandom } from '../cards/random';
import { boardCardCount, hasButton, MIN_SEATS, ownCardCount } from '../games/definition';
import { type Game, type GameId, gameOf, GAMES } from '../games/games';
import { needsCommonCard } from '../games/house-effects';
import { DEFAULT_HOUSE, type HouseRules } from '../games/house-rules';
import { range, sum } from '../lists';
import { BoardCounter } from './boards';
import { type CardsFault, deckFault } from './cards-fault';
import { countDeals, dealAtRandom, forEachDeal, type Slots, slotsFor } from './deals';
import { type Chances, Tally } from './tally';

/** Cards that are unknown or missing are dealt at random. An unknown dead card only makes the deck shorter. */
export interface EquityQuestion {
  game: GameId;
  hands: Card[][];
  board: Card[];
  dead: Card[];
  house?: HouseRules;
}

export interface Equity {
  exact: boolean;
  /** All there are if exact, else the number sampled. */
  outcomes: number;
  /** Half the widest 95% interval among the hands; 0 if exact. */
  margin: number;
  hands: Chances[];
}

export interface Effort {
  exactUpTo: number;
  samples: number;
  seed?: number;
  isCancelled?(): boolean;
}

export const FULL_EFFORT: Effort = { exactUpTo: 2_500_000, samples: 200_000 };
const SAMPLES_BETWEEN_CHECKS = 2048;

/** How many cards each hand and the board will have in the end. */
export function finalSizes(question: EquityQuestion): { own: number; board: number } {
  const { game: id, hands, board, dead, house = DEFAULT_HOUSE } = question;
  const game = GAMES[id];
  const own = ownCardCount(game);
  if (hasButton(game)) return { own, board: boardCardCount(game) };
  const leftForLastStreet = game.deck.length - dead.length - (own - 1) * hands.length;
  const runsShort =
    hands.every(({ length }) => length < own) && needsCommonCard(house, leftForLastStreet, hands.length);
  return board.length > 0 || runsShort ? { own: own - 1, board: 1 } : { own, board: 0 };
}

export function equityFault(question: EquityQuestion): CardsFault | null {
  const { hands, board, dead } = question;
  const { maxSeats, deck } = GAMES[question.game];
  if (hands.length < MIN_SEATS || hands.length > maxSeats) return { fault: 'hand-count', most: maxSeats };
  const sizes = finalSizes(question);
  if (board.length > sizes.board)
    return { fault: 'card-count', hand: null, given: board.length, least: 0, most: sizes.board };
  const hand = hands.findIndex(({ length }) => length > sizes.own);
  if (hand >= 0) return { fault: 'card-count', hand, given: hands[hand]?.length ?? 0, least: 0, most: sizes.own };
  const fault = deckFault(deck, [...hands.flat(), ...board, ...dead]);
  if (fault) return fault;
  const missing = sizes.own * hands.length + sizes.board + dead.filter(isKnown).length - deck.length;
  return missing > 0 ? { fault: 'deck-too-short', missing } : null;
}

export function gameIn({ game, house = DEFAULT_HOUSE }: EquityQuestion): Game {
  return gameOf({ game, house });
}

/** The hands and the board at their final sizes, and the cards that can fill them. */
export function slotsOf(question: EquityQuestion): { hands: Slots[]; board: Slots; deck: Card[] } {
  const sizes = finalSizes(question);
  return {
    hands: question.hands.map((cards) => slotsFor(cards.filter(isKnown), sizes.own)),
    board: slotsFor(question.board.filter(isKnown), sizes.board),
    deck: unseenCards(GAMES[question.game].deck, [...question.hands.flat(), ...question.board, ...question.dead]),
  };
}

/** Each hand's chances if all stay in to the showdown. The question must have passed `equityFault`. */
export function equity(question: EquityQuestion, effort: Effort = FULL_EFFORT): Equity {
  const { hands, board, deck } = slotsOf(question);
  const tally = new Tally(gameIn(question), hands.length);

  const exact = countDeals([...hands, board], deck.length) <= effort.exactUpTo;
  if (exact) countAll(tally, hands, board, deck, effort);
  else sample(tally, hands, board, deck, effort);
  const players = range(hands.length);
  return {
    exact,
    outcomes: tally.outcomes,
    margin: exact ? 0 : Math.max(...players.map((player) => tally.margin(player))),
    hands: players.map((player) => tally.chances(player)),
  };
}

function countAll(tally: Tally, hands: Slots[], board: Slots, deck: Card[], { isCancelled }: Effort): void {
  const held = hands.map(({ cards }) => cards);
  // Grouping boards by their ranks pays from two missing cards on.
  if (board.cards.length - board.known < 2 || !BoardCounter.canCount(tally)) {
    return forEachDeal([...hands, board], deck, () => tally.addShowdown(held, board.cards), isCancelled);
  }
  const counter = new BoardCounter(tally, held, board.cards.slice(0, board.known));
  forEachDeal(hands, deck, (rest) => counter.count(rest()), isCancelled);
}

function sample(tally: Tally, hands: Slots[], board: Slots, deck: Card[], effort: Effort): void {
  const held = hands.map(({ cards }) => cards);
  const groups = [...hands, board];
  const random = seededRandom(effort.seed ?? sum(deck));
  for (let count = 1; count <= effort.samples; count++) {
    dealAtRandom(groups, deck, random);
    tally.addShowdown(held, board.cards);
    if (count % SAMPLES_BETWEEN_CHECKS === 0 && effort.isCancelled?.()) return;
  }
}
