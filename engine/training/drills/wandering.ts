import { pick, type Random } from '../../cards/random';
import type { Action } from '../../hand/record';
import type { BettingTurn } from '../../hand/betting/turn';
import { at } from '../../lists';
import type { Scene } from '../scene';

/** How often, in percent, the players raise and fold. */
export interface Mood {
  raises: number;
  folds: number;
}

/**
 * Plays on at random until a turn is as wanted, and seats the learner there. Null if the hand ends first.
 * Half the matches are passed over, which spreads the questions across the streets.
 */
export function wanderUntil(
  scene: Scene,
  mood: Mood,
  random: Random,
  wanted: (turn: BettingTurn, scene: Scene) => boolean,
): Scene | null {
  for (let turn = scene.turn; turn && turn.kind !== 'show'; turn = scene.turn) {
    if (turn.kind === 'draw') {
      scene.act({ type: 'discard', player: turn.player, cards: [] });
    } else if (wanted(turn, scene) && random(2) === 0) {
      scene.hero = turn.player;
      return scene;
    } else {
      scene.act(someMove(turn, scene, mood, random));
    }
  }
  return null;
}

function someMove({ player, raise, fold, bringIn }: BettingTurn, scene: Scene, mood: Mood, random: Random): Action {
  if (bringIn !== null) return { type: 'bring-in', player };
  if (raise.allowed && random(100) < mood.raises) {
    const { bigBlind } = scene.state.setup.stakes;
    const { wager, stack } = at(scene.state.players, player);
    const wish = raise.only ? pick(raise.only, random) : raise.min + random(5) * bigBlind;
    const nearlyAllIn = !raise.only && wager + stack - wish < 2 * bigBlind;
    return { type: 'raise', player, to: nearlyAllIn ? raise.max : Math.min(wish, raise.max) };
  }
  return { type: fold.allowed && random(100) < mood.folds ? 'fold' : 'check-or-call', player };
}
