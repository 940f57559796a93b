import type { Difference } from '../differences';
import { describeEvent } from '../../words/events';
import { explainAll } from '../../words/explain';
import { phrase } from '../../language';
import type { Voice } from '../../words/voice';

/** What the file says of a player. */
const CLAIMS = {
  collected: phrase(
    (amount: string, player: number, v: Voice) => `pays ${amount} to ${v.who(player)}`,
    (amount, player, v) => `${v.inverted(player, 'bekommst', 'bekommt')} insgesamt ${amount}`,
  ),
  stack: phrase(
    (amount: string, player: number, v: Voice) => `leaves ${v.who(player)} with ${amount}`,
    (amount, player, v) => `${v.inverted(player, 'hast', 'hat')} am Ende ${amount}`,
  ),
};
const POT_CLAIM = phrase(
  (amount: string) => `puts the pot at ${amount}`,
  (amount) => `beträgt der Pot ${amount}`,
);
const AGAINST_RULES = phrase(
  (claim: string, computed: string) => `The file ${claim}, but by the rules it is ${computed}.`,
  (claim, computed) => `Laut Datei ${claim}, nach den Regeln aber ${computed}.`,
);
const UNDECIDED = {
  en: 'The file states a result, but an action or a card that decides the hand is missing.',
  de: 'Die Datei nennt ein Ergebnis, aber es fehlt eine Aktion oder Karte, die die Hand entscheidet.',
};

export function describeDifference(difference: Difference, v: Voice): string {
  if (difference.type === 'undecided') return UNDECIDED[v.language];
  if (difference.type === 'departure')
    return `${describeEvent(difference.event, v)} ${explainAll(difference.event.why, v)}`;
  const stated = v.money(difference.stated);
  const claim =
    difference.type === 'pot'
      ? POT_CLAIM[v.language](stated)
      : CLAIMS[difference.type][v.language](stated, difference.player, v);
  return AGAINST_RULES[v.language](claim, v.money(difference.computed));
}
