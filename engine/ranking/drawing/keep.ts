import type { Card } from '../../cards/card';

/** Stored hands hold these words as the bots' reasons, so they never change. Those for standing pat start with "pat". */
export type KeepReason =
  | 'pat'
  | 'keep-made'
  | 'flush-draw'
  | 'straight-draw'
  | 'keep-high'
  | 'best-draw'
  | 'pat-low'
  | 'pat-ahead'
  | 'pat-no-draw'
  | 'pat-badugi'
  | 'break-early'
  | 'break-behind'
  | 'break-spoiled'
  | 'avoid-straight'
  | 'avoid-flush'
  | 'keep-low'
  | 'keep-deuce'
  | 'keep-for-last'
  | 'keep-suits'
  | 'keep-nothing';

/** The cards that stay in a draw. */
export interface Keep {
  cards: Card[];
  why: KeepReason;
}

export interface DrawSpot {
  /** This one included. */
  drawsLeft: number;
  /** An opponent took no card in his latest draw. */
  facesPat?: boolean;
  /** Like a beginner, sees nothing in four to a straight or a flush. */
  overlooksDraws?: boolean;
}
