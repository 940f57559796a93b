import type { Lesson } from '../lesson';

export const TURN_LESSONS: Lesson[] = [
  {
    id: 'check-and-bet',
    title: { en: 'Check, bet, raise', de: 'Checken, setzen, erhöhen' },
    teaches: ['action.check', 'action.bet', 'action.raise', 'action.check-raise'],
    steps: [
      {
        deal: { game: 'holdem', bet: 2, stacks: [100, 100, 100], hero: 0, hands: ['9h9c'], board: '9sKd4c2hJs' },
        play: 'to flop',
        say: {
          en: 'One game, from dealing the cards to winning the pot, is also called a hand. The board comes in stages, each followed by a betting round, in which the players take turns clockwise. While nobody has put in chips in this round, you may check: stay in without paying.',
          de: 'Ein Spiel vom Austeilen bis zum Gewinn des Pots heißt Hand. Das Board kommt in Etappen, und auf jede folgt eine Setzrunde, in der es im Uhrzeigersinn reihum geht. Solange in dieser Runde niemand Chips gesetzt hat, darfst du checken: dabeibleiben, ohne zu zahlen.',
        },
        task: {
          move: 'p1 cc',
          prompt: { en: 'Check.', de: 'Checke.' },
          otherwise: {
            en: 'That is allowed, but this time stay in without paying.',
            de: 'Das ist erlaubt, aber bleib diesmal dabei, ohne zu zahlen.',
          },
        },
        then: {
          en: 'You keep your cards, and the turn passes to your left.',
          de: 'Du behältst deine Karten, und links von dir geht es weiter.',
        },
      },
      {
        play: 'p2 cbr 4, p3 cc',
        say: {
          en: 'Bea put in the first chips of the round, $4: a bet. Theo matched it: a call. You may also raise, which makes it more expensive for everyone.',
          de: 'Bea hat die ersten Chips der Runde gesetzt, 4 $: ein Einsatz. Theo hat gleich viel gezahlt, ist also mitgegangen. Du darfst auch erhöhen und es so für alle teurer machen.',
        },
        task: {
          move: 'p1 cbr 12',
          prompt: { en: 'Raise to $12.', de: 'Erhöh auf 12 $.' },
          otherwise: { en: 'Set the amount to $12, then raise.', de: 'Stell den Betrag auf 12 $ und erhöh dann.' },
        },
        then: {
          en: '“To $12” names your total for this round. To stay in, Bea and Theo must each add $8.',
          de: '„Auf 12 $“ nennt deine Summe in dieser Runde. Um dabeizubleiben, müssen Bea und Theo je 8 $ nachlegen.',
        },
      },
      {
        play: 'p2 cc, p3 cc',
        say: {
          en: 'Both called. A round ends once everyone still in has had a turn and paid the same. A new card has come, and a new round starts from zero.',
          de: 'Beide sind mitgegangen. Eine Runde endet, wenn alle, die noch dabei sind, an der Reihe waren und gleich viel gezahlt haben. Jetzt liegt eine neue Karte, und die nächste Runde beginnt bei null.',
        },
        task: {
          move: 'p1 cbr 20',
          prompt: { en: 'Bet $20.', de: 'Setz 20 $.' },
          otherwise: { en: 'Set the amount to $20, then bet.', de: 'Stell den Betrag auf 20 $ und setz dann.' },
        },
        then: {
          en: 'Whoever wants to stay in must now pay $20. The smallest bet is the size of the big blind, a forced bet that has a lesson of its own soon.',
          de: 'Wer dabeibleiben will, muss jetzt 20 $ zahlen. Den Mindesteinsatz gibt der Big Blind vor: ein Pflichteinsatz, zu dem gleich eine eigene Lektion kommt.',
        },
      },
    ],
  },
  {
    id: 'call-and-fold',
    title: { en: 'Call or fold', de: 'Mitgehen oder passen' },
    teaches: ['action.call', 'action.fold', 'hand.last-player-wins'],
    steps: [
      {
        deal: { game: 'holdem', bet: 2, stacks: [100, 100], hero: 1, hands: ['', '8h7h'], board: '9hTcKd2s' },
        play: 'to flop, p1 cbr 2',
        say: {
          en: 'Anton has bet $2. You could give up, which is called folding. But you are only one card short of a straight and would like to stay in.',
          de: 'Anton hat 2 $ gesetzt. Du könntest aufgeben; das heißt passen. Dir fehlt aber nur eine Karte zur Straße, und du möchtest dabeibleiben.',
        },
        task: 'allowed',
        then: {
          en: 'Once there is a bet, staying in is no longer free, and putting in more is called a raise.',
          de: 'Sobald gesetzt wurde, ist Dabeibleiben nicht mehr gratis, und mehr zu zahlen heißt erhöhen.',
        },
      },
      {
        say: {
          en: 'To call is to pay just enough to match the bet.',
          de: 'Mitgehen heißt, genau so viel zu zahlen, dass du mit dem Einsatz gleichziehst.',
        },
        task: {
          move: 'p2 cc',
          prompt: { en: 'Call.', de: 'Geh mit.' },
          otherwise: {
            en: 'That is allowed, but this time just match the $2.',
            de: 'Das ist erlaubt, aber zahl diesmal nur die 2 $.',
          },
        },
      },
      {
        play: 'p1 cbr 50',
        say: {
          en: 'The 2♠ was no help, and now Anton bets $50. If a bet is too much for you, fold: you give up your cards and pay nothing more.',
          de: '2♠ hat nicht geholfen, und jetzt setzt Anton 50 $. Ist dir ein Einsatz zu hoch, passt du: Du gibst deine Karten ab und zahlst nichts mehr.',
        },
        task: {
          move: 'p2 f',
          prompt: { en: 'Fold.', de: 'Passe.' },
          otherwise: {
            en: 'That is allowed, but expensive with so little. Give this one up.',
            de: 'Das ist erlaubt, aber mit so wenig zu teuer. Gib diesmal auf.',
          },
        },
        then: {
          en: 'What you paid stays in the pot. Anton is the last one left and wins it without showing any cards.',
          de: 'Was du gezahlt hast, bleibt im Pot. Nur Anton ist noch übrig und gewinnt ihn, ohne Karten zu zeigen.',
        },
      },
    ],
  },
  {
    id: 'blinds',
    title: { en: 'Blinds and the button', de: 'Blinds und Button' },
    teaches: ['order.first-round', 'order.later-rounds', 'blind.big-option', 'blind.positions'],
    steps: [
      {
        deal: {
          game: 'holdem',
          bet: 2,
          stacks: [100, 100, 100, 100, 100],
          hero: 1,
          hands: ['', 'Jc8d'],
          board: 'Ks7h2c',
        },
        say: {
          en: 'Whoever hands out the cards is the dealer. The disc with the D, the button, marks the player who counts as the dealer in this hand. The next two players clockwise must bet before they see any cards: the small blind ($1), then the big blind ($2). This first round, called preflop, goes on from there.',
          de: 'Wer die Karten austeilt, heißt Dealer. Die Scheibe mit dem D, der Button, zeigt, wer in dieser Hand als Dealer gilt. Die nächsten beiden im Uhrzeigersinn müssen setzen, bevor sie Karten sehen: den Small Blind (1 $), dann den Big Blind (2 $). Von dort geht diese erste Runde, Preflop genannt, reihum weiter.',
        },
        task: 'opener',
        then: {
          en: 'The blinds make sure that there is always something to play for. The small blind is often half the big one, but not always: $2 and $5 is common too.',
          de: 'Die Blinds sorgen dafür, dass es immer etwas zu gewinnen gibt. Der Small Blind ist oft halb so hoch wie der Big Blind, aber nicht immer: Auch 2 $ und 5 $ sind üblich.',
        },
      },
      {
        play: 'p3 cc, p4 f, p5 cc, p1 f',
        say: {
          en: 'Nobody has raised, and your big blind already matches the $2. But you have not had a turn yet.',
          de: 'Niemand hat erhöht, und mit deinem Big Blind hast du die 2 $ schon gezahlt. Du warst aber noch nicht an der Reihe.',
        },
        task: 'allowed',
        then: {
          en: 'This is the big blind’s option. The blind counts as a bet, so putting in more is a raise.',
          de: 'Das ist die Option des Big Blinds. Der Blind gilt als Einsatz; wer mehr zahlt, erhöht also.',
        },
      },
      {
        play: 'p2 cc',
        say: {
          en: 'You checked, and the first three board cards have come: the flop. From now on, each round starts with the first player clockwise from the button who is still in.',
          de: 'Du hast gecheckt, und die ersten drei Board-Karten liegen: der Flop. Ab jetzt beginnt in jeder Runde, wer im Uhrzeigersinn als Erster nach dem Button noch dabei ist.',
        },
        task: 'opener',
        then: {
          en: 'Anton has folded and is skipped. When the pot has been won, the button moves one seat clockwise, so everyone pays the blinds in turn.',
          de: 'Anton hat gepasst und wird übersprungen. Ist der Pot vergeben, rückt der Button im Uhrzeigersinn einen Platz weiter; so zahlen alle reihum die Blinds.',
        },
      },
    ],
  },
  {
    id: 'heads-up',
    title: { en: 'Only two players', de: 'Nur zu zweit' },
    teaches: ['button.heads-up'],
    steps: [
      {
        deal: { game: 'holdem', bet: 2, stacks: [100, 100], hero: 1, hands: ['', 'AcTd'] },
        say: {
          en: 'A game between two players is called heads-up. Here the button pays the small blind, and the other player the big blind.',
          de: 'Ein Spiel zu zweit heißt Heads-up. Hier zahlt der Button den Small Blind und das Gegenüber den Big Blind.',
        },
        task: 'opener',
        then: {
          en: 'As always, the first round starts left of the big blind. Heads-up, that is the button.',
          de: 'Wie immer beginnt die erste Runde links vom Big Blind. Zu zweit sitzt dort der Button.',
        },
      },
      {
        play: 'to flop',
        say: {
          en: 'You called and Anton checked. The later rounds follow the same rule as at a bigger table.',
          de: 'Du bist mitgegangen, Anton hat gecheckt. Für die späteren Runden gilt dieselbe Regel wie an einem größeren Tisch.',
        },
        task: 'opener',
        then: {
          en: 'Heads-up, the button acts first before the flop and last in every later round.',
          de: 'Zu zweit ist der Button vor dem Flop zuerst dran und in jeder späteren Runde zuletzt.',
        },
      },
    ],
  },
];
