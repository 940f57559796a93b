import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const LOWBALL_RULES: Record<RuleOf<'lowball' | 'razz' | 'badugi'>, RuleEntry> = {
  'ace-five.ranking': {
    title: { en: 'Ace-to-five lowball', de: 'Ace-to-Five-Lowball' },
    text: {
      en: 'The lowest five cards win the whole pot, however high they are. The ace is low, and straights and flushes do not count, so the best hand is 5-4-3-2-A.',
      de: 'Die niedrigsten fünf Karten gewinnen den ganzen Pot, egal wie hoch sie sind. Das Ass zählt niedrig, Straßen und Flushes zählen nicht. Das beste Blatt ist deshalb 5-4-3-2-A.',
    },
  },
  'ace-five.pairs': {
    title: { en: 'Pairs in ace-to-five', de: 'Paare bei Ace-to-Five' },
    text: {
      en: 'Any hand without a pair beats any pair. Worse still are two pair, three of a kind, a full house and four of a kind. Between two of the same kind the lower wins, and aces are the lowest pair.',
      de: 'Jedes Blatt ohne Paar schlägt jedes Paar. Noch schlechter sind zwei Paare, Drilling, Full House und Vierling. Unter gleichartigen Blättern gewinnt das niedrigere, und Asse sind das niedrigste Paar.',
    },
  },
  'deuce-seven.ranking': {
    title: { en: 'Deuce-to-seven lowball', de: 'Deuce-to-Seven-Lowball' },
    text: {
      en: 'The worst poker hand wins. Pairs, straights and flushes count against a hand, and the ace is always high, so the best hand is 7-5-4-3-2, not all of one suit.',
      de: 'Das schlechteste Pokerblatt gewinnt. Paare, Straßen und Flushes schaden, und das Ass zählt immer hoch. Das beste Blatt ist deshalb 7-5-4-3-2 ohne Flush.',
    },
  },
  'deuce-seven.no-wheel': {
    title: { en: 'No wheel in deuce-to-seven', de: 'Kein Wheel bei Deuce-to-Seven' },
    text: {
      en: 'The ace is only high, so A-5-4-3-2 is no straight. It is the best ace-high hand: it beats any pair and loses to any king-high. In one suit it is a flush, but no straight flush.',
      de: 'Das Ass zählt nur hoch, also ist A-5-4-3-2 keine Straße, sondern das beste Blatt mit einem Ass: Es schlägt jedes Paar und verliert gegen jedes Blatt mit König als höchster Karte. In einer Farbe ist es ein Flush, aber kein Straight Flush.',
    },
  },
  'triple-draw.streets': {
    title: { en: 'How triple draw is dealt', de: 'Ablauf bei Triple Draw' },
    text: {
      en: 'Each player gets a whole hand face down. There are four betting rounds, with a chance to exchange cards between each two.',
      de: 'Jeder bekommt ein ganzes Blatt verdeckt. Es gibt vier Setzrunden, und dazwischen darf dreimal getauscht werden.',
    },
  },
  'triple-draw.discards': {
    title: { en: 'Discards in triple draw', de: 'Abgelegte Karten bei Triple Draw' },
    text: {
      en: 'Discards stay out of play until the deck runs out. Then they make a new deck with the burn cards and folded hands. Nobody gets back a card that they threw away in any draw.',
      de: 'Abgelegte Karten bleiben aus dem Spiel, bis der Talon aufgebraucht ist. Dann bilden sie mit den Burn-Karten und den gepassten Blättern einen neuen. Niemand bekommt eine Karte zurück, die er in dieser Hand abgelegt hat.',
    },
  },
  'razz.bring-in': {
    title: { en: 'The bring-in in Razz', de: 'Das Bring-in bei Razz' },
    text: {
      en: 'Whoever shows the highest card on third street is forced to start the betting. The ace is low. Between equal ranks the highest suit brings in: spades, then hearts, diamonds and clubs.',
      de: 'Wer auf der Third Street die höchste Karte zeigt, muss eröffnen. Das Ass zählt niedrig. Bei gleichem Wert eröffnet die höchste Farbe: Pik, dann Herz, Karo und Kreuz.',
    },
  },
  'razz.first-to-act': {
    title: { en: 'The lowest hand showing starts', de: 'Das niedrigste offene Blatt beginnt' },
    text: {
      en: 'After third street the lowest hand showing acts first, and a pair counts against it. Between equal ranks, the one whose highest card has the lower suit starts.',
      de: 'Nach der Third Street beginnt, wer offen das niedrigste Blatt zeigt; ein Paar schadet dabei. Bei gleichen Werten beginnt der, dessen höchste Karte die niedrigere Farbe hat.',
    },
  },
  'razz.no-open-pair': {
    title: { en: 'An open pair in Razz', de: 'Offenes Paar bei Razz' },
    text: {
      en: 'In Razz an open pair changes no bet size: fourth street stays at the small bet.',
      de: 'Bei Razz ändert ein offenes Paar nichts an den Einsätzen: Auf der Fourth Street bleibt es bei der Small Bet.',
    },
  },
  'razz.odd-chip': {
    title: { en: 'The odd chip in Razz', de: 'Der übrige Chip bei Razz' },
    text: {
      en: 'An odd chip goes to the winner with the lowest single card, by rank and then suit. The ace of clubs is the lowest of all.',
      de: 'Einen übrigen Chip bekommt der Gewinner mit der niedrigsten einzelnen Karte, nach Wert und dann nach Farbe. Die niedrigste von allen ist das Kreuz-Ass.',
    },
  },
  'badugi.hand': {
    title: { en: 'A hand in Badugi', de: 'Das Blatt bei Badugi' },
    text: {
      en: 'Only cards of different ranks and different suits play together. As many as possible play, and among those the lowest. The ace is low, so the best hand is 4-3-2-A in four suits.',
      de: 'Nur Karten mit verschiedenen Werten und verschiedenen Farben spielen zusammen: so viele wie möglich, und davon die niedrigsten. Das Ass zählt niedrig. Das beste Blatt ist deshalb 4-3-2-A in vier Farben.',
    },
  },
  'badugi.compare': {
    title: { en: 'Comparing Badugi hands', de: 'Badugi-Blätter vergleichen' },
    text: {
      en: 'More cards that play beat fewer. With the same number, compare from the highest card down, and the lower wins. Cards that do not play break no tie.',
      de: 'Es gewinnt, wer mehr Karten nutzen kann. Sind es gleich viele, wird von der höchsten abwärts verglichen, und die niedrigere gewinnt. Karten, die nicht spielen, entscheiden nie.',
    },
  },
};
