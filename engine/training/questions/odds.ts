import type { Card } from '../../cards/card';
import { cardSymbols } from '../../cards/notation';
import { viewOf } from '../../hand/view';
import { at } from '../../lists';
import { equity, unseenCards } from '../../odds/equity';
import { outsOf } from '../../odds/outs';
import { type CallPrice, cardsOfPlayer, opponentsOf, priceOfCall, questionFor } from '../../odds/seat-odds';
import { CATEGORIES, type Category } from '../../ranking/value';
import { CATEGORY_NAMES } from '../../words/hands';
import { counted, type Translated } from '../../words/language';
import { describePrice, percent } from '../../words/odds';
import type { Voice } from '../../words/voice';
import { bareTable, numbersIn, type Puzzle, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** The cards that would give the learner a straight or better: those still unseen, and those lying open elsewhere. */
export function bigOuts(moment: Moment): {
  groups: { name: Category; cards: Card[] }[];
  live: Card[];
  gone: Card[];
} {
  const view = viewOf(moment.state, moment.hero);
  const own = cardsOfPlayer(at(view.players, moment.hero ?? 0));
  const board = at(view.boards, 0);
  const seen = view.players.flatMap(cardsOfPlayer);
  const all = outsOf(moment.state.game, own, board, unseenCards([...own, ...board])).groups.flatMap(
    ({ makes, cards }) =>
      makes !== 'low' && CATEGORIES.indexOf(makes) >= CATEGORIES.indexOf('straight') ? [{ name: makes, cards }] : [],
  );
  const groups = all
    .map(({ name, cards }) => ({ name, cards: cards.filter((card) => !seen.includes(card)) }))
    .filter(({ cards }) => cards.length > 0);
  return {
    groups,
    live: groups.flatMap(({ cards }) => cards),
    gone: all.flatMap(({ cards }) => cards).filter((card) => seen.includes(card)),
  };
}

const OUT: Translated<[string, string]> = { en: ['out', 'outs'], de: ['Out', 'Outs'] };

export function askOuts(moment: Moment): Puzzle {
  const { groups, live, gone } = bigOuts(moment);
  const listing = ({ language }: Voice): string =>
    [
      `${counted(live.length, ...OUT[language])}.`,
      ...groups.map(({ name, cards }) => `${CATEGORY_NAMES[name][language]}: ${cardSymbols(cards)}.`),
    ].join(' ');
  const seen = {
    en: `Already lying open, and so not outs: ${cardSymbols(gone)}.`,
    de: `Schon offen und deshalb keine Outs: ${cardSymbols(gone)}.`,
  };

  const whyNot = (count: number): Translated =>
    count < live.length
      ? {
          en: `There are more than ${count}. Try every rank for a straight, and every suit for a flush.`,
          de: `Es sind mehr als ${count}. Prüf jeden Wert auf eine Straße und jede Farbe auf einen Flush.`,
        }
      : {
          en: `There are fewer than ${count}. Count each card once, and none that you can see.`,
          de: `Es sind weniger als ${count}. Zähl jede Karte nur einmal und keine, die du sehen kannst.`,
        };
  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: 'How many unseen cards would give you a straight or better as the next card?',
        de: 'Wie viele der unbekannten Karten würden dir als nächste Karte mindestens eine Straße bringen?',
      },
      form: { kind: 'amounts', money: false, labels: [{ en: 'Outs', de: 'Outs' }] },
    },
    solution: [live.length],
    because: [{ text: say(moment, listing) }, ...(gone.length > 0 ? [{ text: seen }] : [])],
    marked: gone,
    after: tableOf(moment),
    whyWrong: (answer) =>
      sameSet(numbersIn(answer), [live.length]) ? null : [{ text: whyNot(numbersIn(answer)[0] ?? 0) }],
  };
}

/** The price of the learner's call, and their exact share with all cards known. */
export function callAgainstOpenCards({ state, hero }: Moment): { price: CallPrice; share: number; outcomes: number } {
  const view = viewOf(state, 'all');
  const player = hero ?? 0;
  const price = priceOfCall(view, player);
  if (!price) throw new Error('The question needs a bet to call');
  const { hands, outcomes } = equity(questionFor(view, [player, ...opponentsOf(view, player)]));
  return { price, share: at(hands, 0).equity, outcomes };
}

export function askCallOrFold(moment: Moment): Puzzle {
  const { price, share, outcomes } = callAgainstOpenCards(moment);
  const calls = share > price.needs;
  const gain = Math.abs(share * (price.toWin + price.toCall) - price.toCall) * moment.money.unit;
  const about = (v: Voice): string => v.money(Math.round(gain * 100) / 100 / moment.money.unit);
  const chances = {
    en: `${calls ? 'Call' : 'Fold'}. Over all ${outcomes} ways that the cards can fall, your share is ${percent(share, 'en')}.`,
    de: `${calls ? 'Mitgehen' : 'Passen'}. Über alle ${outcomes} möglichen Karten gerechnet liegt dein Anteil bei ${percent(share, 'de')}.`,
  };
  const cost = calls
    ? say(
        moment,
        (v) => `Folding gives up a call that gains ${about(v)} on average, even though it often loses.`,
        (v) => `Wer hier passt, verschenkt im Schnitt ${about(v)}, auch wenn Mitgehen oft verliert.`,
      )
    : say(
        moment,
        (v) => `This call loses ${about(v)} on average: the pot is too small for your chances.`,
        (v) => `Mitgehen verliert hier im Schnitt ${about(v)}: Der Pot ist zu klein für deine Chancen.`,
      );
  return {
    question: {
      table: bareTable(moment, 'all'),
      prompt: say(
        moment,
        (v) =>
          `Your opponent is all-in and, for this exercise, plays with open cards. A call costs ${v.money(price.toCall)}. Does it pay in the long run?`,
        (v) =>
          `Dein Gegner ist all-in und zeigt für diese Übung seine Karten. Mitgehen kostet ${v.money(price.toCall)}. Lohnt sich das auf Dauer?`,
      ),
      form: {
        kind: 'options',
        several: false,
        options: [
          { en: 'No: fold', de: 'Nein: passen' },
          { en: 'Yes: call', de: 'Ja: mitgehen' },
        ],
      },
    },
    solution: [Number(calls)],
    because: [{ text: chances }, { text: say(moment, (v) => describePrice(price, v)) }],
    marked: [],
    after: tableOf(moment, 'all'),
    whyWrong: (answer) => (sameSet(numbersIn(answer), [Number(calls)]) ? null : [{ text: cost }]),
  };
}
