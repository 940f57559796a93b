import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import type { LoggedMove, LoggedPost } from '../log/log';
import { type OhhAction, plain } from './schema';

/** `aside` leaves the play alone: a change of seats or stacks between hands, or a repeat of the result. */
export type Verb =
  | Exclude<LoggedPost, 'both-blinds'>
  | 'fold'
  | 'check'
  | 'call'
  | 'bet'
  | 'raise'
  | 'dealt'
  | 'show'
  | 'muck'
  | 'premium'
  | 'payout'
  | 'add-to-pot'
  | 'aside';

/** The standard's names, and those that writers use in their place. */
const NAMES: [Verb, RegExp][] = [
  ['ante', /^(posts?)?ante$/],
  ['small-blind', /^(posts?)?(sb|smallblind)$/],
  ['big-blind', /^(posts?)?(bb|bigblind)$/],
  ['straddle', /^(posts?)?straddles?$/],
  ['dead-blind', /^posts?dead(blind)?$/],
  ['extra-blind', /^posts?extrablind$/],
  ['fold', /^folds?$/],
  ['check', /^checks?$/],
  ['call', /^calls?$/],
  ['bet', /^(bets?|allin|completes?|(posts?)?bringin)$/],
  ['raise', /^(re)?raises?$/],
  ['dealt', /^dealt(cards?)?$/],
  ['show', /^shows?(cards?)?$/],
  ['muck', /^mucks?(cards?)?$/],
  ['add-to-pot', /^add(s|ed)?topot$/],
  ['aside', /^(add(s|ed)?chips|rebuys?|sits?(down|out|in)|stands?up|joins?|leaves?|chat|(dis|re)connect(s|ed)?)$/],
  ['aside', /^(payout|wins?|collect(s|ed)?|uncalled(bet)?(returned)?|return(s|ed)?(uncalled)?(bet)?)$/],
];

/** Null for an action that is not understood. */
export function verbOf({ action, amount, description = '' }: OhhAction): Verb | null {
  const name = plain(action);
  if (name !== 'playeradjustment') return NAMES.find(([, pattern]) => pattern.test(name))?.[0] ?? null;
  if (amount === 0) return 'aside';
  if (!/insur/i.test(description)) return null;
  return amount < 0 ? 'premium' : 'payout';
}

/** `amount` is what the player adds, and `total` the wager that this makes. */
export function moveOf(
  verb: Exclude<Verb, 'add-to-pot' | 'aside'>,
  amount: Chips,
  total: Chips,
  cards: Card[],
): LoggedMove | null {
  switch (verb) {
    case 'ante':
    case 'dead-blind':
    case 'small-blind':
      return amount > 0 ? { type: 'post', kind: verb, amount } : null;
    case 'big-blind':
    case 'button-blind':
    case 'extra-blind':
      // A further blind tops up the player's first one, and is dead beyond the big blind.
      return amount > 0 ? { type: 'post', kind: total > amount ? 'both-blinds' : verb, amount: total } : null;
    case 'straddle':
      return amount > 0 ? { type: 'post', kind: verb, amount: total } : null;
    case 'fold':
    case 'check':
    case 'muck':
      return { type: verb };
    case 'call':
      return amount > 0 ? { type: 'call', amount } : { type: 'check' };
    case 'bet':
    case 'raise':
      return { type: 'bet', amount };
    case 'dealt':
    case 'show':
      return { type: verb, cards };
    case 'premium':
    case 'payout':
      return { type: verb, amount };
  }
}
