import { type Card, DECK_SIZE } from '../cards/card';
import { type Random, shuffledDeck } from '../cards/random';
import type { Action } from '../hand/record';
import { firstBoard, type HandState, type PlayerState } from '../hand/state';
import { at, indexesWhere, range } from '../lists';

/** A hand's private deck. Taking back or resuming deals the same cards again. */
export interface Deck {
  cards: Card[];
  /** The order that set-aside cards take if they must be shuffled back in. */
  reshuffle: Card[];
  /** Cards that must come, by player and in order. Where one is unknown or missing, any free card comes. */
  arranged?: { hands: Card[][]; board: Card[] };
}

export function newDeck(random: Random): Deck {
  return { cards: shuffledDeck(random), reshuffle: shuffledDeck(random) };
}

/** The cards that the dealer hands out now, if any. The state tells how far down the deck is. */
export function dealerActions(state: HandState, deck: Deck): Action[] {
  if (state.phase === 'draw') return replacements(state, deck);
  if (state.phase !== 'deal') return [];
  if (deck.arranged) return arrangedDeal(state, deck.cards, deck.arranged);
  const stock = state.reshuffledFor === null ? undealt(state, deck) : stockWithBurnCards(state, deck);
  if (state.boardCardsDue > 0) return [{ type: 'board', cards: stock.slice(0, state.boardCardsDue) }];

  const players = indexesWhere(state.players, ({ cardsDue }) => cardsDue > 0);
  return players.map((player, place) => ({
    type: 'deal',
    player,
    cards: range(at(state.players, player).cardsDue).map((pass) => at(stock, pass * players.length + place)),
  }));
}

/** Cards are taken by name and not from the top, so a fold changes nobody else's cards. */
function arrangedDeal(state: HandState, order: Card[], { hands, board }: NonNullable<Deck['arranged']>): Action[] {
  const out = new Set([...firstBoard(state), ...state.players.flatMap(({ cards }) => cards)]);
  const promised = new Set([...board, ...hands.filter((_, player) => !at(state.players, player).folded).flat()]);
  const take = (wanted: Card | undefined): Card => {
    const left = order.filter((card) => !out.has(card));
    const card = left.find((each) => each === wanted) ?? left.find((each) => !promised.has(each)) ?? at(left, 0);
    out.add(card);
    return card;
  };
  const next = (wanted: Card[], held: number, due: number): Card[] =>
    range(due).map((index) => take(wanted[held + index]));

  if (state.boardCardsDue > 0)
    return [{ type: 'board', cards: next(board, firstBoard(state).length, state.boardCardsDue) }];
  return state.players.flatMap(({ cards, cardsDue }, player): Action[] =>
    cardsDue > 0 ? [{ type: 'deal', player, cards: next(at(hands, player), cards.length, cardsDue) }] : [],
  );
}

function undealt(state: HandState, deck: Deck): Card[] {
  return deck.cards.slice(DECK_SIZE - state.stock);
}

function stockWithBurnCards({ players }: HandState, deck: Deck): Card[] {
  return deck.reshuffle.filter((card) => !players.some(({ cards }) => cards.includes(card)));
}

function replacements(state: HandState, deck: Deck): Action[] {
  const handSize = at(state.game.streets, 0).down;
  const fifthComesLate = state.setup.house.drawFive === 'four-then-one';
  const dueNow = state.players.map(({ cardsDue, discards }) => {
    const fifthIsNext = cardsDue === 1 && state.toAct === null;
    return fifthComesLate && discards.length === handSize && !fifthIsNext ? cardsDue - 1 : cardsDue;
  });
  // Whoever has just discarded is served first, so that held-back fifth cards come last.
  const waiting = indexesWhere(dueNow, (due) => due > 0);
  const hasJustDiscarded = ({ cardsDue, discards }: PlayerState): boolean => cardsDue === discards.length;
  const player = waiting.find((each) => hasJustDiscarded(at(state.players, each))) ?? waiting[0];
  if (player === undefined) return [];

  const rest = undealt(state, deck);
  const firstServed = state.reshuffledFor ?? player;
  // Late fifth cards are dealt when everyone has discarded, so they may come from any other player's discards.
  const allHaveDiscarded = fifthComesLate && state.toAct === null;
  const isBackInDeck = (card: Card): boolean =>
    !rest.includes(card) &&
    state.players.every(({ cards, discards, folded }, holder) => {
      const discardStaysOut = holder === player || (holder >= firstServed && !allHaveDiscarded);
      return (folded || !cards.includes(card)) && !(discardStaysOut && discards.includes(card));
    });
  const cards = [...rest, ...deck.reshuffle.filter(isBackInDeck)].slice(0, at(dueNow, player));
  return [{ type: 'deal', player, cards }];
}
