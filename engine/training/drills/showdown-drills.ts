import { suitOf } from '../../cards/card';
import { hasDraw, isSplit, usesExactlyTwo } from '../../games/definition';
import type { GameId } from '../../games/games';
import { at } from '../../lists';
import { type Category, madeCards } from '../../ranking/categories';
import type { Duel } from '../../ranking/findings';
import { mainHand } from '../../ranking/pot-share';
import { categoryOf, ranksOf } from '../../ranking/rankings';
import type { Verdict } from '../../review/showdown-only';
import { askDecidingCard } from '../questions/deciding-card';
import { askWinner } from '../questions/winners';
import { anyCards, aroundTheAce, fewRanks, inARow, oneSuitHeavy, quadsFirst } from './card-deals';
import { FURTHER_CLOSE, FURTHER_UNEQUAL } from './further-showdowns';
import { allOf, hasBoard, hasFullDeck, hasManyHoleCards, isHigh, isLikeHoldem, isStud, not } from '../../games/traits';
import { aLoserMisreads, decidedBy, rulingsOf, type Showdown, showdownCase } from './showdown-case';

const winningKind = ({ hands }: Verdict): Category => categoryOf(mainHand(at(hands, 0).best).value);
const kickerNumber = ({ winning, position }: Duel): number => position - madeCards(categoryOf(winning)) + 1;

function onlyOneHoldsASpade({ hands, winners: [high = []] }: Verdict): boolean {
  const playsSpade = hands.filter(
    ({ player, cards, best }) =>
      high.includes(player) && cards.some((card) => mainHand(best).cards.includes(card) && suitOf(card) === 'spades'),
  );
  return playsSpade.length === 1;
}

const OWN_FIVE: GameId[] = ['holdem', 'holdem', 'stud', 'draw'];

/** Two hands of the same kind, so that one card decides or none does. */
const CLOSE: Showdown[] = [
  {
    skill: 'hand.kickers',
    from: 1,
    pool: fewRanks(9),
    fits: allOf(isHigh, not(isStud), not(hasManyHoleCards)),
    holds: decidedBy('hand.kickers', (duel) => kickerNumber(duel) === 1),
  },
  {
    skill: 'hand.ranks',
    from: 1,
    pool: anyCards,
    games: OWN_FIVE,
    fits: isHigh,
    holds: decidedBy('hand.ranks/same-kind'),
  },
  {
    skill: 'hand.straight',
    from: 1,
    pool: inARow,
    fits: allOf(isHigh, not(hasDraw)),
    holds: decidedBy('hand.straight'),
  },
  {
    skill: 'hand.two-pair',
    from: 1,
    pool: fewRanks(7),
    games: OWN_FIVE,
    fits: allOf(isHigh, not(hasManyHoleCards)),
    holds: decidedBy('hand.two-pair'),
  },
  {
    skill: 'hand.suits-equal',
    trap: 'spades-win',
    from: 1,
    pool: fewRanks(7),
    holds: (verdict) => decidedBy('pot.split')(verdict) && onlyOneHoldsASpade(verdict),
  },
  {
    skill: 'hand.kickers',
    trap: 'only-first-kicker',
    from: 2,
    pool: fewRanks(9),
    holds: decidedBy('hand.kickers', (duel) => kickerNumber(duel) > 1),
  },
  {
    skill: 'hand.five-cards',
    trap: 'side-card-always-wins',
    from: 2,
    pool: fewRanks(7),
    holds: (verdict) => rulingsOf(verdict).some(({ id }) => id === 'hand.five-cards'),
  },
  {
    skill: 'holdem.board-plays',
    trap: 'hole-cards-break-board-tie',
    from: 2,
    pool: inARow,
    holds: decidedBy('holdem.board-plays'),
  },
  {
    skill: 'hand.flush',
    trap: 'same-top-flush-splits',
    from: 2,
    pool: oneSuitHeavy(8),
    fits: hasBoard,
    holds: (verdict) =>
      winningKind(verdict) === 'flush' && decidedBy('hand.flush', ({ position }) => position > 0)(verdict),
  },
  {
    skill: 'hand.wheel',
    trap: 'ace-never-low',
    from: 2,
    fits: allOf(isLikeHoldem, hasFullDeck),
    pool: aroundTheAce(2, 3, 4, 5, 6),
    holds: decidedBy('hand.wheel'),
  },
  {
    skill: 'hand.full-house',
    trap: 'bigger-pair-in-full-house',
    from: 2,
    pool: fewRanks(4),
    fits: allOf(isHigh, not(hasDraw)),
    holds: decidedBy('hand.full-house', ({ winning, losing }) => at(ranksOf(losing), 3) > at(ranksOf(winning), 3)),
  },
  { skill: 'hand.kickers', trap: 'board-quads-split', from: 3, pool: quadsFirst, holds: decidedBy('hand.kickers') },
  {
    skill: 'hand.two-pair',
    trap: 'three-pair',
    from: 3,
    pool: fewRanks(6),
    holds: (verdict) => winningKind(verdict) === 'two-pair' && aLoserMisreads('hand.two-pair/third-pair')(verdict),
  },
];

const UNEQUAL: Showdown[] = [
  { skill: 'hand.ranks', from: 1, pool: fewRanks(8), games: OWN_FIVE, fits: isHigh, holds: decidedBy('hand.ranks') },
  {
    skill: 'hand.ranks',
    from: 1,
    pool: oneSuitHeavy(14),
    games: OWN_FIVE,
    fits: isHigh,
    holds: decidedBy('hand.ranks', ({ losing }) => ['trips', 'straight', 'flush'].includes(categoryOf(losing))),
  },
  {
    skill: 'hand.wheel',
    trap: 'ace-never-low',
    from: 2,
    fits: allOf(isLikeHoldem, hasFullDeck),
    pool: aroundTheAce(2, 3, 4, 5, 13),
    holds: decidedBy('hand.ranks', ({ winning }) => categoryOf(winning) === 'straight' && ranksOf(winning)[0] === 5),
  },
  {
    skill: 'hand.no-wraparound',
    trap: 'straights-wrap',
    from: 2,
    fits: allOf(isLikeHoldem, hasFullDeck),
    pool: aroundTheAce(12, 13, 2, 3, 4),
    holds: aLoserMisreads('hand.no-wraparound'),
  },
  {
    skill: 'omaha.exactly-two',
    trap: 'omaha-one-card-flush',
    from: 3,
    pool: oneSuitHeavy(20),
    games: ['omaha'],
    fits: usesExactlyTwo,
    holds: ({ hands, winners: [high = []] }) =>
      hands.some(
        ({ player, misreads }) =>
          !high.includes(player) &&
          misreads.some((why) => 'tempting' in why && why.fromHand === 1 && categoryOf(why.tempting) === 'flush'),
      ),
  },
];

export const WHO_WINS = [...CLOSE, ...UNEQUAL, ...FURTHER_CLOSE, ...FURTHER_UNEQUAL].map((showdown) =>
  showdownCase(showdown, askWinner, (level) => (level === 3 ? 3 : 2)),
);

/** No single card decides a split pot, and in Omaha two hole cards always play together. */
export const DECIDING_CARD = [...CLOSE, ...FURTHER_CLOSE]
  .map((showdown) => showdownCase(showdown, askDecidingCard, () => 2))
  .map((each) => ({ ...each, fits: allOf(each.fits, not(isSplit), not(usesExactlyTwo)) }));
