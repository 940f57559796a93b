import { type Card, isKnown } from '../cards/card';
import type { Deck } from '../cards/deck';
import { type Random, shuffled } from '../cards/random';
import type { Action } from '../hand/record';

/** A card's time in a hand or on the board, from the action that deals it to the one that puts it aside. */
interface Holding {
  card: Card;
  player: number | null;
  from: number;
  until: number;
}

/**
 * The actions with a random card in the place of each unknown one. A card comes twice only from the action
 * `reshuffledAt` on, when folded hands and the others' discards are back in the deck.
 */
export function withAllCardsKnown(actions: Action[], deck: Deck, reshuffledAt: number, random: Random): Action[] {
  const moved = movedCards(actions);
  const holdings = [...new Set(moved.flat())];
  const canShare = (first: Holding, second: Holding): boolean =>
    first.player !== second.player && first.until < second.from && second.from >= reshuffledAt;
  const fits = (card: Card, one: Holding): boolean =>
    holdings.every((other) => other.card !== card || canShare(one, other) || canShare(other, one));

  const unknown = holdings.filter(({ card }) => !isKnown(card));
  // What is held longest can least be dealt again, so it chooses first.
  const early = unknown.filter(({ from }) => from < reshuffledAt).sort((a, b) => b.until - a.until);
  const cards = shuffled(deck, random);
  const unused = cards.filter((card) => holdings.every((other) => other.card !== card));
  for (const holding of [...early, ...unknown.filter(({ from }) => from >= reshuffledAt)]) {
    holding.card = unused.pop() ?? cards.find((card) => fits(card, holding)) ?? holding.card;
  }
  return actions.map((action, index) =>
    'cards' in action ? { ...action, cards: (moved[index] ?? []).map(({ card }) => card) } : action,
  );
}

/** What each action deals or discards. A card that is first named as a discard is written into its deal. */
function movedCards(actions: Action[]): Holding[][] {
  const all: Holding[] = [];
  const end = actions.length;
  return actions.map((action, index) => {
    const player = 'player' in action ? action.player : null;
    const held = (): Holding[] => all.filter((each) => each.player === player && each.until === end);
    if (action.type === 'fold') for (const holding of held()) holding.until = index;
    if (!('cards' in action)) return [];
    if (action.type !== 'discard') {
      const dealt = action.cards.map((card) => ({ card, player, from: index, until: end }));
      all.push(...dealt);
      return dealt;
    }

    const isNamedFromNowOn = (card: Card): boolean =>
      actions.slice(index).some((later) => later.type === 'discard' && later.cards.includes(card));
    const thrown = (card: Card): Holding | undefined =>
      isKnown(card)
        ? (held().find((each) => each.card === card) ?? held().findLast((each) => !isKnown(each.card)))
        : (held().find((each) => !isKnown(each.card)) ?? held().find((each) => !isNamedFromNowOn(each.card)));
    return action.cards.flatMap((card) => {
      const holding = thrown(card) ?? held()[0];
      return holding ? [Object.assign(holding, { until: index }, isKnown(card) && { card })] : [];
    });
  });
}
