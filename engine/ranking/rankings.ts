import type { Rank } from '../cards/card';
import type { Language } from '../language';
import { at } from '../lists';
import { aceToFive } from './ace-to-five';
import { badugi } from './badugi';
import type { Case, Category } from './categories';
import { deuceToSeven } from './deuce-to-seven';
import { eightOrBetter } from './eight-or-better';
import { high } from './high';
import type { Ranking } from './ranking';
import { shortDeck, shortDeckTripsFirst } from './short-deck';
import { tagOf, type Value } from './value';

/** In the order of their tags. */
export const RANKINGS = [high, eightOrBetter, aceToFive, deuceToSeven, badugi, shortDeck, shortDeckTripsFirst];

/** A value knows its ranking, so it can be read and named without the game that it came from. */
export function rankingOf(value: Value): Ranking {
  return at(RANKINGS, tagOf(value));
}

export function categoryOf(value: Value): Category {
  return rankingOf(value).categoryOf(value);
}

/** In the order in which they are compared. */
export function ranksOf(value: Value): Rank[] {
  return rankingOf(value).ranksOf(value);
}

export function handName(value: Value, language: Language, inCase: Case = 'nominative'): string {
  return rankingOf(value).name(value, language, inCase);
}
