import type { RuleOf } from '../../rulings/rule-ids';
import type { RuleEntry } from './entry';

export const SHORT_DECK_RULES: Record<RuleOf<'short-deck'>, RuleEntry> = {
  'short-deck.deck': {
    title: { en: 'The short deck', de: 'Das kurze Deck' },
    text: {
      en: 'Short Deck uses 36 cards, from the six to the ace. The ace can also stand below the six, so A-6-7-8-9 is the lowest straight.',
      de: 'Bei Short Deck wird mit 36 Karten gespielt, von der Sechs bis zum Ass. Das Ass kann auch unter der Sechs stehen: A-6-7-8-9 ist die niedrigste Straße.',
    },
  },
  'short-deck.ranking': {
    title: { en: 'Hand rankings in Short Deck', de: 'Rangfolge bei Short Deck' },
    text: {
      en: 'With only nine cards in each suit, a flush is rarer than a full house, and beats it. A straight usually still beats three of a kind; some houses reverse that too.',
      de: 'Mit nur neun Karten je Farbe ist ein Flush seltener als ein Full House und schlägt es. Eine Straße schlägt meist weiterhin einen Drilling; manche Häuser drehen auch das um.',
    },
  },
  'short-deck.button-blind': {
    title: { en: 'The button blind', de: 'Der Button Blind' },
    text: {
      en: 'Everyone antes, and the button alone posts a blind, usually of one more ante. Every round starts on the button’s left, so the button acts last and may still raise.',
      de: 'Alle zahlen ein Ante, und nur der Button setzt einen Blind, meist in Höhe eines weiteren Antes. Jede Setzrunde beginnt links von ihm. Er ist also zuletzt dran und darf noch erhöhen.',
    },
  },
};
