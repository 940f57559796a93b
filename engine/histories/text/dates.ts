import { timeOf } from '../values';

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`${YEAR}[/.-]\d\d?[/.-]\d\d?|\d\d?[/.-]\d\d?[/.-](?:${YEAR}|\d\d(?=[ ,-]{1,3}\d\d?:))`;
const TIME = String.raw`(?:[ ,-]{1,3}|T)(\d\d?):(\d\d?)(?::(\d\d?)(?:\.\d+)?)?(?: ?([AP]M)\b)?(Z| \(?(?:UTC|GMT)\b(?![+-]))?`;

/** Three stakes in brackets can look like a date. */
export const DATE = new RegExp(String.raw`(?<![\d(/.]|\p{Sc})(${DAY})(?!\d)(?:${TIME})?`, 'u');

/** As much of a `DATE` as is certain. Slashes leave open whether the day or the month comes first. */
export function playedAtOf([, date = '', hour, minute, second, half, universal]: RegExpMatchArray): string | undefined {
  const [first = '', middle = '', last = ''] = date.split(/[/.-]/);
  const dayFirst = date.includes('.') || Number(first) > 12 || Number(first) === Number(middle);
  if (first.length < 4 && last.length < 4) return undefined;
  if (first.length < 4 && !dayFirst && Number(middle) <= 12) return last;
  const day = first.length === 4 ? [first, middle, last] : dayFirst ? [last, middle, first] : [last, first, middle];
  const hours = half ? String((Number(hour) % 12) + (half === 'PM' ? 12 : 0)) : hour;
  const time = timeOf([...day, hours, minute, second]);
  if (hour === undefined) return time?.slice(0, 'YYYY-MM-DD'.length);
  return time && universal ? `${time}Z` : time;
}
