import { type Card, isKnown, repeatedCard } from '../../cards/card';
import { foreignCard } from '../../cards/deck';
import { drawCount, hasDraw } from '../../games/definition';
import { joined } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { announceRuns } from '../cash';
import { playerToChange } from '../copy-state';
import { afterCards, afterLastBoard, isWaitingForRerun, passDraw } from '../flow';
import { currentStreet, type Draft, firstBoard, type HandState, playerAt, type Refusal } from '../state';
import { cardAlreadyOut, cardNotBackInDeck, withoutCards } from './whereabouts';

export function applyDeal(draft: Draft, player: number, cards: Card[]): Refusal {
  const { state } = draft;
  const receiver = playerToChange(draft, player);
  const reshuffles = state.phase === 'draw' && needsReshuffle(state, cards);
  const mayBeSetAside = reshuffles || (state.phase === 'draw' && state.restock !== null);
  const refusal = whyNotDealt(draft, cards, receiver.cardsDue, mayBeSetAside ? player : undefined);
  if (refusal) return refusal;

  if (reshuffles) reshuffle(draft, player, cards);
  else takeFromStock(state, cards);
  receiver.cards = joined(receiver.cards, cards);
  receiver.cardsDue -= cards.length;
  if (state.phase === 'draw')
    draft.events.push({ type: 'drawn', player, cards, street: state.street, why: whyDrawn(state, player) });
  afterCards(draft);
  return null;
}

/** A stock that holds only the player's own discards has run out too: then his cards come from outside it. */
function needsReshuffle({ stock, restock }: HandState, cards: Card[]): boolean {
  return cards.length > stock || cards.some((card) => isKnown(card) && restock?.without.includes(card));
}

function takeFromStock(state: HandState, cards: Card[]): void {
  state.stock = Math.max(0, state.stock - cards.length);
  state.restock &&= { count: state.restock.count, without: [...state.restock.without, ...cards] };
}

/** The new stock is all that nobody holds, except the discards of those who still wait for their cards. */
function reshuffle({ state, events }: Draft, drawer: number, drawn: Card[]): void {
  const held = state.players.flatMap(({ folded, cards, discards, draws, cardsDue }, player) => {
    const waits = cardsDue > 0 && player >= drawer;
    return folded ? [] : [...cards, ...(waits ? discards.slice(discards.length - (draws.at(-1) ?? 0)) : [])];
  });
  const without = [...held, ...drawn];
  const count = (state.restock?.count ?? 0) + 1;
  state.restock = { count, without };
  state.stock = Math.max(0, state.game.deck.length - without.length);
  const id = drawCount(state.game) > 1 ? 'triple-draw.discards' : 'draw.deck-runs-out';
  events.push({ type: 'reshuffle', street: state.street, why: [{ id }] });
}

function whyDrawn(state: HandState, player: number): Ruling[] {
  if (playerAt(state, player).draws.at(-1) !== 5) return [{ id: 'draw.any-number' }];
  return [{ id: 'draw.five-at-once', atOnce: state.setup.house.drawFive === 'at-once' }];
}

export function applyBoard(draft: Draft, cards: Card[]): Refusal {
  const { state } = draft;
  const refusal = whyNotDealt(draft, cards, state.boardCardsDue);
  if (refusal) return refusal;
  if (state.boardCardsDue === currentStreet(state).board) announceRuns(draft);
  state.boards = [joined(firstBoard(state), cards)];
  state.boardCardsDue -= cards.length;
  takeFromStock(state, cards);
  afterCards(draft);
  return null;
}

export function applyRerun(draft: Draft, cards: Card[]): Refusal {
  const { state } = draft;
  const first = firstBoard(state);
  const refusal = whyNotDealt(draft, cards, isWaitingForRerun(state) ? first.length : 0);
  if (refusal) return refusal;
  const board = [...first.slice(0, first.length - cards.length), ...cards];
  state.boards = [...state.boards, board];
  const boards = state.setup.boardCount ?? 1;
  draft.events.push({
    type: 'rerun',
    run: state.boards.length,
    board,
    street: state.street,
    why: [
      state.setup.runTwice
        ? { id: 'cash.run-twice/second', shared: board.length - cards.length }
        : { id: 'record.several-boards', boards },
    ],
  });
  afterLastBoard(draft);
  return null;
}

export function applyDiscard(draft: Draft, player: number, cards: Card[]): Refusal {
  const { state } = draft;
  if (state.phase !== 'draw' || state.toAct === null) return { id: 'draw.order/not-now' };
  if (player !== state.toAct) return { id: 'draw.order', player: state.toAct };
  const drawer = playerToChange(draft, player);
  if (cards.length > drawer.cards.length) return { id: 'draw.any-number' };
  const kept = withoutCards(state, player, cards, draft.judging !== 'table');
  if (!kept.ok) return { id: 'draw.any-number/not-held', player, card: kept.notHeld };

  const isFirst = state.players.every(({ folded }, other) => folded || other >= player);
  const why: Ruling[] = isFirst ? [{ id: 'draw.order', player }] : [];
  drawer.cards = kept.cards;
  drawer.discards = [...drawer.discards, ...cards];
  drawer.draws = [...drawer.draws, cards.length];
  drawer.cardsDue = cards.length;
  drawer.shown &&= cards.length === 0;
  draft.events.push({
    type: 'discard',
    player,
    cards,
    street: state.street,
    why: [...why, { id: cards.length === 0 ? 'draw.stand-pat' : 'draw.any-number' }],
  });
  passDraw(draft, player);
  return null;
}

/** `drawer` names a player whose cards may come from what was set aside. */
function whyNotDealt({ state, judging }: Draft, cards: Card[], due: number, drawer?: number): Refusal {
  if (state.phase === 'over') return { id: 'showdown.when/over' };
  if (state.phase === 'bet' && state.toAct !== null) return { id: 'order.clockwise', player: state.toAct };
  if (due === 0)
    return hasDraw(state.game) && state.toAct !== null
      ? { id: 'draw.order', player: state.toAct }
      : { id: 'deal.order/not-due' };
  if (cards.length === 0 || cards.length > due) return { id: 'deal.order/count', due, dealt: cards.length };
  if (judging === 'table' && !cards.every(isKnown)) return { id: 'record.unknown-cards' };
  const foreign = foreignCard(state.game.deck, cards);
  if (foreign !== undefined) return { id: 'short-deck.deck/not-in-deck', card: foreign };
  const card =
    repeatedCard(cards) ??
    (drawer === undefined
      ? cardAlreadyOut(state, cards)
      : cardNotBackInDeck(state, drawer, cards, judging !== 'table'));
  return card === undefined ? null : { id: 'deck.standard', card };
}
