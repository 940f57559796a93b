import type { HandInfo, StatedResult } from '../../hand/record';
import { inChips } from '../values';
import { type Fields, isNumber } from './fields';

/** `inf` stands for an unknown stack. */
const isStack = (item: unknown): item is number => typeof item === 'number' && !Number.isNaN(item);

/** The optional fields. They decide nothing, so one that cannot be used is passed over. */
export function readInfo(fields: Fields, playerCount: number, unit: number): HandInfo {
  const currency = fields.optionalText('currency');
  return {
    source: 'phh',
    room: fields.optionalText('venue'),
    label: fields.optionalText('hand'),
    title: fields.optionalText('event'),
    playedAt: readDate(fields),
    hero: null,
    marks: [],
    unit,
    currency: currency && /^[A-Z]{3}$/.test(currency) ? currency : null,
    stated: readStated(fields, playerCount, unit),
  };
}

function readDate(fields: Fields): string | undefined {
  const [year, month, day] = ['year', 'month', 'day'].map((name) => fields.optionalText(name)?.padStart(2, '0'));
  const date = `${year}-${month}-${day}`;
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || Number.isNaN(Date.parse(date))) return undefined;
  const time = fields.raw('time');
  const clock = /^\d\d:\d\d:\d\d/.exec(time instanceof Date ? time.toISOString() : '')?.[0];
  return clock ? `${date}T${clock}${fields.optionalText('time_zone') === 'UTC' ? 'Z' : ''}` : date;
}

function readStated(fields: Fields, playerCount: number, unit: number): StatedResult | undefined {
  const stacks = fields.optionalList('finishing_stacks', isStack, playerCount);
  if (stacks) return { finishingStacks: stacks.map((stack) => (Number.isFinite(stack) ? inChips(stack, unit) : null)) };
  const winnings = fields.optionalList('winnings', isNumber, playerCount);
  return winnings && { collected: winnings.map((amount) => inChips(amount, unit)) };
}
