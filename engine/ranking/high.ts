import { cardsByRanks } from './comparing';
import { keepHigh } from './drawing/keep-high';
import { patternName } from './high-names';
import { compareHigh, explainHighTie, highMisreads } from './high-rules';
import type { Ranking } from './ranking';
import { HIGH_EVALUATORS } from './tables/high-evaluators';
import { highValue } from './tables/high-value';
import { HIGH_SCALE } from './tables/readable';

/** The ordinary ranking, from high card to straight flush. `tables/readable.ts` defines its values. */
export const high: Ranking = {
  ...HIGH_SCALE,
  id: 'high',
  handSize: 5,
  value: highValue,
  cardsFor: (value, cards) => cardsByRanks(HIGH_SCALE, value, cards),
  cardOrder: (card) => card,
  name: (value, language, inCase) =>
    patternName(HIGH_SCALE.categoryOf(value), HIGH_SCALE.ranksOf(value), language, inCase),
  compare: (winner, loser) => compareHigh(high, winner, loser),
  explainTie: (tie) => explainHighTie(high, tie),
  misreads: (hand, holding) => highMisreads(high, hand, holding),
  keep: (hand, spot) => keepHigh(high, hand, spot),
  evaluators: HIGH_EVALUATORS,
};
