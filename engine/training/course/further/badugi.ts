import type { Chapter } from '../../lesson';
import type { Script } from '../../scene';
import { AGAINST_BEA } from '../../tables';

const TABLE: Script = { ...AGAINST_BEA, game: 'badugi' };

export const BADUGI: Chapter = {
  title: { en: 'Badugi', de: 'Badugi' },
  buildsOn: 'draw',
  lessons: [
    {
      id: 'badugi-hand',
      title: { en: 'Each suit only once', de: 'Jede Farbe nur einmal' },
      teaches: ['badugi.hand'],
      steps: [
        {
          deal: { ...TABLE, hands: ['Ah4h3c7d'] },
          say: {
            en: 'In Badugi you get four cards and want them low; the ace is a one. Only cards of different suits play together. Of two in one suit, the higher drops out.',
            de: 'Bei Badugi bekommst du vier Karten, und sie sollen niedrig sein; das Ass ist eine Eins. Zusammen spielen nur Karten verschiedener Farben. Von zweien derselben Farbe fällt die höhere weg.',
          },
          task: 'best-five',
          then: {
            en: 'With three cards playing, this is called a three-card hand.',
            de: 'Weil drei Karten spielen, nennt man das ein Drei-Karten-Blatt.',
          },
        },
        {
          deal: { ...TABLE, hands: ['2c2d5h8s'] },
          say: {
            en: 'The ranks must differ too. Of a pair, only one card plays.',
            de: 'Auch die Werte müssen verschieden sein. Von einem Paar spielt nur eine Karte.',
          },
          task: 'best-five',
        },
        {
          deal: { ...TABLE, hands: ['As2d5cKh'] },
          say: {
            en: 'Always use as many cards as you can, even high ones.',
            de: 'Nimm immer so viele Karten wie möglich, auch hohe.',
          },
          task: 'best-five',
          then: {
            en: 'Four ranks in four suits are called a badugi, like the game.',
            de: 'Vier Werte in vier Farben heißen Badugi, wie das Spiel.',
          },
        },
      ],
    },
    {
      id: 'badugi-compare',
      title: { en: 'More cards beat fewer', de: 'Mehr Karten schlagen weniger' },
      teaches: ['badugi.compare'],
      steps: [
        {
          deal: { ...TABLE, hands: ['Ah2c3d4d', 'KsQhJc9d'] },
          play: 'to end',
          say: {
            en: 'First count how many cards play for each player. More cards always beat fewer.',
            de: 'Zähl zuerst, wie viele Karten bei jedem spielen. Mehr Karten schlagen immer weniger.',
          },
          task: 'winner',
        },
        {
          deal: { ...TABLE, hands: ['8s3d2cAh', '7h6s5d4c'] },
          play: 'to end',
          say: {
            en: 'With equally many, compare the highest cards that play: the lower one wins. Straights do not count.',
            de: 'Sind es gleich viele, vergleichst du die höchsten Karten, die spielen: Die niedrigere gewinnt. Straßen zählen nicht.',
          },
          task: 'winner',
          then: {
            en: 'The best hand of all is 4-3-2-A in four suits.',
            de: 'Das bestmögliche Blatt ist 4-3-2-A in vier Farben.',
          },
        },
        {
          deal: { ...TABLE, hands: ['Ah3c5d6d', 'As3d5cKc'] },
          play: 'to end',
          say: {
            en: 'A card that drops out counts for nothing. There are no kickers.',
            de: 'Eine Karte, die wegfällt, zählt gar nicht. Kicker gibt es nicht.',
          },
          task: 'winner',
        },
      ],
    },
    {
      id: 'badugi-draws',
      title: { en: 'A hand of Badugi', de: 'Eine Hand Badugi' },
      teaches: ['odds.draw.badugi', 'triple-draw.streets'],
      leadsTo: 'badugi',
      steps: [
        {
          deal: { ...TABLE, hands: ['As2d4c6c 2h 7h', '3s5dKdQs 6h9s Tc'] },
          play: 'to draw',
          say: {
            en: 'Badugi has blinds and three draws, with a betting round before and after each. Keep the low cards that play together.',
            de: 'Bei Badugi gibt es Blinds, und es wird dreimal getauscht; vor und nach jedem Tausch wird gesetzt. Behalte die niedrigen Karten, die zusammen spielen.',
          },
          task: 'discard',
        },
        {
          play: 'p1 sd 6c, p2 sd KdQs, to draw',
          say: {
            en: 'The second draw. You got the suit that you lacked, but is that enough?',
            de: 'Der zweite Tausch. Du hast die Farbe bekommen, die dir fehlte. Aber reicht das?',
          },
          task: 'discard',
          then: {
            en: 'Only ten cards complete three that play: the missing suit, less the three ranks that you hold.',
            de: 'Nur zehn Karten machen aus drei spielenden Karten vier: die der fehlenden Farbe, ohne deine drei Werte.',
          },
        },
        {
          play: 'p1 sd 2h, p2 sd 9s',
          say: {
            en: 'A two went, and the 7♥ came. This is fixed limit $2/$4: two betting rounds at the small bet, then two at the big bet.',
            de: 'Eine Zwei ist weg, dafür kam 7♥. Gespielt wird Fixed Limit 2 $/4 $: zwei Setzrunden mit der Small Bet, dann zwei mit der Big Bet.',
          },
          task: 'smallest',
        },
        {
          play: 'p1 cbr 4, p2 cc',
          say: {
            en: 'You bet, and Bea called. This is the last draw.',
            de: 'Du hast gesetzt, und Bea ist mitgegangen. Jetzt kommt der letzte Tausch.',
          },
          task: 'discard',
        },
        {
          play: 'p1 sd, p2 sd, to end',
          say: { en: 'Bea kept her cards too.', de: 'Auch Bea hat ihre Karten behalten.' },
          task: 'winner',
        },
      ],
    },
  ],
};
