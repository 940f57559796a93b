import { type Card, isKnown, repeatedCard, UNKNOWN_CARD, unknownCards } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { foreignCard } from '../../cards/deck';
import { drawCount, hasDraw } from '../../games/definition';
import { at } from '../../lists';
import { type HandState, playerAt } from '../state';

type Matched = { ok: true; cards: Card[] } | { ok: false; notHeld: Card };

/** The first of these cards that is known to be somewhere else already. */
export function cardAlreadyOut(state: HandState, cards: readonly Card[]): Card | undefined {
  const out = new CardSet();
  for (const board of state.boards) out.addAll(board);
  for (let player = 0; player < state.players.length; player++) {
    const { cards: held, discards } = playerAt(state, player);
    out.addAll(held);
    if (discards.length > 0) out.addAll(discards);
  }
  return out.firstOf(cards);
}

/**
 * The same for a player who draws after a reshuffle, when folded hands and the others' discards are back in the deck.
 * With several draws, a record may also give him back a discard of his own.
 */
export function cardNotBackInDeck(
  { game, players }: HandState,
  drawer: number,
  cards: readonly Card[],
  isRecord: boolean,
): Card | undefined {
  const out = new CardSet();
  players.forEach(({ cards: held, folded }, player) => out.addAll(folded && player !== drawer ? [] : held));
  if (!isRecord || drawCount(game) === 1) out.addAll(at(players, drawer).discards);
  return out.firstOf(cards);
}

/** The player's cards, with unknown ones replaced by those of `named` that are new. */
export function withCardsNamed(state: HandState, player: number, named: readonly Card[]): Matched {
  const cards = playerAt(state, player).cards.slice();
  const twice = repeatedCard(named);
  if (twice !== undefined) return { ok: false, notHeld: twice };
  for (const card of named) {
    if (!isKnown(card) || cards.includes(card)) continue;
    const position = named.indexOf(card);
    const free =
      named.length === cards.length && cards[position] === UNKNOWN_CARD ? position : cards.indexOf(UNKNOWN_CARD);
    if (free < 0 || isElsewhere(state, player, card)) return { ok: false, notHeld: card };
    cards[free] = card;
  }
  return { ok: true, cards };
}

function isElsewhere(state: HandState, player: number, card: Card): boolean {
  const isReshuffled = state.restock !== null && hasDraw(state.game);
  const taken = isReshuffled ? cardNotBackInDeck(state, player, [card], true) : cardAlreadyOut(state, [card]);
  return (foreignCard(state.game.deck, [card]) ?? taken) !== undefined;
}

/** What a player keeps after discarding. If unknown cards leave a known hand, none of the rest is certain. */
export function withoutCards(
  state: HandState,
  player: number,
  discards: readonly Card[],
  mayBeUnknown: boolean,
): Matched {
  const hidden = discards.filter((card) => !isKnown(card)).length;
  if (hidden > 0 && !mayBeUnknown) return { ok: false, notHeld: UNKNOWN_CARD };
  const held = withCardsNamed(state, player, discards);
  if (!held.ok) return held;
  const rest = held.cards.filter((card) => !isKnown(card) || !discards.includes(card));
  const known = rest.filter(isKnown);
  const kept = rest.length - hidden;
  const certain = known.length <= kept ? known : [];
  return { ok: true, cards: [...certain, ...unknownCards(kept - certain.length)] };
}
