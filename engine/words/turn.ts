import { cardSymbols } from '../cards/notation';
import type { Action } from '../hand/record';
import type { Turn } from '../hand/step';
import type { BettingTurn } from '../hand/turn';
import type { Ruling } from '../rulings/ruling';
import { listed, type Translated } from './language';
import type { Voice } from './voice';

const RAISE_VERBS = {
  bet: { en: 'bet #', de: '# setzen' },
  complete: { en: 'complete to #', de: 'auf # vervollständigen' },
  raise: { en: 'raise to #', de: 'auf # erhöhen' },
};

const PLAIN_CHOICES: Partial<Record<Action['type'], Translated>> = {
  fold: { en: 'fold', de: 'passen' },
  check: { en: 'check', de: 'checken' },
  call: { en: 'call', de: 'mitgehen' },
  'bring-in': { en: 'post the bring-in', de: 'das Bring-in zahlen' },
  show: { en: 'show', de: 'aufdecken' },
  muck: { en: 'muck', de: 'verdeckt abwerfen' },
};

/** What the learner may do, in one sentence. */
export function turnChoices(turn: Turn, v: Voice): string {
  const english = v.language === 'en';
  if (turn.kind === 'draw') {
    return english
      ? 'Click the cards that you want to exchange, then “Draw”.'
      : 'Klick die Karten an, die du ablegen willst, und dann auf „Tauschen“.';
  }
  if (turn.kind === 'show') {
    if (!turn.muck.allowed) return english ? 'Show your cards.' : 'Deck deine Karten auf.';
    return english ? 'Show your cards, or muck them.' : 'Deck deine Karten auf oder wirf sie verdeckt ab.';
  }
  return `${english ? 'You may' : 'Du kannst'} ${listed(bettingChoices(turn, v), v.language, 'or')}.`;
}

/** One action as an infinitive, to follow "would" or "würde". */
export function describeChoice(action: Action, turn: Turn, v: Voice): string {
  const english = v.language === 'en';
  if (action.type === 'discard') {
    if (action.cards.length === 0) return english ? 'stand pat' : 'keine Karte tauschen';
    return english ? `discard ${cardSymbols(action.cards)}` : `${cardSymbols(action.cards)} ablegen`;
  }
  if (action.type === 'raise' && turn.kind === 'bet')
    return RAISE_VERBS[turn.raise.move][v.language].replace('#', () => v.money(action.to));
  return PLAIN_CHOICES[action.type]?.[v.language] ?? '';
}

function bettingChoices({ fold, check, call, bringIn, toCall, raise }: BettingTurn, v: Voice): string[] {
  const english = v.language === 'en';
  const choices: string[] = [];
  if (fold.allowed) choices.push(english ? 'fold' : 'passen');
  if (check.allowed) choices.push(english ? 'check' : 'checken');
  if (call.allowed) choices.push(english ? `call ${v.money(toCall)}` : `für ${v.money(toCall)} mitgehen`);
  if (bringIn !== null)
    choices.push(english ? `bring in for ${v.money(bringIn)}` : `das Bring-in von ${v.money(bringIn)} zahlen`);
  if (!raise.allowed) return choices;
  const [min, max] = [v.money(raise.min), v.money(raise.max)];
  let amounts = english ? `anything from ${min} to ${max}` : `${min} bis ${max}`;
  if (raise.only) amounts = listed([min, max], v.language, 'or');
  return [
    ...choices,
    RAISE_VERBS[raise.move][v.language].replace('#', () => (raise.min === raise.max ? min : amounts)),
  ];
}

/** The rulings behind those choices that are worth telling, the most particular first. */
export function turnReasons(turn: Turn): Ruling[] {
  if (turn.kind === 'draw') return [{ id: 'draw.any-number' }, { id: 'draw.stand-pat' }];
  if (turn.kind === 'show') return [turn.why, turn.muck.why];
  const { check, call, raise } = turn;
  const stay = (check.allowed ? check : call).why;
  const obvious =
    stay.id === 'action.check' || (stay.id === 'action.call' && stay.wager === 0) || turn.bringIn !== null;
  const reasons = obvious ? [] : [stay];
  if (!raise.allowed) return [raise.why, ...reasons];
  const bounds =
    raise.min === raise.max || raise.whyMax.id === raise.whyMin.id ? [raise.whyMin] : [raise.whyMin, raise.whyMax];
  return stay.id === 'blind.big-option' ? [stay, ...bounds] : [...raise.whyOpen, ...bounds, ...reasons];
}
