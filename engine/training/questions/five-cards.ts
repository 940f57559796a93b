import { type Card, lowRankOf, rankOf } from '../../cards/card';
import { rankRow } from '../../cards/names';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { usesExactlyTwo } from '../../games/definition';
import { firstBoard } from '../../hand/state';
import { at, distinct, firstBestBy } from '../../lists';
import { kindName } from '../../ranking/categories';
import { eightOrBetter, LOW_QUALIFIER, qualifyingRanks } from '../../ranking/eight-or-better';
import { bestHands, mainHand } from '../../ranking/pot-share';
import type { BestHand } from '../../ranking/ranking';
import { categoryOf, handName, ranksOf } from '../../ranking/rankings';
import { highValue } from '../../ranking/tables/high-value';
import { shownHand } from '../../review/outcome';
import type { Ruling } from '../../rulings/ruling';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

const NO_LOW_HERE: Remark = { text: { en: 'There is no low.', de: 'Es gibt kein Low.' } };

/** The learner's best five for high or for low. Any legal five of the same value are right. */
export function askBestFive(moment: Moment, half: 'high' | 'low' = 'high'): Puzzle {
  const { state } = moment;
  const { game } = state;
  const player = moment.hero ?? 0;
  const own = at(state.players, player).cards;
  const board = firstBoard(state);
  const hands = bestHands(game, own, board);
  const best = hands[half === 'low' ? 1 : 0] ?? null;
  const low = half === 'low';
  const among = [...own, ...board];

  const { misreads, whyNoLow } = shownHand(game, hands, { player, own, board });
  const notes = misreads.filter(({ id }) => id.startsWith('low.') === low);
  const noLow = low && whyNoLow ? [NO_LOW_HERE, ...remarksOn(moment, whyNoLow)] : [];
  const notesOn = (...ids: Ruling['id'][]): Remark[] =>
    remarksOn(moment, ...notes.filter(({ id }) => ids.includes(id)));

  function whyWrong(picked: Card[]): Remark[] | null {
    if (picked.length === 0 && low)
      return best && [thereIsALow(own, board), ...notesOn('low.straights-flushes-ignored', 'low.counterfeit')];
    if (picked.length !== 5 || distinct(picked).filter((card) => among.includes(card)).length !== 5) {
      const text = { en: 'A hand is exactly five cards.', de: 'Ein Blatt besteht aus genau fünf Karten.' };
      return [{ rule: 'hand.five-cards', text }];
    }
    const fromHand = picked.filter((card) => own.includes(card)).length;
    if (usesExactlyTwo(game) && fromHand !== 2) {
      const text = {
        en: `You took ${fromHand} from your hand and ${5 - fromHand} from the board. Omaha takes exactly two and three.`,
        de: `Du hast ${fromHand} aus der Hand und ${5 - fromHand} vom Board genommen. Omaha verlangt genau zwei und drei.`,
      };
      return [{ rule: low ? 'low.omaha-exactly-two' : 'omaha.exactly-two', text }, ...noLow];
    }
    if (low) {
      const why = whyNotTheLow(picked, best);
      // Whoever picks a worse low may be steering clear of a straight or a flush.
      const avoided = why?.rule === 'low.compare' ? notesOn('low.straights-flushes-ignored') : [];
      return why && [why, ...noLow, ...avoided];
    }
    const why = whyNotTheHigh(picked, mainHand(hands));
    const isSameKind = categoryOf(highValue(picked)) === categoryOf(mainHand(hands).value);
    const crowded = isSameKind ? notesOn('hand.two-pair/third-pair', 'hand.full-house/two-sets') : [];
    const wraps = notes.filter((note) => 'ranks' in note && sameSet(picked.map(rankOf), note.ranks));
    return why && [...remarksOn(moment, ...wraps), why, ...crowded];
  }

  const verdict: Remark[] = best
    ? [
        {
          text: say(moment, (v) => `${cardSymbols(best.cards)}: ${handName(best.value, v.language)}.`),
        },
      ]
    : noLow;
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
    whyWrong: (answer) => whyWrong(numbersIn(answer)),
  };
}

const unmatched = (cards: Card[], others: Card[]): Card[] =>
  cards.filter((card) => !others.some((other) => rankOf(other) === rankOf(card)));

function whyNotTheHigh(picked: Card[], best: BestHand): Remark | null {
  const value = highValue(picked);
  if (value === best.value) return null;
  const made = {
    en: `Those five make ${handName(value, 'en')}`,
    de: `Diese fünf ergeben ${handName(value, 'de', 'accusative')}`,
  };
  const kind = categoryOf(best.value);
  if (categoryOf(value) !== kind) {
    const isWheel = kind.startsWith('straight') && ranksOf(best.value)[0] === 5;
    const text = {
      en: `${made.en}, but you can make ${kindName(kind, 'en')}, which ranks higher.${isWheel ? ' The ace may also count as a one.' : ''}`,
      de: `${made.de}, du kannst aber ${kindName(kind, 'de', 'accusative')} bilden, und das ist mehr wert.${isWheel ? ' Das Ass darf auch als Eins zählen.' : ''}`,
    };
    return { rule: isWheel ? 'hand.wheel' : 'hand.ranks', text };
  }
  if (handName(value, 'en') !== handName(best.value, 'en')) {
    const text = {
      en: `${made.en}. That is the right kind of hand, but you can make ${handName(best.value, 'en')}.`,
      de: `${made.de}. Die Art stimmt, du kannst aber ${handName(best.value, 'de', 'accusative')} bilden.`,
    };
    return { rule: 'hand.ranks', text };
  }
  const better = cardSymbol(Math.max(...unmatched(best.cards, picked)));
  const text = {
    en: `${made.en}, which is right. But all five cards count, and you left out the ${better} for a lower one.`,
    de: `${made.de}, und das stimmt. Es zählen aber alle fünf Karten, und statt ${better} hast du eine niedrigere genommen.`,
  };
  return { rule: 'hand.five-cards', text };
}

function thereIsALow(own: readonly Card[], board: readonly Card[]): Remark {
  const [held, shared] = [own, board].map((cards) => rankRow(qualifyingRanks(cards)));
  const text = shared
    ? {
        en: `There is a low. You hold ${held} and the board has ${shared}: two and three of those make five different ranks.`,
        de: `Es gibt ein Low. Du hältst ${held}, auf dem Board liegt ${shared}: Zwei und drei davon ergeben fünf verschiedene Werte.`,
      }
    : {
        en: `There is a low. You hold ${held}, and five different ranks of eight or below are enough. The other cards do no harm.`,
        de: `Es gibt ein Low. Du hältst ${held}, und fünf verschiedene Werte bis zur Acht genügen. Die übrigen Karten schaden nicht.`,
      };
  return { rule: 'low.qualifier', text };
}

function whyNotTheLow(picked: Card[], best: BestHand | null): Remark | null {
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
  if (!best || eightOrBetter.value(picked) === best.value) return null;
  const spare = cardSymbol(firstBestBy(unmatched(picked, best.cards), lowRankOf));
  const name = rankRow(ranksOf(eightOrBetter.value(picked)));
  return {
    rule: 'low.compare',
    text: {
      en: `${name} is a low, but you can make a lower one without the ${spare}. Lows are compared from the top card down.`,
      de: `${name} ist ein Low, aber ohne ${spare} geht es noch niedriger. Lows werden von der höchsten Karte abwärts verglichen.`,
    },
  };
}
