import { type Card, lowRankOf, rankOf, suitIndexOf } from '#engine/cards/card';
import { usesExactlyTwo } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import { combinations, range, sum } from '#engine/lists';
import { categoryOf, ranksOf } from '#engine/ranking/rankings';
import { readableHighValue, readableLowValue } from '#engine/ranking/tables/readable';
import { NO_HAND } from '#engine/ranking/value';
import type { Misconception } from '#engine/training/drills/drill-case';
import type { DrillPuzzle } from '#engine/training/drills/drills';
import type { DrillId } from '#engine/training/skills';

/** A question's table, read by brute force and without the code that made the question. */
export class Reading {
  constructor(readonly puzzle: DrillPuzzle) {}

  get hand() {
    return this.puzzle.after.hand;
  }
  get solution() {
    return this.puzzle.solution as number[];
  }
  get board() {
    return this.hand.boards[0];
  }
  get hero() {
    return this.puzzle.after.cast.hero!;
  }
  get live() {
    return range(this.hand.players.length).filter((player) => !this.hand.players[player].folded);
  }
  get turn() {
    if (this.hand.turn?.kind !== 'bet') throw new Error('No betting turn');
    return this.hand.turn;
  }
  get bet() {
    return Math.max(...this.hand.players.map(({ wager }) => wager));
  }
  get chips() {
    return this.solution.map((amount) => Math.round(amount / this.puzzle.after.cast.money.unit));
  }

  own = (player: number) => this.hand.players[player].cards.map(({ card }) => card);
  up = (player: number) => this.hand.players[player].cards.filter(({ open }) => open).map(({ card }) => card);
  ranks = (player: number) => [...this.own(player), ...this.board].map(rankOf);

  fives(player: number, board = this.board, own = this.own(player)): Card[][] {
    if (!usesExactlyTwo(GAMES[this.hand.setup.game])) return combinations([...own, ...board], 5);
    return combinations(own, 2).flatMap((two) => combinations(board, 3).map((three) => [...two, ...three]));
  }
  high = (player: number, board?: Card[], own?: Card[]) =>
    Math.max(...this.fives(player, board, own).map(readableHighValue));
  low = (player: number) => Math.min(...this.fives(player).map(readableLowValue));

  best(score: (player: number) => number) {
    const top = Math.max(...this.live.map(score));
    return this.live.filter((player) => score(player) === top);
  }
  get highWinners() {
    return this.best((player) => this.high(player));
  }
  get lowWinners() {
    return this.best((player) => -this.low(player)).filter((player) => this.low(player) !== NO_HAND);
  }
  /** The players that a trap may be about: the learner, or in a showdown everyone. */
  get subjects() {
    return this.hand.over ? this.live : [this.hero];
  }
  get values() {
    return this.live.map((player) => this.high(player)).sort((a, b) => b - a);
  }
  unseen(): Card[] {
    const seen = [...this.board, ...this.hand.players.flatMap((_, player) => this.own(player))];
    return range(52).filter((card) => !seen.includes(card));
  }
}

const same = (one: number[], other: number[]) => one.join() === other.join();
const firstDifference = ([a, b]: number[]) => ranksOf(a).findIndex((rank, place) => rank !== ranksOf(b)[place]);
const count = <Item>(list: Item[], item: Item) => list.filter((each) => each === item).length;
const nextWithChips = (r: Reading, from: number) =>
  range(r.hand.players.length)
    .map((offset) => (from + offset) % r.hand.players.length)
    .find((player) => r.live.includes(player) && r.hand.players[player].stack! > 0);

function opener(r: Reading) {
  const { street, setup } = r.hand;
  if (setup.buttonSeat !== null) return nextWithChips(r, street > 0 ? 0 : setup.players.length === 2 ? 1 : 2);
  const score = (player: number) =>
    street === 0 ? -r.up(player)[0] : readableHighValue(r.up(player)) * 64 + Math.max(...r.up(player));
  return nextWithChips(r, r.best(score)[0]);
}

const isBestFive = (r: Reading) =>
  r.fives(r.hero).some((five) => five.every((card) => r.solution.includes(card))) &&
  readableHighValue(r.solution) === r.high(r.hero);
const isBound = (r: Reading) => {
  const { raise } = r.turn;
  return raise.allowed && r.chips[0] === (r.puzzle.question.prompt.en.includes('smallest') ? raise.min : raise.max);
};

/**
 * The cards that are a right answer to "Which card decides?". In some best five of the winner, such a card stands at
 * the first difference, or is part of the pattern with a rank that the loser's pattern lacks.
 */
