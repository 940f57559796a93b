import { type Card, isKnown, repeatedCard, UNKNOWN_CARD, unknownCards } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { at } from '../../lists';
import type { HandState } from '../state';

type Matched = { ok: true; cards: Card[] } | { ok: false; notHeld: Card };

/**
 * The first of these cards that is known to be somewhere else already.
 * After a reshuffle in the draw, folded hands and other players' discards are back in the deck.
 */
export function cardAlreadyOut(state: HandState, cards: readonly Card[], reshuffledFor?: number): Card | undefined {
  const out = new CardSet();
  state.boards.forEach((board) => out.addAll(board));
  state.players.forEach(({ cards: held, discards, folded }, player) => {
    const backInDeck = reshuffledFor !== undefined && player !== reshuffledFor;
    if (!(backInDeck && folded)) out.addAll(held);
    if (!backInDeck) out.addAll(discards);
  });
  return cards.find((card) => out.has(card));
}

/** The player's cards, with unknown ones replaced by those of `named` that are new. */
export function withCardsNamed(state: HandState, player: number, named: readonly Card[]): Matched {
  const cards = [...at(state.players, player).cards];
  const twice = repeatedCard(named);
  if (twice !== undefined) return { ok: false, notHeld: twice };
  const reshuffledFor = state.reshuffledFor !== null && state.game.forcedBet === 'blinds' ? player : undefined;
  for (const card of named) {
    if (!isKnown(card) || cards.includes(card)) continue;
    const position = named.indexOf(card);
    const free =
      named.length === cards.length && cards[position] === UNKNOWN_CARD ? position : cards.indexOf(UNKNOWN_CARD);
    if (free < 0 || cardAlreadyOut(state, [card], reshuffledFor) !== undefined) return { ok: false, notHeld: card };
    cards[free] = card;
  }
  return { ok: true, cards };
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
