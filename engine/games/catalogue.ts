import { badugi, draw, single27, triple27, triplea5 } from './draw-games';
import { bigo, courchevel, courchevel8, holdem, omaha, omaha5, omaha6, omaha8, shortdeck } from './flop-games';
import { razz, stud, stud8 } from './stud-games';

/** The games that a beginner is shown first. */
export const FIRST_GAMES = [holdem, omaha, omaha8, draw, stud, stud8];

/** To ship a game, define it beside its family and name it here. Stores and exports hold its id, so that never changes. */
export const CATALOGUE = [
  ...FIRST_GAMES,
  ...[shortdeck, omaha5, bigo, omaha6, courchevel, courchevel8],
  ...[razz, single27, triple27, triplea5, badugi],
];
