import { at } from '../../lists';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';
import { askWinner, showdownAt } from './winners';

const NOBODY = { en: 'Nobody has a low', de: 'Niemand hat ein Low' };

/** Who wins the low, where the answer may be nobody. The options are the shown hands, and then "nobody". */
export function askLow(moment: Moment): Puzzle {
  const hands = showdownAt(moment).hands.toSorted((a, b) => a.player - b.player);
  const players = hands.map(({ player }) => player);
  const nobody = players.length;
  const won = hands.some(({ low }) => low) ? askWinner(moment, 'low') : null;
  const solution = won ? numbersIn(won.solution).map((player) => players.indexOf(player)) : [nobody];

  function whyWrong(picked: number[]): Remark[] | null {
    const named = hands.filter((_, option) => picked.includes(option));
    if (!won) return remarksOn(moment, ...named.flatMap(({ whyNoLow }) => whyNoLow ?? []));
    if (!picked.includes(nobody)) return won.whyWrong(named.map(({ player }) => player));
    const { player } = at(hands, at(solution, 0));
    const text = say(
      moment,
      (v) => `There is a low: ${v.does(player, 'play', 'plays')} five different ranks of eight or lower.`,
      (v) => `Es gibt ein Low: ${v.Does(player, 'spielst', 'spielt')} fünf verschiedene Werte bis zur Acht.`,
    );
    return [{ rule: 'low.qualifier', text }];
  }

  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: 'Who has the best low, if anyone? In a tie, pick everyone who shares it.',
        de: 'Wer hat das beste Low, falls es eines gibt? Wähl bei Gleichstand alle, die gleichauf liegen.',
      },
      form: {
        kind: 'options',
        several: true,
        options: [...players.map((player) => say(moment, (v) => v.Who(player))), NOBODY],
      },
    },
    solution,
    because: won?.because ?? remarksOn(moment, { id: 'low.none' }),
    marked: won?.marked ?? [],
    after: tableOf(moment),
    whyWrong: (answer) => (sameSet(numbersIn(answer), solution) ? null : whyWrong(numbersIn(answer))),
  };
}
