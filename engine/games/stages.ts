import type { Street } from './definition';
import type { Game } from './games';

/** A part of a hand as a learner sees it. A street with a draw is two: the draw, then its betting. */
export type Stage = { kind: 'forced-bets' } | { kind: 'showdown' } | { kind: 'draw' | 'street'; street: Street };

export function stagesOf(game: Game): Stage[] {
  const streets = game.streets.flatMap((street): Stage[] =>
    street.draw
      ? [
          { kind: 'draw', street },
          { kind: 'street', street },
        ]
      : [{ kind: 'street', street }],
  );
  return [{ kind: 'forced-bets' }, ...streets, { kind: 'showdown' }];
}
