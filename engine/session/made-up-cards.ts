import { type Card, isKnown } from '../cards/card';
import { STANDARD_DECK } from '../cards/deck';
import { type Random, shuffled } from '../cards/random';
import type { Action } from '../hand/record';

/** The actions with a random card, which the hand names nowhere else, in the place of each unknown one. */
export function withAllCardsKnown(actions: Action[], random: Random): Action[] {
  const named = actions.flatMap((action) => ('cards' in action ? action.cards : []));
  const spare = shuffled(STANDARD_DECK, random).filter((card) => !named.includes(card));
  const held = new Map<number, Card[]>();
  // A draw can use up the deck. Then other players' folded and discarded cards are dealt again.
  const setAside: Card[] = [];
  const putAside = (cards: Card[]): number => setAside.push(...cards.filter((card) => !named.includes(card)));
  const fromSetAside = (player: number): Card | undefined => {
    const index = setAside.findIndex((card) => !held.get(player)?.includes(card));
    return index < 0 ? undefined : setAside.splice(index, 1)[0];
  };
  return actions.map((action) => {
    if (action.type === 'fold') putAside(held.get(action.player) ?? []);
    if (!('cards' in action)) return action;
    let source = spare;
    if (action.type === 'discard') {
      source = (held.get(action.player) ?? []).filter((card) => !action.cards.includes(card));
    } else if (action.type === 'deal' && !held.has(action.player)) {
      // A card that is named as a discard must have been among the unknown ones of the first deal.
      const discards = actions.flatMap((other) =>
        other.type === 'discard' && other.player === action.player ? other.cards : [],
      );
      spare.push(...discards.filter((card) => isKnown(card) && !action.cards.includes(card)));
    }
    const madeUp = (): Card | undefined =>
      source.pop() ?? ('player' in action ? fromSetAside(action.player) : undefined);
    const cards = action.cards.map((card) => (isKnown(card) ? card : (madeUp() ?? card)));
    if (action.type === 'discard') putAside(cards);
    if (action.type === 'deal') held.set(action.player, [...(held.get(action.player) ?? []), ...cards]);
    return { ...action, cards };
  });
}
