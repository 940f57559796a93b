import type { Card } from '../../cards/card';
import type { Chips } from '../../games/stakes';
import type { Deed } from '../log/log';

/** Reads values in the unit of the hand, and refuses bad ones with the current line. */
export interface Values {
  chips(written: string | undefined): Chips;
  cards(written: string | undefined): Card[];
}

/** `pay-back` is what a player who cashed out returns from a pot that was won after all. */
type Said = Deed | { type: 'pay-back'; amount: Chips };

/** A pattern for what follows a player's name at the start of a line, and what it means. */
export type Phrase = [RegExp, (match: RegExpExecArray, values: Values) => Said | Said[]];

/** What sets one room's text apart from the others that write hands the way PokerStars does. */
export interface Dialect {
  id: string;
  room: string;
  /** Matches a hand's first line up to the colon, and captures the hand's number. */
  header: RegExp;
  phrases: Phrase[];
  /** A line that captures money which the room puts into the pot. */
  addedMoney?: RegExp;
}
