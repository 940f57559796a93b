/** A whole number of the hand's smallest unit. */
export type Chips = number;
