import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, captioned, type Example, hand, seated, stud } from './example';
import { nextHand } from './next-hand';
import { ODD_CHIP } from './pots';

const FIVE = ['Anton', 'Bea', 'Theo', 'Rosa', 'Emil'];

export const TABLE_EXAMPLES: Record<RuleOf<'table'>, Example> = {
  'deck.standard': captioned(
    hand(blinds(seated(3), { hands: ['As Kd'] }), '|', { refused: 'd dh p2 As7c' }),
    'Anton holds the A♠. Suppose the dealer gave Bea an A♠ too.',
    'Anton hält A♠. Angenommen, der Dealer gäbe auch Bea ein A♠.',
  ),
  'deck.burn': captioned(
    hand(blinds(seated(3), { board: 'Kd 8s 3h' }), 'to flop |'),
    'The dealer put one card aside face down, and only then turned up K♦ 8♠ 3♥.',
    'Der Dealer hat eine Karte verdeckt beiseitegelegt und erst dann K♦ 8♠ 3♥ aufgedeckt.',
    'Kd 8s 3h',
  ),
  'chips.smallest-unit': captioned(
    ODD_CHIP,
    'The smallest chip here is $1, so the pot of $25 cannot be shared exactly.',
    'Der kleinste Chip ist hier 1 $. Der Pot von 25 $ lässt sich also nicht genau teilen.',
  ),
  'chips.table-stakes': hand(blinds([200, 200, 30], { limit: 'pot-limit' })),
  'seats.flop-games': captioned(
    hand(blinds(seated(10)), '|'),
    'A full Hold’em table: ten players hold 20 cards.',
    'Ein voller Hold’em-Tisch: Zehn Spieler halten 20 Karten.',
  ),
  'seats.stud': captioned(
    hand(stud([], { stacks: seated(8) }), '|'),
    'A full stud table: eight players hold 24 cards already on third street.',
    'Ein voller Stud-Tisch: Acht Spieler halten schon auf der Third Street 24 Karten.',
  ),
  'seats.draw': captioned(
    hand(blinds(seated(6), { game: 'draw' }), '|'),
    'A full table of 5 Card Draw: six players hold 30 cards, and 22 are left in the deck.',
    'Ein voller Tisch bei 5 Card Draw: Sechs Spieler halten 30 Karten, 22 bleiben im Talon.',
  ),
  'deal.order': captioned(
    hand(blinds(seated(3), { hands: ['Ah 9c', 'Qs 7d', 'Jc 4h'] }), '|'),
    'Theo has the button. Anton got the first card, A♥, then Bea Q♠ and Theo J♣. The second cards followed in the same order.',
    'Theo hat den Button. Die erste Karte, A♥, ging an Anton, dann Q♠ an Bea und J♣ an Theo. Die zweiten Karten folgten in derselben Reihenfolge.',
    'Ah Qs Jc',
  ),
  'button.moves': captioned(
    nextHand(FIVE),
    'In the last hand Emil had the button. It has moved one seat on, and so have both blinds.',
    'In der letzten Hand hatte Emil den Button. Jetzt sind Button und Blinds einen Platz weitergerückt.',
  ),
  'button.bust.moving': captioned(
    nextHand(FIVE, 'Anton'),
    'Anton was due for the button but is out, so it goes on to Bea. She skips the small blind, and Theo the big blind.',
    'Anton hätte den Button bekommen, ist aber ausgeschieden. Der Button geht deshalb an Bea: Sie überspringt den Small Blind und Theo den Big Blind.',
  ),
  'button.bust.dead': captioned(
    nextHand(FIVE, 'Anton', 'dead'),
    'Anton is out, but the button still moves to his seat. So Bea and Theo post the blinds that they were due for.',
    'Anton ist ausgeschieden, der Button rückt trotzdem auf seinen Platz. So setzen Bea und Theo die Blinds, mit denen sie an der Reihe waren.',
  ),
  'button.heads-up': hand(blinds(seated(2))),
  'button.heads-up.transition': captioned(
    nextHand(FIVE.slice(0, 3), 'Theo'),
    'Theo is out. Bea was the big blind in the last hand, so now it is Anton’s turn, and Bea takes the button.',
    'Theo ist ausgeschieden. Bea war in der letzten Hand Big Blind, also ist jetzt Anton dran, und Bea bekommt den Button.',
  ),
  'blind.positions': hand(blinds(seated(4))),
  'blind.sizes': captioned(
    hand(blinds()),
    'The minimum bet at this table is $10, and half of that is $5.',
    'Der Mindesteinsatz an diesem Tisch ist 10 $, die Hälfte davon 5 $.',
  ),
  'blind.live': hand(blinds(), 'p3 cbr 30'),
  'blind.big-option': hand(blinds(), 'p3 cc, p1 cc'),
  'blind.walk': captioned(
    hand(blinds(), 'p3 f, p1 f'),
    'Bea never had to act, and is Anton’s $5 better off.',
    'Bea kam gar nicht an die Reihe und hat Antons 5 $ dazugewonnen.',
  ),
  'blind.short': hand(blinds([200, 6, 200, 200])),
  'ante.dead': captioned(
    hand(blinds(seated(3), { ante: 1 })),
    'The antes lie in the middle. Theo has paid $1, and a call still costs him the full $10.',
    'Die Antes liegen in der Mitte. Theo hat 1 $ gezahlt, und Mitgehen kostet ihn trotzdem die vollen 10 $.',
  ),
  'ante.short': hand(blinds([200, 200, 200, 1], { ante: 2 })),
};
