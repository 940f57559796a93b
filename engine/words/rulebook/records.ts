import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const RECORD_RULES: Record<RuleOf<'records'>, RuleEntry> = {
  'record.straddle': {
    title: { en: 'Straddles', de: 'Straddles' },
    text: {
      en: 'A straddle is an extra blind, posted by choice. It becomes the bet to match and the size of the smallest raise, and its owner may still raise.',
      de: 'Ein Straddle ist ein freiwilliger zusätzlicher Blind. Er wird zum aktuellen Einsatz und zum Maß der Mindesterhöhung, und wer ihn setzt, darf noch erhöhen.',
    },
  },
  'record.extra-blind': {
    title: { en: 'Extra and missed blinds', de: 'Zusätzliche und verpasste Blinds' },
    text: {
      en: 'A big blind posted to join the game counts as a wager. A missed small blind goes into the pot and does not.',
      de: 'Ein Big Blind, den jemand zum Einsteigen setzt, zählt als Einsatz. Ein nachgezahlter Small Blind geht in den Pot und zählt nicht.',
    },
  },
  'record.table-ante': {
    title: { en: 'One ante for the table', de: 'Ein Ante für den Tisch' },
    text: {
      en: 'One player antes for everyone. The chips go into the main pot, and any player can win them.',
      de: 'Ein Spieler zahlt das Ante für alle. Die Chips kommen in den Hauptpot, und jeder kann sie gewinnen.',
    },
  },
  'record.open-fold': {
    title: { en: 'Folding without need', de: 'Passen ohne Not' },
    text: {
      en: 'A fold stands, even when nothing had to be paid at that moment.',
      de: 'Gepasst ist gepasst, auch wenn in diesem Moment nichts zu zahlen war.',
    },
  },
  'record.unknown-cards': {
    title: { en: 'Unknown cards', de: 'Unbekannte Karten' },
    text: {
      en: 'A record may leave cards out. What depends on them is taken from the record, and a hand that is never shown cannot beat one that is.',
      de: 'In einer Aufzeichnung können Karten fehlen. Was von ihnen abhängt, wird übernommen, und ein nie gezeigtes Blatt schlägt kein gezeigtes.',
    },
  },
  'record.rake': {
    title: { en: 'Rake', de: 'Rake' },
    text: {
      en: 'The room takes its fee out of the pots before they are divided.',
      de: 'Der Anbieter nimmt seine Gebühr aus den Pots, bevor sie verteilt werden.',
    },
  },
  'record.several-boards': {
    title: { en: 'Running it twice', de: 'Run it twice' },
    text: {
      en: 'After an all-in the remaining cards can be dealt more than once. Each board then decides an equal part of every pot.',
      de: 'Nach einem All-in können die restlichen Karten mehrmals ausgeteilt werden. Jedes Board entscheidet dann über einen gleich großen Teil jedes Pots.',
    },
  },
  'record.cap': {
    title: { en: 'Cap games', de: 'Cap-Tische' },
    text: {
      en: 'Some tables limit what one player can put into a hand. Reaching that amount counts as being all-in.',
      de: 'Manche Tische begrenzen, wie viel ein Spieler in einer Hand setzen kann. Wer die Grenze erreicht, gilt als all-in.',
    },
  },
  'record.cash-out': {
    title: { en: 'Cash-out and insurance', de: 'Cash-out und Versicherung' },
    text: {
      en: 'Some rooms buy an all-in hand before the last cards come. That is a deal on the side: the pot is divided by the cards as always. Insurance is such a deal too. The net counts what the player really paid and got.',
      de: 'Manche Anbieter kaufen einem Spieler nach dem All-in sein Blatt ab, bevor die letzten Karten kommen. Das ist ein Nebengeschäft: Über den Pot entscheiden wie immer die Karten. Auch eine Versicherung ist so ein Geschäft. Im Saldo zählt, was der Spieler wirklich gezahlt und bekommen hat.',
    },
  },
  'record.departure': {
    title: { en: 'Departures from the rules', de: 'Abweichungen von den Regeln' },
    text: {
      en: 'The rules do not allow this, but it was played that way, so the hand goes on from there.',
      de: 'Die Regeln erlauben das nicht, aber so wurde gespielt. Die Hand geht deshalb von dort aus weiter.',
    },
  },
};
