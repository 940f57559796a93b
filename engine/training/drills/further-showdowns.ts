import { LOW_ACE } from '../../cards/card';
import { at } from '../../lists';
import type { Category } from '../../ranking/categories';
import { mainHand } from '../../ranking/pot-share';
import { categoryOf, ranksOf } from '../../ranking/rankings';
import type { RankingId } from '../../ranking/ranking';
import type { Verdict } from '../../review/showdown-only';
import type { Ruling } from '../../rulings/ruling';
import { winsFromTheBottom } from '../questions/slips';
import { aroundTheAce, fewRanks, lowInOneSuit, oneSuitHeavy, upTo } from './card-deals';
import { rankedBy } from '../../games/traits';
import { aLoserMisreads, decidedBy, rulingsOf, type Showdown } from './showdown-case';

/* Showdowns under the rankings of the further games. In the close ones, one card decides or none does. */

const under = (id: RankingId, showdowns: Omit<Showdown, 'fits'>[]): Showdown[] =>
  showdowns.map((showdown) => ({ ...showdown, fits: rankedBy(id), isFurther: true }));
const misleadsFromTheBottom = (verdict: Verdict): boolean => winsFromTheBottom(at(rulingsOf(verdict), 0));
const belowTheTop = (id: Ruling['id']): Showdown['holds'] => decidedBy(id, ({ position }) => position > 0);
const theWinnerMisreads =
  (id: Ruling['id']) =>
  ({ hands }: Verdict): boolean =>
    at(hands, 0).misreads.some((ruling) => ruling.id === id);
const spoiledBy =
  (kind: Category) =>
  ({ hands }: Verdict): boolean => {
    const [winning, ...losing] = hands.map(({ best }) => categoryOf(mainHand(best).value));
    return (winning === 'pair' || winning?.endsWith('-low') === true) && losing.includes(kind);
  };
const aLoserDoubles =
  (shares: 'suit' | 'rank') =>
  (verdict: Verdict): boolean =>
    decidedBy('badugi.compare/more-cards')(verdict) &&
    at(verdict.hands, 1).misreads.some((why) => why.id === 'badugi.hand/dropped' && why.dropped[0]?.shares === shares);

export const FURTHER_CLOSE = [
  ...under('ace-to-five', [
    { skill: 'ace-five.ranking', trap: 'low-read-from-bottom', from: 1, pool: upTo(11), holds: misleadsFromTheBottom },
    { skill: 'ace-five.ranking', from: 1, pool: upTo(10), holds: belowTheTop('ace-five.ranking/top-down') },
    { skill: 'ace-five.pairs', from: 3, pool: upTo(7), holds: decidedBy('ace-five.pairs/same-kind') },
  ]),
  ...under('deuce-to-seven', [
    {
      skill: 'deuce-seven.ranking',
      trap: 'low-read-from-bottom',
      from: 1,
      pool: upTo(11),
      holds: misleadsFromTheBottom,
    },
    { skill: 'deuce-seven.ranking', from: 1, pool: upTo(9), holds: belowTheTop('deuce-seven.ranking/top-down') },
    {
      skill: 'deuce-seven.ranking',
      from: 3,
      pool: upTo(10),
      holds: decidedBy('deuce-seven.ranking/same-kind', ({ losing }) => categoryOf(losing) === 'pair'),
    },
  ]),
  ...under('badugi', [
    { skill: 'badugi.compare', trap: 'low-read-from-bottom', from: 1, pool: upTo(10), holds: misleadsFromTheBottom },
    { skill: 'badugi.compare', from: 1, pool: upTo(8), holds: belowTheTop('badugi.compare/top-down') },
    {
      skill: 'badugi.compare',
      from: 3,
      pool: upTo(5),
      holds: (verdict) => rulingsOf(verdict).some(({ id }) => id === 'badugi.compare/unused'),
    },
  ]),
  ...under('short-deck', [
    {
      skill: 'short-deck.deck',
      from: 2,
      pool: aroundTheAce(6, 7, 8, 9, 10),
      holds: decidedBy('short-deck.deck/lowest-straight'),
    },
  ]),
];

export const FURTHER_UNEQUAL = [
  ...under('ace-to-five', [
    {
      skill: 'ace-five.pairs',
      trap: 'low-pair-is-low',
      from: 1,
      pool: upTo(10),
      holds: decidedBy('ace-five.pairs/kinds'),
    },
    {
      skill: 'ace-five.ranking',
      trap: 'straight-spoils-ace-to-five',
      from: 2,
      pool: upTo(8),
      holds: (verdict) =>
        decidedBy('ace-five.ranking/top-down')(verdict) && theWinnerMisreads('ace-five.ranking/no-harm')(verdict),
    },
  ]),
  ...under('deuce-to-seven', [
    {
      skill: 'deuce-seven.ranking',
      trap: 'deuce-seven-ignores-patterns',
      from: 1,
      pool: upTo(9),
      holds: spoiledBy('straight'),
    },
    {
      skill: 'deuce-seven.ranking',
      trap: 'deuce-seven-ignores-patterns',
      from: 2,
      pool: lowInOneSuit,
      holds: spoiledBy('flush'),
    },
    {
      skill: 'deuce-seven.ranking',
      trap: 'deuce-seven-ace-low',
      from: 1,
      pool: upTo(10),
      holds: aLoserMisreads('deuce-seven.ranking/ace'),
    },
    {
      skill: 'deuce-seven.no-wheel',
      trap: 'deuce-seven-ace-low',
      from: 2,
      pool: aroundTheAce(2, 3, 4, 5, 9),
      holds: aLoserMisreads('deuce-seven.no-wheel/held'),
    },
    {
      skill: 'deuce-seven.no-wheel',
      from: 3,
      pool: aroundTheAce(2, 3, 4, 5),
      holds: theWinnerMisreads('deuce-seven.no-wheel/held'),
    },
  ]),
  ...under('badugi', [
    { skill: 'badugi.hand', trap: 'doubled-suit-plays', from: 1, pool: upTo(10), holds: aLoserDoubles('suit') },
    { skill: 'badugi.hand', from: 2, pool: upTo(9), holds: aLoserDoubles('rank') },
  ]),
  ...under('short-deck', [
    {
      skill: 'short-deck.ranking',
      trap: 'full-house-beats-flush',
      from: 1,
      pool: oneSuitHeavy(12),
      holds: decidedBy('short-deck.ranking/reversed'),
    },
    {
      skill: 'short-deck.ranking',
      from: 2,
      pool: fewRanks(7),
      holds: decidedBy(
        'hand.ranks',
        ({ winning, losing }) => categoryOf(winning) === 'straight' && categoryOf(losing) === 'trips',
      ),
    },
    {
      skill: 'short-deck.deck',
      trap: 'ace-never-low',
      from: 1,
      pool: aroundTheAce(6, 7, 8, 9, 13),
      holds: decidedBy('hand.ranks', ({ winning }) => ranksOf(winning).includes(LOW_ACE)),
    },
  ]),
];
