import { type Card, isKnown, UNKNOWN_CARD, unknownCards } from '../cards/card';
import type { Chips } from '../chips';
import { cardsToCome, isUpcard } from '../games/definition';
import { stagesOf } from '../games/stages';
import { bestHands } from '../ranking/pot-share';
import type { BestHands } from '../ranking/ranking';
import type { Ruling } from '../rulings/ruling';
import type { HandEvent } from './events';
import type { HandSetup } from './record';
import { finishingStacks } from './replay';
import { buildPots } from './showdown/pots';
import { cardsAreDue, currentStreet, firstBoard, type HandState, isAllIn, playerAt, totalPot } from './state';
import { currentTurn, type Turn } from './step';

/** Whose hidden cards may be seen: one player's, nobody's, or everyone's. */
export type Sight = number | null | 'all';

interface CardView {
  card: Card;
  /** Everyone at the table can see it. */
  open: boolean;
}

export interface PlayerView {
  stack: Chips | null;
  wager: Chips;
  /** In the whole hand, wager included. */
  paid: Chips;
  folded: boolean;
  mucked: boolean;
  allIn: boolean;
  cards: CardView[];
  /** From all draws. */
  discards: Card[];
  /** How many cards were exchanged in each draw so far. */
  draws: number[];
  /** What the visible cards make right now, if all of them are visible. */
  hand: BestHands | null;
  /** In Hi-Lo, those cards have a low or can still get one. */
  lowInReach: boolean;
  won: Chips;
}

/** The table at one moment. It is all that a screen or a bot ever gets of a state. */
export interface HandView {
  setup: HandSetup;
  street: number;
  /** The index in `stagesOf`. */
  stage: number;
  over: boolean;
  players: PlayerView[];
  boards: Card[][];
  /** Wagers included. */
  pot: Chips;
  /** The pots of the finished rounds. */
  pots: { amount: Chips; eligible: number[] }[];
  turn: Turn | null;
  /** Why the current round started where it did, and its open pair. */
  whyOpener: Ruling[];
  openPair: Ruling | null;
}

const sees = (sight: Sight, player: number): boolean => sight === 'all' || sight === player;

export function viewOf(state: HandState, sight: Sight): HandView {
  const stacks = finishingStacks(state);
  const betting = state.phase === 'bet';
  const collected = state.players.map(({ paid, wager, dead, folded }) => ({ paid: paid - wager, dead, folded }));
  return {
    setup: state.setup,
    street: state.street,
    stage: stageOf(state),
    over: state.phase === 'over',
    players: state.players.map((player, index) => {
      const cards = cardViewsOf(state, index, sight);
      const hand = player.cardsDue > 0 ? null : handOf(state, cards);
      return {
        stack: stacks[index] ?? null,
        wager: player.wager,
        paid: player.paid,
        folded: player.folded,
        mucked: state.mucked.includes(index),
        allIn: isAllIn(player),
        cards,
        discards: sees(sight, index) ? [...player.discards] : unknownCards(player.discards.length),
        draws: [...player.draws],
        hand,
        lowInReach: hand !== null && mayQualify(state, player.cards),
        won: state.settlement?.won[index] ?? 0,
      };
    }),
    boards: state.boards.map((board) => [...board]),
    pot: totalPot(state),
    pots: buildPots(collected, state.setup.addedMoney).map(({ amount, eligible }) => ({ amount, eligible })),
    turn: currentTurn(state),
    whyOpener: betting ? [...state.round.whyOpener] : [],
    openPair: betting ? state.round.openPair : null,
  };
}

function cardViewsOf(state: HandState, player: number, sight: Sight): CardView[] {
  const { cards, shown, exposed } = playerAt(state, player);
  return cards.map((card, position) => {
    const open = shown || isUpcard(state.game, position) || exposed.includes(card);
    return { card: open || sees(sight, player) ? card : UNKNOWN_CARD, open };
  });
}

function handOf(state: HandState, visible: CardView[]): BestHands | null {
  const cards = visible.map(({ card }) => card);
  const board = firstBoard(state);
  return cards.length > 0 && [...cards, ...board].every(isKnown) ? bestHands(state.game, cards, board) : null;
}

function mayQualify(state: HandState, own: readonly Card[]): boolean {
  const board = firstBoard(state);
  const toCome = cardsToCome(state.game, own.length + board.length);
  return state.game.shares.some(({ ranking, ownCards }) =>
    ranking.qualifier?.isInReach({ own, board, ownCards }, toCome),
  );
}

/** While a street's cards are still to come, the table shows the one before. */
function stageOf(state: HandState): number {
  const stages = stagesOf(state.game);
  if (state.showOrder.length > 0) return stages.length - 1;
  const street = currentStreet(state);
  const index = stages.findIndex((stage) => stage.kind === 'street' && stage.street === street);
  return state.phase === 'draw' || cardsAreDue(state) ? index - 1 : index;
}

export function visibleEvents(events: readonly HandEvent[], sight: Sight): HandEvent[] {
  const visible = (player: number, cards: Card[]): Card[] => (sees(sight, player) ? cards : unknownCards(cards.length));
  return events.map((event) => {
    if (event.type === 'discard' || event.type === 'drawn')
      return { ...event, cards: visible(event.player, event.cards) };
    if (event.type !== 'dealt') return event;
    return { ...event, hands: event.hands.map((hand) => ({ ...hand, down: visible(hand.player, hand.down) })) };
  });
}
