import type { Chips } from '../../games/stakes';
import { buildPots } from '../../hand/pots';
import { totalPot } from '../../hand/state';
import { at, sum } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { potName } from '../../words/games';
import type { Translated } from '../../words/language';
import { toAmount } from '../../words/money';
import type { Voice } from '../../words/voice';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';
import { showdownAt } from './winners';

interface Field {
  label: Translated;
  chips: Chips;
  /** Why another amount is wrong here. */
  why: Ruling[];
}

/** Amounts that together make up the whole pot. */
function askAmounts(moment: Moment, fields: Field[], prompt: Translated, because: Ruling[]): Puzzle {
  const { unit } = moment.money;
  const solution = fields.map(({ chips }) => toAmount(chips, unit));
  const total = sum(fields.map(({ chips }) => chips));
  const listing = (v: Voice): string =>
    `${fields.map(({ label, chips }) => `${label[v.language]}: ${v.money(chips)}`).join('; ')}.`;
  return {
    question: {
      table: bareTable(moment),
      prompt,
      form: { kind: 'amounts', money: true, labels: fields.map(({ label }) => label) },
    },
    solution,
    because: [{ text: say(moment, listing) }, ...remarksOn(moment, ...because)],
    marked: [],
    after: tableOf(moment),
    whyWrong(answer) {
      const amounts = fields.map((_, index) => numbersIn(answer)[index] ?? 0);
      const wrong = amounts.findIndex((amount, index) => amount !== solution[index]);
      if (wrong < 0) return null;
      const { label, chips, why } = at(fields, wrong);
      const [given, givenTotal] = [at(amounts, wrong) / unit, Math.round((sum(amounts) / unit) * 100) / 100];
      const text = say(
        moment,
        (v) => `${label.en}: ${v.money(given)} is too ${given > chips ? 'much' : 'little'}.`,
        (v) => `${label.de}: ${v.money(given)} ist zu ${given > chips ? 'viel' : 'wenig'}.`,
      );
      const notAll: Remark = {
        rule: 'pot.conservation',
        text: say(
          moment,
          (v) => `Your amounts add up to ${v.money(givenTotal)}, but there is ${v.money(total)} in the middle.`,
          (v) => `Deine Beträge ergeben ${v.money(givenTotal)}, in der Mitte liegen aber ${v.money(total)}.`,
        ),
      };
      return [{ text }, ...remarksOn(moment, ...why), ...(givenTotal === total ? [] : [notAll])];
    },
  };
}

/** The size of each pot. The table shows what everyone has put in as their wager. */
export function askPots(moment: Moment): Puzzle {
  const { state } = moment;
  const pots = buildPots(state.players);
  const fields = pots.map(({ amount, why }, index) => ({
    label: say(moment, (v) => potName(index, pots.length, v.language)),
    chips: amount,
    why,
  }));
  const prompt = {
    en: 'In front of each player lies what they have put in. How much goes into each pot?',
    de: 'Vor jedem Spieler liegt, was er gesetzt hat. Wie viel kommt in jeden Pot?',
  };
  const puzzle = askAmounts(
    moment,
    fields,
    prompt,
    pots.flatMap(({ why }) => why.slice(0, 1)),
  );
  const { table } = puzzle.question;
  const hand = {
    ...table.hand,
    pots: [],
    players: table.hand.players.map((player) => ({ ...player, wager: player.paid })),
  };
  const events = table.events.filter(({ type }) => type !== 'side-pot');
  return { ...puzzle, question: { ...puzzle.question, table: { ...table, hand, events } } };
}

/** What each shown hand wins. */
export function askShares(moment: Moment): Puzzle {
  const { state } = moment;
  const { hands } = showdownAt(moment);
  const parts = state.settlement?.pots.flatMap((pot) => pot.parts) ?? [];
  const fields = hands
    .toSorted((a, b) => a.player - b.player)
    .map(({ player, whyNoLow }): Field => {
      const why = parts.flatMap(({ shares, verdict, division, comparisons, half }): Ruling[] => {
        if (shares.some((share) => share.player === player))
          return division.length > 0 ? division : verdict.slice(0, 1);
        const loss = comparisons.find(({ loser }) => loser === player)?.why ?? (half === 'low' ? whyNoLow : null);
        return loss ? [loss] : [];
      });
      return { label: say(moment, (v) => v.Who(player)), chips: state.settlement?.won[player] ?? 0, why };
    });
  const prompt = say(
    moment,
    (v) =>
      `Divide the pot of ${v.money(totalPot(state))}. The smallest chip is ${v.money(1)}. How much does each player get?`,
    (v) =>
      `Teil den Pot von ${v.money(totalPot(state))} auf. Der kleinste Chip ist ${v.money(1)}. Wie viel bekommt jeder?`,
  );
  return askAmounts(
    moment,
    fields,
    prompt,
    parts.flatMap(({ verdict, division }) => [...verdict.slice(0, 1), ...division]),
  );
}
