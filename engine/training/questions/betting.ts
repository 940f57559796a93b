import type { Chips } from '../../games/stakes';
import type { Move } from '../../hand/events';
import { currentStreet } from '../../hand/state';
import { currentTurn } from '../../hand/step';
import type { Sizes } from '../../hand/structure';
import type { BettingTurn, Choice } from '../../hand/turn';
import { indexesWhere } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { Translated } from '../../words/language';
import { toAmount } from '../../words/money';
import { turnChoices, turnReasons } from '../../words/turn';
import type { Voice } from '../../words/voice';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

const MOVE_NAMES: Record<Move, Translated> = {
  fold: { en: 'Fold', de: 'Passen' },
  check: { en: 'Check', de: 'Checken' },
  call: { en: 'Call', de: 'Mitgehen' },
  'bring-in': { en: 'Bring in', de: 'Bring-in zahlen' },
  bet: { en: 'Bet', de: 'Setzen' },
  complete: { en: 'Complete', de: 'Vervollständigen' },
  raise: { en: 'Raise', de: 'Erhöhen' },
};

export function bettingTurnAt({ state }: Moment): BettingTurn {
  const turn = currentTurn(state);
  if (turn?.kind !== 'bet') throw new Error('The question needs a betting turn');
  return turn;
}

/** Folding is asked about only at the bring-in: elsewhere houses differ on whether it may be done without need. */
export function askAllowed(moment: Moment): Puzzle {
  const turn = bettingTurnAt(moment);
  const { raise, bringIn } = turn;
  const { stakes } = moment.state.setup;
  const completion: Ruling = { id: 'stud.completion', bringIn: stakes.bringIn, smallBet: stakes.smallBet };
  const completes = raise.move === 'complete' || currentStreet(moment.state).opener === 'lowest-upcard';
  const moves: Move[] =
    bringIn === null
      ? ['check', 'call', completes ? 'complete' : 'bet', 'raise']
      : ['fold', 'check', 'bring-in', 'bet'];
  const choiceFor = (move: Move): Choice => {
    if (move === 'fold' || move === 'check' || move === 'call') return turn[move];
    if (move === 'bring-in') return { allowed: true, why: turn.call.why };
    if (move === raise.move) return raise.allowed ? { allowed: true, why: raise.whyOpen[0] ?? raise.whyMin } : raise;
    if (move === 'complete') return { allowed: false, why: completion };
    if (!raise.allowed) return { allowed: false, why: move === 'raise' ? raise.why : { id: 'action.bet' } };
    return { allowed: false, why: raise.move === 'complete' ? raise.whyMin : { id: 'action.bet' } };
  };
  const solution = indexesWhere(moves, (move) => choiceFor(move).allowed);
  const prompt =
    bringIn === null
      ? {
          en: 'It is your turn. Apart from folding, what may you do? Pick all that apply.',
          de: 'Du bist dran. Was darfst du außer Passen? Wähl alles, was erlaubt ist.',
        }
      : {
          en: 'It is your turn. What may you do? Pick all that apply.',
          de: 'Du bist dran. Was darfst du? Wähl alles, was erlaubt ist.',
        };
  return {
    question: {
      table: bareTable(moment),
      prompt,
      form: { kind: 'options', several: true, options: moves.map((move) => MOVE_NAMES[move]) },
    },
    solution,
    because: [
      { text: say(moment, (v) => turnChoices(turn, v)) },
      ...remarksOn(moment, ...turnReasons(turn).slice(0, 1)),
    ],
    marked: [],
    after: tableOf(moment),
    whyWrong(answer) {
      if (sameSet(numbersIn(answer), solution)) return null;
      return moves.flatMap((move, index): Remark[] => {
        const { allowed, why } = choiceFor(move);
        if (allowed === numbersIn(answer).includes(index)) return [];
        const { en, de } = MOVE_NAMES[move];
        const verdict = allowed
          ? { en: `“${en}” is allowed.`, de: `„${de}“ ist erlaubt.` }
          : { en: `“${en}” is not allowed.`, de: `„${de}“ ist nicht erlaubt.` };
        return remarksOn(moment, why).map(({ rule, text }) => ({
          rule,
          text: { en: `${verdict.en} ${text.en}`, de: `${verdict.de} ${text.de}` },
        }));
      });
    },
  };
}

