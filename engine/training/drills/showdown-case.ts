import { pick } from '../../cards/random';
import type { GameId } from '../../games/games';
import { at } from '../../lists';
import type { Duel } from '../../ranking/findings';
import type { Verdict } from '../../review/showdown-only';
import type { Ruling } from '../../rulings/ruling';
import type { Puzzle } from '../puzzle';
import type { Scene } from '../scene';
import type { Level } from '../skills';
import { dealFrom, type Pool, sceneFor, verdictOn } from './card-deals';
import type { DrillCase } from './drill-case';
import { type Fits, isLikeHoldem } from '../../games/traits';

export interface Showdown extends Omit<DrillCase, 'attempt' | 'fits'> {
  pool: Pool;
  /** Where the learner has chosen no game. */
  games?: GameId[];
  fits?: Fits;
  holds(verdict: Verdict): boolean;
}

export const rulingsOf = ({ parts }: Verdict): Ruling[] => at(parts, 0).verdict;
export const decidedBy =
  (id: Ruling['id'], also: (duel: Duel) => boolean = () => true) =>
  (verdict: Verdict): boolean => {
    const [why] = rulingsOf(verdict);
    return why?.id === id && (!('position' in why) || also(why));
  };
export const aLoserMisreads =
  (id: Ruling['id']) =>
  ({ hands, winners: [best = []] }: Verdict): boolean =>
    hands.some(({ player, misreads }) => !best.includes(player) && misreads.some((ruling) => ruling.id === id));

export function showdownCase(
  { pool, games = ['holdem'], fits = isLikeHoldem, holds, ...about }: Showdown,
  ask: (scene: Scene) => Puzzle,
  players: (level: Level) => number,
): DrillCase {
  return {
    ...about,
    fits,
    attempt(random, level, chosen) {
      const deal = dealFrom(chosen ?? (level === 1 ? at(games, 0) : pick(games, random)), players(level), pool, random);
      return holds(verdictOn(deal)) ? ask(sceneFor(deal).play('to end')) : null;
    },
  };
}
