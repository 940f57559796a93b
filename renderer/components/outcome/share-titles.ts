import { isSplit } from '#engine/games/definition';
import type { Game } from '#engine/games/games';
import type { Language, Translated } from '#engine/language';
import type { PotShare } from '#engine/ranking/pot-share';
import type { RankingId } from '#engine/ranking/ranking';
import type { Side } from '#engine/ranking/value';

export const SIDE_NAMES: Record<Side, Translated> = { high: { en: 'High', de: 'High' }, low: { en: 'Low', de: 'Low' } };

const BEST_FIVE = { en: 'Best five', de: 'Beste fünf' };
const TITLES: Record<RankingId, Translated> = {
  high: BEST_FIVE,
  'short-deck': BEST_FIVE,
  'eight-or-better': { en: 'Low: eight or better', de: 'Low: 8 or Better' },
  'ace-to-five': { en: 'Low: the ace is low', de: 'Low: Ass zählt niedrig' },
  'deuce-to-seven': { en: 'Low: the ace is high', de: 'Low: Ass zählt hoch' },
  badugi: { en: 'Cards that play', de: 'Karten, die spielen' },
};
const TWO_PLUS_THREE = { en: 'two plus three', de: 'zwei plus drei' };

/** The heading over the hands for one share of the pot. Omaha's rule is named once, over the first. */
export function shareTitle(game: Game, share: PotShare, language: Language): string {
  const { id, side } = share.ranking;
  const title = (isSplit(game) && side === 'high' ? SIDE_NAMES.high : TITLES[id])[language];
  return share === game.shares[0] && share.ownCards === 2 ? `${title}: ${TWO_PLUS_THREE[language]}` : title;
}
