import { type Card, CARD_ID_COUNT, lowRankOf, type Rank, rankOf, suitIndexOf } from '../../cards/card';
import { pick, type Random, shuffled } from '../../cards/random';
import { boardCardCount, hasButton, ownCardCount } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { range } from '../../lists';
import { judgeCards, type Verdict } from '../../review/showdown-only';
import { Scene, type Script } from '../scene';

/** A random showdown is rarely close. Dealing from part of the deck makes the instructive ones common. */
export type Pool = (random: Random) => Card[];

interface CardDeal {
  game: GameId;
  hands: Card[][];
  board: Card[];
}

const DECK = range(CARD_ID_COUNT);
const ALL_RANKS = range(13).map((index) => index + 2);
const ofRanks = (ranks: Rank[]): Card[] => DECK.filter((card) => ranks.includes(rankOf(card)));
const withOthers = (cards: Card[], count: number, random: Random): Card[] => [
  ...cards,
  ...shuffled(
    DECK.filter((card) => !cards.includes(card)),
    random,
  ).slice(0, count),
];

export const anyCards: Pool = () => DECK;
export const fewRanks =
  (count: number): Pool =>
  (random) =>
    ofRanks(shuffled(ALL_RANKS, random).slice(0, count));
export const aroundTheAce =
  (...ranks: Rank[]): Pool =>
  (random) =>
    withOthers(ofRanks([14, ...ranks]), 4, random);
export const mostlyLow: Pool = (random) =>
  withOthers(
    DECK.filter((card) => lowRankOf(card) <= 8),
    8,
    random,
  );
export const inARow: Pool = (random) => {
  const from = random(7);
  return withOthers(ofRanks(ALL_RANKS.slice(from, from + 7)), 4, random);
};
export const oneSuitHeavy =
  (others: number): Pool =>
  (random) => {
    const suit = random(4);
    return withOthers(
      DECK.filter((card) => suitIndexOf(card) === suit),
      others,
      random,
    );
  };

/** Four of a kind among five cards, which are dealt first: to the board. */
export const quadsFirst: Pool = (random) => withOthers(ofRanks([pick(ALL_RANKS, random)]), CARD_ID_COUNT, random);

export function dealFrom(game: GameId, players: number, pool: Pool, random: Random): CardDeal {
  const [own, shared] = [ownCardCount(GAMES[game]), boardCardCount(GAMES[game])];
  const chosen = pool(random);
  const cards =
    pool === quadsFirst
      ? [...shuffled(chosen.slice(0, shared), random), ...chosen.slice(shared)]
      : shuffled(chosen, random);
  const enough = withOthers(cards, Math.max(0, own * players + shared - cards.length), random);
  const hands = range(players).map((player) => enough.slice(shared + player * own, shared + (player + 1) * own));
  return { game, board: enough.slice(0, shared), hands: shuffled(hands, random) };
}

export function verdictOn({ game, board, hands }: CardDeal): Verdict {
  return judgeCards(GAMES[game], board, hands);
}

/** Whole dollars, so that the sums are easy and an odd chip is plain to see. */
export function tableFor(game: GameId, players: number): Script {
  const stakes = !hasButton(GAMES[game]) ? { bet: 4, ante: 1, bringIn: 2 } : { bet: 2 };
  return { game, unit: 1, stacks: range(players).map(() => 100), ...stakes };
}

export function sceneFor({ game, hands, board }: CardDeal, more: Partial<Script> = {}): Scene {
  return new Scene({ ...tableFor(game, hands.length), hands, board, ...more });
}
