import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const HAND_RULES: Record<RuleOf<'high-hands' | 'flop-games' | 'hi-lo'>, RuleEntry> = {
  'hand.five-cards': {
    title: { en: 'Only five cards count', de: 'Nur fünf Karten zählen' },
    text: {
      en: 'A poker hand is five cards, never more. Whatever else you hold is ignored, even in a tie.',
      de: 'Ein Pokerblatt besteht aus fünf Karten, nie aus mehr. Was du sonst noch hältst, zählt nicht, auch nicht bei Gleichstand.',
    },
  },
  'hand.ranks': {
    title: { en: 'Hand rankings', de: 'Rangfolge der Blätter' },
    text: {
      en: 'From weakest to strongest: high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind, straight flush. The ace is the highest card and the two the lowest.',
      de: 'Von schwach nach stark: höchste Karte, Paar, zwei Paare, Drilling, Straße, Flush, Full House, Vierling, Straight Flush. Das Ass ist die höchste Karte, die Zwei die niedrigste.',
    },
  },
  'hand.straight': {
    title: { en: 'Straights', de: 'Straßen' },
    text: {
      en: 'A straight is five ranks in a row, and the higher top card wins. It is a straight flush only if those very five share a suit.',
      de: 'Eine Straße sind fünf Werte in Folge; die höhere oberste Karte gewinnt. Ein Straight Flush ist sie nur, wenn genau diese fünf dieselbe Farbe haben.',
    },
  },
  'hand.wheel': {
    title: { en: 'The wheel', de: 'Das Wheel' },
    text: {
      en: 'The ace can also count as one, in A-2-3-4-5. That straight ends at the five and loses to every other.',
      de: 'Das Ass kann auch als Eins zählen, in A-2-3-4-5. Diese Straße reicht nur bis zur Fünf und verliert gegen jede andere.',
    },
  },
  'hand.no-wraparound': {
    title: { en: 'Straights do not wrap', de: 'Keine Straße um die Ecke' },
    text: {
      en: 'An ace starts a straight or ends it. A run such as K-A-2-3-4 is no straight.',
      de: 'Ein Ass beginnt oder beendet eine Straße. Eine Folge wie K-A-2-3-4 ist keine Straße.',
    },
  },
  'hand.flush': {
    title: { en: 'Flushes and high cards', de: 'Flush und höchste Karte' },
    text: {
      en: 'Two flushes, or two hands with only high cards, are compared from the highest card downward. Even the fifth card can decide.',
      de: 'Zwei Flushes werden von der höchsten Karte abwärts verglichen, ebenso zwei Blätter ohne Paar oder Besseres. Auch die fünfte Karte kann noch entscheiden.',
    },
  },
  'hand.full-house': {
    title: { en: 'Full houses', de: 'Full House' },
    text: {
      en: 'Between full houses the higher three of a kind wins. The pair matters only if those are equal.',
      de: 'Zwischen zwei Full Houses gewinnt der höhere Drilling. Das Paar zählt nur, wenn die Drillinge gleich sind.',
    },
  },
  'hand.two-pair': {
    title: { en: 'Two pair', de: 'Zwei Paare' },
    text: {
      en: 'Compare the top pairs, then the second pairs, then the fifth card. A third pair adds nothing, though one of its cards can be the kicker.',
      de: 'Verglichen werden die höheren Paare, dann die niedrigeren, dann die fünfte Karte. Ein drittes Paar bringt nichts; eine seiner Karten kann aber der Kicker sein.',
    },
  },
  'hand.kickers': {
    title: { en: 'Kickers', de: 'Kicker' },
    text: {
      en: 'Kickers are the cards that fill a hand up to five, from the hand or the board. They decide, highest first, when the pairs, or the three or four of a kind, are equal.',
      de: 'Kicker sind die Karten, die ein Blatt auf fünf auffüllen, aus der Hand oder vom Board. Sind Paare, Drillinge oder Vierlinge gleich, entscheiden sie, der höchste zuerst.',
    },
  },
  'hand.suits-equal': {
    title: { en: 'Suits are equal', de: 'Alle Farben sind gleich' },
    text: { en: 'Suits never break a tie between hands.', de: 'Die Farbe entscheidet nie zwischen zwei Blättern.' },
  },
  'holdem.streets': {
    title: { en: 'How Hold’em is dealt', de: 'Ablauf bei Hold’em' },
    text: {
      en: 'Each player gets two hole cards, face down. Five community cards, which everyone may use, follow as the flop, turn and river.',
      de: 'Jeder bekommt zwei verdeckte Karten. Fünf Gemeinschaftskarten, die für alle gelten, folgen als Flop, Turn und River.',
    },
  },
  'holdem.any-five': {
    title: { en: 'Any five of seven', de: 'Beliebige fünf aus sieben' },
    text: {
      en: 'Each player makes the best five from two hole cards and the board, using both hole cards, one or none.',
      de: 'Jeder bildet das beste Blatt aus seinen zwei Karten und dem Board, mit beiden eigenen Karten, einer oder keiner.',
    },
  },
  'holdem.board-plays': {
    title: { en: 'Playing the board', de: 'Das Board spielen' },
    text: {
      en: 'If the five board cards are the best hand for everyone in a pot, they all share it. Their hole cards do not matter.',
      de: 'Sind die fünf Karten des Boards für alle das beste Blatt, wird der Pot geteilt. Die eigenen Karten spielen dann keine Rolle.',
    },
  },
  'omaha.streets': {
    title: { en: 'How Omaha is dealt', de: 'Ablauf bei Omaha' },
    text: {
      en: 'Each player gets four hole cards, face down. Five community cards, which everyone may use, follow as the flop, turn and river.',
      de: 'Jeder bekommt vier verdeckte Karten. Fünf Gemeinschaftskarten, die für alle gelten, folgen als Flop, Turn und River.',
    },
  },
  'omaha.exactly-two': {
    title: { en: 'Two plus three', de: 'Zwei plus drei' },
    text: {
      en: 'An Omaha hand is made of exactly two hole cards and exactly three from the board, never more or fewer.',
      de: 'Ein Omaha-Blatt besteht aus genau zwei eigenen Karten und genau drei vom Board, nie mehr und nie weniger.',
    },
  },
  'omaha.more-cards': {
    title: { en: 'Omaha with five or six cards', de: 'Omaha mit fünf oder sechs Karten' },
    text: {
      en: 'Each player gets more hole cards than the usual four, all face down, and five community cards are for everyone. A hand is still exactly two hole cards and three from the board.',
      de: 'Jeder bekommt mehr verdeckte Karten als die üblichen vier, und fünf Gemeinschaftskarten gelten für alle. Ein Blatt besteht trotzdem aus genau zwei eigenen Karten und drei vom Board.',
    },
  },
  'courchevel.first-card': {
    title: { en: 'The first card in Courchevel', de: 'Die erste Karte bei Courchevel' },
    text: {
      en: 'One board card is turned up before the first betting round. The flop then adds only two.',
      de: 'Eine Karte des Boards wird schon vor der ersten Setzrunde aufgedeckt. Der Flop bringt dann nur noch zwei.',
    },
  },
  'low.split': {
    title: { en: 'High and low', de: 'High und Low' },
    text: {
      en: 'The best high hand wins half of each pot, and the best low the other half. Without a low, the high hand takes it all.',
      de: 'Die beste High-Hand gewinnt die eine Hälfte jedes Pots, das beste Low die andere. Ohne Low bekommt die High-Hand alles.',
    },
  },
  'low.qualifier': {
    title: { en: 'Eight or better', de: '8 or Better' },
    text: {
      en: 'A low takes five cards of different ranks, none above the eight. The ace counts as one.',
      de: 'Ein Low braucht fünf Karten mit verschiedenen Werten, keine höher als die Acht. Das Ass zählt als Eins.',
    },
  },
  'low.straights-flushes-ignored': {
    title: { en: 'Straights and flushes in a low', de: 'Straßen und Flushes im Low' },
    text: {
      en: 'For the low only the ranks matter. 5-4-3-2-A is the best low, although it is a straight.',
      de: 'Für das Low zählen nur die Werte. 5-4-3-2-A ist das beste Low, obwohl es eine Straße ist.',
    },
  },
  'low.compare': {
    title: { en: 'Reading a low', de: 'Ein Low lesen' },
    text: {
      en: 'Read each low from its highest card down, like a five-digit number. The smaller number wins.',
      de: 'Lies jedes Low von der höchsten Karte abwärts, wie eine fünfstellige Zahl. Die kleinere Zahl gewinnt.',
    },
  },
  'low.independent-hands': {
    title: { en: 'Two hands from the same cards', de: 'Zwei Blätter aus denselben Karten' },
    text: {
      en: 'You pick five cards for high and five for low, each on its own. A card may serve in both.',
      de: 'Du wählst fünf Karten für High und fünf für Low, unabhängig voneinander. Eine Karte darf in beiden vorkommen.',
    },
  },
  'low.omaha-exactly-two': {
    title: { en: 'Lows in Omaha', de: 'Lows bei Omaha' },
    text: {
      en: 'A low, too, takes two hole cards and three from the board. With fewer than three different low ranks on the board, nobody has one.',
      de: 'Auch ein Low braucht zwei eigene Karten und drei vom Board. Liegen dort weniger als drei verschiedene niedrige Werte, hat niemand eines.',
    },
  },
  'low.counterfeit': {
    title: { en: 'Counterfeits', de: 'Entwertete Lows' },
    text: {
      en: 'When the board repeats one of your low hole cards, everyone can use that rank. Your low can fall behind others, or never come about. A low that you have already made is never lost.',
      de: 'Wiederholt das Board eine deiner niedrigen Karten, kann jeder diesen Wert nutzen. Dein Low kann dadurch hinter andere zurückfallen oder gar nicht erst zustande kommen. Ein fertiges Low geht aber nie verloren.',
    },
  },
  'low.none': {
    title: { en: 'No low', de: 'Kein Low' },
    text: {
      en: 'Nobody playing for this pot shows a low here, so the low half goes to the high hand too.',
      de: 'Hier hat kein aufgedecktes Blatt, das um diesen Pot spielt, ein Low. Also geht auch die Low-Hälfte an die High-Hand.',
    },
  },
  'low.scoop': {
    title: { en: 'Scooping', de: 'Der Scoop' },
    text: {
      en: 'To scoop is to win a whole pot alone: both halves, or the high when there is no low.',
      de: 'Bei einem Scoop gewinnt jemand den ganzen Pot allein: mit beiden Hälften oder, wenn es kein Low gibt, mit der High-Hand.',
    },
  },
  'low.quartered': {
    title: { en: 'Quartering', de: 'Vierteln' },
    text: {
      en: 'Players who tie for one half share just that half. Two equal lows are worth a quarter of the pot each.',
      de: 'Wer bei einer Hälfte gleichauf liegt, teilt nur diese. Zwei gleiche Lows bringen je ein Viertel des Pots.',
    },
  },
};
