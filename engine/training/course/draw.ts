import type { Chapter } from '../lesson';

export const DRAW: Chapter = {
  title: { en: '5 Card Draw', de: '5 Card Draw' },
  lessons: [
    {
      id: 'draw-hand',
      title: { en: 'A hand of Draw', de: 'Eine Hand Draw' },
      teaches: ['draw.streets', 'draw.order'],
      steps: [
        {
          deal: { game: 'draw', bet: 2, stacks: [100, 100, 100], hero: 0, hands: ['QhQc9d5s2cQs7h3d', 'KhKd8c8s4h6c'] },
          play: 'p3 f',
          say: {
            en: '5 Card Draw has blinds but no board: up to six players get five hidden cards each. The first betting round starts left of the big blind, where Theo has folded.',
            de: '5 Card Draw hat Blinds, aber kein Board: Bis zu sechs Spieler bekommen je fünf verdeckte Karten. Die erste Setzrunde beginnt links vom Big Blind, wo Theo gepasst hat.',
          },
          task: {
            move: 'p1 cc',
            prompt: { en: 'Call.', de: 'Geh mit.' },
            otherwise: {
              en: 'That is allowed, but this time just match the big blind.',
              de: 'Das ist erlaubt, aber zieh diesmal nur mit dem Big Blind gleich.',
            },
          },
          then: {
            en: 'Your small blind counts, so the call costs only $1.',
            de: 'Dein Small Blind wird angerechnet, also kostet das nur 1 $.',
          },
        },
        {
          play: 'p2 cc',
          say: {
            en: 'Now comes the draw. Starting left of the button, each player may once throw cards away and get as many new ones.',
            de: 'Jetzt wird getauscht. Links vom Button beginnend darf jeder einmal Karten ablegen und bekommt ebenso viele neue.',
          },
          task: {
            move: 'p1 sd 9d5s2c',
            prompt: { en: 'Keep your pair and exchange the rest.', de: 'Behalte dein Paar und tausch den Rest.' },
            otherwise: {
              en: 'Pick the three cards that are not queens: the ones you pick go.',
              de: 'Wähl die drei Karten, die keine Damen sind: Was du wählst, geht weg.',
            },
          },
          then: {
            en: 'Everyone sees how many cards you take, but not which.',
            de: 'Alle sehen, wie viele Karten du nimmst, aber nicht, welche.',
          },
        },
        {
          play: 'p2 sd 4h',
          say: {
            en: 'Bea took one card. The second and last betting round starts left of the button. This is fixed limit $2/$4.',
            de: 'Bea hat eine Karte genommen. Die zweite und letzte Setzrunde beginnt links vom Button. Gespielt wird Fixed Limit 2 $/4 $.',
          },
          task: 'smallest',
          then: {
            en: 'Small bet before the draw, big bet after it. In this game the cap is a bet and four raises.',
            de: 'Vor dem Tausch gilt die Small Bet, danach die Big Bet. Das Cap liegt in dieser Variante bei einem Einsatz und vier Erhöhungen.',
          },
        },
        {
          play: 'p1 cbr 4, p2 cc, to end',
          say: { en: 'You bet, and Bea called.', de: 'Du hast gesetzt, und Bea ist mitgegangen.' },
          task: 'winner',
        },
      ],
    },
    {
      id: 'draw-how-many',
      title: { en: 'From none to five', de: 'Von keiner bis fünf' },
      teaches: ['odds.draw.high', 'draw.any-number', 'draw.stand-pat'],
      leadsTo: 'draw',
      steps: [
        {
          deal: { game: 'draw', bet: 2, stacks: [100, 100], hero: 0, hands: ['5h6c7d8s9c'] },
          play: 'to draw',
          say: {
            en: 'You do not have to exchange anything. To keep all five cards, called standing pat, draw without picking any.',
            de: 'Du musst nicht tauschen. Willst du alle fünf Karten behalten („stand pat“), drückst du auf „Tauschen“, ohne eine zu wählen.',
          },
          task: {
            move: 'p1 sd',
            prompt: { en: 'Make the draw that suits this hand.', de: 'Entscheide, was du mit diesem Blatt tauschst.' },
            otherwise: {
              en: 'That would break up a straight. Pick no card at all.',
              de: 'Damit zerstörst du eine Straße. Wähl gar keine Karte.',
            },
          },
        },
        {
          deal: { game: 'draw', bet: 2, stacks: [100, 100], hero: 0, hands: ['AhJh8h4hKc2h'] },
          play: 'to draw',
          say: { en: 'You are one card short of a strong hand.', de: 'Dir fehlt eine Karte zu einem starken Blatt.' },
          task: {
            move: 'p1 sd Kc',
            prompt: { en: 'Draw to a flush.', de: 'Tausch so, dass ein Flush entstehen kann.' },
            otherwise: {
              en: 'Keep all four hearts and exchange the other card.',
              de: 'Behalte alle vier Herz-Karten und tausch die übrige.',
            },
          },
          then: {
            en: 'Nine of the 47 unseen cards are hearts, so it works about one time in five.',
            de: 'Neun der 47 unbekannten Karten sind Herz; das klappt also etwa jedes fünfte Mal.',
          },
        },
        {
          deal: { game: 'draw', bet: 2, stacks: [100, 100], hero: 0, hands: ['2h4c7d9sJc'] },
          play: 'to draw',
          say: {
            en: 'Some home games allow only three or four new cards. Here there is no such limit.',
            de: 'Manche private Runden erlauben nur drei oder vier neue Karten. Hier gibt es diese Grenze nicht.',
          },
          task: {
            move: 'p1 sd 2h4c7d9sJc',
            prompt: { en: 'Exchange as many cards as you may.', de: 'Tausch so viele Karten, wie du darfst.' },
            otherwise: { en: 'You may take more: pick all five.', de: 'Du darfst mehr tauschen: Wähl alle fünf.' },
          },
          then: {
            en: 'The cards not yet dealt are the stub. If it runs out, the dealer shuffles the cards thrown away earlier. You never get your own back.',
            de: 'Die noch nicht ausgeteilten Karten heißen Talon. Geht er aus, mischt der Dealer die zuvor abgelegten Karten. Deine eigenen bekommst du nie zurück.',
          },
        },
      ],
    },
  ],
};
