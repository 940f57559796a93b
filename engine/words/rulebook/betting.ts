import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const BETTING_RULES: Record<RuleOf<'big-bet' | 'fixed-limit'>, RuleEntry> = {
  'bet.minimum': {
    title: { en: 'The smallest bet', de: 'Der Mindesteinsatz' },
    text: {
      en: 'In no limit and pot limit a bet is one big blind or more, in every round. Only an all-in may be less.',
      de: 'Bei No Limit und Pot Limit beträgt ein Einsatz in jeder Setzrunde mindestens einen Big Blind. Nur ein All-in darf kleiner sein.',
    },
  },
  'raise.minimum': {
    title: { en: 'The smallest raise', de: 'Die Mindesterhöhung' },
    text: {
      en: 'A raise must add at least as much as the biggest full bet or raise of the round did. It need not double the bet.',
      de: 'Eine Erhöhung muss mindestens so viel zulegen wie der größte volle Einsatz oder die größte volle Erhöhung dieser Setzrunde. Verdoppeln muss sie nicht.',
    },
  },
  'raise.no-limit-maximum': {
    title: { en: 'No limit', de: 'No Limit' },
    text: {
      en: 'In no limit you may put in any amount from the minimum up to all your chips.',
      de: 'Bei No Limit darfst du jeden Betrag vom Minimum bis zu deinem ganzen Stack setzen.',
    },
  },
  'raise.uncapped': {
    title: { en: 'Any number of raises', de: 'Beliebig viele Erhöhungen' },
    text: {
      en: 'No limit and pot limit allow any number of raises in a round.',
      de: 'Bei No Limit und Pot Limit darf in einer Setzrunde beliebig oft erhöht werden.',
    },
  },
  'raise.short-all-in': {
    title: { en: 'A short all-in', de: 'Ein kurzes All-in' },
    text: {
      en: 'If you may raise but lack the chips for the minimum, you can still go all-in. That becomes the bet to match, and the next raise adds the same minimum as before on top.',
      de: 'Darfst du erhöhen, hast aber zu wenig Chips für das Minimum, kannst du trotzdem all-in gehen. Dieser Betrag gilt dann für alle, und die nächste Erhöhung legt das bisherige Minimum darauf.',
    },
  },
  'raise.short-all-in-no-reopen': {
    title: { en: 'Reopening the betting', de: 'Die Setzrunde wiedereröffnen' },
    text: {
      en: 'Once you have acted, you may raise again only if the bet has since grown by a full raise. A smaller all-in leaves you a call or a fold.',
      de: 'Warst du schon dran, darfst du nur wieder erhöhen, wenn der Einsatz seitdem um eine volle Erhöhung gestiegen ist. Nach einem kleineren All-in bleibt dir Mitgehen oder Passen.',
    },
  },
  'raise.short-all-ins-add-up': {
    title: { en: 'Short all-ins add up', de: 'Kurze All-ins zählen zusammen' },
    text: {
      en: 'Several short all-ins reopen the betting for you if together they have added a full raise since your last turn.',
      de: 'Mehrere kurze All-ins eröffnen die Setzrunde für dich neu, wenn sie seit deinem letzten Zug zusammen eine volle Erhöhung ergeben.',
    },
  },
  'bet.short-all-in': {
    title: { en: 'An all-in below the minimum bet', de: 'Ein All-in unter dem Mindesteinsatz' },
    text: {
      en: 'If a round is opened all-in for less than a big blind, a call costs just that, and a raise adds a big blind or more. Those who have already checked cannot raise it.',
      de: 'Eröffnet jemand all-in mit weniger als einem Big Blind, kostet Mitgehen nur diesen Betrag, und eine Erhöhung legt mindestens einen Big Blind darauf. Wer schon gecheckt hat, darf nicht erhöhen.',
    },
  },
  'pot-limit.maximum': {
    title: { en: 'The pot-limit maximum', de: 'Das Maximum bei Pot Limit' },
    text: {
      en: 'Imagine calling first, and count everything that then lies on the table. You may raise by that much at most.',
      de: 'Geh in Gedanken erst mit und zähl dann alles, was auf dem Tisch liegt. Um diesen Betrag darfst du höchstens erhöhen.',
    },
  },
  'pot-limit.short-blind': {
    title: { en: 'Short blinds in pot limit', de: 'Kurze Blinds bei Pot Limit' },
    text: {
      en: 'A short or missing blind does not lower the first round’s maximum: both count in full. Later rounds count the real pot.',
      de: 'Ein kurzer oder fehlender Blind senkt das Maximum der ersten Setzrunde nicht: Beide zählen voll. Später zählt der wirkliche Pot.',
    },
  },
  'pot-limit.floor': {
    title: { en: 'A pot below the minimum', de: 'Ein Pot unter dem Minimum' },
    text: {
      en: 'However small the pot, the minimum bet or raise is always allowed.',
      de: 'Auch beim kleinsten Pot bleibt der Mindesteinsatz oder die Mindesterhöhung erlaubt.',
    },
  },
  'limit.bet-sizes': {
    title: { en: 'Fixed-limit bet sizes', de: 'Einsätze bei Fixed Limit' },
    text: {
      en: 'In fixed limit every bet and raise has one set size: the small bet in the early rounds, and the big bet, twice as much, in the late ones.',
      de: 'Bei Fixed Limit steht die Höhe jedes Einsatzes und jeder Erhöhung fest: in den frühen Setzrunden die Small Bet, in den späten die doppelt so hohe Big Bet.',
    },
  },
  'limit.raise-cap': {
    title: { en: 'The cap on raises', de: 'Das Cap' },
    text: {
      en: 'A fixed-limit round usually allows one bet and three raises, or four in games with a single draw. The big blind or a completed bring-in is the bet.',
      de: 'Bei Fixed Limit ist meist nach einem Einsatz und drei Erhöhungen Schluss, bei Spielen mit nur einem Kartentausch nach vier. Als Einsatz zählt der Big Blind oder das vervollständigte Bring-in.',
    },
  },
  'limit.raise-cap.heads-up': {
    title: { en: 'No cap for two', de: 'Kein Cap zu zweit' },
    text: {
      en: 'Only two players could still bet before the cap was reached, so it is lifted.',
      de: 'Schon vor dem Cap konnten nur noch zwei Spieler setzen, deshalb ist es aufgehoben.',
    },
  },
  'limit.half-bet.counts': {
    title: { en: 'Half a bet counts', de: 'Ein halber Einsatz zählt' },
    text: {
      en: 'In fixed limit an all-in that adds half a bet or more is treated as a whole one. The next raise goes a full bet above it.',
      de: 'Legt ein All-in bei Fixed Limit mindestens einen halben Einsatz zu, gilt es als voll. Die nächste Erhöhung liegt einen ganzen Einsatz darüber.',
    },
  },
  'limit.half-bet.falls-short': {
    title: { en: 'Less than half a bet', de: 'Weniger als ein halber Einsatz' },
    text: {
      en: 'An all-in that adds less than half a bet is no raise. Whoever may still raise can complete it to the full amount.',
      de: 'Ein All-in, das weniger als einen halben Einsatz zulegt, ist keine Erhöhung. Wer noch erhöhen darf, kann es auf den vollen Betrag vervollständigen.',
    },
  },
  'limit.half-bet.reopen': {
    title: { en: 'Reopening in fixed limit', de: 'Wiedereröffnen bei Fixed Limit' },
    text: {
      en: 'Once you have acted, you may raise again only if the bet has since grown by half a bet or more, from one all-in or several.',
      de: 'Warst du schon dran, darfst du nur wieder erhöhen, wenn seitdem mindestens ein halber Einsatz dazugekommen ist, durch ein All-in oder mehrere.',
    },
  },
};
