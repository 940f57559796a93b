import type { Translated } from '../language';
import type { Category } from '../ranking/categories';

interface ChartRow {
  category: Category;
  made: string;
  kickers: string;
  meaning: Translated;
}

/** The best first. */
export const HIGH_CHART: ChartRow[] = [
  {
    category: 'straight-flush',
    made: '9h8h7h6h5h',
    kickers: '',
    meaning: {
      en: 'Five in a row, all of one suit. Up to the ace it is a royal flush.',
      de: 'Fünf in Folge, alle in einer Farbe. Bis zum Ass ist es ein Royal Flush.',
    },
  },
  {
    category: 'quads',
    made: 'QsQhQdQc',
    kickers: '4s',
    meaning: { en: 'All four cards of one rank.', de: 'Alle vier Karten eines Werts.' },
  },
  {
    category: 'full-house',
    made: '8s8h8dKcKh',
    kickers: '',
    meaning: { en: 'Three of a kind and a pair.', de: 'Ein Drilling und ein Paar.' },
  },
  {
    category: 'flush',
    made: 'AdJd8d6d3d',
    kickers: '',
    meaning: { en: 'Any five of one suit.', de: 'Fünf beliebige Karten einer Farbe.' },
  },
  {
    category: 'straight',
    made: 'Tc9d8s7h6c',
    kickers: '',
    meaning: {
      en: 'Five in a row. The ace can be high or low.',
      de: 'Fünf in Folge. Das Ass zählt hoch oder niedrig.',
    },
  },
  {
    category: 'trips',
    made: '7s7h7c',
    kickers: 'Kd2s',
    meaning: { en: 'Three cards of one rank.', de: 'Drei Karten eines Werts.' },
  },
  {
    category: 'two-pair',
    made: 'JsJd4h4c',
    kickers: 'As',
    meaning: { en: 'Two different pairs.', de: 'Zwei verschiedene Paare.' },
  },
  {
    category: 'pair',
    made: 'ThTc',
    kickers: 'As8d3c',
    meaning: { en: 'Two cards of one rank.', de: 'Zwei Karten eines Werts.' },
  },
  {
    category: 'high-card',
    made: 'Ac',
    kickers: 'Qh9s5d2h',
    meaning: { en: 'None of the above.', de: 'Nichts von alledem.' },
  },
];

export const LOW_CHART: { cards: string; name: Translated }[] = [
  { cards: '5d4c3h2sAd', name: { en: 'The best low', de: 'Das beste Low' } },
  { cards: '6s4h3d2cAs', name: { en: 'The second best', de: 'Das zweitbeste' } },
  {
    cards: '7h6d5c4s3h',
    name: { en: 'Any low that tops out at seven…', de: 'Jedes Low, das nur bis zur Sieben reicht, …' },
  },
  { cards: '8c4d3s2hAc', name: { en: '…beats any with an eight', de: '… schlägt jedes mit einer Acht' } },
  { cards: '8d7s6h5d4c', name: { en: 'The worst low that counts', de: 'Das schlechteste gültige Low' } },
];
