import type { Chapter } from '../lesson';
import { POT_LIMIT_OMAHA } from '../tables';

export const OMAHA: Chapter = {
  title: { en: 'Omaha', de: 'Omaha' },
  lessons: [
    {
      id: 'omaha-two',
      title: { en: 'Exactly two', de: 'Genau zwei' },
      teaches: ['omaha.exactly-two'],
      steps: [
        {
          deal: { ...POT_LIMIT_OMAHA, stacks: [100, 100], hero: 0, hands: ['AhKcKd7s'], board: 'Qh9h5h2hJc' },
          play: 'to river',
          say: {
            en: 'In Omaha you get four hole cards. Your hand must be exactly two of them plus exactly three from the board.',
            de: 'In Omaha bekommst du vier verdeckte Karten. Dein Blatt muss aus genau zwei davon und genau drei vom Board bestehen.',
          },
          task: 'best-five',
          then: {
            en: 'One heart in your hand makes no flush, however many are on the board.',
            de: 'Ein einzelnes Herz auf der Hand ergibt keinen Flush, egal wie viele auf dem Board liegen.',
          },
        },
        {
          deal: { ...POT_LIMIT_OMAHA, stacks: [100, 100], hero: 0, hands: ['AhAcAd6s'], board: 'Ks9h7c4d2s' },
          play: 'to river',
          say: {
            en: 'The rule also works the other way: never more than two of your own.',
            de: 'Die Regel gilt auch andersherum: nie mehr als zwei eigene Karten.',
          },
          task: 'best-five',
          then: { en: 'Three aces in your hand are only a pair.', de: 'Drei Asse auf der Hand sind nur ein Paar.' },
        },
        {
          deal: {
            ...POT_LIMIT_OMAHA,
            stacks: [100, 100],
            hero: 0,
            hands: ['KhQcJd9s', '3h3c6d7s'],
            board: '8c8d8hKs4c',
          },
          play: 'to end',
          say: {
            en: 'Build each hand from two hole cards and three board cards, then compare.',
            de: 'Bilde jedes Blatt aus zwei eigenen Karten und drei vom Board und vergleich dann.',
          },
          task: 'winner',
          then: {
            en: 'Bea’s 3-3 with 8-8-8 is a full house. Yours would need four board cards.',
            de: 'Beas 3-3 ergibt mit 8-8-8 ein Full House. Für deines bräuchtest du vier Karten vom Board.',
          },
        },
      ],
    },
    {
      id: 'omaha-hand',
      title: { en: 'A hand of Omaha', de: 'Eine Hand Omaha' },
      teaches: ['omaha.streets'],
      leadsTo: 'omaha',
      steps: [
        {
          deal: {
            ...POT_LIMIT_OMAHA,
            stacks: [100, 100, 100],
            hero: 2,
            hands: ['', 'AcKd4s4h', 'JhTh9s8s'],
            board: '7c6dKhQs5c',
          },
          say: {
            en: 'Blinds, board and betting rounds are as in Hold’em. Omaha is usually played pot limit; here the blinds are $1 and $2.',
            de: 'Blinds, Board und Setzrunden sind wie in Hold’em. Omaha wird meist mit Pot Limit gespielt; die Blinds sind hier 1 $ und 2 $.',
          },
          task: {
            move: 'p3 cbr 7',
            prompt: { en: 'Raise as much as you may.', de: 'Erhöh so hoch, wie du darfst.' },
            otherwise: {
              en: 'Go to the maximum: the call of $2, plus the pot after that call.',
              de: 'Geh aufs Maximum: 2 $ fürs Mitgehen plus der Pot danach.',
            },
          },
          then: {
            en: 'At a real table, just say “pot” and the dealer works it out.',
            de: 'Am echten Tisch sagst du einfach „Pot“, und der Dealer rechnet es aus.',
          },
        },
        {
          play: 'p1 f, p2 cc, to river',
          say: {
            en: 'Bea called, and you both checked to the river. Four hole cards can be paired up in six ways, so try them all.',
            de: 'Bea ist mitgegangen, dann habt ihr bis zum River gecheckt. Aus vier Karten kannst du auf sechs Arten zwei wählen; probier alle durch.',
          },
          task: 'best-five',
          then: {
            en: 'With so many choices, winning hands tend to be stronger than in Hold’em.',
            de: 'Bei so viel Auswahl sind die Gewinnerblätter meist stärker als in Hold’em.',
          },
        },
      ],
    },
  ],
};
