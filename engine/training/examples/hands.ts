import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, captioned, type Example, hand, seated, showdown } from './example';

const holdem = (anton: string, bea: string, board: string, mark?: string): Example =>
  showdown('holdem', [anton, bea], board, mark);
const hiLo = (anton: string, bea: string, board: string, mark?: string): Example =>
  showdown('omaha8', [anton, bea], board, mark);
const HIGH_AND_LOW = hiLo('Ks Kh Jd Ts', 'Ac 2d 9s 9c', 'Kd 8s 6h 3c Qh');
const NO_LOW = hiLo('Ks Kh Jd 9s', 'Ac 2d 3s 4c', 'Kd 8s 6h 9c Qh', '8s 6h');
const streets = (game: 'holdem' | 'omaha', cards: string, karten: string): Example =>
  captioned(
    hand(blinds(seated(3), { game, board: 'Kd 8s 3h Jc 5d' }), 'to river |'),
    `Everyone has ${cards} cards. K♦ 8♠ 3♥ came as the flop, J♣ as the turn and 5♦ as the river. There is betting before the flop and after each of the three.`,
    `Jeder hat ${karten} Karten. K♦ 8♠ 3♥ kamen als Flop, J♣ als Turn und 5♦ als River. Gesetzt wird vor dem Flop und nach Flop, Turn und River.`,
    'Kd 8s 3h Jc 5d',
  );

export const HAND_EXAMPLES: Record<RuleOf<'high-hands' | 'flop-games' | 'hi-lo'>, Example> = {
  'hand.five-cards': holdem('Ah 7d', 'Ac 4s', 'Ad Kc Qs 9h 2d'),
  'hand.ranks': holdem('Ah 4h', 'Ts 8c', 'Jh 9h 7d 2h Kc'),
  'hand.straight': holdem('Qd Js', '7c 6d', 'Ts 9h 8c 3d 2s'),
  'hand.wheel': holdem('Ah Kd', '6c 9s', '2d 3s 4h 5c Jd'),
  'hand.no-wraparound': holdem('Kh Ad', '9c 9s', '2d 3s 4h 8c Jd', 'Kh Ad 2d 3s 4h'),
  'hand.flush': holdem('Qh 3h', 'Jh Th', 'Ah 8h 5h Kc 2d'),
  'hand.full-house': holdem('9s 9d', 'Ah 4s', '9c 4d 4h Ac 2s'),
  'hand.two-pair': holdem('As 3d', 'Kh Qd', 'Ad Kc Qs 3h 7c'),
  'hand.kickers': holdem('Kh 5d', 'Qc 5s', '5c 9d Js 2h 7c'),
  'hand.suits-equal': captioned(
    holdem('As Ks', 'Ac Kc', 'Ad Kh 9d 6h 3d'),
    'Both have aces and kings with a nine. Anton’s spades are worth no more than Bea’s clubs.',
    'Beide haben Asse und Könige mit einer Neun. Antons Pik ist nicht mehr wert als Beas Kreuz.',
    'As Ks Ac Kc',
  ),
  'holdem.streets': streets('holdem', 'two', 'zwei'),
  'holdem.any-five': captioned(
    holdem('Ah 3c', 'Ks Kd', 'Kh 9h 6h 2h Jc'),
    'Anton uses one hole card, the A♥, for a flush. Bea uses both of hers for three kings.',
    'Anton nutzt eine eigene Karte, A♥, für einen Flush. Bea nutzt beide für einen Drilling.',
    'Ah Kh 9h 6h 2h',
  ),
  'holdem.board-plays': holdem('Ah Ad', '3c 2s', '9c 8d 7s 6h 5c', '9c 8d 7s 6h 5c'),
  'omaha.streets': streets('omaha', 'four', 'vier'),
  'omaha.exactly-two': showdown('omaha', ['Ah Qc 8d 3s', 'Ks Kd 7c 4d'], 'Kh 9h 6h 2h Jc', 'Ah Kh 9h 6h 2h'),
  'omaha.more-cards': captioned(
    showdown('omaha5', ['Ah Qh Th 5h 4s', 'Ks Kd 7c 4d 3s'], 'Kh 9h 6c 2d 8s'),
    'Anton holds four hearts, but only two may play, and the board has just two more: no flush. Bea’s three kings win.',
    'Anton hält vier Herzkarten, aber nur zwei dürfen spielen, und auf dem Board liegen bloß zwei weitere: kein Flush. Beas Drilling gewinnt.',
    'Ah Qh Th 5h Kh 9h',
  ),
  'courchevel.first-card': captioned(
    hand(blinds(seated(3), { game: 'courchevel', limit: 'pot-limit', board: 'Kd' }), '|'),
    'Nobody has acted yet, and the K♦ already lies open. The flop will put two more cards beside it.',
    'Noch war niemand an der Reihe, und K♦ liegt schon offen. Der Flop legt zwei weitere Karten daneben.',
    'Kd',
  ),
  'low.split': HIGH_AND_LOW,
  'low.qualifier': showdown('stud8', ['Ac 2d 4s 7h 9c Kd Js', '8c 6d 5s 3h 2c Qd Qs'], '', 'Ac 2d 4s 7h'),
  'low.straights-flushes-ignored': showdown(
    'stud8',
    ['Ac 2d 3s 4h 5c Kd Js', '8c 6d 5s 3h 2c Qd Qs'],
    '',
    'Ac 2d 3s 4h 5c',
  ),
  'low.compare': showdown('stud8', ['8c 4d 3s 2h Ac Kd Ks', '7c 6d 5s 3h 2c Qd Js']),
  'low.independent-hands': showdown('stud8', ['Ah 2h 4h 7h Kh 6c Js', '8c 6d 5s 3d 2c Qd Qs']),
  'low.omaha-exactly-two': NO_LOW,
  'low.counterfeit': hiLo('Ac 2d Ks Qd', 'Ad 3s Jc Td', '7h 6s Kd 9c 2h', '2d 2h'),
  'low.none': captioned(
    NO_LOW,
    'The board has only two low cards, so even Bea’s A-2-3-4 makes no low. Anton’s three kings take everything.',
    'Auf dem Board liegen nur zwei niedrige Karten, also ergibt selbst Beas A-2-3-4 kein Low. Antons Drilling gewinnt alles.',
  ),
  'low.scoop': hiLo('Ac 2d Ks Kh', 'Ad 4s Qc Jd', 'Kd 8s 6h 3c Qh'),
  'low.quartered': showdown('omaha8', ['Ks Kh Jd Ts', 'Ac 2d 9s 9c', 'Ad 2s Jc 7d'], 'Kd 8s 6h 3c Qh', 'Ac 2d Ad 2s'),
};
