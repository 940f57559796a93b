import type { HandSetup, Post } from '../../hand/record';
import type { RuleOf } from '../../rulings/rule-ids';
import type { Script } from '../scene';
import { blinds, captioned, type Example, hand, seated, stud } from './example';

const BLINDS: Post[] = [
  { player: 0, kind: 'small-blind', amount: 500 },
  { player: 1, kind: 'big-blind', amount: 1000 },
];
const posting = (post: Post): Example => hand(blinds(seated(5), { setup: { posts: [...BLINDS, post] } }));
const queensAgainstAceKing = (setup: Partial<HandSetup>, secondRiver = ''): Script =>
  blinds(seated(2), { hands: ['Qs Qd', 'Ah Kh'], board: `Jc 7d 2s 5h 9c ${secondRiver}`.trim(), setup });

export const RECORD_EXAMPLES: Record<RuleOf<'records'>, Example> = {
  'record.straddle': posting({ player: 2, kind: 'straddle', amount: 2000 }),
  'record.extra-blind': posting({ player: 3, kind: 'extra-blind', amount: 1000 }),
  'record.table-ante': captioned(
    posting({ player: 1, kind: 'table-ante', amount: 1000 }),
    'Bea pays $20 in all, but only her blind counts as a wager. The ante lies in the middle.',
    'Bea zahlt zusammen 20 $, aber nur ihr Blind zählt als Einsatz. Das Ante liegt in der Mitte.',
  ),
  'record.open-fold': captioned(
    hand(blinds(), 'to flop | p1 f'),
    'Anton could have checked for free. He is out of the hand all the same.',
    'Anton hätte kostenlos checken können. Aus der Hand ist er trotzdem.',
  ),
  'record.unknown-cards': hand(stud(['9s 8d Kh', '?? ?? ??', 'Js 6c 8h']), '| p2 pb'),
  'record.rake': hand(queensAgainstAceKing({ rake: 100 }), 'to end |'),
  'record.several-boards': hand(queensAgainstAceKing({ boardCount: 2 }, 'Ks'), 'to turn | p1 cbr 190, p2 cc'),
  'record.cap': hand(queensAgainstAceKing({ cap: 10_000 }), 'p2 cbr 100'),
  'record.cash-out': hand(
    queensAgainstAceKing({ cashOuts: [{ player: 0, amount: 34_000 }] }),
    'to turn | p1 cbr 190, p2 cc',
  ),
  'record.departure': captioned(
    hand(blinds(), 'to flop | p1 cbr 30', { departure: 'p2 cbr 40' }),
    'The smallest raise would have been to $60. The room accepted $40, so that is what Theo now faces.',
    'Bea hätte auf mindestens 60 $ erhöhen müssen. Der Anbieter hat 40 $ zugelassen, also gilt dieser Betrag jetzt für Theo.',
  ),
};
