import type { Chapter } from '../../lesson';
import { AGAINST_BEA } from '../../tables';

const TABLE = { ...AGAINST_BEA, limit: 'pot-limit' } as const;

export const MORE_OMAHA: Chapter = {
  title: { en: 'Omaha with more cards', de: 'Omaha mit mehr Karten' },
  buildsOn: 'omaha8',
  lessons: [
    {
      id: 'omaha-five-cards',
      title: { en: '5-Card Omaha: still two', de: '5-Card Omaha: weiter genau zwei' },
      teaches: ['omaha.more-cards', 'omaha.exactly-two'],
      leadsTo: 'omaha5',
      steps: [
        {
          deal: { ...TABLE, game: 'omaha5', hands: ['AhKhQh7c7d'], board: 'Jh9h2c7s4d' },
          play: 'to river',
          say: {
            en: 'In 5-Card Omaha you get a fifth hole card. Nothing else changes: your hand is exactly two of them plus three from the board.',
            de: 'Bei 5-Card Omaha bekommst du eine fünfte verdeckte Karte. Sonst ändert sich nichts: Dein Blatt besteht aus genau zwei davon und drei vom Board.',
          },
          task: 'best-five',
          then: {
            en: 'A flush always needs three of its suit on the board.',
            de: 'Für einen Flush müssen immer drei Karten seiner Farbe auf dem Board liegen.',
          },
        },
        {
          deal: { ...TABLE, game: 'omaha5', hands: ['9c8d7h6s5c', 'QcQhJd8s3d'], board: 'KdTs4h4c2d' },
          play: 'to end',
          say: {
            en: 'Five hole cards can look like a finished hand. Build both hands by the rule.',
            de: 'Fünf eigene Karten können wie ein fertiges Blatt aussehen. Bilde beide Blätter nach der Regel.',
          },
          task: 'winner',
        },
      ],
    },
    {
      id: 'omaha-six-cards',
      title: { en: '6-Card Omaha: 15 choices', de: '6-Card Omaha: 15 Möglichkeiten' },
      teaches: ['omaha.more-cards', 'omaha.exactly-two'],
      leadsTo: 'omaha6',
      steps: [
        {
          deal: { ...TABLE, game: 'omaha6', hands: ['KcKdQh9c5s5d'], board: 'KhJsTc4d2s' },
          play: 'to river',
          say: {
            en: 'From six hole cards you can pick two in 15 ways. Start from the board instead: what is the best hand that it allows, and do you hold two cards for it? Then try the next best.',
            de: 'Aus sechs Karten kannst du auf 15 Arten zwei wählen. Geh lieber vom Board aus: Welches ist das beste Blatt, das es zulässt, und hast du zwei Karten dafür? Wenn nicht, prüf das nächstbeste.',
          },
          task: 'best-five',
          then: {
            en: 'The others have 15 choices too. Expect someone to hold the best possible hand, called the nuts: here, with an ace and a queen.',
            de: 'Auch die anderen haben 15 Möglichkeiten. Rechne damit, dass jemand das bestmögliche Blatt hält, die Nuts: hier mit Ass und Dame.',
          },
        },
        {
          deal: { ...TABLE, game: 'omaha6', hands: ['AhAcKsKd8c8d', '4h3hJcTd7s6s'], board: 'Qh9h5h5c2h' },
          play: 'to end',
          say: {
            en: 'However many good cards you hold, four of the six stay out.',
            de: 'Egal wie viele gute Karten du hältst: Vier der sechs bleiben draußen.',
          },
          task: 'winner',
        },
      ],
    },
    {
      id: 'big-o',
      title: { en: 'Big O: Hi-Lo with five', de: 'Big O: Hi-Lo mit fünf Karten' },
      teaches: ['omaha.more-cards', 'low.omaha-exactly-two'],
      leadsTo: 'bigo',
      steps: [
        {
          deal: { ...TABLE, game: 'bigo', hands: ['Ah2c3d4sKh'], board: '5c8dQhJs7c' },
          play: 'to river',
          say: {
            en: 'Big O is Omaha Hi-Lo with five hole cards. The low, too, is still exactly two of them plus three from the board.',
            de: 'Big O ist Omaha Hi-Lo mit fünf verdeckten Karten. Auch das Low besteht weiter aus genau zwei davon und drei vom Board.',
          },
          task: 'best-low',
        },
        {
          deal: { ...TABLE, game: 'bigo', hands: ['Ah2c3d4s5h'], board: '6c8dKhQsJc' },
          play: 'to river',
          say: {
            en: 'This time all five of your cards are low. Look at the board before you celebrate.',
            de: 'Diesmal sind alle deine fünf Karten niedrig. Sieh aufs Board, bevor du dich freust.',
          },
          task: 'best-low',
        },
        {
          deal: { ...TABLE, game: 'bigo', bet: 20, unit: 1, hands: ['Ad2s8cQcJh', 'Ah2c9dKsKh'], board: '3c5d7hKdTs' },
          play: 'to end',
          say: {
            en: 'With five cards each, two players hold the same low more often. Settle each half of the pot on its own.',
            de: 'Mit je fünf Karten haben öfter zwei Spieler dasselbe Low. Verteil jede Hälfte des Pots für sich.',
          },
          task: 'shares',
          then: {
            en: 'The best low alone can lose money. Look for hands that can win both halves.',
            de: 'Mit dem besten Low allein kannst du Geld verlieren. Spiel Karten, die beide Hälften gewinnen können.',
          },
        },
      ],
    },
  ],
};
