import type { Chapter } from '../../lesson';
import type { Script } from '../../scene';
import { AGAINST_BEA } from '../../tables';

const SINGLE: Script = { ...AGAINST_BEA, game: 'single27', limit: 'no-limit' };
const TRIPLE: Script = { ...AGAINST_BEA, game: 'triple27' };

export const DEUCE_TO_SEVEN: Chapter = {
  title: { en: '2-7 Single and Triple Draw', de: '2-7 Single und Triple Draw' },
  buildsOn: 'draw',
  lessons: [
    {
      id: 'deuce-seven-low',
      title: { en: 'The worst hand wins', de: 'Das schlechteste Blatt gewinnt' },
      teaches: ['deuce-seven.ranking'],
      steps: [
        {
          deal: { ...SINGLE, stacks: [100, 100, 100], hands: ['9d5h4c3d2s', '8c7d6h4s3c', '2d2h3h4d5s'] },
          play: 'to end',
          say: {
            en: '2-7, spoken “deuce to seven”, turns the ranking upside down: the hand that would lose in 5 Card Draw wins. So you want no pair, and your highest card as low as possible.',
            de: '2-7, gesprochen „Deuce to Seven“, stellt die Rangfolge auf den Kopf: Es gewinnt das Blatt, das bei 5 Card Draw verlieren würde. Du willst also kein Paar, und deine höchste Karte soll möglichst niedrig sein.',
          },
          task: 'winner',
          then: {
            en: 'Games in which the lowest hand wins are called lowball.',
            de: 'Spiele, in denen das niedrigste Blatt gewinnt, heißen Lowball.',
          },
        },
        {
          deal: { ...SINGLE, hands: ['6c5d4h3s2c', 'Jd9h7c4d2s'] },
          play: 'to end',
          say: {
            en: 'Everything that makes a hand strong in ordinary poker counts against it here. That is different from the low in Hi-Lo.',
            de: 'Alles, was ein Blatt sonst stark macht, zählt hier gegen dich. Das ist anders als beim Low in Hi-Lo.',
          },
          task: 'winner',
          then: {
            en: 'Before you trust five low cards, check that they leave a gap.',
            de: 'Bevor du fünf niedrigen Karten traust, prüf, ob sie eine Lücke haben.',
          },
        },
        {
          deal: { ...SINGLE, hands: ['7h5h4h3h2h', 'KcQd9s6c3d'] },
          play: 'to end',
          say: { en: 'Look at the suits as well.', de: 'Achte auch auf die Farben.' },
          task: 'winner',
          then: {
            en: 'In mixed suits, 7-5-4-3-2 is the best hand there is. It gives the game its name.',
            de: 'In gemischten Farben ist 7-5-4-3-2 das bestmögliche Blatt. Von ihm hat das Spiel seinen Namen.',
          },
        },
      ],
    },
    {
      id: 'deuce-seven-ace',
      title: { en: 'The ace is always high', de: 'Das Ass zählt immer hoch' },
      teaches: ['deuce-seven.no-wheel'],
      steps: [
        {
          deal: { ...SINGLE, hands: ['Ac6d4h3s2c', 'KdQh9c7d5s'] },
          play: 'to end',
          say: {
            en: 'In 2-7 the ace never counts as a one. The lowest card is the two, also called the deuce.',
            de: 'Bei 2-7 zählt das Ass nie als Eins. Die niedrigste Karte ist die Zwei, auf Englisch „Deuce“.',
          },
          task: 'winner',
          then: {
            en: 'The best card in Hi-Lo is the worst one here.',
            de: 'Die beste Karte bei Hi-Lo ist hier die schlechteste.',
          },
        },
        {
          deal: { ...SINGLE, stacks: [100, 100, 100], hands: ['Ac5d4h3s2c', 'Ad6h4c3d2s', '2d2h7c5s4d'] },
          play: 'to end',
          say: {
            en: 'The ace cannot be a one in a straight either.',
            de: 'Auch in einer Straße kann das Ass keine Eins sein.',
          },
          task: 'winner',
          then: {
            en: 'It is still a poor hand: any king-high beats it.',
            de: 'Schwach ist das Blatt trotzdem: Schon ein König als höchste Karte wäre besser.',
          },
        },
      ],
    },
    {
      id: 'single-draw',
      title: { en: 'A hand of Single Draw', de: 'Eine Hand Single Draw' },
      teaches: [],
      leadsTo: 'single27',
      steps: [
        {
          deal: { ...SINGLE, hands: ['Kc7d4h3s2c 8d', '9h7c6s4d2h'] },
          play: 'to draw',
          say: {
            en: '2-7 Single Draw runs like 5 Card Draw: a betting round, one draw, another betting round. Keep low cards of different ranks.',
            de: '2-7 Single Draw läuft wie 5 Card Draw: eine Setzrunde, ein Tausch, noch eine Setzrunde. Behalte niedrige Karten mit verschiedenen Werten.',
          },
          task: 'discard',
        },
        {
          play: 'p1 sd Kc, p2 sd',
          say: {
            en: 'You drew the 8♦. Bea stood pat: she kept all five cards, so she likes them. This game is usually played no limit, as it is here.',
            de: 'Du hast 8♦ bekommen. Bea hat keine Karte getauscht, ist also wohl zufrieden. Dieses Spiel wird meist als No Limit gespielt, so auch hier.',
          },
          task: 'smallest',
          then: {
            en: 'In no limit, the smallest bet stays the same after the draw, and the largest is all your chips.',
            de: 'Bei No Limit bleibt der Mindesteinsatz nach dem Tausch gleich, und nach oben ist dein ganzer Stack erlaubt.',
          },
        },
        {
          play: 'p1 cbr 4, p2 cc, to end',
          say: { en: 'You bet $4, and Bea called.', de: 'Du hast 4 $ gesetzt, und Bea ist mitgegangen.' },
          task: 'winner',
        },
        {
          deal: { ...SINGLE, hands: ['9c7d5h3s2c'] },
          play: 'to draw',
          say: {
            en: 'A new hand. With only one draw, there is no second try. Ask yourself whether a new card is more likely to help or to hurt.',
            de: 'Eine neue Hand. Bei nur einem Tausch gibt es keinen zweiten Versuch. Frag dich, ob eine neue Karte eher hilft oder eher schadet.',
          },
          task: 'discard',
          then: {
            en: 'In Single Draw, five cards up to a nine without a pair, straight or flush are a good hand.',
            de: 'Bei Single Draw sind fünf Karten bis zur Neun ohne Paar, Straße und Flush ein gutes Blatt.',
          },
        },
      ],
    },
    {
      id: 'deuce-seven-draws',
      title: { en: 'What to draw in 2-7', de: 'Richtig tauschen bei 2-7' },
      teaches: ['odds.draw.deuce-to-seven'],
      steps: [
        {
          deal: { ...SINGLE, hands: ['Ac7d5h3s2c'] },
          play: 'to draw',
          say: {
            en: 'All five cards look low. Remember how this game counts them.',
            de: 'Alle fünf Karten sehen niedrig aus. Denk daran, wie dieses Spiel sie zählt.',
          },
          task: 'discard',
        },
        {
          deal: { ...SINGLE, hands: ['7c7d4h3s2c'] },
          play: 'to draw',
          say: {
            en: 'A pair loses to every hand without one, unless that is a straight or a flush.',
            de: 'Ein Paar verliert gegen jedes Blatt ohne Paar, außer gegen Straßen und Flushes.',
          },
          task: 'discard',
        },
        {
          deal: { ...SINGLE, hands: ['8c7d6h5s4c'] },
          play: 'to draw',
          say: {
            en: 'Sometimes a low card has to go. Keep four that are low, but hard to turn into a straight.',
            de: 'Manchmal muss eine niedrige Karte weg. Behalte vier, die niedrig sind, aber nicht so leicht zur Straße werden.',
          },
          task: 'discard',
          then: {
            en: 'Four cards in a row are a poor start: the very cards that you hope for make a straight.',
            de: 'Vier Karten in Folge sind ein schlechter Anfang: Gerade die Karten, auf die du hoffst, ergeben eine Straße.',
          },
        },
      ],
    },
    {
      id: 'triple-draw',
      title: { en: 'A hand of Triple Draw', de: 'Eine Hand Triple Draw' },
      teaches: ['triple-draw.streets', 'triple-draw.discards'],
      leadsTo: 'triple27',
      steps: [
        {
          deal: { ...TRIPLE, hands: ['KcQd7h4s2c 3dAh Ks 5h', '8s6d3cJhJs 2d9c 4d'] },
          play: 'to draw',
          say: {
            en: 'Triple Draw has three draws, with a betting round before and after each. With so many tries, aim for a seven or an eight as your highest card.',
            de: 'Bei Triple Draw wird dreimal getauscht, und vor und nach jedem Tausch wird gesetzt. Bei so vielen Versuchen zielst du auf eine Sieben oder Acht als höchste Karte.',
          },
          task: 'discard',
        },
        {
          play: 'p1 sd KcQd, p2 sd JhJs',
          say: {
            en: 'You both took two cards. This is fixed limit $2/$4: two betting rounds at the small bet, then two at the big bet.',
            de: 'Ihr habt beide zwei Karten genommen. Gespielt wird Fixed Limit 2 $/4 $: zwei Setzrunden mit der Small Bet, dann zwei mit der Big Bet.',
          },
          task: 'smallest',
        },
        {
          play: 'to draw',
          say: {
            en: 'You both checked, and the second draw begins. You may also throw away a card that you have just drawn.',
            de: 'Ihr habt beide gecheckt, der zweite Tausch beginnt. Du darfst auch eine Karte ablegen, die du gerade erst bekommen hast.',
          },
          task: 'discard',
          then: {
            en: 'A card that you threw away never comes back to you, even if the dealer has to reshuffle.',
            de: 'Eine abgelegte Karte bekommst du nie zurück, auch wenn der Dealer neu mischen muss.',
          },
        },
        {
          play: 'p1 sd Ah, p2 sd 9c',
          say: {
            en: 'You drew the K♠, and Bea took one card too. Count the betting rounds so far.',
            de: 'Du hast K♠ bekommen, und auch Bea hat eine Karte genommen. Zähl die bisherigen Setzrunden.',
          },
          task: 'smallest',
        },
        {
          play: 'to draw, p1 sd Ks, p2 sd, to end',
          say: {
            en: 'In the third draw you exchanged the king, and Bea stood pat. The fourth betting round was the last.',
            de: 'Beim dritten Tausch hast du den König abgelegt, Bea hat alles behalten. Die vierte Setzrunde war die letzte.',
          },
          task: 'winner',
        },
      ],
    },
  ],
};
