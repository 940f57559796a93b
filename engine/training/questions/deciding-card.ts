import { type Card, rankOf } from '../../cards/card';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { mainRanking, usesExactlyTwo } from '../../games/definition';
import { at } from '../../lists';
import { type Category, madeCards } from '../../ranking/categories';
import { mainHand } from '../../ranking/pot-share';
import { categoryOf, rankingOf } from '../../ranking/rankings';
import type { ShownHand } from '../../review/outcome';
import { ruleOf } from '../../rulings/ruling';
import { bareTable, numbersIn, type Puzzle, type Remark, remarkOn, remarksOn, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';
import { bothHands, showdownAt } from './winners';

const kindOf = ({ best }: ShownHand): Category => categoryOf(mainHand(best).value);
const isSuited = (hand: ShownHand): boolean => kindOf(hand).endsWith('flush');
const patternOf = (hand: ShownHand): Card[] => mainHand(hand.best).cards.slice(0, madeCards(kindOf(hand)));

/** Whether the card is one of these, or could take the place of one. In a flush or a badugi its suit may forbid that. */
function playsAs(card: Card, cards: Card[], hand: ShownHand): boolean {
  const { value, cards: best } = mainHand(hand.best);
  const standsIn = (other: Card): boolean =>
    best.includes(card) || rankingOf(value).value(best.map((each) => (each === other ? card : each))) >= value;
  return cards.some((other) => rankOf(other) === rankOf(card) && standsIn(other));
}

const PROMPTS = {
  winning: {
    en: 'Which card decides this showdown? Pick the card of the winning hand that makes the difference.',
    de: 'Welche Karte entscheidet diesen Showdown? Wähl die Karte des Gewinnerblatts, die den Unterschied macht.',
  },
  spoiling: {
    en: 'What spoils the losing hand? Pick one of the cards that are to blame.',
    de: 'Was verdirbt das unterlegene Blatt? Wähl eine der Karten, die daran schuld sind.',
  },
};

/**
 * For two hands of the same kind. The winner's card at the first difference decides. A card that makes the winning
 * pattern and is missing from the other one is right as well, such as the ten that leads up to a straight's jack.
 * Where a pair, a straight or a flush spoils a low, the question is for one of its cards.
 */
export function askDecidingCard(moment: Moment): Puzzle {
  const { hands, parts, cards: board } = showdownAt(moment);
  const { comparisons, verdict } = at(parts, 0);
  const [winner, rival] = [at(hands, 0), at(hands, 1)];
  const duel = mainHand(winner.best).value === mainHand(rival.best).value ? null : at(comparisons, 0);
  const { game } = moment.state;
  const ranking = mainRanking(game);
  const isSpoiled = duel?.winningCards.length === 0;
  const decisive = (isSpoiled ? duel.losingCards : duel?.winningCards) ?? [];
  const usable = [...winner.cards, ...board];
  // In Omaha a hole card cannot stand in for a board card, nor the other way round.
  const fromSamePlace = (card: Card, cards: Card[]): Card[] =>
    usesExactlyTwo(game) ? cards.filter((other) => board.includes(other) === board.includes(card)) : cards;
  const deciding = isSpoiled ? decisive : usable.filter((card) => playsAs(card, fromSamePlace(card, decisive), winner));
  // The board’s part of a flush is open to both, even where the loser has higher cards to put in its place.
  const making = (kindOf(winner) === 'flush' ? winner.cards : usable).filter(
    (card) =>
      duel &&
      ranking.side === 'high' &&
      !deciding.includes(card) &&
      playsAs(card, fromSamePlace(card, patternOf(winner)), winner) &&
      !playsAs(card, patternOf(rival), rival),
  );

  const listing = (cards: Card[], one: string, many: string): string =>
    `${cardSymbols(cards)} ${cards.length > 1 ? many : one}`;
  const because: Remark[] = [
    {
      text: duel
        ? {
            en: `${listing(decisive, 'decides', 'decide')}.`,
            de: `${listing(decisive, 'entscheidet', 'entscheiden')}.`,
          }
        : { en: 'No card decides.', de: 'Keine Karte entscheidet.' },
    },
    ...remarksOn(moment, ...verdict),
  ];
  if (making.length > 0) {
    because.push({
      text: {
        en: `${listing(making, 'helps', 'help')} to make the winning hand, so that answer counts too.`,
        de: `${listing(making, 'bildet', 'bilden')} das Gewinnerblatt mit; diese Antwort zählt also auch.`,
      },
    });
  }

  function whyNot(card: Card): Remark {
    const symbol = cardSymbol(card);
    if (isSpoiled) {
      const text = {
        en: `The ${symbol} is not to blame. Look for what counts against a low in this game.`,
        de: `An ${symbol} liegt es nicht. Such nach dem, was in diesem Spiel gegen ein Low zählt.`,
      };
      return { rule: ruleOf(duel.why), text };
    }
    if (duel && !usable.includes(card)) {
      const isTheRival = duel.losingCards.includes(card);
      return remarkOn(
        moment,
        undefined,
        (v) =>
          `The ${symbol} is ${v.whose(rival.player)} card, and ${isTheRival ? 'it loses at the very place that decides' : 'that hand loses'}.`,
        (v) =>
          `${symbol} gehört ${v.who(rival.player, 'dative')} und ${isTheRival ? 'verliert genau an der Stelle, die entscheidet' : 'damit zum unterlegenen Blatt'}.`,
      );
    }
    const holder = usable.includes(card) ? winner : rival;
    const place = mainHand(holder.best).cards.findIndex((other) => playsAs(card, fromSamePlace(card, [other]), holder));
    if (place < 0) {
      const five = cardSymbols(mainHand(holder.best).cards);
      const [rule, playing] =
        ranking.handSize === 5
          ? (['hand.five-cards', { en: 'best five', de: 'besten fünf' }] as const)
          : ([game.rules.hand, { en: 'cards that play', de: 'Karten, die spielen' }] as const);
      return remarkOn(
        moment,
        rule,
        (v) => `The ${symbol} is not among ${v.whose(holder.player)} ${playing.en}, ${five}, so it cannot decide.`,
        (v) =>
          `${symbol} gehört bei ${v.who(holder.player, 'dative')} nicht zu den ${playing.de} (${five}) und kann deshalb nicht entscheiden.`,
      );
    }
    const isRun = kindOf(winner) === 'straight' || isSuited(winner);
    const facing = isRun ? mainHand(rival.best).cards : mainHand(rival.best).cards.slice(place, place + 1);
    if (!facing.some((other) => rankOf(other) === rankOf(card))) {
      const text = {
        en: `The hands already differ before the ${symbol} is compared.`,
        de: `Die Blätter unterscheiden sich schon, bevor ${symbol} an die Reihe kommt.`,
      };
      return { text };
    }
    const text = board.includes(card)
      ? {
          en: `The ${symbol} plays for both hands, so it separates nothing.`,
          de: `${symbol} spielt in beiden Blättern und trennt sie deshalb nicht.`,
        }
      : {
          en: `The other hand plays the same rank as the ${symbol}, and suits do not count, so it separates nothing.`,
          de: `Das andere Blatt spielt denselben Wert wie ${symbol}, und die Farbe zählt nicht. Diese Karte trennt sie also nicht.`,
        };
    return { text };
  }

  const noTie = say(
    moment,
    (v) => `It is not a tie: ${bothHands(winner, rival, 0, v)}.`,
    (v) => `Das ist kein Gleichstand: ${bothHands(winner, rival, 0, v)}.`,
  );
  return {
    question: {
      table: bareTable(moment),
      prompt: PROMPTS[isSpoiled ? 'spoiling' : 'winning'],
      form: {
        kind: 'cards',
        count: 1,
        among: [...hands.flatMap(({ cards }) => cards), ...board].sort((a, b) => a - b),
        none: { en: 'None: it is a tie', de: 'Keine: Gleichstand' },
      },
    },
    solution: decisive.slice(0, 1),
    because,
    marked: duel ? [...duel.winningCards, ...duel.losingCards] : [],
    after: tableOf(moment),
    whyWrong(answer) {
      const [card, ...more] = numbersIn(answer);
      if (card === undefined) return duel && [{ text: noTie }, ...remarksOn(moment, duel.why)];
      if (more.length > 0) return [{ text: { en: 'Pick just one card.', de: 'Wähl nur eine Karte.' } }];
      return deciding.includes(card) || making.includes(card) ? null : [whyNot(card)];
    },
  };
}
