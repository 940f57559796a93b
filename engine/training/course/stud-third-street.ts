import type { Lesson } from '../lesson';
import { STUD_AT_3_6 } from '../tables';

export const THIRD_STREET_LESSONS: Lesson[] = [
  {
    id: 'bring-in',
    title: { en: 'Ante and bring-in', de: 'Ante und Bring-in' },
    teaches: ['stud.bring-in.lowest-card', 'stud.bring-in.choice', 'stud.stakes', 'ante.dead'],
    steps: [
      {
        deal: {
          game: 'stud',
          bet: 1,
          ante: 0.1,
          bringIn: 0.5,
          stacks: [50, 50, 50],
          hero: 0,
          hands: ['Ks9d3c', '7h7dAs', 'QcJc8h'],
        },
        say: {
          en: 'Stud has no board, button or blinds; instead everyone first pays an ante into the pot, $0.10 at limits of $1/$2. Each player then gets two hidden cards and one upcard that all can see. This stage is third street.',
          de: 'Stud hat kein Board, keinen Button und keine Blinds; dafür zahlen alle vorab ein Ante in den Pot, bei 1 $/2 $ sind es 0,10 $. Dann bekommt jeder zwei verdeckte Karten und eine offene. Diese Etappe heißt Third Street.',
        },
        task: {
          cards: 'As8h',
          prompt: { en: 'Pick your opponents’ upcards.', de: 'Wähl die offenen Karten deiner Gegner.' },
          otherwise: {
            en: 'Pick the one card that you can see of each opponent.',
            de: 'Wähl bei beiden Gegnern die eine Karte, die du sehen kannst.',
          },
        },
        then: {
          en: 'Your own upcard is the 3♣. Your two shaded cards are known only to you.',
          de: 'Deine eigene offene Karte ist 3♣. Die beiden grau getönten kennst nur du.',
        },
      },
      {
        say: {
          en: 'The lowest upcard must start the betting with a small forced bet, the bring-in. The ace counts as high.',
          de: 'Die niedrigste offene Karte muss die Setzrunde mit einem kleinen Pflichteinsatz eröffnen, dem Bring-in. Das Ass zählt dabei hoch.',
        },
        task: 'opener',
      },
      {
        say: {
          en: 'At $1/$2 the bring-in is $0.50. Your ante does not count towards it.',
          de: 'Bei 1 $/2 $ beträgt das Bring-in 0,50 $. Dein Ante wird nicht angerechnet.',
        },
        task: {
          move: 'p1 pb',
          prompt: { en: 'Pay the bring-in.', de: 'Zahl das Bring-in.' },
          otherwise: {
            en: 'That is allowed, but pay only the bring-in this time.',
            de: 'Das ist erlaubt, aber zahl diesmal nur das Bring-in.',
          },
        },
        then: {
          en: 'Play goes on clockwise. If the others only call, the round ends without another turn for you.',
          de: 'Weiter geht es im Uhrzeigersinn. Gehen die anderen nur mit, endet die Runde, ohne dass du noch einmal dran bist.',
        },
      },
      {
        deal: {
          game: 'stud',
          bet: 5,
          ante: 0.5,
          bringIn: 2,
          stacks: [100, 100, 100],
          hero: 0,
          hands: ['AsAd2c', '7h6dKs', 'QcJc8h'],
        },
        say: {
          en: 'At $5/$10 the ante is $0.50 and the bring-in $2. The lowest upcard has to put chips in, but may choose a full small bet instead.',
          de: 'Bei 5 $/10 $ beträgt das Ante 0,50 $ und das Bring-in 2 $. Die niedrigste offene Karte muss Chips setzen, darf aber auch gleich eine volle Small Bet wählen.',
        },
        task: 'allowed',
        then: {
          en: 'The lowest upcard can neither check nor fold, however bad the hand is.',
          de: 'Die niedrigste offene Karte darf weder checken noch passen, egal wie schlecht das Blatt ist.',
        },
      },
    ],
  },
  {
    id: 'bring-in-suits',
    title: { en: 'When suits matter', de: 'Wann die Farbe zählt' },
    teaches: ['stud.suit-order', 'stud.bring-in.all-in'],
    steps: [
      {
        deal: {
          ...STUD_AT_3_6,
          stacks: [100, 100, 100, 100],
          hero: 0,
          hands: ['Ks9dJc', '7h7d4h', 'QcJd4d', '8s2cAc'],
        },
        say: {
          en: 'If the lowest upcards have the same rank, the lower suit brings in. From low to high: clubs ♣, diamonds ♦, hearts ♥, spades ♠.',
          de: 'Haben die niedrigsten offenen Karten denselben Wert, zahlt die niedrigere Farbe das Bring-in. Von unten nach oben: Kreuz ♣, Karo ♦, Herz ♥, Pik ♠.',
        },
        task: 'opener',
        then: {
          en: 'Suits settle small matters like this one. They still never rank hands.',
          de: 'Die Farbe regelt solche Nebenfragen. Welches Blatt besser ist, entscheidet sie auch hier nie.',
        },
      },
      {
        deal: {
          ...STUD_AT_3_6,
          stacks: [100, 0.3, 100, 100],
          hero: 0,
          hands: ['Ks9d5c', '7h7d2h', 'QcJdKd', '8s2c9c'],
        },
        say: {
          en: 'The ante took Bea’s last chips. If the lowest upcard is all-in, the bring-in passes clockwise to the next player with chips.',
          de: 'Das Ante hat Beas letzte Chips gekostet. Ist der Spieler mit der niedrigsten offenen Karte all-in, geht das Bring-in im Uhrzeigersinn an den Nächsten mit Chips.',
        },
        task: 'opener',
        then: {
          en: 'Your 5♣ is the second-lowest upcard, but that does not matter.',
          de: 'Deine 5♣ ist die zweitniedrigste offene Karte, aber das spielt keine Rolle.',
        },
      },
    ],
  },
  {
    id: 'completion',
    title: { en: 'Completing', de: 'Vervollständigen' },
    teaches: ['stud.completion', 'stud.bring-in.no-check'],
    steps: [
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 1, hands: ['9s8d2c', 'KhKdQs', 'AcJcAh'] },
        play: 'p1 pb',
        say: {
          en: 'At $3/$6 the ante is $0.30, and Anton has brought in for $1. The first increase only tops that up to one small bet, and is called completing.',
          de: 'Bei 3 $/6 $ beträgt das Ante 0,30 $, und Anton hat 1 $ Bring-in gezahlt. Wer als Erster mehr will, füllt nur auf eine Small Bet auf; das heißt vervollständigen.',
        },
        task: 'smallest',
        then: {
          en: 'Nobody can check on third street: after the bring-in there is always something to pay.',
          de: 'Auf der Third Street kann niemand checken: Nach dem Bring-in gibt es immer etwas zu zahlen.',
        },
      },
      {
        play: 'p2 cbr 3, p3 cbr 6, p1 cc',
        say: {
          en: 'You completed, Theo raised to $6 and Anton called. Each raise adds one small bet.',
          de: 'Du hast vervollständigt, Theo hat auf 6 $ erhöht, Anton ist mitgegangen. Jede Erhöhung legt eine Small Bet drauf.',
        },
        task: 'smallest',
      },
      {
        play: 'p2 cbr 9, p3 cbr 12, p1 cc',
        say: {
          en: 'You raised to $9, Theo to $12, and Anton called. Count the raises.',
          de: 'Du hast auf 9 $ erhöht, Theo auf 12 $, Anton ist mitgegangen. Zähl die Erhöhungen.',
        },
        task: 'allowed',
        then: {
          en: '$3 was the bet; $6, $9 and $12 were the three raises.',
          de: '3 $ war der Einsatz; 6 $, 9 $ und 12 $ waren die drei Erhöhungen.',
        },
      },
    ],
  },
];
