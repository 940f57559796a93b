import { CARD_ID_COUNT } from '../../cards/card';
import { type RankSet, suitedValue, unsuitedValue } from './readable';

/*
 * A hand's rank key is the sum of its cards' keys: each rank is counted in a base-5 digit, the seven low ranks in the
 * lower 17 bits and the six high ranks above them. One table for each field, added up, gives a gap-free index.
 */
const MAX_CARDS = 7;
const LOW_RANKS = 7;
const HIGH_RANKS = 6;
const HIGH_SHIFT = 17;

export const RANK_KEYS = Int32Array.from({ length: CARD_ID_COUNT }, (_, card) => {
  const rank = card >> 2;
  return rank < LOW_RANKS ? 5 ** rank : (5 ** (rank - LOW_RANKS)) << HIGH_SHIFT;
});

interface Pattern {
  key: number;
  size: number;
  /** The ranks held at least once, twice, three and four times. */
  sets: [RankSet, RankSet, RankSet, RankSet];
}

/** Every way to hold up to seven cards of `count` ranks, the smallest first. */
function patterns(firstRank: number, count: number): Pattern[] {
  let found: Pattern[] = [{ key: 0, size: 0, sets: [0, 0, 0, 0] }];
  for (let digit = 0; digit < count; digit++) {
    const longer: Pattern[] = [];
    const bit = (held: boolean): RankSet => (held ? 1 << (firstRank + digit) : 0);
    for (const { key, size, sets } of found) {
      for (let held = 0; held <= 4 && size + held <= MAX_CARDS; held++) {
        longer.push({
          key: key + held * 5 ** digit,
          size: size + held,
          sets: [sets[0] | bit(held > 0), sets[1] | bit(held > 1), sets[2] | bit(held > 2), sets[3] | bit(held > 3)],
        });
      }
    }
    found = longer;
  }
  return found.sort((a, b) => a.size - b.size);
}

/** The number of ways to hold up to seven cards, if suits are ignored. */
const RANK_PATTERNS = 76_155;

export const LOW_OFFSETS = new Int32Array(5 ** LOW_RANKS);
export const HIGH_OFFSETS = new Uint16Array(5 ** HIGH_RANKS);
export const UNSUITED_VALUES = new Int32Array(RANK_PATTERNS);
/** By the thirteen bits of one suit's ranks, the two lowest. */
export const SUITED_VALUES = new Int32Array(1 << 13);

/** The tables hold zeros until the first hand is valued, since the window and the launch load them and need none. */
export function fillTables(): void {
  if (UNSUITED_VALUES[RANK_PATTERNS - 1] !== 0) return;
  const highs = patterns(2 + LOW_RANKS, HIGH_RANKS);
  highs.forEach(({ key }, index) => (HIGH_OFFSETS[key] = index));
  let next = 0;
  for (const { key, size, sets: low } of patterns(2, LOW_RANKS)) {
    LOW_OFFSETS[key] = next;
    for (const { size: highSize, sets: high } of highs) {
      if (size + highSize > MAX_CARDS) break;
      UNSUITED_VALUES[next++] = unsuitedValue(low[0] | high[0], low[1] | high[1], low[2] | high[2], low[3] | high[3]);
    }
  }
  for (let ranks = 0; ranks < SUITED_VALUES.length; ranks++) SUITED_VALUES[ranks] = suitedValue(ranks << 2);
}
