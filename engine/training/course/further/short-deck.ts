import type { Chapter } from '../../lesson';
import type { Script } from '../../scene';
import { AGAINST_BEA } from '../../tables';

const TABLE: Script = { ...AGAINST_BEA, game: 'shortdeck' };
const TRIPS_AGAINST_STRAIGHT: Script = { ...TABLE, hands: ['QcQd', 'JhTs'], board: 'Qh9c8d6sKs' };

export const SHORT_DECK: Chapter = {
  title: { en: 'Short Deck', de: 'Short Deck' },
  buildsOn: 'holdem',
  lessons: [
    {
      id: 'short-deck-cards',
      title: { en: 'Only 36 cards', de: 'Nur 36 Karten' },
      teaches: ['short-deck.deck'],
      steps: [
        {
          deal: { ...TABLE, hands: ['AhKd'], board: '6c7d8sKs9h' },
          play: 'to river',
          say: {
            en: 'Short Deck is Hold’em without the twos, threes, fours and fives. The ace can still start a straight from below: it stands just under the lowest rank.',
            de: 'Short Deck ist Hold’em ohne Zweien, Dreien, Vieren und Fünfen. Eine Straße darf weiterhin mit dem Ass beginnen: Es steht dann direkt unter dem niedrigsten Wert.',
          },
          task: 'best-five',
        },
        {
          deal: { ...TABLE, hands: ['AhQd', 'TcKd'], board: '6c7d8sKs9h' },
          play: 'to end',
          say: {
            en: 'As always, the straight with the higher top card wins. Mind which end the ace is at.',
            de: 'Wie immer gewinnt die Straße mit der höheren obersten Karte. Achte darauf, an welchem Ende das Ass steht.',
          },
          task: 'winner',
        },
        {
          deal: { ...TABLE, hands: ['AhKh'], board: '7h8hQc' },
          play: 'to flop',
          say: {
            en: 'Fewer cards mean other odds: each suit has only nine cards, from six to ace.',
            de: 'Weniger Karten bedeuten andere Chancen: Jede Farbe hat nur neun Karten, von der Sechs bis zum Ass.',
          },
          task: 'outs',
          then: {
            en: 'With a full deck it would be nine. Flushes are much rarer here.',
            de: 'Mit vollem Deck wären es neun. Flushes sind hier viel seltener.',
          },
        },
      ],
    },
    {
      id: 'short-deck-ranking',
      title: { en: 'The flush moves up', de: 'Der Flush steigt auf' },
      teaches: ['short-deck.ranking'],
      steps: [
        {
          deal: { ...TABLE, hands: ['KcKd', 'Jh7h'], board: 'Kh9h9c6hQs' },
          play: 'to end',
          say: {
            en: 'With 36 cards a flush is rarer than a full house, so the two change places in the ranking.',
            de: 'Mit 36 Karten ist ein Flush seltener als ein Full House. Deshalb tauschen die beiden in der Rangfolge die Plätze.',
          },
          task: 'winner',
          then: {
            en: 'With three cards of one suit on the board, a full house is no longer safe.',
            de: 'Liegen drei Karten einer Farbe auf dem Board, ist ein Full House nicht mehr sicher.',
          },
        },
        {
          deal: TRIPS_AGAINST_STRAIGHT,
          play: 'to end',
          say: {
            en: 'The other hands usually keep their places.',
            de: 'Die übrigen Blätter behalten normalerweise ihren Platz.',
          },
          task: 'winner',
        },
        {
          deal: { ...TRIPS_AGAINST_STRAIGHT, house: { shortDeckTrips: 'trips-first' } },
          play: 'to end',
          say: {
            en: 'The same cards in another card room. Straights are common in Short Deck, so this house ranks three of a kind above them.',
            de: 'Dieselben Karten in einem anderen Casino. Straßen sind bei Short Deck häufig, deshalb steht der Drilling nach dieser Hausregel über ihnen.',
          },
          task: 'winner',
          then: {
            en: 'Ask before you sit down. In Kicker you choose it among a table’s house rules.',
            de: 'Frag nach, bevor du dich setzt. In Kicker stellst du das bei den Hausregeln des Tisches ein.',
          },
        },
      ],
    },
    {
      id: 'button-blind',
      title: { en: 'Antes and the button blind', de: 'Antes und Button-Blind' },
      teaches: ['short-deck.button-blind'],
      leadsTo: 'shortdeck',
      steps: [
        {
          deal: { ...TABLE, stacks: [100, 100, 100, 100], hero: 3, hands: ['', '', '', 'JsTs'] },
          say: {
            en: 'Short Deck usually has no small or big blind. Everyone pays an ante into the pot, here $2, and the button alone adds a blind of the same size. Play starts to the left of that blind.',
            de: 'Bei Short Deck gibt es meist weder Small noch Big Blind. Alle zahlen vorab ein Ante in den Pot, hier 2 $, und nur der Button setzt zusätzlich einen Blind in derselben Höhe. Es beginnt, wer links davon sitzt.',
          },
          task: 'opener',
          then: {
            en: 'So every betting round starts at the same seat, the first one too.',
            de: 'Jede Setzrunde beginnt also am selben Platz, auch die erste.',
          },
        },
        {
          play: 'p1 cc, p2 f, p3 cc',
          say: {
            en: 'Anton and Theo have called $2. Your button blind counts as a bet, just as a big blind does.',
            de: 'Anton und Theo sind mit 2 $ mitgegangen. Dein Button-Blind zählt als Einsatz, genau wie sonst der Big Blind.',
          },
          task: 'allowed',
        },
      ],
    },
  ],
};
