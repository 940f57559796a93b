import { unknownCards } from '../../cards/card';
import type { Chips } from '../../chips';
import type { LoggedMove, LoggedPost } from '../log/log';
import { AMOUNT } from './money';
import type { Values } from './values';

/** After a cash-out, GGPoker pays the pot as usual. It then adds a `top-up`, or takes a `pay-back` from the winner. */
export type Said = LoggedMove | { type: 'top-up'; amount: Chips } | { type: 'pay-back'; amount: Chips };

/** A pattern for what follows a player's name at the start of a line, and what it means. */
export type Phrase = [RegExp, (match: RegExpExecArray, values: Values) => Said | Said[]];

type Payment = Exclude<Extract<Said, { amount: Chips }>['type'], 'post'>;

const ALL_IN = String.raw`(?:,? (?:and (?:is|go|goes) )?\(?all[- ]?in\)?| and has reached the \S{1,20}(?: \S{1,20})? cap)?`;
const REMARK = String.raw`(?: \([a-z ]{1,30}\))?`;
const POSTS = 'posts (?:the |an? )?';
const INSURANCE = '(?:all-in )?insurance';

/** A whole phrase, in which `#` stands for an amount and `@` for cards in brackets. Writers differ on the colon. */
function linePattern(pattern: string): RegExp {
  const source = pattern
    .replaceAll('#', () => String.raw`[([]?${AMOUNT}[)\]]?`)
    .replaceAll('@', String.raw`\[([^\]]{0,40})\]`);
  return new RegExp(String.raw`^:? +${source}${ALL_IN}\.?$`, 'i');
}

function posts(pattern: string, kind: LoggedPost): Phrase {
  return [linePattern(`${pattern} (?:of )?#`), (match, { chips }) => ({ type: 'post', kind, amount: chips(match[1]) })];
}

function pays(pattern: string, type: Payment): Phrase {
  return [linePattern(pattern), (match, { chips }) => ({ type, amount: chips(match[1]) })];
}

/** Deals with the room, which leave the pot alone. */
export const DEALS: Phrase[] = [
  pays(String.raw`cashed out(?: the hand)? for #(?: \| Cash ?Out Fee #)?`, 'cash-out'),
  pays('receives (?:EV )?cash ?out #', 'top-up'),
  pays('pays cash ?out risk #', 'pay-back'),
  pays(`(?:pays?|paid) (?:premium of ${INSURANCE}|${INSURANCE}(?: premium)?) #`, 'premium'),
  pays(
    `(?:gets?|receive[sd]) (?:(?:[a-z]+ )?compensation of ${INSURANCE}|${INSURANCE} (?:[a-z]+ )?(?:compensation|payout)) #`,
    'payout',
  ),
];

/** What players do, in the words of every room and converter that writes like PokerStars. The most frequent are first. */
export const PHRASES: Phrase[] = [
  [linePattern(`folds${REMARK}`), () => ({ type: 'fold' })],
  [linePattern(`checks${REMARK}`), () => ({ type: 'check' })],
  pays('calls #', 'call'),
  pays('(?:bets|Bet & Muck) #', 'bet'),
  [
    linePattern('(?:(?:raises|Bet & Muck|Raise & Muck)(?: #)?|completes(?: it)?) to #'),
    (match, { chips }) => ({ type: 'raise', to: chips(match[2]) }),
  ],
  posts(`${POSTS}small blind`, 'small-blind'),
  posts(`${POSTS}(?:missed |missing )?big blind`, 'big-blind'),
  posts(`(?:${POSTS}(?:big blind |bomb pot )?ante|antes|${POSTS}bomb pot)`, 'ante'),
  pays(
    String.raw`(?:collected|collects|wins) # from (?:the )?(?:main |side )?pot(?:[- ]\x23?\d{1,2})?${REMARK}`,
    'collect',
  ),
  [linePattern('shows @(?: .*)?'), (match, { cards }) => ({ type: 'show', cards: cards(match[1]) })],
  [linePattern('(?:mucks(?: hand| cards)?|Bet & Muck folds)'), () => ({ type: 'muck' })],
  [linePattern('folds @'), (match, { cards }) => [{ type: 'fold' }, { type: 'held', cards: cards(match[1]) }]],
  [
    linePattern('mucks(?: hand)? @'),
    (match, { cards }) => [{ type: 'muck' }, { type: 'held', cards: cards(match[1]) }],
  ],
  posts(`(?:${POSTS})?straddles?`, 'straddle'),
  posts(`${POSTS}small (?:&|and) big blinds?`, 'both-blinds'),
  posts(`${POSTS}(?:missed|missing|dead) (?:small )?blind`, 'dead-blind'),
  posts(`${POSTS}button blind`, 'button-blind'),
  posts('posts', 'extra-blind'),
  pays('brings[ -]in (?:low )?(?:for )?#', 'bring-in'),
  [
    linePattern(String.raw`discards (\d) cards?(?: @)?`),
    (match, { cards }) => ({ type: 'discard', cards: match[2] ? cards(match[2]) : unknownCards(Number(match[1])) }),
  ],
  [linePattern('discards @'), (match, { cards }) => ({ type: 'discard', cards: cards(match[1]) })],
  [
    linePattern(String.raw`(?:draws|receives) \d (?:new )?cards?(?: @)?`),
    (match, { cards }) => (match[1] ? { type: 'dealt', cards: cards(match[1]) } : []),
  ],
  [linePattern('stands pat(?: on @)?'), () => ({ type: 'discard', cards: [] })],
  pays('collected #', 'collect'),
  pays('wins (?:the )?(?:main |side )?pot #(?: with .*)?', 'collect'),
  ...DEALS,
];

/** A line of its own, which captures money that the room puts into the pot. */
export const ADDED_MONEY = new RegExp(String.raw`^(?:Cash Drop to Pot|STP added) ?:? (?:total )?${AMOUNT}$`, 'i');
