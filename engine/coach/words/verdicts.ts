import { capitalised, phrase, type Translated } from '../../language';
import type { StakeUnit } from '../../games/stakes';
import type { Action } from '../../hand/record';
import type { Turn } from '../../hand/step';
import { describeCall, describeChoice, isAllIn } from '../../words/turn';
import type { Voice } from '../../words/voice';
import type { Sureness } from '../advisor';
import type { Judgement } from '../coach';
import type { Verdict } from '../verdict';

export const VERDICT_NAMES: Record<Verdict, Translated> = {
  good: { en: 'Good', de: 'Gut' },
  close: { en: 'Borderline', de: 'Grenzfall' },
  mistake: { en: 'Mistake', de: 'Fehler' },
  unknown: { en: 'Cannot judge', de: 'Kein Urteil' },
};

/** Each completes "the coach is", "der Coach ist". */
export const SURENESS_NAMES: Record<Sureness, Translated> = {
  leaning: { en: 'not sure', de: 'nicht sicher' },
  'fairly-sure': { en: 'fairly sure', de: 'ziemlich sicher' },
  sure: { en: 'sure', de: 'sicher' },
};

export const COACH_WORDS = {
  chances: { en: 'Your chances', de: 'Deine Chancen' },
  price: { en: 'Price', de: 'Preis' },
  cost: { en: 'Cost', de: 'Verlust' },
  better: { en: 'Better', de: 'Besser' },
  slightlyBetter: { en: 'Perhaps better', de: 'Vielleicht besser' },
  coachIs: phrase(
    (sureness: Sureness) => `The coach is ${SURENESS_NAMES[sureness].en}`,
    (sureness) => `Der Coach ist ${SURENESS_NAMES[sureness].de}`,
  ),
};

const ABOUT = { en: 'about', de: 'etwa' };
const UNIT_NAMES: Record<StakeUnit, Translated> = {
  'big-blind': { en: 'big blind', de: 'Big Blind' },
  'small-bet': { en: 'small bet', de: 'Small Bet' },
};

/** A cost is an estimate, so it gets two digits at most. */
export function sayCost({ cost, unit }: Pick<Judgement, 'cost' | 'unit'>, { language, locale }: Voice): string {
  const amount = cost ?? 0;
  const figure = amount.toLocaleString(locale, { maximumSignificantDigits: amount < 1 ? 1 : 2 });
  return `${ABOUT[language]} ${figure} ${UNIT_NAMES[unit][language]}${figure === '1' ? '' : 's'}`;
}

/** A move as a label: "Raise to $6". */
export function moveName(action: Action, turn: Turn, v: Voice): string {
  if (action.type === 'raise' && isAllIn(action.to, turn)) return `All-in (${v.money(action.to)})`;
  const isPricedCall = action.type === 'call' && turn.kind === 'bet';
  return capitalised(isPricedCall ? describeCall(turn.toCall, v) : describeChoice(action, turn, v));
}