function decidingCards(r: Reading): Card[] {
  if (r.highWinners.length > 1) return [];
  const [winner] = r.highWinners;
  const [winning, losing] = r.values.map(ranksOf).map((ranks) => ranks.map((rank) => (rank === 1 ? 14 : rank)));
  const kind = categoryOf(r.values[0]);
  const inPattern = (ranks: number[], rank: number) => count(ranks, rank) > (/straight|flush/.test(kind) ? 0 : 1);
  const playing = r.fives(winner).filter((five) => readableHighValue(five) === r.values[0]);
  return [...new Set(playing.flat())].filter(
    (card) =>
      rankOf(card) === winning[firstDifference(r.values)] ||
      (inPattern(winning, rankOf(card)) &&
        !inPattern(losing, rankOf(card)) &&
        !(kind === 'flush' && r.board.includes(card))),
  );
}

/** Whether the stated answer is the true one. */
export const AGREES: Record<DrillId, (r: Reading) => boolean> = {
  'who-wins': (r) => same(r.solution, r.highWinners),
  'best-five': isBestFive,
  'omaha-five': isBestFive,
  'deciding-card'(r) {
    const { form } = r.puzzle.question;
    const accepted = form.kind === 'cards' ? form.among.filter((card) => !r.puzzle.whyWrong([card])) : [];
    const right = decidingCards(r).sort((a, b) => a - b);
    return same(accepted, right) && !r.puzzle.whyWrong([]) === isTie(r) && (isTie(r) || right.includes(r.solution[0]));
  },
  'read-low': (r) => (r.hand.over ? same(r.solution, r.lowWinners) : readableLowValue(r.solution) === r.low(r.hero)),
  'bring-in': (r) => same(r.solution, [opener(r)!]),
  'first-to-act': (r) => same(r.solution, [opener(r)!]),
  allowed(r) {
    const { check, call, raise, bringIn } = r.turn;
    const { form } = r.puzzle.question;
    const picked = r.solution.map((index) => (form.kind === 'options' ? form.options[index].en.toLowerCase() : ''));
    const offered = [
      check.allowed && 'check',
      call.allowed && 'call',
      bringIn !== null && 'bring in',
      raise.allowed && raise.move,
    ];
    return picked.join() === offered.filter(Boolean).join();
  },
  'smallest-raise': isBound,
  'stud-sizes': isBound,
  'pot-limit': (r) => isBound(r) && r.chips[0] === r.bet + r.hand.pot + r.turn.toCall,
  'side-pots'(r) {
    const paid = r.hand.players.map((player) => player.paid);
    const upTo = (cut: number) => sum(paid.map((amount) => Math.min(amount, cut)));
    const cuts = [...new Set(r.live.map((player) => paid[player]))].sort((a, b) => a - b);
    return (
      cuts.length > 1 &&
      same(
        r.chips,
        cuts.map((cut, index) => upTo(cut) - upTo(cuts[index - 1] ?? 0)),
      )
    );
  },
  'hi-lo-split'(r) {
    const halves = [r.highWinners, r.lowWinners].filter(({ length }) => length > 0);
    const fair = (player: number) =>
      sum(halves.map((winners) => (winners.includes(player) ? r.hand.pot / halves.length / winners.length : 0)));
    return sum(r.chips) === r.hand.pot && r.live.every((player) => Math.abs(r.chips[player] - fair(player)) < 1.5);
  },
  outs(r) {
    const withCard = (card: Card) =>
      r.board.length > 0 ? r.high(r.hero, [...r.board, card]) : r.high(r.hero, [], [...r.own(r.hero), card]);
    return (
      r.solution[0] === r.unseen().filter((card) => /straight|flush|full|quads/.test(categoryOf(withCard(card)))).length
    );
  },
  'call-or-fold'(r) {
    const wins = r
      .unseen()
      .map((card) => Math.sign(r.high(r.hero, [...r.board, card]) - r.high(1 - r.hero, [...r.board, card])) / 2 + 0.5);
    return r.solution[0] === Number((sum(wins) / wins.length) * (r.hand.pot + r.turn.toCall) > r.turn.toCall);
  },
  'dealer-mistake'(r) {
    const { form } = r.puzzle.question;
    const claims = form.kind === 'options' ? form.options.slice(0, 3).map(({ en }) => en) : [];
    const falseOnes = range(3).filter((index) => !claimIsTrue(r, claims[index]));
    return same(r.solution, falseOnes.length > 0 ? falseOnes : [3]);
  },
};

const KIND_WORDS = {
  'high-card': 'a high card',
  pair: 'a pair',
  'two-pair': 'two pair',
  trips: 'three of a kind',
  straight: 'a straight',
  flush: 'a flush',
  'full-house': 'a full house',
  quads: 'four of a kind',
  'straight-flush': 'a straight flush',
};

