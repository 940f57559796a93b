import type { Card } from '../cards/card';
import { usesExactlyTwo } from '../games/definition';
import { ranksInSuit } from '../ranking/tables/high-value';
import type { Tally } from './tally';

/** `CHOOSE[n * 5 + k]`, for up to four cards of a rank. */
const CHOOSE = Int32Array.of(1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 3, 3, 1, 0, 1, 4, 6, 4, 1);
const BITS_IN_NIBBLE = Int32Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
const FLUSH_NEEDS_FROM_BOARD = 3;

/**
 * Counts every way to complete a five-card board, without visiting each.
 *
 * Boards with the same ranks give the same values unless three of them share a suit, and only one suit can be that
 * often. So each set of ranks is evaluated once, the ways to make it flush-prone are counted by their suited ranks, and
 * all other ways are one case. Before the flop that is about 100,000 cases in place of 1.7 million boards.
 */
export class BoardCounter {
  /** For each rank, a bit for each suit that is left in the deck. */
  private readonly suitsLeft = new Int32Array(13);
  private readonly chosenRanks = new Int32Array(5);
  private readonly chosenCounts = new Int32Array(5);
  private readonly unsuited: Int32Array;
  /** Rank bits by suit: each player's, then the known board's. */
  private readonly bySuit: Int32Array;
  private readonly mayFlush = [false, false, false, false];
  private readonly knownInSuit = new Int32Array(4);
  private readonly board: Card[];
  private ranksChosen = 0;

  /** Suits may count for the first share's flushes, and for nothing else. */
  static canCount({ evaluators }: Tally): boolean {
    return evaluators.every(({ unsuited, suited }, share) => unsuited && Boolean(suited) === (share === 0));
  }

  /** `hands` may be changed between calls of `count`. */
  constructor(
    private readonly tally: Tally,
    private readonly hands: readonly (readonly Card[])[],
    private readonly known: readonly Card[],
  ) {
    this.unsuited = new Int32Array(hands.length);
    this.bySuit = new Int32Array((hands.length + 1) * 4);
    this.board = [0, 1, 2, 3, 4].map((position) => known[position] ?? 0);
  }

  count(deck: readonly Card[]): void {
    const { hands, known, bySuit } = this;
    this.suitsLeft.fill(0);
    for (const card of deck) this.suitsLeft[card >> 2]! |= 1 << (card & 3);
    for (let suit = 0; suit < 4; suit++) {
      hands.forEach((hand, player) => (bySuit[player * 4 + suit] = ranksInSuit(hand, suit)));
      bySuit[hands.length * 4 + suit] = ranksInSuit(known, suit);
      this.knownInSuit[suit] = known.filter((card) => (card & 3) === suit).length;
      const reachable = this.knownInSuit[suit]! + 5 - known.length >= FLUSH_NEEDS_FROM_BOARD;
      const needsFromHand = usesExactlyTwo(this.tally.game) ? 2 : 0;
      this.mayFlush[suit] =
        reachable && hands.some((hand) => hand.filter((card) => (card & 3) === suit).length >= needsFromHand);
    }
    this.chooseRanks(0, known.length, 1);
  }

  private chooseRanks(from: number, size: number, ways: number): void {
    if (size === 5) return this.countRanks(ways);
    const slot = this.ranksChosen++;
    for (let rank = from; rank < 13; rank++) {
      const left = BITS_IN_NIBBLE[this.suitsLeft[rank]!]!;
      this.chosenRanks[slot] = rank;
      for (let count = 1; count <= left && size + count <= 5; count++) {
        this.chosenCounts[slot] = count;
        this.board[size + count - 1] = rank * 4;
        this.chooseRanks(rank + 1, size + count, ways * CHOOSE[left * 5 + count]!);
      }
    }
    this.ranksChosen--;
  }

  private countRanks(ways: number): void {
    const { tally, hands, board, unsuited } = this;
    const { evaluators, values } = tally;
    for (let player = 0; player < hands.length; player++) {
      unsuited[player] = evaluators[0]!.unsuited!(hands[player]!, board);
      for (let share = 1; share < evaluators.length; share++)
        values[share * hands.length + player] = evaluators[share]!.unsuited!(hands[player]!, board);
    }
    let plainWays = ways;
    for (let suit = 0; suit < 4; suit++) {
      if (this.mayFlush[suit])
        plainWays -= this.countFlushes(suit, 0, this.bySuit[hands.length * 4 + suit]!, this.knownInSuit[suit]!, 1);
    }
    for (let player = 0; player < hands.length; player++) tally.values[player] = unsuited[player]!;
    tally.add(plainWays);
  }

  /** Decides for each chosen rank whether the suit is among its cards. Returns the number of boards that it has tallied. */
  private countFlushes(suit: number, slot: number, suited: number, suitedCount: number, ways: number): number {
    if (ways === 0 || suitedCount + this.ranksChosen - slot < FLUSH_NEEDS_FROM_BOARD) return 0;
    if (slot === this.ranksChosen) return this.tallyFlushes(suit, suited, ways);
    const rank = this.chosenRanks[slot]!;
    const hasSuit = (this.suitsLeft[rank]! >> suit) & 1;
    const choose = (BITS_IN_NIBBLE[this.suitsLeft[rank]!]! - hasSuit) * 5 + this.chosenCounts[slot]!;
    return (
      this.countFlushes(suit, slot + 1, suited | (1 << rank), suitedCount + 1, ways * hasSuit * CHOOSE[choose - 1]!) +
      this.countFlushes(suit, slot + 1, suited, suitedCount, ways * CHOOSE[choose]!)
    );
  }

  private tallyFlushes(suit: number, suited: number, ways: number): number {
    const { tally, unsuited } = this;
    let changed = false;
    for (let player = 0; player < unsuited.length; player++) {
      const flush = tally.evaluators[0]!.suited!(this.bySuit[player * 4 + suit]!, suited);
      changed ||= flush > unsuited[player]!;
      tally.values[player] = Math.max(flush, unsuited[player]!);
    }
    if (changed) tally.add(ways);
    return changed ? ways : 0;
  }
}
