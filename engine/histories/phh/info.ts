import { TomlDate } from 'smol-toml';
import { type HandInfo, type HandSetup, PLAY_MONEY, type StatedResult } from '../../hand/record';
import { inChips } from '../values';
import { type Fields, isNumber } from './fields';

const UNIVERSAL = /^(?:Etc\/)?(?:UTC|GMT|Z)$/i;
const CLOCK = /(?:^|T)([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?(?:\.\d+)?$/;
const DATE_FIELDS = ['year', 'month', 'day'];
/** Kicker has no use for these but to write them again. */
const DETAILS = [
  ...['url', 'address', 'city', 'region', 'postal_code', 'country', 'time_zone_abbreviation'],
  ...['level', 'currency_symbol', 'time_limit', 'time_banks'],
];

/** The optional fields. They decide nothing, so one that cannot be used refuses no hand. */
export function readInfo(fields: Fields, { players, seatCount }: HandSetup, unit: number): HandInfo {
  const currency = fields.optionalText('currency')?.toUpperCase();
  const zone = fields.optionalText('time_zone');
  const universal = UNIVERSAL.test(zone ?? fields.optionalText('time_zone_abbreviation') ?? '');
  const date = readDate(fields);
  const clock = readClock(fields);
  const timed = clock !== undefined && date.length === DATE_FIELDS.length;
  // What has no place in the record, such as a day without its month, is kept as a detail.
  const unplaced = [...DATE_FIELDS.slice(date.length), ...(seatCount ? [] : ['seat_count'])];
  const details = { ...readDetails(fields, [...DETAILS, ...unplaced]), ...(clock && !timed && { time: clock }) };
  return {
    source: 'phh',
    room: fields.optionalText('venue'),
    label: fields.optionalText('hand'),
    title: fields.optionalText('event'),
    playedAt: date.join('-') + (timed ? `T${clock}${universal ? 'Z' : ''}` : '') || undefined,
    timeZone: timed && zone === 'UTC' ? undefined : zone,
    table: fields.optionalText('table'),
    author: fields.optionalText('author'),
    details: Object.keys(details).length > 0 ? details : undefined,
    hero: null,
    marks: [],
    unit,
    currency: currency && /^[A-Z]{3}$/.test(currency) ? currency : null,
    stated: readStated(fields, players.length, unit),
  };
}

/** Year, month and day, up to the first that is missing or does not exist. */
function readDate(fields: Fields): string[] {
  const [year = 0, month = 0, day = 0] = DATE_FIELDS.map((name) => {
    const value = fields.numeric(name);
    return isNumber(value) && Number.isInteger(value) ? value : 0;
  });
  const daysInMonth = new Date(Date.UTC(year, month, 0)).getUTCDate();
  const exists = [year >= 1000 && year <= 9999, month >= 1 && month <= 12, day >= 1 && day <= daysInMonth, false];
  return [year, month, day].slice(0, exists.indexOf(false)).map((part) => String(part).padStart(2, '0'));
}

function readClock(fields: Fields): string | undefined {
  const time = fields.raw('time');
  const written = time instanceof Date ? time.toISOString() : fields.optionalText('time');
  const [, hour, minute, second = '00'] = CLOCK.exec(written ?? '') ?? [];
  return hour && `${hour.padStart(2, '0')}:${minute}:${second}`;
}

function readDetails(fields: Fields, names: string[]): HandInfo['details'] {
  const details: HandInfo['details'] = {};
  for (const name of names) {
    const value = fields.raw(name);
    if (typeof value === 'string' || isNumber(value) || (Array.isArray(value) && value.every(isNumber))) {
      details[name] = value;
    }
  }
  return details;
}

function readStated(fields: Fields, playerCount: number, unit: number): StatedResult | undefined {
  // `inf` stands for an unknown stack.
  const stacks = fields.optionalNumbers('finishing_stacks', (stack) => !Number.isNaN(stack), playerCount);
  if (stacks) return { finishingStacks: stacks.map((stack) => (Number.isFinite(stack) ? inChips(stack, unit) : null)) };
  const winnings = fields.optionalNumbers('winnings', isNumber, playerCount);
  return winnings && { collected: winnings.map((amount) => inChips(amount, unit)) };
}

/** The fields that `readInfo` reads, but for the result. Some are undefined. */
export function writeInfo(info: HandInfo, { seatCount }: HandSetup): object {
  const { label, room, title, currency, playedAt = '', timeZone, table, author, details = {} } = info;
  const [date, clock] = playedAt.split('T');
  const [year = details.year, month = details.month, day = details.day] = date ? date.split('-').map(Number) : [];
  const time = clock?.slice(0, 'HH:MM:SS'.length) ?? details.time;
  return {
    hand: numberIfPlain(label),
    venue: room,
    event: title,
    table: numberIfPlain(table),
    author,
    currency: currency === PLAY_MONEY ? undefined : (currency ?? undefined),
    ...details,
    seat_count: seatCount ?? details.seat_count,
    year,
    month,
    day,
    time: typeof time === 'string' ? new TomlDate(time) : undefined,
    time_zone: timeZone ?? (clock?.endsWith('Z') ? 'UTC' : undefined),
  };
}

function numberIfPlain(text: string | undefined): string | number | undefined {
  return text !== undefined && /^[1-9]\d{0,14}$|^0$/.test(text) ? Number(text) : text;
}