type Bound = 'min' | 'max';

/** The smallest or largest total that the learner may bet or raise to. */
export function askSize(moment: Moment, bound: Bound): Puzzle {
  const { raise } = bettingTurnAt(moment);
  if (!raise.allowed) throw new Error('The question needs a turn on which raising is allowed');
  const { currentBet } = moment.state.round;
  const right = raise[bound];
  const why = bound === 'min' ? raise.whyMin : raise.whyMax;
  const word = bound === 'min' ? { en: 'smallest', de: 'mindestens' } : { en: 'largest', de: 'höchstens' };
  const prompt =
    currentBet === 0
      ? {
          en: `What is the ${word.en} amount that you can bet?`,
          de: `Du willst setzen. Wie viel ${bound === 'min' ? 'muss' : 'darf'} es ${word.de} sein?`,
        }
      : {
          en: `You want to put in more than a call. What is the ${word.en} total that you can make it?`,
          de: `Du willst mehr als nur mitgehen. Auf welche Summe ${bound === 'min' ? 'musst' : 'darfst'} du ${word.de} gehen?`,
        };

  const solution = toAmount(right, moment.money.unit);
  return {
    question: {
      table: bareTable(moment),
      prompt,
      form: { kind: 'amounts', money: true, labels: [{ en: 'Amount', de: 'Betrag' }] },
    },
    solution: [solution],
    because: [{ text: say(moment, (v) => `${v.money(right)}.`) }, ...remarksOn(moment, why)],
    marked: 'cards' in why ? why.cards : [],
    after: tableOf(moment),
    whyWrong(answer) {
      const [amount = 0] = numbersIn(answer);
      if (amount === solution) return null;
      const to = Math.round((amount / moment.money.unit) * 100) / 100;
      if (!Number.isInteger(to)) return remarksOn(moment, { id: 'chips.smallest-unit' });
      return [{ text: say(moment, (v) => whyNotTheSize(to, bound, raise, currentBet, v)[v.language]) }];
    },
  };
}

function whyNotTheSize(to: Chips, bound: Bound, { min, max, only }: Sizes, currentBet: Chips, v: Voice): Translated {
  const amount = v.money(to);
  if (only ? only.includes(to) : to >= min && to <= max) {
    if (bound === 'max')
      return { en: `${amount} is allowed, but so is more.`, de: `${amount} ist erlaubt, aber es geht noch mehr.` };
    return to === 2 * currentBet
      ? {
          en: `${amount} is allowed, but a raise need not double the bet.`,
          de: `${amount} ist erlaubt, aber eine Erhöhung muss den Einsatz nicht verdoppeln.`,
        }
      : { en: `${amount} is allowed, but so is less.`, de: `${amount} ist erlaubt, aber es geht noch weniger.` };
  }
  let fault = { en: 'not one of the sizes', de: 'keine der erlaubten Höhen' };
  if (to < min) fault = { en: 'too little', de: 'zu wenig' };
  if (to > max) fault = { en: 'too much', de: 'zu viel' };
  if (currentBet === 0) return { en: `${amount} is ${fault.en}.`, de: `${amount} ist ${fault.de}.` };
  if (to <= currentBet) {
    return {
      en: `${amount} is not above the bet of ${v.money(currentBet)}. Give the new total, not the increase.`,
      de: `${amount} liegt nicht über dem Einsatz von ${v.money(currentBet)}. Gefragt ist die neue Summe, nicht der Aufschlag.`,
    };
  }
  return {
    en: `${amount} would add ${v.money(to - currentBet)}, which is ${fault.en}.`,
    de: `${amount} wäre ein Aufschlag von ${v.money(to - currentBet)}, und das ist ${fault.de}.`,
  };
}
