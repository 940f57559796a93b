import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const POT_RULES: Record<RuleOf<'pots' | 'showdown'>, RuleEntry> = {
  'pot.uncalled-bet': {
    title: { en: 'Uncalled bets', de: 'Nicht mitgegangene Einsätze' },
    text: {
      en: 'Any part of a bet that nobody matches is handed back. It was never at risk, so it is not winnings.',
      de: 'Was von einem Einsatz niemand ausgleicht, geht zurück. Es stand nie auf dem Spiel und ist kein Gewinn.',
    },
  },
  'pot.side-pots': {
    title: { en: 'Side pots', de: 'Side Pots' },
    text: {
      en: 'An all-in player can win from each opponent only as much as they put in themselves. What the others bet beyond that forms a side pot for them alone.',
      de: 'Wer all-in ist, kann von jedem Gegner nur so viel gewinnen, wie er selbst gesetzt hat. Was die anderen darüber hinaus setzen, bildet einen Side Pot nur für sie.',
    },
  },
  'pot.folded-chips': {
    title: { en: 'Chips of folded players', de: 'Chips von Spielern, die gepasst haben' },
    text: {
      en: 'Chips stay in the pot when their owner folds. They make no side pot, and a folded hand never wins, however good it was.',
      de: 'Wer passt, lässt seine Chips im Pot. Daraus entsteht kein Side Pot, und ein gepasstes Blatt gewinnt nie, egal wie gut es war.',
    },
  },
  'pot.separate': {
    title: { en: 'Each pot on its own', de: 'Jeder Pot für sich' },
    text: {
      en: 'Every pot has its own showdown among those who paid into it in full and have not folded. The dealer pays the last side pot first and the main pot last.',
      de: 'Jeder Pot wird unter denen entschieden, die voll in ihn eingezahlt und nicht gepasst haben. Der Dealer zahlt zuerst den letzten Side Pot aus und zuletzt den Hauptpot.',
    },
  },
  'pot.split': {
    title: { en: 'Split pots', de: 'Geteilte Pots' },
    text: {
      en: 'If the best hands are equal in every rank that plays, each gets the same share.',
      de: 'Sind die besten Blätter in allen Werten gleich, die spielen, bekommt jedes denselben Anteil.',
    },
  },
  'pot.odd-chip': {
    title: { en: 'The odd chip', de: 'Der übrige Chip' },
    text: {
      en: 'Chips left over from a split go to the winners one each, beginning with the first on the button’s left.',
      de: 'Chips, die beim Teilen übrig bleiben, gehen einzeln an die Gewinner, zuerst an den nächsten links vom Button.',
    },
  },
  'pot.odd-chip.stud': {
    title: { en: 'The odd chip in stud', de: 'Der übrige Chip beim Stud' },
    text: {
      en: 'Stud has no button, so an odd chip goes to the winner with the highest single card, by rank and then suit. Between lows, the lowest card gets it.',
      de: 'Beim Stud gibt es keinen Button. Einen übrigen Chip bekommt der Gewinner mit der höchsten einzelnen Karte, nach Wert und dann nach Farbe. Unter Lows entscheidet die niedrigste Karte.',
    },
  },
  'pot.odd-chip.hi-lo': {
    title: { en: 'The odd chip in Hi-Lo', de: 'Der übrige Chip bei Hi-Lo' },
    text: {
      en: 'If a pot cannot be halved evenly, the high half gets the odd chip.',
      de: 'Lässt sich ein Pot nicht glatt halbieren, bekommt die High-Hälfte den übrigen Chip.',
    },
  },
  'pot.odd-chip.same-winners': {
    title: { en: 'A tie both ways', de: 'Gleichstand bei High und Low' },
    text: {
      en: 'The same players tie for high and for low, so the pot is simply divided among them once.',
      de: 'Dieselben Spieler liegen bei High und bei Low gleichauf. Der Pot wird deshalb einfach einmal unter ihnen geteilt.',
    },
  },
  'pot.conservation': {
    title: { en: 'Every chip is accounted for', de: 'Kein Chip geht verloren' },
    text: {
      en: 'What is paid out and handed back always equals what was put in.',
      de: 'Ausgezahlt und zurückgegeben wird immer genau so viel, wie gesetzt wurde.',
    },
  },
  'showdown.when': {
    title: { en: 'The showdown', de: 'Der Showdown' },
    text: {
      en: 'The betting is over and more than one player is left, so the cards decide.',
      de: 'Es wird nicht mehr gesetzt, und mehrere Spieler sind noch dabei. Also entscheiden die Karten.',
    },
  },
  'showdown.order.aggressor': {
    title: { en: 'The last bettor shows first', de: 'Wer zuletzt gesetzt hat, deckt zuerst auf' },
    text: {
      en: 'Whoever bet or raised last in the final round shows first. The others follow clockwise.',
      de: 'Wer in der letzten Setzrunde zuletzt gesetzt oder erhöht hat, deckt zuerst auf. Die anderen folgen im Uhrzeigersinn.',
    },
  },
  'showdown.order.no-bet': {
    title: { en: 'The order of showing', de: 'Reihenfolge beim Aufdecken' },
    text: {
      en: 'If everyone checked the final round, the player who acted first in it shows first, and the rest follow clockwise.',
      de: 'Haben in der letzten Setzrunde alle gecheckt, deckt zuerst auf, wer sie begonnen hat. Die anderen folgen im Uhrzeigersinn.',
    },
  },
  'showdown.order.side-pots': {
    title: { en: 'Side pots show first', de: 'Side Pots zuerst' },
    text: {
      en: 'Side pots are settled first, so their players show before those who are only in the main pot.',
      de: 'Side Pots werden zuerst entschieden. Ihre Spieler decken deshalb vor denen auf, die nur um den Hauptpot spielen.',
    },
  },
  'showdown.all-in-face-up': {
    title: { en: 'All-in hands go face up', de: 'Bei All-in wird aufgedeckt' },
    text: {
      en: 'A player is all-in and the betting is over, so every hand is turned face up and none may be mucked.',
      de: 'Jemand ist all-in, und es wird nicht mehr gesetzt. Deshalb werden alle Blätter aufgedeckt; abwerfen darf niemand.',
    },
  },
  'showdown.muck': {
    title: { en: 'Mucking', de: 'Verdeckt abwerfen' },
    text: {
      en: 'A player may throw the hand away unseen instead of showing. That gives up the pot, even with the best cards.',
      de: 'Statt aufzudecken darf man das Blatt verdeckt abwerfen. Damit verzichtet man auf den Pot, selbst mit den besten Karten.',
    },
  },
  'showdown.show-all-cards': {
    title: { en: 'Show every card', de: 'Alle Karten zeigen' },
    text: {
      en: 'To win at a showdown a player must show all their cards, including those that do not play.',
      de: 'Wer im Showdown gewinnen will, muss alle eigenen Karten zeigen, auch die, die nicht spielen.',
    },
  },
  'showdown.cards-speak': {
    title: { en: 'Cards speak', de: 'Karten sprechen' },
    text: {
      en: 'A shown hand counts for the best that it makes, whatever its owner calls it.',
      de: 'Ein aufgedecktes Blatt zählt mit seinem besten Wert, egal was sein Besitzer ansagt.',
    },
  },
};
