import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, captioned, type Example, hand, seated } from './example';

export const ORDER_EXAMPLES: Record<RuleOf<'order'>, Example> = {
  'order.first-round': hand(blinds(seated(5))),
  'order.later-rounds': captioned(
    hand(blinds(seated(4)), 'p3 cc, p4 cc, p1 f, p2 cc |'),
    'The flop is dealt. Rosa has the button, and Anton on her left has folded.',
    'Der Flop liegt. Rosa hat den Button, und Anton links von ihr hat gepasst.',
  ),
  'order.clockwise': hand(blinds(seated(4)), 'p3 cc, p4 cc, p1 cc, p2 cbr 30, p3 f, p4 cc, p1 cc | p1 cc, p2 cc', {
    refused: 'p1 cc',
  }),
  'action.check': hand(blinds(), 'to flop | p1 cc, p2 cbr 20'),
  'action.bet': captioned(
    hand(blinds(), 'to flop | p1 cc, p2 cbr 20'),
    'Bea’s $20 are the first chips on the flop, so they are the bet. If Theo puts in more, that is a raise.',
    'Beas 20 $ sind die ersten Chips am Flop, also der Einsatz. Setzt Theo mehr, ist das eine Erhöhung.',
  ),
  'action.call': hand(blinds(), 'to flop | p1 cbr 20, p2 cbr 50, p3 f'),
  'action.raise': captioned(
    hand(blinds(), 'to flop | p1 cbr 20, p2 cbr 50'),
    'Bea has raised by $30, to $50. Staying in now costs Theo $50, and Anton another $30.',
    'Bea hat um 30 $ auf 50 $ erhöht. Dabeizubleiben kostet Theo jetzt 50 $ und Anton weitere 30 $.',
  ),
  'action.fold': hand(blinds(), 'to flop | p1 cbr 20, p2 cc'),
  'action.check-raise': captioned(
    hand(blinds(), 'to flop | p1 cc, p2 cbr 20, p3 f, p1 cbr 60'),
    'Anton’s check gave up nothing: Bea’s bet brought him another turn, with every choice.',
    'Mit dem Check hat Anton nichts aufgegeben: Durch Beas Einsatz kam er noch einmal dran und hatte die volle Wahl.',
  ),
  'action.needs-opponent': captioned(
    hand(blinds([60, 200, 200]), 'to flop | p1 cbr 50, p2 f'),
    'Only Anton is left against Theo, and he has no more chips. Theo can call $50 or fold.',
    'Theo hat nur noch Anton gegen sich, und der hat keine Chips mehr. Theo kann mit 50 $ mitgehen oder passen.',
  ),
  'round.ends': captioned(
    hand(blinds(), 'to flop | p1 cbr 20, p2 cc, p3 cc'),
    'All three have acted and put in $20 each. The chips go to the middle, and the next card is dealt.',
    'Alle drei waren dran und haben je 20 $ gesetzt. Die Chips kommen in die Mitte, und die nächste Karte wird aufgedeckt.',
  ),
  'round.lone-active-player': hand(blinds([200, 8, 200]), 'p3 f'),
  'round.run-out': captioned(
    hand(
      blinds([200, 200, 60], { hands: ['8c 3d', 'Qs Qd', 'Ah Kh'], board: 'Jc 7d 2s 5h Ks' }),
      'p3 cbr 60, p1 f, p2 cc',
    ),
    'Bea still had chips, but nobody to bet against. All five board cards came without another bet.',
    'Bea hatte noch Chips, aber niemanden, gegen den sie setzen konnte. Alle fünf Karten des Boards kamen ohne weiteren Einsatz.',
  ),
  'hand.last-player-wins': hand(blinds(), 'to flop | p1 cbr 20, p2 f, p3 f'),
};
