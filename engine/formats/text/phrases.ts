import { unknownCards } from '../../cards/card';
import type { LoggedPost } from '../log/log';
import type { Phrase } from './dialect';
import { AMOUNT } from './money';

const ALL_IN = String.raw`(?:,? and is all[- ]in| and has reached the \S{1,20}(?: \S{1,20})? cap)?`;

/** A whole phrase, in which `#` stands for an amount and `@` for cards in brackets. */
export function phrase(pattern: string): RegExp {
  const source = pattern.replaceAll('#', () => AMOUNT).replaceAll('@', String.raw`\[([^\]]{0,40})\]`);
  return new RegExp(`^${source}${ALL_IN}$`, 'i');
}

export function posts(pattern: string, kind: LoggedPost): Phrase {
  return [phrase(pattern), (match, { chips }) => ({ type: 'post', kind, amount: chips(match[1]) })];
}

export function pays(pattern: string, type: 'call' | 'bet' | 'bring-in' | 'collect' | 'cash-out' | 'pay-back'): Phrase {
  return [phrase(pattern), (match, { chips }) => ({ type, amount: chips(match[1]) })];
}

/** A line that starts like this and fits no phrase is damaged, and not just a notice to pass over. */
export const ACTION_VERB = /^: (?:calls|bets|raises|posts|brings|discards|straddle)\b/i;

/** What all rooms write alike, the most frequent first. */
export const COMMON_PHRASES: Phrase[] = [
  [/^: folds(?: \([a-z ]{1,30}\))?$/i, () => ({ type: 'fold' })],
  [/^: checks(?: \([a-z ]{1,30}\))?$/i, () => ({ type: 'check' })],
  pays(': calls #', 'call'),
  pays(': bets #', 'bet'),
  [
    phrase(': (?:raises(?: #)?|completes(?: it)?) to #'),
    (match, { chips }) => ({ type: 'raise', to: chips(match[2]) }),
  ],
  posts(': posts (?:the )?small blind #', 'small-blind'),
  posts(': posts (?:the )?big blind #', 'big-blind'),
  posts(': posts (?:the )?(?:big blind |bomb pot )?ante #', 'ante'),
  pays(String.raw` collected # from (?:the )?(?:main |side )?pot(?:-\d{1,2})?`, 'collect'),
  [phrase(String.raw`: shows @(?: \(.*\))?`), (match, { cards }) => ({ type: 'show', cards: cards(match[1]) })],
  [/^: mucks(?: hand)?$/i, () => ({ type: 'muck' })],
  [phrase(': folds @'), (match, { cards }) => [{ type: 'fold' }, { type: 'held', cards: cards(match[1]) }]],
  posts(': (?:posts (?:the |a )?)?straddles? #', 'straddle'),
  pays(': brings[ -]in (?:for |low )?#', 'bring-in'),
  [
    phrase(String.raw`: discards (\d) cards?(?: @)?`),
    (match, { cards }) => ({ type: 'discard', cards: match[2] ? cards(match[2]) : unknownCards(Number(match[1])) }),
  ],
  [phrase(': stands pat(?: on @)?'), () => ({ type: 'discard', cards: [] })],
];
