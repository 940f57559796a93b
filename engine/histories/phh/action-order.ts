import type { Action } from '../../hand/record';
import { at } from '../../lists';
import { isBetting } from '../values';

/** PHH deals a draw's new cards only once everyone has discarded. */
export function withDiscardsFirst(actions: readonly Action[]): Action[] {
  const ordered: Action[] = [];
  for (const action of actions) {
    let place = ordered.length;
    if (action.type === 'discard') {
      const draw = ordered.findLastIndex(({ type }) => type !== 'deal');
      const last = ordered[draw];
      // Without betting between them, a new draw starts where the turn comes round again.
      if (last?.type === 'discard' && last.player < action.player) place = draw + 1;
    }
    ordered.splice(place, 0, action);
  }
  return ordered;
}

/** The actions at the places that `order` lists. A list that no longer fits them changes nothing: they can be played as written. */
export function inOrder(actions: Action[], order: readonly number[] = []): Action[] {
  const fits = order.length === actions.length && actions.every((_, place) => order.includes(place));
  return fits ? order.map((place) => at(actions, place)) : actions;
}

/** Shows and mucks that PHH has no place for: a folded player's, and those while the betting goes on. */
export function strayShows(actions: readonly Action[]): Set<Action> {
  const lastBet = actions.findLastIndex(isBetting);
  const folded = new Set(actions.flatMap((action) => (action.type === 'fold' ? [action.player] : [])));
  return new Set(
    actions.filter(
      (action, index) =>
        (action.type === 'show' || action.type === 'muck') && (index < lastBet || folded.has(action.player)),
    ),
  );
}
