import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const STUD_AND_DRAW_RULES: Record<RuleOf<'stud' | 'draw'>, RuleEntry> = {
  'stud.streets': {
    title: { en: 'How stud is dealt', de: 'Ablauf beim Stud' },
    text: {
      en: 'Each player starts with two cards down and one up. Three more come face up, one at a time, and the last face down. A betting round follows each of these five deals, which are called third to seventh street. Seventh street is also called the river.',
      de: 'Jeder beginnt mit zwei verdeckten Karten und einer offenen. Drei weitere kommen einzeln und offen, die letzte verdeckt. Nach jeder dieser fünf Etappen, Third Street bis Seventh Street, wird gesetzt. Die Seventh Street heißt auch River.',
    },
  },
  'stud.stakes': {
    title: { en: 'Stud stakes', de: 'Einsätze beim Stud' },
    text: {
      en: 'A stud game is named after its small and big bet. At 3/6, for instance, the bring-in is 1 and the ante a tenth of the small bet.',
      de: 'Eine Stud-Partie heißt nach Small Bet und Big Bet. Bei 3/6 beträgt das Bring-in zum Beispiel 1 und das Ante ein Zehntel der Small Bet.',
    },
  },
  'stud.bring-in.lowest-card': {
    title: { en: 'The bring-in', de: 'Das Bring-in' },
    text: {
      en: 'Whoever shows the lowest card on third street is forced to start the betting. An ace counts as high here, even in Hi-Lo.',
      de: 'Wer auf der Third Street die niedrigste Karte zeigt, muss eröffnen. Das Ass zählt dabei hoch, auch bei Hi-Lo.',
    },
  },
  'stud.suit-order': {
    title: { en: 'The order of suits', de: 'Die Reihenfolge der Farben' },
    text: {
      en: 'If the lowest upcards have the same rank, the lowest suit brings in. Clubs are lowest, then diamonds, hearts and spades.',
      de: 'Haben die niedrigsten offenen Karten denselben Wert, eröffnet die niedrigste Farbe. Kreuz ist die niedrigste, dann folgen Karo, Herz und Pik.',
    },
  },
  'stud.bring-in.choice': {
    title: { en: 'Bring-in or full bet', de: 'Bring-in oder voller Einsatz' },
    text: {
      en: 'Whoever must open has two ways to do so: for the bring-in, or for a whole small bet.',
      de: 'Wer eröffnen muss, kann das auf zwei Arten tun: mit dem Bring-in oder mit einer ganzen Small Bet.',
    },
  },
  'stud.bring-in.no-check': {
    title: { en: 'No check on third street', de: 'Kein Check auf der Third Street' },
    text: {
      en: 'Third street always has a forced bet, so nobody can check on it.',
      de: 'Auf der Third Street gibt es immer einen Pflichteinsatz, deshalb kann dort niemand checken.',
    },
  },
  'stud.bring-in.no-option': {
    title: { en: 'No option for the bring-in', de: 'Keine Option für das Bring-in' },
    text: {
      en: 'Nobody increased the bring-in. Unlike a big blind, its poster gets no second turn.',
      de: 'Niemand hat mehr als das Bring-in gesetzt. Wer es gezahlt hat, kommt anders als ein Big Blind nicht noch einmal dran.',
    },
  },
  'stud.completion': {
    title: { en: 'Completing', de: 'Vervollständigen' },
    text: {
      en: 'The first increase after a bring-in goes to exactly one small bet. It counts as the bet, so it uses up none of the round’s raises.',
      de: 'Wer nach dem Bring-in als Erster mehr setzen will, füllt auf genau eine Small Bet auf. Das zählt als Einsatz und verbraucht keine der erlaubten Erhöhungen.',
    },
  },
  'stud.bring-in.all-in': {
    title: { en: 'The bring-in falls on an all-in player', de: 'Das Bring-in trifft einen All-in-Spieler' },
    text: {
      en: 'If the ante has put the player all-in who should bring in, the bring-in is offered to the next player on the left, who may also fold.',
      de: 'Ist der Spieler, der eröffnen müsste, schon durch das Ante all-in, geht das Bring-in an den nächsten Spieler links. Der darf auch passen.',
    },
  },
  'stud.bring-in.short': {
    title: { en: 'A short bring-in', de: 'Ein kurzes Bring-in' },
    text: {
      en: 'A player who cannot afford the whole bring-in goes all-in. The others pay it in full.',
      de: 'Wer das Bring-in nicht ganz zahlen kann, geht all-in. Die anderen zahlen es voll.',
    },
  },
  'stud.completion.short-all-in': {
    title: { en: 'A short completion', de: 'Ein kurzes All-in nach dem Bring-in' },
    text: {
      en: 'Over a bring-in, an all-in is measured by its whole amount, not by what it adds.',
      de: 'Nach einem Bring-in zählt bei einem All-in der ganze Betrag, nicht nur der Aufschlag.',
    },
  },
  'stud.first-to-act': {
    title: { en: 'The best hand showing starts', de: 'Das beste offene Blatt beginnt' },
    text: {
      en: 'After third street the best high hand showing acts first, in Hi-Lo too. Pairs, three and four of a kind and high cards count; four to a straight or flush does not.',
      de: 'Nach der Third Street beginnt, wer offen die beste High-Hand zeigt, auch bei Hi-Lo. Es zählen Paare, Drillinge, Vierlinge und hohe Karten, aber keine angefangenen Straßen oder Flushes.',
    },
  },
  'stud.first-to-act.tie': {
    title: { en: 'Equal upcards', de: 'Gleiche offene Karten' },
    text: {
      en: 'If two players show the same ranks, the one whose highest card has the higher suit acts first. Some houses go by seat instead.',
      de: 'Zeigen zwei Spieler dieselben Werte, beginnt der, dessen höchste Karte die höhere Farbe hat. Manche Häuser entscheiden nach Sitzplatz.',
    },
  },
  'stud.first-to-act.all-in': {
    title: { en: 'The best hand showing is all-in', de: 'Das beste offene Blatt ist all-in' },
    text: {
      en: 'An all-in player cannot act, so the round starts with the next player on their left who can.',
      de: 'Wer all-in ist, kann nicht mehr setzen. Die Setzrunde beginnt dann beim nächsten Spieler links, der es kann.',
    },
  },
  'stud.open-pair': {
    title: { en: 'Open pair on fourth street', de: 'Offenes Paar auf der Fourth Street' },
    text: {
      en: 'If anyone’s two upcards are a pair on fourth street, all players may use the big bet instead of the small one.',
      de: 'Zeigt jemand auf der Fourth Street ein Paar, dürfen alle statt der Small Bet die Big Bet wählen.',
    },
  },
  'stud.open-pair.stays-big': {
    title: { en: 'Once big, always big', de: 'Einmal groß, immer groß' },
    text: {
      en: 'As soon as someone has used the big bet on fourth street, the small one is gone for that round.',
      de: 'Sobald jemand auf der Fourth Street die Big Bet gewählt hat, gibt es die Small Bet in dieser Setzrunde nicht mehr.',
    },
  },
  'stud.hi-lo.same-play': {
    title: { en: 'Stud Hi-Lo', de: 'Stud Hi-Lo' },
    text: {
      en: 'Hi-Lo is dealt and bet like ordinary stud. The main difference comes at the showdown.',
      de: 'Bei Hi-Lo wird ausgeteilt und gesetzt wie beim gewöhnlichen Stud. Anders ist vor allem der Showdown.',
    },
  },
  'stud.deck-runs-out': {
    title: { en: 'The stud deck runs out', de: 'Beim Stud gehen die Karten aus' },
    text: {
      en: 'If too few cards remain for seventh street, the burn cards are shuffled back in. If that is still not enough, one open card is shared by all.',
      de: 'Reichen die Karten nicht für die Seventh Street, werden die Burn-Karten wieder eingemischt. Genügt auch das nicht, gilt eine offene Karte für alle.',
    },
  },
  'stud.common-card.first-to-act': {
    title: { en: 'The common card', de: 'Die Gemeinschaftskarte beim Stud' },
    text: {
      en: 'A common card is the seventh card of every player. Who acts first is still decided by each player’s own upcards.',
      de: 'Eine Gemeinschaftskarte ist für jeden die siebte Karte. Wer beginnt, entscheiden weiter die eigenen offenen Karten.',
    },
  },
  'draw.streets': {
    title: { en: 'How 5 Card Draw and single draw are dealt', de: 'Ablauf bei 5 Card Draw und Single Draw' },
    text: {
      en: 'Each player gets five private cards. There is a betting round, one chance to exchange cards, and a second round.',
      de: 'Jeder bekommt fünf verdeckte Karten. Es folgen eine Setzrunde, ein Kartentausch und eine zweite Setzrunde.',
    },
  },
  'draw.order': {
    title: { en: 'The order of the draw', de: 'Reihenfolge beim Tauschen' },
    text: {
      en: 'Players exchange in turn from the button’s left, including those who are all-in. Everyone sees how many cards each takes.',
      de: 'Getauscht wird reihum ab dem Platz links vom Button. Auch wer all-in ist, darf tauschen. Alle sehen, wie viele Karten jeder nimmt.',
    },
  },
  'draw.any-number': {
    title: { en: 'How many cards', de: 'Wie viele Karten' },
    text: {
      en: 'Any number of cards may be exchanged, even all. The old ones go before the new ones are seen.',
      de: 'Beliebig viele Karten dürfen getauscht werden, auch alle. Erst wird abgelegt, dann gibt es die neuen.',
    },
  },
  'draw.five-at-once': {
    title: { en: 'Five new cards', de: 'Fünf neue Karten' },
    text: {
      en: 'A player who throws the whole hand away gets five new cards together. Some houses hold back the fifth until the others have drawn.',
      de: 'Wer das ganze Blatt ablegt, bekommt fünf neue Karten auf einmal. Manche Häuser geben die fünfte erst, wenn die anderen getauscht haben.',
    },
  },
  'draw.stand-pat': {
    title: { en: 'Standing pat', de: 'Keine Karte tauschen' },
    text: {
      en: 'Nobody has to draw: exchanging no card keeps the hand as it is.',
      de: 'Niemand muss tauschen: Wer keine Karte ablegt, behält sein Blatt.',
    },
  },
  'draw.deck-runs-out': {
    title: { en: 'The deck runs out in the draw', de: 'Beim Tauschen gehen die Karten aus' },
    text: {
      en: 'Burn cards, folded hands and earlier discards make a new deck. Nobody gets their own discards back.',
      de: 'Burn-Karten, gepasste Blätter und früher abgelegte Karten bilden einen neuen Talon. Die eigenen abgelegten Karten bekommt niemand zurück.',
    },
  },
};
