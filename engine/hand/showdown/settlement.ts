import type { Card } from '../../cards/card';
import type { Game } from '../../games/games';
import type { HouseRules } from '../../games/house-rules';
import type { Chips } from '../../games/stakes';
import { at, bestBy } from '../../lists';
import { type BestHands, bestHands } from '../../ranking/best-hand';
import { compareHigh, compareLow, type Comparison, type Contender, explainHighTie } from '../../ranking/compare';
import type { Ruling } from '../../rulings/ruling';
import { divide, type Share, splitEvenly } from './odd-chips';
import type { Pot } from './pots';

/** A pot, or the piece of one that goes to one half on one board. */
export interface PotPart {
  board: number;
  half: 'whole' | 'high' | 'low';
  amount: Chips;
  shares: Share[];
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

export interface Showdown {
  game: Game;
  house: HouseRules;
  boards: readonly (readonly Card[])[];
  /** By player: the cards shown, or null. */
  tabled: (Card[] | null)[];
  mucked: readonly number[];
  pots: Pot[];
  rake: Chips[];
}

/** Judges and divides each pot on its own, among its own players. */
export function settle(showdown: Showdown): Settlement {
  const { game, boards, tabled } = showdown;
  const hands = boards.map((board) => tabled.map((cards) => cards && bestHands(game, cards, board)));
  const won = tabled.map(() => 0);
  const pots = showdown.pots.map((pot, index): PotResult => {
    const rake = at(showdown.rake, index);
    const parts = dividePot(showdown, hands, pot.eligible, pot.amount - rake);
    for (const { shares } of parts) for (const { player, amount } of shares) won[player] = at(won, player) + amount;
    const why = [...pot.why];
    if (rake > 0) why.push({ id: 'record.rake', rake, left: pot.amount - rake });
    if (parts.some(({ board }) => board > 0)) why.push({ id: 'record.several-boards', boards: boards.length });
    return { amount: pot.amount, paidIn: pot.paidIn, eligible: pot.eligible, why, rake, parts };
  });
  return { pots, hands, won };
}

function dividePot(showdown: Showdown, hands: Settlement['hands'], eligible: number[], amount: Chips): PotPart[] {
  const claimants = eligible.filter((player) => !showdown.mucked.includes(player));
  if (claimants.length > 1) {
    const parts: PotPart[] = [];
    splitEvenly(amount, hands.length).forEach((piece, board) => {
      parts.push(...judge(showdown, board, at(hands, board), claimants, piece));
    });
    return parts;
  }
  const player = claimants[0] ?? showdown.mucked.findLast((each) => eligible.includes(each)) ?? at(eligible, 0);
  const why: Ruling = { id: eligible.length > 1 ? 'showdown.muck/last-claim' : 'hand.last-player-wins', player };
  const shares = [{ player, amount }];
  return [{ board: 0, half: 'whole', amount, shares, verdict: [why], comparisons: [], division: [] }];
}

function judge(
  showdown: Showdown,
  board: number,
  hands: (BestHands | null)[],
  players: number[],
  amount: Chips,
): PotPart[] {
  const high = rankHigh(showdown, board, contendersFor('high', hands, players));
  const low = rankLow(contendersFor('low', hands, players));
  const part = (half: PotPart['half'], ranked: Ranked, piece: Chips, notes: Ruling[]): PotPart => {
    const { shares, why } = divide(showdown, piece, ranked.winners, half === 'low');
    const { verdict, comparisons } = ranked;
    return { board, half, amount: piece, shares, verdict, comparisons, division: [...notes, ...why] };
  };
  if (!low) return [part('whole', high, amount, showdown.game.hiLo ? [{ id: 'low.none' }] : [])];

  const names = ({ winners }: Ranked): string => winners.map(({ player }) => player).join();
  const sameWinners = names(high) === names(low);
  if (sameWinners && high.winners.length > 1) {
    const both = { ...high, verdict: [...high.verdict, ...low.comparisons.slice(0, 1).map(({ why }) => why)] };
    return [part('whole', both, amount, [{ id: 'pot.odd-chip.same-winners' }])];
  }
  const [highHalf = 0, lowHalf = 0] = splitEvenly(amount, 2);
  const notes: Ruling[] = [];
  // Both halves on one of several boards are not the whole pot.
  if (sameWinners && showdown.boards.length === 1) notes.push({ id: 'low.scoop', player: at(high.winners, 0).player });
  if (!sameWinners && highHalf > lowHalf) notes.push({ id: 'pot.odd-chip.hi-lo', high: highHalf, low: lowHalf });
  return [part('high', high, highHalf, notes), part('low', low, lowHalf, [])];
}

function contendersFor(half: keyof BestHands, hands: (BestHands | null)[], players: number[]): Contender[] {
  const contenders: Contender[] = [];
  for (const player of players) {
    const five = hands[player]?.[half];
    if (five) contenders.push({ player, value: five.value, cards: five.cards });
  }
  return contenders;
}

interface Ranked extends Pick<PotPart, 'verdict' | 'comparisons'> {
  winners: Contender[];
}

function rankHigh({ game, boards, tabled }: Showdown, board: number, contenders: Contender[]): Ranked {
  const winners = bestBy(contenders, ({ value }) => value);
  const beaten = contenders.filter((each) => !winners.includes(each)).sort((a, b) => b.value - a.value);
  const comparisons = beaten.map((loser) => compareHigh(at(winners, 0), loser));
  const tie = winners.length > 1 ? explainHighTie(game, winners, tabled, at(boards, board)) : [];
  return { winners, comparisons, verdict: [...tie, ...comparisons.slice(0, 1).map(({ why }) => why)] };
}

function rankLow(contenders: Contender[]): Ranked | null {
  if (contenders.length === 0) return null;
  const winners = bestBy(contenders, ({ value }) => -value);
  const best = at(winners, 0);
  const beaten = contenders.filter((each) => !winners.includes(each)).sort((a, b) => a.value - b.value);
  const comparisons = beaten.map((loser) => compareLow(best, loser));
  const verdict = comparisons.slice(0, 1).map(({ why }) => why);
  if (winners.length > 1)
    verdict.unshift({ id: 'low.quartered', players: winners.map(({ player }) => player), low: best.value });
  if (contenders.length === 1) verdict.push({ id: 'low.split/only-low', player: best.player, low: best.value });
  return { winners, comparisons, verdict };
}
