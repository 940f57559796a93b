import { boardCardCount, hasButton, hasDraw, isSplit, usesExactlyTwo } from '../../games/definition';
import { type Game, GAME_IDS, type GameId, GAMES } from '../../games/games';
import type { RuleId, Topic } from '../../rulings/rule-ids';
import { topicOf } from './topics';

type Test = (game: Game) => boolean;

const blinds: Test = (game) => hasButton(game);
const stud: Test = (game) => !hasButton(game);
const hiLo: Test = (game) => isSplit(game);
const board: Test = (game) => boardCardCount(game) > 0;
const omaha: Test = (game) => usesExactlyTwo(game);
const omahaHiLo: Test = (game) => omaha(game) && isSplit(game);

const BY_TOPIC: Partial<Record<Topic, Test>> = {
  'big-bet': (game) => game.limits.includes('no-limit'),
  'hi-lo': hiLo,
  stud,
  draw: hasDraw,
};

/** By a rule's id or the start of it. The first that fits counts, before the topic's. */
const BY_ID: [string, Test][] = [
  ['seats.flop-games', board],
  ['seats.stud', stud],
  ['seats.draw', hasDraw],
  ['button.', blinds],
  ['blind.', blinds],
  ['order.first-round', blinds],
  ['order.later-rounds', blinds],
  ['pot.odd-chip.stud', stud],
  ['pot.odd-chip.hi-lo', hiLo],
  ['pot.odd-chip.same-winners', hiLo],
  ['pot.odd-chip', blinds],
  ['holdem.', (game) => board(game) && !omaha(game)],
  ['omaha.', omaha],
  ['low.omaha-exactly-two', omahaHiLo],
  ['low.counterfeit', omahaHiLo],
  ['stud.hi-lo.', (game) => stud(game) && isSplit(game)],
  ['record.straddle', blinds],
  ['record.extra-blind', blinds],
  ['record.table-ante', blinds],
  ['record.several-boards', board],
];

/** The games in which a rule can come up. */
export function gamesOf(rule: RuleId): GameId[] {
  const test = BY_ID.find(([start]) => rule.startsWith(start))?.[1] ?? BY_TOPIC[topicOf(rule)];
  return GAME_IDS.filter((id) => test?.(GAMES[id]) ?? true);
}
