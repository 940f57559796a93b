import type { Card, Rank } from '../cards/card';
import type { Category } from './categories';
import type { Value } from './value';

/** Two hands compared. `position` is the first card at which they differ. */
export interface Duel {
  winner: number;
  loser: number;
  winning: number;
  losing: number;
  position: number;
}

interface Player {
  player: number;
}

interface Held extends Player {
  value: Value;
}

export interface RankingFigures {
  'hand.ranks': Duel;
  'hand.ranks/same-kind': Duel;
  'hand.straight': Duel;
  'hand.wheel': Duel;
  'hand.flush': Duel;
  'hand.full-house': Duel;
  'hand.two-pair': Duel;
  'hand.kickers': Duel;
  'hand.five-cards': Player & { card: Card };
  'hand.two-pair/third-pair': Player & { rank: Rank };
  'hand.full-house/two-sets': Held;
  'hand.no-wraparound': Player & { ranks: Rank[] };
  'pot.split': { players: number[]; value: Value };
  'holdem.board-plays': { players: number[]; value: Value };
  'omaha.exactly-two/tempting': Player & {
    tempting: Value;
    actual: Value;
    fromHand: number;
    fromBoard: number;
  };
}

export interface LowFigures {
  'low.compare': Duel;
  'low.quartered': { players: number[]; low: Value };
  'low.split/only-low': Player & { low: Value };
  'low.qualifier': Player & { ranks: Rank[] };
  'low.omaha-exactly-two/board': { ranks: Rank[] };
  'low.omaha-exactly-two/hole': Player & { ranks: Rank[] };
  'low.counterfeit': Player & { repeated: Rank[]; low: Value };
  'low.counterfeit/no-low': Player & { repeated: Rank[] };
  'low.straights-flushes-ignored': Player & { low: Value; kind: Category };
  'low.independent-hands': Player & { ace: Card };
}

export interface LowballFigures {
  'ace-five.ranking/top-down': Duel;
  'ace-five.ranking/no-harm': Held & { kind: Category };
  'ace-five.pairs/kinds': Duel;
  'ace-five.pairs/same-kind': Duel;
  /** Low cards that repeat are left out, and a higher card plays. */
  'ace-five.pairs/left-out': Held & { repeated: Rank[] };
  /** There are no five different ranks to choose. */
  'ace-five.pairs/must-play': Held;
  'deuce-seven.ranking/top-down': Duel;
  'deuce-seven.ranking/kinds': Duel;
  'deuce-seven.ranking/same-kind': Duel;
  /** Low cards that make a straight or a flush. */
  'deuce-seven.ranking/spoiled': Held;
  'deuce-seven.ranking/ace': Held;
  'deuce-seven.no-wheel/held': Held;
}

/** `card` does not play, since it shares its suit or rank with `beside`. */
export interface DroppedCard {
  card: Card;
  beside: Card;
  shares: 'suit' | 'rank';
}

export interface BadugiFigures {
  'badugi.compare/more-cards': Duel;
  'badugi.compare/top-down': Duel;
  /** A card that does not play, and so breaks no tie. */
  'badugi.compare/unused': Player & { card: Card };
  'badugi.hand/dropped': Held & { dropped: DroppedCard[] };
}

export interface ShortDeckFigures {
  /** Two kinds of hand that a full deck ranks the other way round. */
  'short-deck.ranking/reversed': Duel;
  /** A full house on a board that allows a flush. */
  'short-deck.ranking/full-house': Held;
  /** The loser's straight is A-6-7-8-9. */
  'short-deck.deck/lowest-straight': Duel;
  'short-deck.deck/ace-plays-low': Held;
}

export type FindingFigures = RankingFigures & LowFigures & LowballFigures & BadugiFigures & ShortDeckFigures;

/** What a ranking has to say about one hand or several. It is a ruling like any other. */
export type Finding =
  { [Id in keyof FindingFigures]: { id: Id } & FindingFigures[Id] }[keyof FindingFigures] | { id: 'hand.suits-equal' };

export type DuelRule = Extract<Finding, Duel>['id'];
