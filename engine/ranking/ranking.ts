import type { Card } from '../cards/card';
import type { Language } from '../language';
import type { Case } from './categories';
import type { DrawSpot, Keep } from './drawing/keep';
import type { Finding } from './findings';
import type { Scale, Value } from './value';

/** How many of a player's own cards go into a hand. The board gives the rest. */
export type OwnCards = 'any' | 2;

/** A value with the cards that make it, in the order in which they are compared. */
export interface BestHand {
  value: Value;
  cards: Card[];
}

/** A player's best hand for each of the game's pot shares; null where he has none that qualifies. */
export type BestHands = (BestHand | null)[];

export interface Contender extends BestHand {
  player: number;
}

/** Why one hand beats another, and the cards of each that decided. */
export interface Comparison {
  loser: number;
  why: Finding;
  winningCards: Card[];
  losingCards: Card[];
}

/** The cards that a player chooses from. */
export interface Holding {
  player: number;
  own: readonly Card[];
  board: readonly Card[];
  ownCards: OwnCards;
}

export interface Tie {
  tied: (Contender & Holding)[];
  /** The pot has no other share, for which a spare card might play. */
  isOnlyShare: boolean;
}

/** Values a player's cards with a board, without naming the cards that play. */
export interface Evaluator {
  value(own: readonly Card[], board: readonly Card[]): Value;
  /** Given where suits count for flushes at most: the value if they are ignored. It lets boards be counted in groups. */
  unsuited?(own: readonly Card[], board: readonly Card[]): Value;
  /** After `unsuited`: the best flush from the rank bits of one suit, or 0. */
  suited?(own: number, board: number): Value;
}

export type RankingId = 'high' | 'eight-or-better' | 'ace-to-five' | 'deuce-to-seven' | 'badugi' | 'short-deck';

/** One way to tell which hand is better. */
export interface Ranking extends Scale {
  id: RankingId;
  /** The most cards that play. */
  handSize: number;
  /** The best hand among up to seven cards, which may come in two lists. */
  value(cards: readonly Card[], more?: readonly Card[]): Value;
  /** The cards that make their own value. Of two that would do, the earlier plays. */
  cardsFor(value: Value, cards: readonly Card[]): Card[];
  /** A single card's place from low to high, suits included. */
  cardOrder(card: Card): number;
  /** A hand inside a sentence: "a pair of kings", "7-5-4-3-2". */
  name(value: Value, language: Language, inCase: Case): string;
  compare(winner: Contender, loser: Contender): Comparison;
  /** Why equal hands stay equal, whatever else their owners hold. */
  explainTie(tie: Tie): Finding[];
  /** What a learner is likely to read into this hand, or to overlook in it. */
  misreads(hand: BestHand, holding: Holding, otherHands: BestHand[]): Finding[];
  /** What to draw to, as a good player would teach it. */
  keep(hand: readonly Card[], spot: DrawSpot): Keep;
  /** Set where not all cards make a hand. */
  qualifier?: {
    whyMissed(holding: Holding): Finding;
    isInReach(holding: Omit<Holding, 'player'>, cardsToCome: number): boolean;
  };
  /** Faster than trying every choice of cards. */
  evaluators?: Record<OwnCards, Evaluator>;
}
