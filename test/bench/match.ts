import { GAME_IDS, type GameId } from '#engine/games/games';
import { type Contestant, duplicateMatch } from '../support/match';
import { progress, type Section } from './section';

/** The styles were tuned on other seeds. */
const FIRST_SEED = 1000;

/** Closer pairings need more deals. */
const PAIRINGS: [first: Contestant, second: Contestant, deals: Record<GameId, number>][] = [
  ['solid', 'gentle', { holdem: 800, omaha: 600, omaha8: 300, draw: 300, stud: 300, stud8: 300 }],
  ['strong', 'solid', { holdem: 1200, omaha: 800, omaha8: 800, draw: 4000, stud: 2500, stud8: 3000 }],
  ['solid', 'always-call', { holdem: 300, omaha: 200, omaha8: 200, draw: 200, stud: 200, stud8: 200 }],
  ['solid', 'always-raise', { holdem: 300, omaha: 250, omaha8: 1000, draw: 500, stud: 500, stud8: 500 }],
  ['strong', 'always-call', { holdem: 200, omaha: 150, omaha8: 400, draw: 200, stud: 200, stud8: 200 }],
  ['strong', 'always-raise', { holdem: 250, omaha: 250, omaha8: 1200, draw: 500, stud: 500, stud8: 500 }],
];

/** Big blinds per 100 hands, each with half its 95% confidence interval. Fails unless every interval is above zero. */
export const match: Section = () => {
  const figures: Record<string, number> = {};
  let seed = FIRST_SEED;
  for (const [first, second, deals] of PAIRINGS) {
    for (const game of GAME_IDS) {
      const { rate, margin } = duplicateMatch(game, first, second, deals[game], seed++);
      const name = `${game}.${first}-v-${second}`;
      figures[`${name}.rate`] = rate;
      figures[`${name}.margin`] = margin;
      progress(`${name}: ${rate.toFixed(1)} ± ${margin.toFixed(1)} in ${deals[game]} deals`);
      if (rate > margin) continue;
      progress(`${name}: the interval is not above zero`);
      process.exitCode = 1;
    }
  }
  return Promise.resolve({ ratios: {}, figures });
};
