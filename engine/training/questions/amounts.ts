import type { Chips } from '../../chips';
import type { Translated } from '../../language';
import { sum } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { toAmount } from '../../words/money';
import type { Voice } from '../../words/voice';
import {
  bareTable,
  numbersIn,
  type Puzzle,
  type Remark,
  remarkOn,
  remarksOn,
  say,
  tableOf,
  withoutRepeats,
} from '../puzzle';
import type { Moment } from '../scene';

interface Division {
  prompt: Translated;
  fields: { label: Translated; chips: Chips }[];
  because: Ruling[];
  /** Receives the answer in chips, field by field. At least one differs from the solution. */
  whyWrong(given: number[]): Remark[];
}

/** A typed amount in chips. It has a fraction if no chips make it. */
export function chipsOf(amount: number, { money }: Moment): number {
  return Math.round((amount / money.unit) * 100) / 100;
}

/** Amounts that together make up the whole pot. */
export function askAmounts(moment: Moment, { prompt, fields, because, whyWrong }: Division): Puzzle {
  const total = sum(fields.map(({ chips }) => chips));
  const listing = (v: Voice): string =>
    `${fields.map(({ label, chips }) => `${label[v.language]}: ${v.money(chips)}`).join('; ')}.`;
  return {
    question: {
      table: bareTable(moment),
      prompt,
      form: { kind: 'amounts', money: true, labels: fields.map(({ label }) => label) },
    },
    solution: fields.map(({ chips }) => toAmount(chips, moment.money.unit)),
    because: [{ text: say(moment, listing) }, ...remarksOn(moment, ...because)],
    marked: [],
    after: tableOf(moment),
    whyWrong(answer) {
      const given = fields.map((_, index) => chipsOf(numbersIn(answer)[index] ?? 0, moment));
      if (fields.every(({ chips }, index) => chips === given[index])) return null;
      const givenTotal = Math.round(sum(given) * 100) / 100;
      const notAll = remarkOn(
        moment,
        'pot.conservation',
        (v) => `Your amounts add up to ${v.money(givenTotal)}, but there is ${v.money(total)} in the middle.`,
        (v) => `Deine Beträge ergeben ${v.money(givenTotal)}, in der Mitte liegen aber ${v.money(total)}.`,
      );
      return withoutRepeats([
        ...whyWrong(given),
        ...(given.every(Number.isInteger) ? [] : remarksOn(moment, { id: 'chips.smallest-unit' })),
        ...(givenTotal === total ? [] : [notAll]),
      ]);
    },
  };
}
