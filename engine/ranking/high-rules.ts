import { ACE, type Rank, rankOf } from '../cards/card';
import { at, combinations, distinct, firstBestBy } from '../lists';
import { type Category, madeCards } from './categories';
import { decidedAt, decidedByKind, decidingPosition, sharedBy } from './comparing';
import type { DuelRule, Finding } from './findings';
import type { BestHand, Comparison, Contender, Holding, Ranking, Tie } from './ranking';
import { levelOf, type Value } from './value';

/* How high hands are compared and misread, with a full deck or a short one. */

/** The runs that would lead through the ace into a deck's lowest ranks. */
const wraparounds = (low: Rank): Rank[][] => [
  [11, 12, 13, ACE, low],
  [12, 13, ACE, low, low + 1],
  [13, ACE, low, low + 1, low + 2],
];
const WRAPAROUNDS = { full: wraparounds(2), short: wraparounds(6) };

export function compareHigh(ranking: Ranking, winner: Contender, loser: Contender): Comparison {
  const category = ranking.categoryOf(winner.value);
  if (category !== ranking.categoryOf(loser.value)) return decidedByKind(ranking, 'hand.ranks', winner, loser);
  const position = decidingPosition(ranking, winner, loser);
  return decidedAt(position, decidingRule(category, position, ranking.ranksOf(loser.value)[0] === 5), winner, loser);
}

function decidingRule(category: Category, position: number, loserIsFiveHigh: boolean): DuelRule {
  if (category === 'straight' || category === 'straight-flush') return loserIsFiveHigh ? 'hand.wheel' : 'hand.straight';
  if (category === 'flush' || category === 'high-card') return 'hand.flush';
  if (category === 'full-house') return 'hand.full-house';
  if (position >= madeCards(category)) return 'hand.kickers';
  return category === 'two-pair' ? 'hand.two-pair' : 'hand.ranks/same-kind';
}

export function explainHighTie(ranking: Ranking, tie: Tie): Finding[] {
  const { value, board, ownCards } = at(tie.tied, 0);
  if (ownCards === 'any' && board.length === 5 && ranking.value(board) === value)
    return [{ id: 'holdem.board-plays', ...sharedBy(tie) }];
  const findings: Finding[] = [{ id: 'pot.split', ...sharedBy(tie) }];
  const spares = tie.tied.flatMap(({ player, cards, own }) => {
    const unused = own.filter((card) => !cards.includes(card));
    return unused.length > 0 ? [{ player, card: Math.max(...unused) }] : [];
  });
  const highest = spares.toSorted((a, b) => b.card - a.card)[0];
  // In Omaha a spare card may be kept out by the two-card rule, and in a split game it may play for low.
  const spareIsSixthCard = ownCards === 'any' && tie.isOnlyShare;
  if (spareIsSixthCard && highest && spares.some(({ card }) => rankOf(card) < rankOf(highest.card)))
    findings.push({ id: 'hand.five-cards', ...highest });
  return [...findings, { id: 'hand.suits-equal' }];
}

export function highMisreads(ranking: Ranking, hand: BestHand, holding: Holding): Finding[] {
  return holding.ownCards === 'any' ? anyFiveMisreads(ranking, hand, holding) : temptingHand(ranking, hand, holding);
}

/** The best hand if any five cards could play. Omaha's nine and more cannot be valued at once. */
export function bestOfAnyFive(ranking: Ranking, { own, board }: Pick<Holding, 'own' | 'board'>): BestHand {
  const choices = combinations(board.concat(own), Math.min(5, own.length + board.length));
  const five = firstBestBy(choices, (cards) => ranking.value(cards));
  const value = ranking.value(five);
  return { value, cards: ranking.cardsFor(value, five) };
}

function temptingHand(ranking: Ranking, hand: BestHand, holding: Holding): Finding[] {
  const { player, own } = holding;
  const tempting = bestOfAnyFive(ranking, holding);
  const category = ranking.categoryOf(tempting.value);
  // A flush is named after its top card alone.
  const namingCards = category === 'flush' ? 1 : madeCards(category);
  const name = (value: Value): string => `${levelOf(value)} ${ranking.ranksOf(value).slice(0, namingCards)}`;
  if (name(tempting.value) === name(hand.value)) return [];
  const made = tempting.cards.slice(0, madeCards(category));
  const held = made.filter((card) => own.includes(card)).length;
  // In a straight on the board, a hole card can stand in for the board card of its rank.
  const standIn = category === 'straight' && own.some((card) => made.some((other) => rankOf(other) === rankOf(card)));
  const fromHand = Math.max(held, standIn ? 1 : 0);
  const fromBoard = made.length - fromHand;
  return [
    { id: 'omaha.exactly-two/tempting', player, tempting: tempting.value, actual: hand.value, fromHand, fromBoard },
  ];
}

function anyFiveMisreads(ranking: Ranking, { value }: BestHand, { player, own, board }: Holding): Finding[] {
  const ranks = [...own, ...board].map(rankOf);
  const setsOf = (size: number): number[] =>
    distinct(ranks)
      .filter((rank) => ranks.filter((other) => other === rank).length === size)
      .sort((a, b) => b - a);
  const category = ranking.categoryOf(value);
  const thirdPair = setsOf(2)[2];
  const runs = WRAPAROUNDS[ranking.id === 'short-deck' ? 'short' : 'full'];
  const wraparound = runs.find((run) => run.every((rank) => ranks.includes(rank)));

  if (category === 'two-pair' && thirdPair) return [{ id: 'hand.two-pair/third-pair', player, rank: thirdPair }];
  if (category === 'full-house' && setsOf(3).length === 2) return [{ id: 'hand.full-house/two-sets', player, value }];
  if (wraparound && levelOf(value) < ranking.categories.indexOf('straight'))
    return [{ id: 'hand.no-wraparound', player, ranks: wraparound }];
  return [];
}
