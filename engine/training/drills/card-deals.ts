import { type Card, lowRankOf, type Rank, rankOf, suitIndexOf } from '../../cards/card';
import { type Deck, unseenCards } from '../../cards/deck';
import { pick, type Random, shuffled } from '../../cards/random';
import { FIRST_GAMES } from '../../games/catalogue';
import { boardCardCount, hasButton, ownCardCount } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { distinct, range } from '../../lists';
import { judgeCards, type Verdict } from '../../review/showdown-only';
import { Scene, type Script } from '../scene';

/** A random showdown is rarely close. Dealing from part of the deck makes the instructive ones common. */
export type Pool = (random: Random, deck: Deck) => readonly Card[];

interface CardDeal {
  game: GameId;
  hands: Card[][];
  board: Card[];
}

const ranksIn = (deck: Deck): Rank[] => distinct(deck.map(rankOf));
const ofRanks = (ranks: Rank[], deck: Deck): Card[] => deck.filter((card) => ranks.includes(rankOf(card)));
const withOthers = (cards: readonly Card[], count: number, random: Random, deck: Deck): Card[] => [
  ...cards,
  ...shuffled(unseenCards(deck, cards), random).slice(0, count),
];

export const anyCards: Pool = (_, deck) => deck;
export const fewRanks =
  (count: number): Pool =>
  (random, deck) =>
    ofRanks(shuffled(ranksIn(deck), random).slice(0, count), deck);
export const aroundTheAce =
  (...ranks: Rank[]): Pool =>
  (random, deck) =>
    withOthers(ofRanks([14, ...ranks], deck), 4, random, deck);
/** The aces are among them. */
export const upTo =
  (top: Rank): Pool =>
  (_, deck) =>
    deck.filter((card) => lowRankOf(card) <= top);
export const mostlyLow: Pool = (random, deck) => withOthers(upTo(8)(random, deck), 8, random, deck);
export const inARow: Pool = (random, deck) => {
  const ranks = ranksIn(deck);
  const from = random(ranks.length - 6);
  return withOthers(ofRanks(ranks.slice(from, from + 7), deck), 4, random, deck);
};
export const oneSuitHeavy =
  (others: number): Pool =>
  (random, deck) => {
    const suit = random(4);
    return withOthers(
      deck.filter((card) => suitIndexOf(card) === suit),
      others,
      random,
      deck,
    );
  };
export const lowInOneSuit: Pool = (random, deck) =>
  oneSuitHeavy(5)(
    random,
    deck.filter((card) => rankOf(card) <= 9),
  );

/** Four of a kind among five cards, which are dealt first: to the board. */
export const quadsFirst: Pool = (random, deck) =>
  withOthers(ofRanks([pick(ranksIn(deck), random)], deck), deck.length, random, deck);

export function dealFrom(game: GameId, players: number, pool: Pool, random: Random): CardDeal {
  const [own, shared] = [ownCardCount(GAMES[game]), boardCardCount(GAMES[game])];
  const { deck } = GAMES[game];
  const chosen = pool(random, deck);
  const cards =
    pool === quadsFirst
      ? [...shuffled(chosen.slice(0, shared), random), ...chosen.slice(shared)]
      : shuffled(chosen, random);
  const enough = withOthers(cards, Math.max(0, own * players + shared - cards.length), random, deck);
  const hands = range(players).map((player) => enough.slice(shared + player * own, shared + (player + 1) * own));
  return { game, board: enough.slice(0, shared), hands: shuffled(hands, random) };
}

export function verdictOn({ game, board, hands }: CardDeal): Verdict {
  return judgeCards(GAMES[game], board, hands);
}

/** Whole dollars, so that the sums are easy and an odd chip is plain to see. */
export function tableFor(game: GameId, players: number): Script {
  const stakes = !hasButton(GAMES[game]) ? { bet: 4, ante: 1, bringIn: 2 } : { bet: 2 };
  const { usualLimit } = GAMES[game];
  const isFurther = !FIRST_GAMES.some(({ id }) => id === game);
  return { game, ...(isFurther && { limit: usualLimit }), unit: 1, stacks: range(players).map(() => 100), ...stakes };
}

export function sceneFor({ game, hands, board }: CardDeal, more: Partial<Script> = {}): Scene {
  return new Scene({ ...tableFor(game, hands.length), hands, board, ...more });
}
