import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, captioned, type Example, hand, seated, showdown, stud } from './example';

const CARDS = { hands: ['As Ad', 'Kh Kc', 'Qs Jh'], board: 'Qd 9c 7h 4s 2d' };
const CALLED_DOWN = blinds(seated(3), CARDS);
const SIDE_POT = hand(blinds([30, 80, 200], CARDS), '| p3 cbr 80, p1 cc, p2 cc');
export const ODD_CHIP = hand(
  blinds(seated(3), { unit: 1, hands: ['7c 2d', 'Ah Jd', 'Ac Js'], board: 'Ad Kc 9s 6h 3d' }),
  'p3 cc, p1 f, to end |',
);

const hiLoWithOddChip = (hands: string[]): Example =>
  hand(
    blinds(seated(3), { game: 'omaha8', unit: 1, hands: ['Jc Td 9d 9h', ...hands], board: 'Kd 8s 6h 3c Qh' }),
    'p3 cc, p1 f, to end |',
  );

export const POT_EXAMPLES: Record<RuleOf<'pots' | 'showdown'>, Example> = {
  'pot.uncalled-bet': hand(blinds([200, 200, 60], CARDS), 'to river | p1 cbr 80, p2 f, p3 cc'),
  'pot.side-pots': SIDE_POT,
  'pot.folded-chips': captioned(
    ODD_CHIP,
    'Anton posted the small blind and then folded. The pot is $25.',
    'Anton hat den Small Blind gesetzt und dann gepasst. Im Pot liegen 25 $.',
  ),
  'pot.separate': captioned(
    SIDE_POT,
    'First Bea’s kings beat Theo’s queens for the side pot. Then Anton’s aces beat both for the main pot.',
    'Zuerst schlagen Beas Könige im Side Pot Theos Damen. Dann schlagen Antons Asse im Hauptpot beide.',
    'As Ad Kh Kc',
  ),
  'pot.split': showdown('holdem', ['Ah Jd', 'Ac Js'], 'Ad Kc 9s 6h 3d'),
  'pot.odd-chip': ODD_CHIP,
  'pot.odd-chip.stud': hand(
    stud(['Ah Kd Qc Js Th 4c 3d', 'As Kc Qd Jh Tc 5d 3s', '9c 6d 7h 2d'], { unit: 1, bet: 5, ante: 1, bringIn: 2 }),
    'p3 pb, p1 cc, p2 cc, p2 cbr 5, p3 f, p1 cc, to end |',
  ),
  'pot.odd-chip.hi-lo': hiLoWithOddChip(['Ks Kh Jd Ts', 'Ac 2d 7s 9c']),
  'pot.odd-chip.same-winners': captioned(
    hiLoWithOddChip(['As 2h Ks 7d', 'Ac 2d Kc 7s']),
    'Bea and Theo both have a pair of kings and the same low. The $25 are divided once. Dividing each half on its own could leave an odd chip twice.',
    'Bea und Theo haben beide ein Paar Könige und dasselbe Low. Die 25 $ werden nur einmal geteilt. Würde jede Hälfte für sich geteilt, könnte zweimal ein Chip übrig bleiben.',
  ),
  'pot.conservation': captioned(
    SIDE_POT,
    'Anton put in $30, Bea and Theo $80 each: $190 went in, and $190 come out.',
    'Anton hat 30 $ gesetzt, Bea und Theo je 80 $: 190 $ wurden eingezahlt, 190 $ werden ausgezahlt.',
  ),
  'showdown.when': captioned(
    hand(CALLED_DOWN, 'to river | p1 cbr 20, p2 cc, p3 f'),
    'Bea has called the last bet on the river. Two players are left, so their hands are compared.',
    'Bea ist am River mitgegangen. Zwei Spieler sind übrig, also werden ihre Blätter verglichen.',
  ),
  'showdown.order.aggressor': hand(CALLED_DOWN, 'to river | p1 cc, p2 cbr 20, p3 cc, p1 cc'),
  'showdown.order.no-bet': hand(CALLED_DOWN, 'to river | p1 cc, p2 cc, p3 cc'),
  'showdown.order.side-pots': captioned(
    hand(
      blinds([30, 200, 200], { ...CARDS, house: { allInFaceUp: 'optional' } }),
      'p3 cbr 80, p1 cc, p2 cc, to showdown | p2 sm -, p3 sm -',
    ),
    'Anton is all-in for $30 and plays only for the main pot, so he shows last. This house does not turn all hands up at once after an all-in.',
    'Anton ist mit 30 $ all-in und spielt nur um den Hauptpot, also deckt er zuletzt auf. In diesem Haus werden nach einem All-in nicht alle Blätter sofort aufgedeckt.',
  ),
  'showdown.all-in-face-up': captioned(
    hand(blinds([60, 200, 200], CARDS), 'to turn | p1 cbr 50, p2 cc, p3 f'),
    'After Theo’s fold nobody could bet any more, so Anton and Bea turned their cards up before the river came.',
    'Nachdem Theo gepasst hatte, konnte niemand mehr setzen. Anton und Bea haben deshalb schon vor dem River aufgedeckt.',
  ),
  'showdown.muck': captioned(
    hand(CALLED_DOWN, 'to showdown | p1 sm, p2 sm -, p3 sm -'),
    'Anton’s A♠ A♦ would have won, but a mucked hand has no claim.',
    'Antons A♠ A♦ hätten gewonnen, aber ein abgeworfenes Blatt hat keinen Anspruch auf den Pot.',
  ),
  'showdown.show-all-cards': captioned(
    hand(blinds(seated(2), { hands: ['Qh 3c', 'Jc Td'], board: 'Qd Qs 9c 6h 4d' }), 'to showdown |', {
      refused: 'p1 sm Qh',
    }),
    'The Q♥ alone makes Anton’s three queens, but showing only that card is not enough. He must turn up the 3♣ too.',
    'Für Antons Drilling genügt Q♥. Nur diese Karte zu zeigen reicht aber nicht: Er muss auch 3♣ aufdecken.',
    'Qh 3c',
  ),
  'showdown.cards-speak': captioned(
    hand(blinds(seated(2), { game: 'draw', hands: ['Kh Jh 8h 5h 2h', 'Qs Qd Qc 7s 3d'] }), 'to end |'),
    'Even if Anton announces only “king high”, he has shown five hearts. His flush beats Bea’s three queens.',
    'Selbst wenn Anton nur „König hoch“ ansagt: Er hat fünfmal Herz gezeigt, und sein Flush schlägt Beas Drilling.',
  ),
};
