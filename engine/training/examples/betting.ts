import type { RuleOf } from '../../rulings/rule-ids';
import type { Script } from '../scene';
import { blinds, captioned, type Example, hand, seated } from './example';

const potLimit = (stacks: number[], more: Partial<Script> = {}): Script =>
  blinds(stacks, { game: 'omaha', limit: 'pot-limit', ...more });
const fixed = (stacks: number[]): Script => blinds(stacks, { limit: 'fixed-limit' });

export const BETTING_EXAMPLES: Record<RuleOf<'big-bet' | 'fixed-limit'>, Example> = {
  'bet.minimum': hand(blinds(), 'to flop |'),
  'raise.minimum': hand(blinds(), 'to flop | p1 cbr 30, p2 cbr 80'),
  'raise.no-limit-maximum': hand(blinds(), 'to flop |'),
  'raise.uncapped': captioned(
    hand(blinds(), 'to flop | p1 cbr 10, p2 cbr 20, p3 cbr 30, p1 cbr 40, p2 cbr 50, p3 cbr 60'),
    'That makes five raises, and Anton may raise again.',
    'Das sind fünf Erhöhungen, und Anton darf noch einmal erhöhen.',
  ),
  'raise.short-all-in': hand(blinds([200, 95, 200]), 'to flop | p1 cbr 60, p2 cbr 85'),
  'raise.short-all-in-no-reopen': hand(blinds([200, 95, 200]), 'to flop | p1 cbr 60, p2 cbr 85, p3 cc'),
  'raise.short-all-ins-add-up': hand(blinds([200, 65, 200, 90]), 'to flop | p1 cbr 40, p2 cbr 55, p3 cc, p4 cbr 80'),
  'bet.short-all-in': hand(blinds([14, 200, 200]), 'to flop | p1 cbr 4'),
  'pot-limit.maximum': hand(potLimit(seated(3)), 'to flop | p1 cbr 20'),
  'pot-limit.short-blind': hand(potLimit([200, 6, 200, 200])),
  'pot-limit.floor': captioned(
    hand(
      potLimit(seated(3), { setup: { posts: [0, 1, 2].map((player) => ({ player, kind: 'ante', amount: 100 })) } }),
      'to flop |',
    ),
    'This hand was played with antes alone and checked to the flop, so the pot is just $3.',
    'In dieser Hand gab es nur Antes, und bis zum Flop wurde gecheckt. Im Pot liegen deshalb nur 3 $.',
  ),
  'limit.bet-sizes': hand(fixed(seated(3)), 'to turn | p1 cbr 20'),
  'limit.raise-cap': hand(fixed(seated(3)), 'to flop | p1 cbr 10, p2 cbr 20, p3 cbr 30, p1 cbr 40'),
  'limit.raise-cap.heads-up': captioned(
    hand(fixed(seated(3)), 'to flop | p1 cbr 10, p2 cbr 20, p3 f, p1 cbr 30, p2 cbr 40'),
    'Theo folded before the third raise, so Anton may make a fourth, to $50.',
    'Theo hat vor der dritten Erhöhung gepasst. Anton darf deshalb ein viertes Mal erhöhen, auf 50 $.',
  ),
  'limit.half-bet.counts': hand(fixed([200, 45, 200]), 'to turn | p1 cbr 20, p2 cbr 35'),
  'limit.half-bet.falls-short': hand(fixed([200, 35, 200]), 'to turn | p1 cbr 20, p2 cbr 25'),
  'limit.half-bet.reopen': hand(fixed([200, 35, 200]), 'to turn | p1 cbr 20, p2 cbr 25, p3 cc'),
};
