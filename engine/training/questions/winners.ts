import { type Card, rankOf } from '../../cards/card';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import type { PotPart } from '../../hand/settlement';
import { at } from '../../lists';
import { type BoardOutcome, outcomeOf, type ShownHand } from '../../review/outcome';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** The first board's hands and the main pot's parts, of a hand that was shown down. */
export function showdownAt({ state }: Moment): BoardOutcome & { parts: PotPart[] } {
  const outcome = outcomeOf(state);
  if (!outcome) throw new Error('The question needs a finished hand');
  return { ...at(outcome.boards, 0), parts: at(outcome.pots, 0).parts };
}

export const winnersBySeat = ({ shares }: PotPart): number[] =>
  shares.map(({ player }) => player).sort((a, b) => a - b);

export function askWinner(moment: Moment, half: 'high' | 'low' = 'high'): Puzzle {
  const { hands, parts } = showdownAt(moment);
  const low = half === 'low';
  const part = at(parts, low ? parts.length - 1 : 0);
  const solution = winnersBySeat(part);
  const { hiLo } = moment.state.game;
  const what = {
    en: hiLo ? `the best ${low ? 'low' : 'high hand'}` : 'the best hand',
    de: low ? 'das beste Low' : hiLo ? 'die beste High-Hand' : 'das beste Blatt',
  };
  const handOf = (player: number): ShownHand | undefined => hands.find((hand) => hand.player === player);
  const best = handOf(at(solution, 0));

  function whyWrong(picked: number[]): Remark[] {
    const beaten = picked.find((player) => !solution.includes(player));
    if (beaten === undefined) {
      const missing = solution.filter((player) => !picked.includes(player));
      const text = say(
        moment,
        (v) => `${v.Does(missing, 'are', 'is')} missing from your answer.`,
        (v) => `In deiner Antwort ${v.inverted(missing, 'fehlst', 'fehlt', 'fehlt', 'fehlen')}.`,
      );
      return [{ text }];
    }
    const why = part.comparisons.find(({ loser }) => loser === beaten)?.why ?? handOf(beaten)?.whyNoLow;
    const misreads = (handOf(beaten)?.misreads ?? []).filter(({ id }) => id.startsWith('low.') === low);
    const text = say(
      moment,
      (v) => `${v.Does(beaten, 'do', 'does')} not have ${what.en}.`,
      (v) => `${v.Does(beaten, 'hast', 'hat')} nicht ${what.de}.`,
    );
    return [{ text }, ...remarksOn(moment, ...misreads, ...(why ? [why] : []))];
  }

  const verdict = say(
    moment,
    (v) => `${v.Does(solution, 'have', 'has')} ${what.en}.`,
    (v) => `${v.Does(solution, 'hast', 'hat', 'habt', 'haben')} ${what.de}.`,
  );
  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: `Who has ${what.en}? In a tie, pick everyone who shares it.`,
        de: `Wer hat ${what.de}? Wähl bei Gleichstand alle, die gleichauf liegen.`,
      },
      form: { kind: 'seats', several: true, among: hands.map(({ player }) => player).sort((a, b) => a - b) },
    },
    solution,
    because: [{ text: verdict }, ...remarksOn(moment, ...part.verdict)],
    marked:
      solution.length === 1 && part.comparisons[0]
        ? part.comparisons[0].winningCards
        : ((low ? best?.low : best?.high)?.cards ?? []),
    after: tableOf(moment),
    whyWrong: (answer) => (sameSet(numbersIn(answer), solution) ? null : whyWrong(numbersIn(answer))),
  };
}

/** For two hands of the same kind. Any card of the winner's five that has the deciding rank is right. */
export function askDecidingCard(moment: Moment): Puzzle {
  const { hands, parts, cards: board } = showdownAt(moment);
  const part = at(parts, 0);
  const tied = part.shares.length > 1;
  const winner = at(hands, 0);
  const rival = at(hands, 1);
  const deciding = tied ? [] : at(part.comparisons, 0).winningCards;
  const usable = [...winner.cards, ...board];
  const right = usable.filter((card) => deciding.some((other) => rankOf(other) === rankOf(card)));

  function whyNot(card: Card | undefined): Remark {
    if (card === undefined)
      return {
        text: {
          en: 'The hands are not equal: compare their five cards one by one.',
          de: 'Die Blätter sind nicht gleich: Vergleich die fünf Karten der Reihe nach.',
        },
      };
    const symbol = cardSymbol(card);
    const [place, rivalPlace] = [winner, rival].map(({ high }) =>
      high.cards.findIndex((other) => rankOf(other) === rankOf(card)),
    );
    if (!tied && !usable.includes(card))
      return {
        text: { en: `The ${symbol} belongs to a losing hand.`, de: `${symbol} gehört zu einem unterlegenen Blatt.` },
      };
    if (place === -1) {
      return {
        rule: 'hand.five-cards',
        text: {
          en: `The ${symbol} is not among the best five, so it cannot decide.`,
          de: `${symbol} gehört nicht zu den besten fünf und kann deshalb nicht entscheiden.`,
        },
      };
    }
    if (place === rivalPlace)
      return {
        text: {
          en: `Both hands play the rank of the ${symbol} in the same place, so it separates nothing.`,
          de: `Den Wert von ${symbol} spielen beide Blätter an derselben Stelle; er trennt sie also nicht.`,
        },
      };
    return {
      text: {
        en: `The hands already differ before the ${symbol} is compared.`,
        de: `Die Blätter unterscheiden sich schon, bevor ${symbol} an die Reihe kommt.`,
      },
    };
  }

  const verdict = tied
    ? { en: 'No card decides.', de: 'Keine Karte entscheidet.' }
    : {
        en: `${cardSymbols(deciding)} ${deciding.length > 1 ? 'decide' : 'decides'}.`,
        de: `${cardSymbols(deciding)} ${deciding.length > 1 ? 'entscheiden' : 'entscheidet'}.`,
      };
  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: 'Which card wins this showdown? Pick the winner’s card that decides.',
        de: 'Welche Karte gewinnt diesen Showdown? Wähl die entscheidende Karte des Gewinners.',
      },
      form: {
        kind: 'cards',
        count: 1,
        among: [...hands.flatMap(({ cards }) => cards), ...board].sort((a, b) => a - b),
        none: { en: 'None: it is a tie', de: 'Keine: Gleichstand' },
      },
    },
    solution: deciding.slice(0, 1),
    because: [{ text: verdict }, ...remarksOn(moment, ...part.verdict)],
    marked: tied ? [] : [...deciding, ...at(part.comparisons, 0).losingCards],
    after: tableOf(moment),
    whyWrong(answer) {
      const [card, ...more] = numbersIn(answer);
      return more.length === 0 && (card === undefined ? tied : right.includes(card)) ? null : [whyNot(card)];
    },
  };
}
