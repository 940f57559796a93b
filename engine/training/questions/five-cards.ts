import { type Card, lowRankOf } from '../../cards/card';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { firstBoard } from '../../hand/state';
import { at, distinct } from '../../lists';
import { bestHands } from '../../ranking/best-hand';
import { highValue } from '../../ranking/high';
import { lowValue } from '../../ranking/low';
import { misreads, whyNoLow } from '../../ranking/misreads';
import { LOW_QUALIFIER, ranksOf } from '../../ranking/value';
import { highName, lowName, rankRow } from '../../words/hands';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** The learner's best five for high or for low. Any legal five of the same value are right. */
export function askBestFive(moment: Moment, half: 'high' | 'low' = 'high'): Puzzle {
  const { state } = moment;
  const { game } = state;
  const player = moment.hero ?? 0;
  const own = at(state.players, player).cards;
  const board = firstBoard(state);
  const hands = bestHands(game, own, board);
  const best = hands[half];
  const low = half === 'low';
  const among = [...own, ...board];

  function whyWrong(picked: Card[]): Remark | null {
    if (picked.length === 0 && low) {
      return (
        best && {
          text: {
            en: 'There is a low here: five different ranks of eight or below can be made.',
            de: 'Hier gibt es ein Low: Fünf verschiedene Werte bis zur Acht sind möglich.',
          },
        }
      );
    }
    if (picked.length !== 5 || distinct(picked).filter((card) => among.includes(card)).length !== 5) {
      return {
        rule: 'hand.five-cards',
        text: { en: 'A hand is exactly five cards.', de: 'Ein Blatt besteht aus genau fünf Karten.' },
      };
    }
    const fromHand = picked.filter((card) => own.includes(card)).length;
    if (game.ownCardsUsed !== 'any' && fromHand !== game.ownCardsUsed) {
      const text = {
        en: `You took ${fromHand} from your hand and ${5 - fromHand} from the board. Omaha takes exactly two and three.`,
        de: `Du hast ${fromHand} aus der Hand und ${5 - fromHand} vom Board genommen. Omaha verlangt genau zwei und drei.`,
      };
      return { rule: 'omaha.exactly-two', text };
    }
    return low ? whyNotTheLow(picked, best?.value) : whyNotTheHigh(picked, hands.high.value);
  }

  const notes = misreads(game, { ...hands, player, own, board }).filter(({ id }) => id.startsWith('low.') === low);
  const verdict: Remark[] = best
    ? [
        {
          text: say(
            moment,
            (v) => `${cardSymbols(best.cards)}: ${low ? lowName(best.value) : highName(best.value, v.language)}.`,
          ),
        },
      ]
    : [
        { text: { en: 'There is no low.', de: 'Es gibt kein Low.' } },
        ...remarksOn(moment, whyNoLow(game, player, own, board)),
      ];
  const prompt = low
    ? {
        en: 'Pick the five cards of your best low, if you have one.',
        de: 'Wähl die fünf Karten deines besten Lows, falls du eines hast.',
      }
    : { en: 'Pick the five cards of your best hand.', de: 'Wähl die fünf Karten deines besten Blatts.' };
  return {
    question: {
      table: bareTable(moment),
      prompt,
      form: { kind: 'cards', count: 5, among, none: low ? { en: 'No low', de: 'Kein Low' } : undefined },
    },
    solution: best?.cards ?? [],
    because: [...verdict, ...remarksOn(moment, ...notes)],
    marked: best?.cards ?? [],
    after: tableOf(moment),
    whyWrong(answer) {
      const remark = whyWrong(numbersIn(answer));
      return remark && [remark];
    },
  };
}

function whyNotTheHigh(picked: Card[], best: number): Remark | null {
  const value = highValue(picked);
  if (value === best) return null;
  if (highName(value, 'en') !== highName(best, 'en')) {
    const text = {
      en: `Those five make ${highName(value, 'en')}, and there is something better.`,
      de: `Diese fünf ergeben ${highName(value, 'de', 'accusative')}, und es geht besser.`,
    };
    return { rule: 'hand.ranks', text };
  }
  const row = rankRow(ranksOf(value));
  const text = {
    en: `${row} is the right kind of hand, but a higher card could take one of the five places.`,
    de: `${row} ist die richtige Art von Blatt, aber auf einen der fünf Plätze passt eine höhere Karte.`,
  };
  return { rule: 'hand.five-cards', text };
}

function whyNotTheLow(picked: Card[], best: number | undefined): Remark | null {
  const tooHigh = picked.find((card) => lowRankOf(card) > LOW_QUALIFIER);
  if (tooHigh !== undefined) {
    const card = cardSymbol(tooHigh);
    return {
      rule: 'low.qualifier',
      text: {
        en: `The ${card} is above the eight, so it cannot be part of a low.`,
        de: `${card} liegt über der Acht und kann nicht zu einem Low gehören.`,
      },
    };
  }
  if (distinct(picked.map(lowRankOf)).length < 5) {
    return {
      rule: 'low.qualifier',
      text: {
        en: 'Those five contain a pair. A low needs five different ranks.',
        de: 'Diese fünf enthalten ein Paar. Ein Low braucht fünf verschiedene Werte.',
      },
    };
  }
  if (lowValue(picked) === best) return null;
  const name = lowName(lowValue(picked));
  return {
    rule: 'low.compare',
    text: {
      en: `${name} is a low, but you can make a lower one.`,
      de: `${name} ist ein Low, aber es geht noch niedriger.`,
    },
  };
}
