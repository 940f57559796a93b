import { STANDARD_DECK } from '../../cards/deck';
import {
  boardCardCount,
  drawCount,
  hasButton,
  hasDraw,
  isSplit,
  mainRanking,
  ownCardCount,
  usesExactlyTwo,
} from '../../games/definition';
import { type Game, GAME_IDS, type GameId, GAMES } from '../../games/games';
import type { RankingId } from '../../ranking/ranking';
import type { RuleId, Topic } from '../../rulings/rule-ids';
import { topicOf } from './topics';

type Test = (game: Game) => boolean;

export const hasHighHand: Test = (game) => mainRanking(game).side === 'high';
const blinds: Test = (game) => game.forcedBet === 'blinds';
const board: Test = (game) => boardCardCount(game) > 0;
const fullDeck: Test = (game) => game.deck.length === STANDARD_DECK.length;
const stud: Test = (game) => !hasButton(game);
const highStud: Test = (game) => stud(game) && hasHighHand(game);
const omahaHiLo: Test = (game) => usesExactlyTwo(game) && isSplit(game);
const rankedBy =
  (id: RankingId): Test =>
  (game) =>
    game.shares.some(({ ranking }) => ranking.id === id);
const dealtBy =
  (rule: RuleId): Test =>
  (game) =>
    game.rules.streets === rule;

const BY_TOPIC: Partial<Record<Topic, Test>> = {
  'big-bet': (game) => game.limits.some((limit) => limit !== 'fixed-limit'),
  'high-hands': hasHighHand,
  'hi-lo': isSplit,
  stud,
  draw: hasDraw,
  razz: (game) => stud(game) && !hasHighHand(game),
  badugi: rankedBy('badugi'),
};

/** By a rule's id or the start of it. The first that fits counts, before the topic's. */
const BY_ID: [string, Test][] = [
  ['seats.flop-games', board],
  ['seats.stud', stud],
  ['seats.draw', hasDraw],
  ['button.heads-up', blinds],
  ['button.', hasButton],
  ['blind.', blinds],
  ['order.first-round', blinds],
  ['order.later-rounds', hasButton],
  ['pot.odd-chip.stud', highStud],
  ['pot.odd-chip.hi-lo', isSplit],
  ['pot.odd-chip.same-winners', isSplit],
  ['pot.odd-chip', hasButton],
  ['hand.five-cards', (game) => mainRanking(game).handSize === 5],
  ['hand.wheel', rankedBy('high')],
  ['hand.suits-equal', () => true],
  ['holdem.', (game) => board(game) && !usesExactlyTwo(game)],
  ['omaha.streets', dealtBy('omaha.streets')],
  ['omaha.more-cards', dealtBy('omaha.more-cards')],
  ['omaha.', usesExactlyTwo],
  ['courchevel.', ({ streets: [first] }) => first !== undefined && first.board > 0],
  ['low.omaha-exactly-two', omahaHiLo],
  ['low.counterfeit', omahaHiLo],
  ['stud.bring-in.lowest-card', highStud],
  ['stud.suit-order', highStud],
  ['stud.first-to-act.all-in', stud],
  ['stud.first-to-act', highStud],
  ['stud.open-pair', (game) => game.streets.some(({ openPair }) => openPair)],
  ['stud.hi-lo.', (game) => stud(game) && isSplit(game)],
  ['draw.streets', (game) => drawCount(game) === 1],
  ['draw.five-at-once', (game) => hasDraw(game) && ownCardCount(game) === 5],
  ['triple-draw.', (game) => drawCount(game) > 1],
  ['ace-five.', rankedBy('ace-to-five')],
  ['deuce-seven.', rankedBy('deuce-to-seven')],
  ['short-deck.deck', (game) => !fullDeck(game)],
  ['short-deck.ranking', rankedBy('short-deck')],
  ['short-deck.button-blind', (game) => game.forcedBet === 'button-blind'],
  ['record.straddle', hasButton],
  ['record.extra-blind', hasButton],
  ['record.table-ante', hasButton],
  ['record.several-boards', board],
];

/** A game as it is usually played, and as each house rule changes it. */
function formsOf(game: Game): Game[] {
  return [game, ...(game.variations ?? []).map(({ changes }) => ({ ...game, ...changes }))];
}

/** The games in which a rule can come up, under any house rules. */
export function gamesOf(rule: RuleId): GameId[] {
  const test = BY_ID.find(([start]) => rule.startsWith(start))?.[1] ?? BY_TOPIC[topicOf(rule)];
  return GAME_IDS.filter((id) => !test || formsOf(GAMES[id]).some(test));
}