function claimIsTrue(r: Reading, claim: string) {
  const named = r.live.filter((player) =>
    claim.includes(player === r.hero ? 'You' : r.puzzle.after.cast.names[player]),
  );
  if (claim.includes('exchanged')) return claim.includes('five');
  if (claim.includes('the pot')) return same(named, r.highWinners);
  if (claim.includes('best hand')) return claim.endsWith(`is ${KIND_WORDS[categoryOf(r.high(named[0]))]}.`);
  return same(named, claim.includes('bring in') ? r.best((player) => -r.own(player)[2]) : [2]);
}

const isTie = (r: Reading) => r.highWinners.length > 1;
const holdsRun = (ranks: number[], run: number[]) => run.every((rank) => ranks.includes(rank));
const ifAnyFivePlayed = (r: Reading, player: number) =>
  Math.max(...combinations([...r.own(player), ...r.board], 5).map(readableHighValue));

/** Whether someone who holds the belief would go wrong on this table. */
export const TRAP_IS_SET: Record<Misconception, (r: Reading) => boolean> = {
  'side-card-always-wins': (r) =>
    isTie(r) && new Set(r.highWinners.map((player) => r.own(player).map(rankOf).sort().join())).size > 1,
  'only-first-kicker': (r) => firstDifference(r.values) > (categoryOf(r.values[0]) === 'pair' ? 2 : 3),
  'hole-cards-break-board-tie': (r) => r.live.every((player) => r.high(player) === readableHighValue(r.board)),
  'three-pair': (r) =>
    r.subjects.some((player) => r.ranks(player).filter((rank, _, all) => count(all, rank) === 2).length === 6),
  'same-top-flush-splits': (r) =>
    r.values.slice(0, 2).every((value) => categoryOf(value) === 'flush') && firstDifference(r.values) > 0,
  'spades-win': (r) =>
    isTie(r) && r.highWinners.some((player) => r.own(player).some((card) => suitIndexOf(card) === 3)),
  'ace-never-low': (r) => r.subjects.some((player) => ranksOf(r.high(player)).includes(1)),
  'straights-wrap': (r) =>
    r.subjects.some(
      (player) => holdsRun(r.ranks(player), [13, 14, 2]) && !/straight|flush/.test(categoryOf(r.high(player))),
    ),
  'bigger-pair-in-full-house': (r) =>
    categoryOf(r.values[1]) === 'full-house' && ranksOf(r.values[1])[3] > ranksOf(r.values[0])[3],
  'board-quads-split': (r) => categoryOf(readableHighValue(r.board)) === 'quads' && !isTie(r),
  'omaha-one-card-flush': (r) =>
    r.subjects.some((player) =>
      range(4).some(
        (suit) => count(r.board.map(suitIndexOf), suit) >= 4 && count(r.own(player).map(suitIndexOf), suit) === 1,
      ),
    ),
  'omaha-four-board-cards': (r) => ifAnyFivePlayed(r, r.hero) > r.high(r.hero),
  'hi-lo-always-splits': (r) => r.lowWinners.length === 0,
  'lowest-card-wins-low'(r) {
    const lowest = (player: number) => r.low(player) & -r.low(player);
    return r.live.some((player) => r.low(player) !== NO_HAND && lowest(player) < lowest(r.lowWinners[0]));
  },
  'straight-spoils-low': (r) => /straight|flush/.test(categoryOf(readableHighValue(r.solution))),
  'ace-two-always-low': (r) => holdsRun(r.own(r.hero).map(lowRankOf), [1, 2]) && r.low(r.hero) === NO_HAND,
  'same-cards-both-ways': (r) =>
    r.low(r.hero) !== NO_HAND &&
    r
      .fives(r.hero)
      .some((five) => readableHighValue(five) === r.high(r.hero) && readableLowValue(five) !== r.low(r.hero)),
  'best-low-gets-half': (r) => r.lowWinners.length > 1,
  'short-all-in-wins-all': (r) => r.chips[0] < r.hand.pot && r.hand.players.some(({ allIn }) => allIn),
  'raise-must-double': (r) => r.chips[0] < 2 * r.bet,
  'any-all-in-reopens': (r) =>
    !r.turn.raise.allowed &&
    r.hand.players.some(({ allIn, wager }) => allIn && wager === r.bet) &&
    r.hand.players[r.hero].stack! > r.turn.toCall,
  'pot-raise-is-pot-seen': (r) => r.chips[0] > r.hand.pot + r.bet,
  'heads-up-button-last': (r) => r.hand.players.length === 2 && same(r.solution, [1]),
  'stud-same-seat-starts': (r) => r.hand.setup.buttonSeat === null && r.live.length > 2,
  'draw-three-at-most': ({ puzzle: { question } }) =>
    question.form.kind === 'options' && question.form.options.some(({ en }) => en.includes('three cards at most')),
};
