import { type Card, CARD_ID_COUNT } from '../../cards/card';
import { COMBO_COUNT } from '../../odds/holdem/combos';
import { highValue } from '../../ranking/tables/high-value';

const SUITS = 4;
const FOR_FLUSH = 3;

const values = new Int32Array(COMBO_COUNT);
const known = new Int32Array(32 * 32);

/**
 * What each combo makes with a board; 0 for one that holds a card of the board or a dead one. Cards of one rank are
 * alike unless they have the suit that can make a flush, so each such pair of cards is valued once.
 * A flop asks this hundreds of times, so each call overwrites the last one's answer.
 */
export function comboValues(board: readonly Card[], dead: readonly Card[] = []): Int32Array {
  const suit = board
    .map((card) => card % SUITS)
    .find((each, _, all) => all.filter((other) => other === each).length >= FOR_FLUSH);
  const kinds = new Int8Array(CARD_ID_COUNT);
  for (let card = 0; card < kinds.length; card++) kinds[card] = (card >> 2) * 2 + Number(card % SUITS === suit);
  for (const card of [...board, ...dead]) kinds[card] = -1;

  values.fill(0);
  known.fill(0);
  const hole = [0, 0];
  for (let high = 1, combo = 0; high < kinds.length; high++) {
    for (let low = 0; low < high; low++, combo++) {
      const pair = (kinds[high]! << 5) | kinds[low]!;
      if (pair < 0) continue;
      if (known[pair] === 0) {
        hole[0] = high;
        hole[1] = low;
        known[pair] = highValue(board, hole);
      }
      values[combo] = known[pair]!;
    }
  }
  return values;
}
