import type { RuleOf } from '../../rulings/rule-ids';
import type { Script } from '../scene';
import { blinds, captioned, type Example, hand, seated, showdown, stud } from './example';

const razz = (hands: string[]): Script => stud(hands, { game: 'razz' });
const THROWN = ['Ks Kd Qc Jh Ts', 'Kh Qd Qs Jc Td', 'Kc Qh Js Jd Th', 'As Ad Ac 9h 9s'];

export const LOWBALL_EXAMPLES: Record<RuleOf<'lowball' | 'razz' | 'badugi'>, Example> = {
  'ace-five.ranking': showdown('triplea5', ['7c 6d 5s 4h 3c', '8d 4s 3h 2c Ad']),
  'ace-five.pairs': showdown('triplea5', ['Kc Qd Js 9h 8c', '4s 3h 2c As Ad']),
  'deuce-seven.ranking': showdown('triple27', ['9c 7d 5s 4h 2c', '7s 6h 5c 4d 3d']),
  'deuce-seven.no-wheel': showdown('triple27', ['As 5d 4c 3h 2s', 'Kc Qd 9s 7h 6c']),
  'triple-draw.streets': captioned(
    hand(
      blinds(seated(2), { game: 'triple27', hands: ['7c 4d 2s Kh Qc 5h Js 3c', '8d 6s 3h 2c Kd Qs Td 4h'] }),
      'to draw, p1 sd KhQc, p2 sd Kd, to draw, p1 sd Js, p2 sd Qs, to draw | p1 sd, p2 sd Td',
    ),
    'This was the third draw. Anton took two cards in the first and one in the second, Bea one each time. The fourth and last betting round begins.',
    'Das war der dritte Tausch. Anton nahm beim ersten zwei Karten und beim zweiten eine, Bea jedes Mal eine. Jetzt beginnt die vierte und letzte Setzrunde.',
  ),
  'triple-draw.discards': captioned(
    hand(
      blinds(seated(6), {
        game: 'triple27',
        hands: [`7c 5d 3s Ah Tc 9d 9c`, ...THROWN, '8c 6d 4s 3h 2c'],
      }),
      `to draw, p1 sd AhTc, ${THROWN.slice(0, 3)
        .map((cards, index) => `p${index + 2} sd ${cards}`)
        .join(', ')}, p5 sd AsAdAc, p6 sd, to draw | p1 sd 9d9c`,
    ),
    'The first draw all but used up the deck, so a new one is shuffled in the second. Anton cannot get back the two nines, nor the A♥ and 10♣ that he threw away before.',
    'Der erste Tausch hat den Talon fast aufgebraucht, also wird im zweiten ein neuer gemischt. Anton kann weder die beiden Neunen zurückbekommen noch A♥ und 10♣, die er vorher abgelegt hat.',
  ),
  'razz.bring-in': hand(razz(['9s 8d Ah', '4s 2d Qc', '5s 6c 8h']), '|'),
  'razz.first-to-act': hand(razz(['9s 8d 2h 2c', '4s 3d 9c 7h', '5s 6c Jh 4d']), 'to fourth |'),
  'razz.no-open-pair': captioned(
    hand(razz(['As 3d 5h 5c', '4s 2d 9c 7h', '2s 6c Jh 4d']), 'to fourth |'),
    'Anton shows a pair of fives. In Seven-Card Stud anyone could now bet $6; here a bet is still $3.',
    'Anton zeigt ein Paar Fünfen. Bei Seven-Card Stud dürfte jetzt jeder 6 $ setzen; hier bleibt es bei 3 $.',
    '5h 5c',
  ),
  'razz.odd-chip': hand(
    stud(['Ah 2d 4c 5s 7h Kc Qd', 'Ac 2s 4d 5h 7c Kd Js', '9c 6d Th 2h'], {
      game: 'razz',
      unit: 1,
      bet: 5,
      ante: 1,
      bringIn: 2,
    }),
    'p3 pb, p1 cbr 5, p2 cc, p3 f, to end |',
  ),
  'badugi.hand': showdown('badugi', ['As 2s 3d 4c', '9s 7h 5d 2c']),
  'badugi.compare': showdown('badugi', ['Ks Qh Jd 9c', 'As 2h 3d 4d']),
};
