import type { Lesson } from '../lesson';
import { STUD_AT_3_6 } from '../tables';

export const LATER_STREET_LESSONS: Lesson[] = [
  {
    id: 'stud-first',
    title: { en: 'Who acts first', de: 'Wer beginnt' },
    teaches: ['stud.first-to-act', 'stud.first-to-act.tie', 'stud.first-to-act.all-in'],
    steps: [
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 0, hands: ['9s9dKcQd', '7h6d3sAh', 'JcTc8h6s5d'] },
        play: 'to fourth',
        say: {
          en: 'After a burn card, everyone gets a second upcard: fourth street. From now on, the best hand showing acts first. Only upcards count.',
          de: 'Nach einer Burn-Karte bekommen alle eine zweite offene Karte: die Fourth Street. Ab jetzt beginnt das beste offene Blatt. Nur offene Karten zählen.',
        },
        task: 'opener',
        then: {
          en: 'Without a pair showing, the highest card decides. Your hidden nines play no part.',
          de: 'Liegt kein Paar offen, entscheidet die höchste Karte. Deine verdeckten Neunen spielen keine Rolle.',
        },
      },
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 0, hands: ['9s2dKhQhJh', '7h6d8sAd5c', 'JcTc3h6s3d'] },
        play: 'to fifth',
        say: {
          en: 'Fifth street brings a third upcard, and the question is settled anew. Unfinished straights and flushes count only as high cards.',
          de: 'Die Fifth Street bringt eine dritte offene Karte, und die Frage wird neu entschieden. Unfertige Straßen und Flushes zählen nur als einzelne Karten.',
        },
        task: 'opener',
        then: {
          en: 'Any pair showing goes before any high cards. Acting first does not mean having to bet: Theo may check.',
          de: 'Jedes offene Paar hat Vorrang vor einzelnen hohen Karten. Wer beginnt, muss nicht setzen: Theo darf checken.',
        },
      },
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 0, hands: ['9s9dAh4s', '7h6dKs8c', 'JcTcAs4d'] },
        play: 'to fourth',
        say: {
          en: 'If the best hands showing have the very same ranks, the suit of their highest card decides. The higher suit starts: ♠, then ♥, ♦, ♣.',
          de: 'Haben die besten offenen Blätter genau dieselben Werte, entscheidet die Farbe ihrer höchsten Karte. Die höhere Farbe beginnt: ♠, dann ♥, ♦, ♣.',
        },
        task: 'opener',
        then: {
          en: 'A♠ goes before A♥. Some houses go by seat instead.',
          de: 'A♠ geht vor A♥. Manche Häuser entscheiden stattdessen nach dem Sitzplatz.',
        },
      },
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 1.3, 100], hero: 0, hands: ['9s9dAhKs', '7h6dQsQc', 'JcTc2s7d'] },
        play: 'to fourth',
        say: {
          en: 'If the best hand showing is all-in, the next player clockwise who has chips starts.',
          de: 'Ist das beste offene Blatt all-in, beginnt im Uhrzeigersinn der Nächste, der noch Chips hat.',
        },
        task: 'opener',
      },
    ],
  },
  {
    id: 'open-pair',
    title: { en: 'The open pair', de: 'Das offene Paar' },
    teaches: ['stud.open-pair', 'stud.open-pair.stays-big'],
    steps: [
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 0, hands: ['Ks9d5h5c', 'AhAdQs8c', 'JcTc9s7d'] },
        play: 'to fourth',
        say: {
          en: 'Fourth street is normally played for the small bet. But if anyone shows a pair (an “open pair”), every player may choose the big bet instead. The limits are $3/$6.',
          de: 'Auf der Fourth Street gilt normalerweise die Small Bet. Zeigt aber jemand ein offenes Paar, dürfen alle stattdessen die Big Bet wählen. Gespielt wird 3 $/6 $.',
        },
        task: 'largest',
        then: {
          en: 'You may check, bet $3 or bet $6. Some houses, and most tournaments, do without this rule.',
          de: 'Du darfst checken, 3 $ setzen oder 6 $ setzen. Manche Häuser und die meisten Turniere verzichten auf diese Regel.',
        },
      },
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 1, hands: ['Ks9d5h5c', 'AhAdQs8c', 'JcTc9s7d'] },
        play: 'to fourth, p1 cbr 3',
        say: {
          en: 'Now Anton has the open fives and bets $3. Both sizes are still available, to you as well.',
          de: 'Jetzt hat Anton die offenen Fünfen und setzt 3 $. Beide Höhen stehen weiter zur Wahl, auch dir.',
        },
        task: 'smallest',
        then: {
          en: 'You may call $3, raise by $3 to $6, or raise by $6 to $9.',
          de: 'Du darfst 3 $ mitgehen, um 3 $ auf 6 $ erhöhen oder um 6 $ auf 9 $.',
        },
      },
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 2, hands: ['Ks9d5h5c', 'AhAdQs8c', 'JcTc9s7d'] },
        play: 'to fourth, p1 cbr 3, p2 cbr 9',
        say: {
          en: 'Anton bets $3, and Bea raises by $6, to $9. Once someone has used the big bet, the small one is gone for this round.',
          de: 'Anton setzt 3 $, Bea erhöht um 6 $ auf 9 $. Hat jemand die Big Bet gewählt, gibt es die Small Bet in dieser Runde nicht mehr.',
        },
        task: 'smallest',
        then: {
          en: 'A raise by $3, to $12, is no longer allowed.',
          de: 'Um 3 $ auf 12 $ zu erhöhen, ist nicht mehr erlaubt.',
        },
      },
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100, 100], hero: 1, hands: ['Ks9d5h5c', 'AhAdQs8c', 'JcTc9s7d'] },
        play: 'to fourth, p1 cbr 6',
        say: { en: 'This time Anton bets $6 straight away.', de: 'Diesmal setzt Anton gleich 6 $.' },
        task: 'smallest',
        then: {
          en: 'A call costs $6, and the raises go to $12, $18 and $24.',
          de: 'Mitgehen kostet 6 $, und erhöht wird auf 12 $, 18 $ und 24 $.',
        },
      },
    ],
  },
  {
    id: 'stud-sizes',
    title: { en: 'Small streets, big streets', de: 'Small Bet und Big Bet' },
    teaches: ['limit.bet-sizes'],
    steps: [
      {
        deal: {
          game: 'stud',
          bet: 2,
          ante: 0.2,
          bringIn: 1,
          stacks: [100, 100],
          hero: 0,
          hands: ['KsKdAh9c4d', '7h6d3s8cJh'],
        },
        play: 'p2 pb, p1 cbr 2, p2 cc',
        say: {
          en: 'At $2/$4, you completed to $2 on third street and Bea called. Now it is fourth street, and no pair is showing.',
          de: 'Bei 2 $/4 $ hast du auf der Third Street auf 2 $ vervollständigt, Bea ist mitgegangen. Jetzt läuft die Fourth Street, und kein Paar liegt offen.',
        },
        task: 'largest',
        then: {
          en: 'Third and fourth street are played for the small bet.',
          de: 'Auf Third und Fourth Street gilt die Small Bet.',
        },
      },
      {
        play: 'p1 cbr 2, p2 cc',
        say: {
          en: 'From fifth street on, the size doubles, whatever is showing.',
          de: 'Ab der Fifth Street verdoppelt sich die Höhe, egal was offen liegt.',
        },
        task: 'smallest',
        then: {
          en: '$2 on the first two streets, $4 on the last three.',
          de: '2 $ in den ersten beiden Runden, 4 $ in den letzten drei.',
        },
      },
    ],
  },
  {
    id: 'stud-to-the-end',
    title: { en: 'Fifth to seventh street', de: 'Fifth bis Seventh Street' },
    teaches: ['stud.streets'],
    leadsTo: 'stud',
    steps: [
      {
        deal: { ...STUD_AT_3_6, stacks: [100, 100], hero: 0, hands: ['Th9h8c2hKh4s7h', 'QsQd3sAcJd5dQc'] },
        play: 'to fifth, p2 cbr 6',
        say: {
          en: 'Fifth street at $3/$6: Bea has the best hand showing and has bet.',
          de: 'Fifth Street bei 3 $/6 $: Bea hat das beste offene Blatt und hat gesetzt.',
        },
        task: 'smallest',
        then: {
          en: 'On the last three streets every bet is $6, and every raise adds $6.',
          de: 'In den letzten drei Runden beträgt jeder Einsatz 6 $, und jede Erhöhung legt 6 $ drauf.',
        },
      },
      {
        play: 'p1 cc, p2 cc',
        say: {
          en: 'You just called. Sixth street has brought the fourth and last upcard, and Bea checks.',
          de: 'Du bist nur mitgegangen. Die Sixth Street hat die vierte und letzte offene Karte gebracht, und Bea checkt.',
        },
        task: 'largest',
      },
      {
        play: 'p1 cc',
        say: {
          en: 'You checked too. The last card comes face down: seventh street, also called the river. Your hand is the best five of your own seven.',
          de: 'Du hast auch gecheckt. Die letzte Karte kommt verdeckt: die Seventh Street, auch River genannt. Dein Blatt besteht aus den besten fünf deiner eigenen sieben Karten.',
        },
        task: 'best-five',
        then: {
          en: 'Stud seats up to eight. If there are not enough cards for everyone on seventh street, one community card is dealt face up instead.',
          de: 'Bei Stud sitzen bis zu acht am Tisch. Reichen die Karten auf der Seventh Street nicht für alle, wird stattdessen eine Gemeinschaftskarte offen ausgelegt.',
        },
      },
      {
        play: 'p2 cbr 6, p1 cbr 12, p2 cc, to end',
        say: {
          en: 'In the fifth and last betting round Bea bet $6, you raised to $12 and Bea called.',
          de: 'In der fünften und letzten Setzrunde hat Bea 6 $ gesetzt, du hast auf 12 $ erhöht, und Bea ist mitgegangen.',
        },
        task: 'winner',
        then: {
          en: 'All three of Bea’s queens were hidden. Upcards tell only part of the story.',
          de: 'Alle drei Damen von Bea lagen verdeckt. Die offenen Karten verraten nur einen Teil.',
        },
      },
    ],
  },
];
