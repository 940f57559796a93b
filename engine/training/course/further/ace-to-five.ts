import type { Chapter } from '../../lesson';
import type { Script } from '../../scene';
import { AGAINST_BEA } from '../../tables';

const TABLE: Script = { ...AGAINST_BEA, game: 'triplea5' };

export const ACE_TO_FIVE: Chapter = {
  title: { en: 'A-5 Triple Draw', de: 'A-5 Triple Draw' },
  buildsOn: 'triple27',
  lessons: [
    {
      id: 'ace-five-low',
      title: { en: 'The ace is low again', de: 'Das Ass zählt wieder niedrig' },
      teaches: ['ace-five.ranking', 'ace-five.pairs'],
      steps: [
        {
          deal: { ...TABLE, hands: ['Ac6d4h3s2c', '7d5h4c3d2s'] },
          play: 'to end',
          say: {
            en: 'A-5, spoken “ace to five”, is dealt and bet like 2-7 Triple Draw, and the lowest hand wins. But here the ace counts as a one.',
            de: 'A-5, gesprochen „Ace to Five“, wird wie 2-7 Triple Draw gespielt, und das niedrigste Blatt gewinnt. Hier zählt das Ass aber als Eins.',
          },
          task: 'winner',
          then: { en: 'In 2-7 it would be the other way round.', de: 'Bei 2-7 wäre es genau umgekehrt.' },
        },
        {
          deal: { ...TABLE, stacks: [100, 100, 100], hands: ['6h5h4h3h2h', '7c4d3s2cAd', 'AcAs2d3c4s'] },
          play: 'to end',
          say: {
            en: 'Straights and flushes do no harm in A-5. Pairs still do.',
            de: 'Straßen und Flushes schaden bei A-5 nicht. Paare schon.',
          },
          task: 'winner',
          then: {
            en: 'The best hand is 5-4-3-2-A, which gives the game its name. Razz ranks hands the same way.',
            de: 'Das beste Blatt ist 5-4-3-2-A, daher der Name des Spiels. Bei Razz gilt dieselbe Rangfolge.',
          },
        },
      ],
    },
    {
      id: 'ace-five-draws',
      title: { en: 'What to draw in A-5', de: 'Richtig tauschen bei A-5' },
      teaches: ['odds.draw.ace-to-five'],
      leadsTo: 'triplea5',
      steps: [
        {
          deal: { ...TABLE, hands: ['Ac2d4hKsQc 4c5s 3d', '7h3c2hJdTs 6d9s 4s'] },
          play: 'to draw',
          say: {
            en: 'You have three draws. Good hands are lower than in 2-7: aim for a six or a seven as your highest card.',
            de: 'Du darfst dreimal tauschen. Gute Blätter sind niedriger als bei 2-7: Deine höchste Karte sollte am Ende eine Sechs oder Sieben sein.',
          },
          task: 'discard',
        },
        {
          play: 'p1 sd KsQc, p2 sd JdTs, to draw',
          say: {
            en: 'The second draw. You now hold five low cards, but look at their ranks.',
            de: 'Der zweite Tausch. Du hältst jetzt fünf niedrige Karten, aber sieh dir ihre Werte an.',
          },
          task: 'discard',
        },
        {
          play: 'p1 sd 4c, p2 sd 9s, to draw',
          say: {
            en: 'You exchanged a four and drew the 3♦. This is the third and last draw.',
            de: 'Du hast eine Vier abgelegt und 3♦ bekommen. Jetzt kommt der dritte und letzte Tausch.',
          },
          task: 'discard',
          then: {
            en: 'Never break up a hand in A-5 because it is a straight or a flush.',
            de: 'Dass ein Blatt eine Straße oder ein Flush ist, ist bei A-5 nie ein Grund zu tauschen.',
          },
        },
      ],
    },
  ],
};
