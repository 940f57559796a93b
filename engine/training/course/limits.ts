import type { Lesson } from '../lesson';

export const LIMIT_LESSONS: Lesson[] = [
  {
    id: 'fixed-limit',
    title: { en: 'Fixed limit', de: 'Fixed Limit' },
    teaches: ['limit.bet-sizes', 'limit.raise-cap'],
    steps: [
      {
        deal: {
          game: 'holdem',
          bet: 2,
          limit: 'fixed-limit',
          stacks: [100, 100, 100],
          hero: 0,
          hands: ['KhKc'],
          board: 'Ks8d3c5h',
        },
        play: 'to flop, p1 cc, p2 cbr 2, p3 cc',
        say: {
          en: 'In fixed limit, every bet and raise has a set size, which depends on the street: the stage that the hand has reached. At $2/$4 that is the small bet, $2, preflop and on the flop. Bea has bet, and Theo has called.',
          de: 'Bei Fixed Limit hat jeder Einsatz und jede Erhöhung eine feste Höhe. Sie hängt von der Street ab, also davon, wie weit die Hand schon ausgeteilt ist. Bei 2 $/4 $ ist das vor dem Flop und am Flop die Small Bet, also 2 $. Bea hat gesetzt, Theo ist mitgegangen.',
        },
        task: 'smallest',
        then: {
          en: 'You choose only whether to raise, not how much.',
          de: 'Du entscheidest nur, ob du erhöhst, nicht um wie viel.',
        },
      },
      {
        play: 'p1 cbr 4, p2 cbr 6, p3 cbr 8',
        say: {
          en: 'You raised to $4, Bea to $6 and Theo to $8. With three or more players in, a round allows one bet and three raises.',
          de: 'Du hast auf 4 $ erhöht, Bea auf 6 $ und Theo auf 8 $. Sind mindestens drei dabei, erlaubt eine Runde einen Einsatz und drei Erhöhungen.',
        },
        task: 'allowed',
        then: {
          en: 'This ceiling is called the cap. Some houses, meaning casinos and card rooms, allow a fourth raise.',
          de: 'Diese Obergrenze heißt Cap. Manche Häuser, also Casinos und Pokerräume, erlauben eine vierte Erhöhung.',
        },
      },
      {
        play: 'p1 cc, p2 cc',
        say: {
          en: 'The fourth board card is called the turn, the fifth the river. In these two rounds the size is the big bet: twice the small bet.',
          de: 'Die vierte Board-Karte heißt Turn, die fünfte River. In diesen beiden Runden gilt die Big Bet: das Doppelte der Small Bet.',
        },
        task: 'smallest',
        then: {
          en: 'In fixed limit, “$2/$4” names the two bet sizes. Otherwise such figures name the blinds.',
          de: 'Bei Fixed Limit nennt „2 $/4 $“ die beiden Einsatzhöhen. Sonst stehen solche Zahlen für die Blinds.',
        },
      },
    ],
  },
  {
    id: 'minimum-raise',
    title: { en: 'No limit: the minimum', de: 'No Limit: das Minimum' },
    teaches: ['raise.minimum', 'bet.minimum'],
    steps: [
      {
        deal: { game: 'holdem', bet: 5, stacks: [200, 200, 200], hero: 2, hands: ['', '', 'AhQh'], board: 'Qs8d3c' },
        say: {
          en: 'In no limit you choose the amount, up to all the chips you have. But a raise must add at least the big blind, here $5.',
          de: 'Bei No Limit wählst du den Betrag selbst, bis hin zu all deinen Chips. Eine Erhöhung muss aber mindestens den Big Blind drauflegen, hier 5 $.',
        },
        task: 'smallest',
        then: { en: 'You raise by $5, to $10.', de: 'Du erhöhst um 5 $ auf 10 $.' },
      },
      {
        deal: { game: 'holdem', bet: 10, stacks: [300, 300, 300], hero: 0, hands: ['AhAc'], board: 'As8d3c' },
        play: 'p3 cbr 30',
        say: {
          en: 'A raise must also add at least as much as the last bet or raise of this round did. Theo has raised the big blind of $10 to $30.',
          de: 'Eine Erhöhung muss außerdem mindestens so viel drauflegen wie der letzte Einsatz oder die letzte Erhöhung dieser Runde. Theo hat den Big Blind von 10 $ auf 30 $ erhöht.',
        },
        task: 'smallest',
        then: {
          en: 'Theo added $20, so you add at least $20. You need not double the $30.',
          de: 'Theo hat 20 $ draufgelegt, also legst du mindestens 20 $ drauf. Verdoppeln musst du die 30 $ nicht.',
        },
      },
      {
        play: 'to flop',
        say: {
          en: 'You and Bea just called. Each new round starts afresh, with the big blind as its minimum.',
          de: 'Bea und du, ihr seid nur mitgegangen. Jede neue Runde beginnt von vorn, mit dem Big Blind als Minimum.',
        },
        task: 'smallest',
        then: {
          en: 'The raise in the round before no longer matters.',
          de: 'Die Erhöhung aus der Runde davor spielt keine Rolle mehr.',
        },
      },
    ],
  },
  {
    id: 'pot-limit',
    title: { en: 'Pot limit', de: 'Pot Limit' },
    teaches: ['pot-limit.maximum'],
    steps: [
      {
        deal: {
          game: 'holdem',
          bet: 10,
          limit: 'pot-limit',
          stacks: [500, 500],
          hero: 0,
          hands: ['KhKc'],
          board: 'Ks8d3c',
        },
        play: 'p2 cbr 20, p1 cbr 50, p2 cc',
        say: {
          en: 'Pot limit has the same minimums as no limit. But you may bet no more than is in the pot.',
          de: 'Bei Pot Limit gelten dieselben Mindestbeträge wie bei No Limit. Du darfst aber höchstens so viel setzen, wie im Pot liegt.',
        },
        task: 'largest',
      },
      {
        play: 'p1 cc, p2 cbr 50',
        say: {
          en: 'Suppose you check, and Bea bets $50 into $100, which makes the pot $150. For the largest raise, first imagine calling. On top of that call, you may add the whole pot as it would then be.',
          de: 'Angenommen, du checkst, und Bea setzt 50 $; im Pot sind damit 150 $. Für die größte Erhöhung gehst du erst in Gedanken mit. Obendrauf darfst du so viel legen, wie dann im Pot wäre.',
        },
        task: 'largest',
        then: {
          en: 'So the largest raise is more than the pot that you see.',
          de: 'Die größte Erhöhung ist also höher als der Pot, den du siehst.',
        },
      },
      {
        deal: {
          game: 'holdem',
          bet: 20,
          limit: 'pot-limit',
          stacks: [500, 500, 500],
          hero: 2,
          hands: ['', '', 'AhAc'],
        },
        say: {
          en: 'The blinds of $10 and $20 count as part of the pot. Again: call first, then count.',
          de: 'Die Blinds von 10 $ und 20 $ zählen zum Pot. Auch hier: erst mitgehen, dann zählen.',
        },
        task: 'largest',
        then: {
          en: 'So where the small blind is half the big one, the first player after them may raise to three and a half big blinds.',
          de: 'Ist der Small Blind halb so hoch wie der Big Blind, darf der Erste nach den Blinds also auf dreieinhalb Big Blinds erhöhen.',
        },
      },
    ],
  },
  {
    id: 'all-in',
    title: { en: 'All-in', de: 'All-in' },
    teaches: ['raise.short-all-in', 'raise.short-all-in-no-reopen', 'action.needs-opponent'],
    steps: [
      {
        deal: { game: 'holdem', bet: 10, stacks: [200, 40], hero: 1, hands: ['', 'KhKc'], board: 'Ks8d3c5h2s' },
        play: 'to flop, p1 cbr 50',
        say: {
          en: 'Your chips are your stack, and putting in all of them is going all-in. Anton bets $50 and you have only $30, but lack of chips never forces you to fold.',
          de: 'Deine Chips sind dein Stack, und wer alle setzt, geht all-in. Anton setzt 50 $, und du hast nur 30 $. Aus Mangel an Chips musst du aber nie passen.',
        },
        task: {
          move: 'p2 cc',
          prompt: { en: 'Call with all you have.', de: 'Geh mit allem mit, was du hast.' },
          otherwise: {
            en: 'You need not give up: call for your $30.',
            de: 'Du musst nicht aufgeben: Geh mit deinen 30 $ mit.',
          },
        },
        then: {
          en: 'Anton gets back the $20 that you cannot match. With no betting left, both hands are turned up and the board is dealt to the end.',
          de: 'Anton bekommt die 20 $ zurück, die du nicht mitgehen kannst. Weil niemand mehr setzen kann, werden beide Blätter aufgedeckt und die restlichen Karten ausgeteilt.',
        },
      },
      {
        deal: { game: 'holdem', bet: 10, stacks: [50, 200], hero: 1, hands: ['', 'KhKc'], board: 'Ks8d3c' },
        play: 'to flop, p1 cbr 40',
        say: {
          en: 'This time your only opponent is all-in, for $40, and you have plenty more.',
          de: 'Diesmal ist dein einziger Gegner all-in, mit 40 $, und du hast deutlich mehr.',
        },
        task: 'allowed',
        then: {
          en: 'A raise needs someone who could still pay it.',
          de: 'Für eine Erhöhung braucht es jemanden, der sie noch bezahlen könnte.',
        },
      },
      {
        deal: { game: 'holdem', bet: 10, stacks: [400, 95, 400], hero: 2, hands: ['', '', 'KhKc'], board: 'Ks8d3c' },
        play: 'to flop, p1 cbr 60, p2 cbr 85',
        say: {
          en: 'No limit: Anton bets $60, and Bea goes all-in for $85. That is less than a full raise: a short all-in. It lifts the price, but not the amount that the next raise must add.',
          de: 'No Limit: Anton setzt 60 $, Bea geht mit 85 $ all-in. Das ist weniger als eine volle Erhöhung: ein kurzes All-in. Es hebt den Preis, aber nicht den Betrag, den die nächste Erhöhung drauflegen muss.',
        },
        task: 'smallest',
        then: {
          en: 'Anton’s $60 is still the measure: $85 plus $60.',
          de: 'Maßstab bleiben Antons 60 $: 85 $ plus 60 $.',
        },
      },
      {
        deal: { game: 'holdem', bet: 10, stacks: [400, 95, 400], hero: 0, hands: ['KhKc'], board: 'Ks8d3c' },
        play: 'to flop, p1 cbr 60, p2 cbr 85, p3 cc',
        say: {
          en: 'Now you are the one who bet $60; Bea is all-in for $85 and Theo has called. Once you have acted, you may raise again only if the price has gone up by a full raise since.',
          de: 'Jetzt hast du die 60 $ gesetzt; Bea ist mit 85 $ all-in, Theo ist mitgegangen. Warst du schon dran, darfst du nur erhöhen, wenn der Preis seitdem um eine volle Erhöhung gestiegen ist.',
        },
        task: 'allowed',
        then: {
          en: '$25 more is not the $60 of a full raise. In fixed limit, half a bet would be enough to let you raise again.',
          de: '25 $ mehr sind nicht die 60 $ einer vollen Erhöhung. Bei Fixed Limit würde ein halber Einsatz genügen, damit du wieder erhöhen darfst.',
        },
      },
    ],
  },
];
