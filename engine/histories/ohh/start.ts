import { ReadError } from '../format';
import { READ_FAULTS } from '../words';

export const WRAPPER = '"ohh"';
const FIRST_KEY = '"spec_version"';
export const CLUE = /"(?:ohh|spec_version|bet_limit|rounds|pots|player_wins)"/;
/** The last two are parts that other JSON hardly has. */
const FIRST_START = /(?<!\\)"(?:(?:ohh|spec_version)"\s*:|bet_limit"\s*:\s*\{|player_wins"\s*:\s*\[)/;
const ONCE_A_HAND = /(?<!\\)"(?:ohh|spec_version|(?:bet_limit|rounds|pots)(?="\s*:\s*[{[]))"(?=\s*:)/g;
const CORE_KEY = /"(?:game_type|rounds)"\s*:/;
const PLAY = /"(?:actions|player_wins)"\s*:\s*\[\s*\{[^{}]*"player_id"\s*:/;

/**
 * A hand starts at its wrapper or, if it has none, at its first key. One that has lost both is found by a later part,
 * which the open hand has already, so that it does not vanish.
 */
export function findStart(line: string, open: readonly string[] | null): number {
  if (!CLUE.test(line)) return -1;
  if (!open) return line.search(FIRST_START);
  // A hand that began in this line has no lines yet, and the line is searched from the hand's second character.
  const quote = open.length === 0 ? '"' : '';
  const text = quote + line;
  const isWrapped = (open[0] ?? text).startsWith(WRAPPER);
  const seen = new Set<string>();
  for (const { 0: key, index } of text.matchAll(ONCE_A_HAND)) {
    const opens = key === WRAPPER || (key === FIRST_KEY && !isWrapped);
    const starts = opens || seen.has(key) || open.some((each) => hasKey(each, key));
    if (starts && index >= quote.length) return index - quote.length;
    seen.add(key);
  }
  return -1;
}

function hasKey(line: string, key: string): boolean {
  return line.includes(key) && [...line.matchAll(ONCE_A_HAND)].some(([found]) => found === key);
}

/** Whether what starts like a hand is one, and not other JSON with a key of the same name. Throws if its start is lost. */
export function isHand(text: string): boolean {
  if (text.startsWith(WRAPPER)) return true;
  if (text.startsWith(FIRST_KEY)) return CORE_KEY.test(text);
  if (PLAY.test(text)) throw new ReadError(READ_FAULTS.noOhhStart());
  return false;
}
