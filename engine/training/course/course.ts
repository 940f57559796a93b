import type { Chapter } from '../lesson';

export const COURSE: Chapter[] = [
  {
    title: { en: 'Basics', de: 'Grundlagen' },
    lessons: [
      {
        id: 'kickers',
        title: { en: 'Kickers', de: 'Kicker' },
        teaches: ['hand.kickers'],
        steps: [
          {
            deal: {
              game: 'holdem',
              bet: 5,
              stacks: [100, 100, 100],
              hero: 0,
              hands: ['Kh5d', 'Qs5c'],
              board: '5h9sJd2c7h',
            },
            play: 'p3 f',
            say: { en: 'The big blind is $5.', de: 'Der Big Blind beträgt 5 $.' },
            task: {
              move: 'p1 cbr 10',
              prompt: { en: 'Make the smallest raise.', de: 'Erhöh um das Minimum.' },
              otherwise: {
                en: 'That is allowed, but it is not the smallest raise.',
                de: 'Das ist erlaubt, aber nicht die kleinste Erhöhung.',
              },
            },
          },
          {
            play: 'to end',
            say: { en: 'You both have a pair of fives.', de: 'Ihr habt beide ein Paar Fünfen.' },
            task: 'deciding-card',
          },
        ],
      },
    ],
  },
];
