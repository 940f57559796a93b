import type { Card } from '../cards/card';
import { cardSymbols } from '../cards/notation';
import { pick, type Random, shuffled } from '../cards/random';
import { boardCardCount, hasDraw, mainRanking, ownCardCount } from '../games/definition';
import { type Game, gameOf } from '../games/games';
import { at, firstBestBy, range } from '../lists';
import { bestHands, evaluatorOf, mainHand } from '../ranking/pot-share';
import { categoryOf } from '../ranking/rankings';
import { shownHand } from '../review/outcome';
import type { Dispute } from './dispute';
import type { ExampleTopic } from './example-topics';

interface Deal {
  hands: Card[][];
  board: Card[];
}

const NAMES = ['Mara', 'Jonas', 'Ilse'];
const PAID_WITH_SIDE_POT = ['25', '60', '80'];
/** A search that finds nothing settles for its last deal. */
const MOST_DEALS = 3000;
/** Enough to come across a game's rarer misreadings too. */
const DEALS_TO_SURVEY = 100;

/** A dispute on this topic, found by dealing the game at random. So every game has its examples, and new ones each time. */
export function exampleDispute(table: Pick<Dispute, 'game' | 'house'>, topic: ExampleTopic, random: Random): Dispute {
  const game = gameOf(table);
  const { hands, board } = FINDERS[topic](game, random);
  const players = hands.map((cards, player): Dispute['players'][number] => ({
    name: at(NAMES, player),
    cards: cardSymbols(cards),
    paid: topic === 'side-pot' ? at(PAID_WITH_SIDE_POT, player) : '',
    standing: 'in',
  }));
  return { ...table, players, board: cardSymbols(board), seen: '', chip: '', rake: '', currency: null };
}

const FINDERS: Record<ExampleTopic, (game: Game, random: Random) => Deal> = {
  close: (game, random) =>
    firstDeal(game, 2, random, (deal) => {
      const [first, second] = [valueOf(game, deal, 0), valueOf(game, deal, 1)];
      return first !== second && categoryOf(first) === categoryOf(second);
    }),
  misread: misreadDeal,
  'side-pot': (game, random) =>
    firstDeal(
      game,
      3,
      random,
      (deal) => valueOf(game, deal, 0) > Math.max(valueOf(game, deal, 1), valueOf(game, deal, 2)),
    ),
  odds: (game, random) => withoutLastCard(game, FINDERS.close(game, random)),
};

/** Cards are seldom low by chance, so there each player gets the best of several hands, as if weak ones had folded. */
function randomDeal(game: Game, players: number, random: Random): Deal {
  const { value } = evaluatorOf(at(game.shares, 0));
  const tries = mainRanking(game).side === 'low' ? 12 : 1;
  const board = shuffled(game.deck, random).slice(0, boardCardCount(game));
  const hands: Card[][] = [];
  while (hands.length < players) {
    const out = [...board, ...hands.flat()];
    const left = game.deck.filter((card) => !out.includes(card));
    const choices = range(1 + random(tries)).map(() => shuffled(left, random).slice(0, ownCardCount(game)));
    hands.push(firstBestBy(choices, (own) => value(own, board)));
  }
  return { hands, board };
}

function firstDeal(game: Game, players: number, random: Random, suits: (deal: Deal) => boolean): Deal {
  for (let count = 1; ; count++) {
    const deal = randomDeal(game, players, random);
    if (suits(deal) || count === MOST_DEALS) return deal;
  }
}

/** Each misreading that turns up has the same chance, however common it is. */
function misreadDeal(game: Game, random: Random): Deal {
  const found = new Map<string, Deal>();
  let count = 0;
  const last = firstDeal(game, 2, random, (deal) => {
    const { hands, board } = deal;
    hands.forEach((own, player) => {
      const { misreads } = shownHand(game, bestHands(game, own, board), { player, own, board });
      for (const { id } of misreads) found.set(id, deal);
    });
    return ++count >= DEALS_TO_SURVEY && found.size > 0;
  });
  return found.size > 0 ? pick([...found.values()], random) : last;
}

function valueOf(game: Game, { hands, board }: Deal, player: number): number {
  return mainHand(bestHands(game, at(hands, player), board)).value;
}

/** The river is still to come, or each player's last card. A player who draws throws away the card that he needs least. */
function withoutLastCard(game: Game, { hands, board }: Deal): Deal {
  if (board.length > 0) return { hands, board: board.slice(0, -1) };
  const { value } = mainRanking(game);
  const bestKept = (own: Card[]): Card[] =>
    firstBestBy(
      own.map((_, place) => own.toSpliced(place, 1)),
      (kept) => value(kept),
    );
  return { board, hands: hands.map((own) => (hasDraw(game) ? bestKept(own) : own.slice(0, -1))) };
}
