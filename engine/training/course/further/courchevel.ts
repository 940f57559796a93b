import type { Chapter } from '../../lesson';
import { AGAINST_BEA } from '../../tables';

const TABLE = { ...AGAINST_BEA, limit: 'pot-limit' } as const;

export const COURCHEVEL: Chapter = {
  title: { en: 'Courchevel', de: 'Courchevel' },
  buildsOn: 'bigo',
  lessons: [
    {
      id: 'courchevel',
      title: { en: 'One card comes early', de: 'Eine Karte kommt früher' },
      teaches: ['courchevel.first-card'],
      leadsTo: 'courchevel',
      steps: [
        {
          deal: {
            ...TABLE,
            game: 'courchevel',
            stacks: [100, 100, 100, 100],
            hands: ['QsQhAd9d8c'],
            board: 'Qd7c2s7h4d',
          },
          say: {
            en: 'Courchevel is 5-Card Omaha in which the first card of the flop is turned up before anyone bets. This is still the first betting round, with the blinds as usual.',
            de: 'Courchevel ist 5-Card Omaha, bei dem die erste Karte des Flops schon offen liegt, bevor jemand setzt. Trotzdem ist dies die erste Setzrunde, mit den Blinds wie gewohnt.',
          },
          task: 'opener',
        },
        {
          say: {
            en: 'The early card belongs to everyone, and tells you much about your hand before you pay anything more.',
            de: 'Die frühe Karte gehört allen. Sie verrät dir viel über deine Aussichten, bevor du mehr bezahlst.',
          },
          task: {
            cards: 'QsQhQd',
            prompt: {
              en: 'Pick the cards that already give you three of a kind.',
              de: 'Wähl die Karten, mit denen du schon jetzt einen Drilling hast.',
            },
            otherwise: {
              en: 'Look for two hole cards that match the rank of the board card.',
              de: 'Such zwei eigene Karten, die denselben Wert haben wie die Karte auf dem Board.',
            },
          },
        },
        {
          play: 'to river',
          say: {
            en: 'The flop added only two cards, so after the turn and the river the board has the usual five. The early card plays like any other.',
            de: 'Der Flop hat nur noch zwei Karten gebracht; nach Turn und River liegen also wie immer fünf auf dem Board. Die frühe Karte spielt wie jede andere.',
          },
          task: 'best-five',
        },
      ],
    },
    {
      id: 'courchevel-hi-lo',
      title: { en: 'Courchevel Hi-Lo', de: 'Courchevel Hi-Lo' },
      teaches: ['courchevel.first-card', 'low.counterfeit'],
      leadsTo: 'courchevel8',
      steps: [
        {
          deal: {
            ...TABLE,
            game: 'courchevel8',
            bet: 10,
            unit: 1,
            hands: ['Ah2c4dKsQs', 'Ad3cJhJd9c'],
            board: '2d6s8hKdTc',
          },
          say: {
            en: 'Courchevel Hi-Lo is Big O with the early card. If that card is low, a low becomes more likely. But it may also counterfeit one of yours: repeat its rank, so that it adds nothing to your low.',
            de: 'Courchevel Hi-Lo ist Big O mit der frühen Karte. Ist sie niedrig, wird ein Low wahrscheinlicher. Sie kann aber auch eine deiner Karten entwerten: Liegt deren Wert schon auf dem Board, bringt sie deinem Low nichts Neues.',
          },
          task: {
            cards: '2c',
            prompt: {
              en: 'Pick your card that is already counterfeited.',
              de: 'Wähl deine Karte, die schon entwertet ist.',
            },
            otherwise: {
              en: 'Look among your own cards for the rank that lies on the board.',
              de: 'Such unter deinen eigenen Karten den Wert, der auf dem Board liegt.',
            },
          },
        },
        {
          play: 'to river',
          say: {
            en: 'You both checked to the river. A low needs five different ranks: two of yours and three from the board.',
            de: 'Ihr habt bis zum River gecheckt. Ein Low braucht fünf verschiedene Werte: zwei von dir und drei vom Board.',
          },
          task: 'best-low',
        },
        {
          play: 'to end',
          say: {
            en: 'The showdown is as in Omaha Hi-Lo: one half for the high, one for the low.',
            de: 'Der Showdown läuft wie bei Omaha Hi-Lo: eine Hälfte für die High-Hand, eine für das Low.',
          },
          task: 'shares',
          then: {
            en: 'With a two on the board, the best start for a low is A-3, not A-2. Here you can see that before the first bet.',
            de: 'Mit einer Zwei auf dem Board ist A-3 der beste Anfang für ein Low, nicht A-2. Hier siehst du das schon vor dem ersten Einsatz.',
          },
        },
      ],
    },
  ],
};
