import type { Card } from '../../cards/card';
import type { Chips } from '../../chips';
import { isSplit } from '../../games/definition';
import { at, bestBy, joined, sortInPlace } from '../../lists';
import { bestHands } from '../../ranking/pot-share';
import type { BestHands, Comparison, Contender } from '../../ranking/ranking';
import type { Side } from '../../ranking/value';
import type { Ruling } from '../../rulings/ruling';
import { divide, type Payout, splitEvenly, type TabledHands } from './odd-chips';
import type { Pot } from './pots';

/** A pot, or the piece of one that goes to one share on one board. */
export interface PotPart {
  board: number;
  /** The place, among the game's shares, of the one whose hands decided. */
  share: number;
  /** That share's side, if the pot is divided between shares. */
  half: 'whole' | Side;
  amount: Chips;
  payouts: Payout[];
  /** Why these players win it. */
  verdict: Ruling[];
  /** The winning hand against each beaten one, the closest first. */
  comparisons: Comparison[];
  /** Why the amounts are what they are. */
  division: Ruling[];
}

export interface PotResult extends Pot {
  rake: Chips;
  parts: PotPart[];
}

export interface Settlement {
  /** The main pot first. */
  pots: PotResult[];
  /** By board, then by player; null for a hand that was not shown. */
  hands: (BestHands | null)[][];
  /** By player, after rake and without returned bets. */
  won: Chips[];
}

export interface Showdown extends TabledHands {
  boards: readonly (readonly Card[])[];
  mucked: readonly number[];
  pots: Pot[];
  rake: Chips[];
  /** The boards are the two of `cash.run-twice`. */
  ranTwice?: boolean;
}

/** Who has the best hand for one share, and why. */
interface Ranked extends Pick<PotPart, 'share' | 'verdict' | 'comparisons'> {
  winners: Contender[];
}

/** Judges and divides each pot on its own, among its own players. */
export function settle(showdown: Showdown): Settlement {
  const { game, boards, tabled } = showdown;
  const hands = boards.map((board) => tabled.map((cards) => cards && bestHands(game, cards, board)));
  const won = tabled.map(() => 0);
  const pots = showdown.pots.map((pot, index): PotResult => {
    const rake = at(showdown.rake, index);
    const parts = dividePot(showdown, hands, pot.eligible, pot.amount - rake);
    for (const { payouts } of parts) for (const { player, amount } of payouts) won[player] = at(won, player) + amount;
    const why = pot.why.slice();
    if (rake > 0) why.push({ id: 'record.rake', rake, left: pot.amount - rake });
    if (parts.some(({ board }) => board > 0)) why.push(whyByBoards(showdown, pot.amount - rake));
    return { amount: pot.amount, paidIn: pot.paidIn, eligible: pot.eligible, why, rake, parts };
  });
  return { pots, hands, won };
}

function whyByBoards({ boards, ranTwice }: Showdown, amount: Chips): Ruling {
  if (!ranTwice) return { id: 'record.several-boards', boards: boards.length };
  const [first = 0, second = 0] = splitEvenly(amount, 2);
  return { id: 'cash.run-twice/halves', first, second };
}

function dividePot(showdown: Showdown, hands: Settlement['hands'], eligible: number[], amount: Chips): PotPart[] {
  const claimants = eligible.filter((player) => !showdown.mucked.includes(player));
  if (claimants.length > 1) {
    const pieces = splitEvenly(amount, hands.length);
    return pieces.map((piece, board) => judge(showdown, board, at(hands, board), claimants, piece)).reduce(joined);
  }
  const player = claimants[0] ?? showdown.mucked.findLast((each) => eligible.includes(each)) ?? at(eligible, 0);
  const why: Ruling = { id: eligible.length > 1 ? 'showdown.muck/last-claim' : 'hand.last-player-wins', player };
  const payouts = [{ player, amount }];
  return [{ board: 0, share: 0, half: 'whole', amount, payouts, verdict: [why], comparisons: [], division: [] }];
}

function judge(
  showdown: Showdown,
  board: number,
  hands: (BestHands | null)[],
  players: number[],
  amount: Chips,
): PotPart[] {
  const { game } = showdown;
  const ranked = game.shares
    .map((_, share) => rank(showdown, board, share, contendersFor(share, hands, players)))
    .filter((each) => each !== null);
  const part = (half: PotPart['half'], won: Ranked, piece: Chips, notes: Ruling[]): PotPart => {
    const { share, verdict, comparisons } = won;
    const { payouts, why } = divide(showdown, piece, won.winners, at(game.shares, share).ranking);
    return { board, share, half, amount: piece, payouts, verdict, comparisons, division: joined(notes, why) };
  };
  const first = at(ranked, 0);
  if (ranked.length === 1) return [part('whole', first, amount, isSplit(game) ? [{ id: 'low.none' }] : [])];

  const names = ({ winners }: Ranked): string => winners.map(({ player }) => player).join();
  const sameWinners = ranked.every((each) => names(each) === names(first));
  if (sameWinners && first.winners.length > 1) {
    const others = ranked.slice(1).flatMap(({ comparisons }) => comparisons.slice(0, 1).map(({ why }) => why));
    const all = { ...first, verdict: [...first.verdict, ...others] };
    return [part('whole', all, amount, [{ id: 'pot.odd-chip.same-winners' }])];
  }
  const pieces = splitEvenly(amount, ranked.length);
  const [high = 0, low = 0] = pieces;
  const notes: Ruling[] = [];
  // Both halves on one of several boards are not the whole pot.
  if (sameWinners && showdown.boards.length === 1) notes.push({ id: 'low.scoop', player: at(first.winners, 0).player });
  if (!sameWinners && high > low) notes.push({ id: 'pot.odd-chip.hi-lo', high, low });
  return ranked.map((won, index) =>
    part(at(game.shares, won.share).ranking.side, won, at(pieces, index), index === 0 ? notes : []),
  );
}

function contendersFor(share: number, hands: (BestHands | null)[], players: number[]): Contender[] {
  const contenders: Contender[] = [];
  for (const player of players) {
    const hand = hands[player]?.[share];
    if (hand) contenders.push({ player, value: hand.value, cards: hand.cards });
  }
  return contenders;
}

/** Null if nobody qualifies. */
function rank({ game, boards, tabled }: Showdown, run: number, share: number, contenders: Contender[]): Ranked | null {
  if (contenders.length === 0) return null;
  const { ranking, ownCards } = at(game.shares, share);
  const winners = bestBy(contenders, ({ value }) => value);
  const best = at(winners, 0);
  const beaten = sortInPlace(
    contenders.filter(({ value }) => value < best.value),
    (a, b) => b.value - a.value,
  );
  const comparisons = beaten.map((loser) => ranking.compare(best, loser));
  const verdict: Ruling[] = comparisons.slice(0, 1).map(({ why }) => why);
  if (winners.length > 1) {
    const tied = winners.map((each) => ({ ...each, own: tabled[each.player] ?? [], board: at(boards, run), ownCards }));
    verdict.unshift(...ranking.explainTie({ tied, isOnlyShare: !isSplit(game) }));
  }
  if (ranking.qualifier && contenders.length === 1)
    verdict.push({ id: 'low.split/only-low', player: best.player, low: best.value });
  return { share, winners, comparisons, verdict };
}
