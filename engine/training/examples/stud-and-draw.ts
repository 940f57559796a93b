import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, captioned, type Example, hand, seated, stud } from './example';

/** Bea has the lowest upcard, and from fourth street on Anton shows the best hand. */
const HANDS = ['9s 8d Kh 7c 2s Jd 4d', 'Ts Td 3c 9h 6d Qs 5h', 'Js 6c 8h Qd 4s 2h Ac'];
const USUAL = stud(HANDS);
const OPEN_PAIR = stud(['Ks 9d 5h 5c', 'As Ad Jc 8h', 'Qs Qd Th 7d']);
const FULL_TABLE = hand(stud([], { stacks: seated(8), board: 'Th' }), 'to seventh |');
const DRAW_HANDS = ['Ks Kd 9c 6h 2s', '9s 8d 7c 6d 5h', 'Jc 8h 4d 3s 2c'];
const DRAW = blinds(seated(3), { game: 'draw', hands: [`${DRAW_HANDS[0]} Kh Td 4c`, ...DRAW_HANDS.slice(1)] });
const THROWN = [...DRAW_HANDS, 'Qh Tc 7s 4h 3d'];

export const STUD_AND_DRAW_EXAMPLES: Record<RuleOf<'stud' | 'draw'>, Example> = {
  'stud.streets': captioned(
    hand(USUAL, 'to seventh |'),
    'Seventh street, as an onlooker sees it: everyone has two cards down, four up and the last one down.',
    'Die Seventh Street, wie ein Zuschauer sie sieht: Jeder hat zwei verdeckte Karten, vier offene und zuletzt wieder eine verdeckte.',
  ),
  'stud.stakes': captioned(
    hand(USUAL, 'p2 pb, p3 cbr 3'),
    'This is a $3/$6 game: bets are $3 on third and fourth street, and $6 from fifth street on.',
    'Hier wird 3 $/6 $ gespielt: Ein Einsatz beträgt auf der Third und Fourth Street 3 $, ab der Fifth Street 6 $.',
  ),
  'stud.bring-in.lowest-card': hand(stud(['9s 8d Ah', 'Ts Td 3c', 'Js 6c 8h']), '|'),
  'stud.suit-order': hand(stud(['9s 8d 4h', 'Ts Td 4d', 'Js 6c Kc']), '|'),
  'stud.bring-in.choice': hand(USUAL),
  'stud.bring-in.no-check': captioned(
    hand(USUAL, '| p2 pb'),
    'Theo can call $1, complete to $3 or fold. He cannot check.',
    'Theo kann mit 1 $ mitgehen, auf 3 $ vervollständigen oder passen. Checken kann er nicht.',
  ),
  'stud.bring-in.no-option': captioned(
    hand(USUAL, '| p2 pb, p3 cc, p1 cc'),
    'Bea is not asked again: the dealer goes straight on to fourth street.',
    'Bea wird nicht noch einmal gefragt: Es geht sofort mit der Fourth Street weiter.',
  ),
  'stud.completion': hand(USUAL, '| p2 pb'),
  'stud.bring-in.all-in': hand(stud(HANDS, { stacks: [200, 0.3, 200] })),
  'stud.bring-in.short': hand(stud(HANDS, { stacks: [200, 0.8, 200] }), '| p2 pb'),
  'stud.completion.short-all-in': captioned(
    hand(stud(HANDS, { stacks: [200, 200, 2.3] }), '| p2 pb, p3 cbr 2'),
    'Theo adds only $1, but his whole $2 is more than half the small bet of $3. It counts as the bet, and a raise goes to $5.',
    'Theo legt nur 1 $ zu, aber seine ganzen 2 $ sind mehr als die Hälfte der Small Bet von 3 $. Sie gelten als Einsatz, und eine Erhöhung geht auf 5 $.',
  ),
  'stud.first-to-act': hand(stud(['9s 8d Ah Kc', 'Ts Jd 3c 3h', 'Js 6c Qh Jh']), 'to fourth |'),
  'stud.first-to-act.tie': hand(stud(['9s 8d Ah 4s', 'Ts Jd As 4d', 'Js 6c 9h 7c']), 'to fourth |'),
  'stud.first-to-act.all-in': hand(stud(HANDS, { stacks: [1.3, 200, 200] }), 'to fourth |'),
  'stud.open-pair': hand(OPEN_PAIR, 'to fourth |'),
  'stud.open-pair.stays-big': hand(OPEN_PAIR, 'to fourth | p1 cbr 3, p2 cbr 9'),
  'stud.hi-lo.same-play': captioned(
    hand(stud(['9s 8d Kh Qc', '4s 5d 2c 3h', 'Js 6c 8h 7d'], { game: 'stud8' }), 'to fourth |'),
    'As in ordinary stud, Bea’s 2♣ had to bring in, and Anton’s K♥ Q♣ now acts first. Bea’s good low cards do not change the order.',
    'Wie beim gewöhnlichen Stud musste Bea mit 2♣ das Bring-in zahlen, und jetzt beginnt Anton mit K♥ Q♣. Beas gute Low-Karten ändern an der Reihenfolge nichts.',
    '2c Kh Qc',
  ),
  'stud.deck-runs-out': { ...FULL_TABLE, mark: 'Th' },
  'stud.common-card.first-to-act': FULL_TABLE,
  'draw.streets': captioned(
    hand(DRAW, 'to draw | p1 sd 9c6h2s, p2 sd, p3 sd Jc8h'),
    'The first betting round and the draw are over. The second round begins, and then comes the showdown.',
    'Die erste Setzrunde und der Tausch sind vorbei. Jetzt beginnt die zweite Setzrunde, danach kommt der Showdown.',
  ),
  'draw.order': hand(DRAW, 'to draw |', { refused: 'p2 sd' }),
  'draw.any-number': captioned(
    hand(DRAW, 'to draw | p1 sd 9c6h2s'),
    'Anton kept his pair of kings. He had to choose before he saw the three new cards.',
    'Anton hat sein Paar Könige behalten. Entscheiden musste er sich, bevor er die drei neuen Karten sah.',
    'Kh Td 4c',
  ),
  'draw.five-at-once': hand(DRAW, 'to draw, p1 sd 9c6h2s, p2 sd | p3 sd Jc8h4d3s2c'),
  'draw.stand-pat': captioned(
    hand(DRAW, 'to draw, p1 sd 9c6h2s | p2 sd'),
    'Bea was dealt a straight and keeps all five cards.',
    'Bea hat eine Straße bekommen und behält alle fünf Karten.',
    '9s 8d 7c 6d 5h',
  ),
  'draw.deck-runs-out': captioned(
    hand(
      blinds(seated(6), { game: 'draw', hands: [...THROWN, 'As Ad Ac 7h 5c'] }),
      `to draw, ${THROWN.map((cards, index) => `p${index + 1} sd ${cards}`).join(', ')} | p5 sd 7h5c`,
    ),
    'Four players took five cards each, which left one for Emil. His second comes from the new deck, which holds neither his 7♥ nor his 5♣.',
    'Vier Spieler haben je fünf Karten genommen, für Emil blieb nur eine. Seine zweite kommt aus dem neuen Talon, in dem seine 7♥ und 5♣ nicht liegen.',
  ),
};
