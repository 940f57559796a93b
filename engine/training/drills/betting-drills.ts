import { pick, type Random } from '../../cards/random';
import { currentStreet } from '../../hand/state';
import type { BettingTurn } from '../../hand/betting/turn';
import { at, range } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { Puzzle } from '../puzzle';
import { askAllowed } from '../questions/betting';
import { askSize } from '../questions/sizes';
import { Scene, type Script } from '../scene';
import type { Level } from '../skills';
import type { DrillCase } from './drill-case';
import { type Mood, wanderUntil } from './wandering';

type TableMaker = (random: Random, level: Level) => Script;

interface BettingCase extends Omit<DrillCase, 'attempt'> {
  table: TableMaker;
  mood?: Mood;
  holds(turn: BettingTurn, scene: Scene): boolean;
  /** By default, what is allowed. */
  ask?: (scene: Scene) => Puzzle;
}

const CALM: Mood = { raises: 25, folds: 12 };
const WILD: Mood = { raises: 65, folds: 5 };

const withBlinds =
  (limit: Script['limit'], shortStacks = false): TableMaker =>
  (random, level) => {
    const bet = pick(level === 1 ? [2, 10, 20] : [2, 4, 6, 10, 20, 50], random);
    const depth = (): number => (shortStacks && random(2) === 0 ? 3 + random(10) + 0.5 : 200);
    const stacks = range(3 + random(level + 1)).map(() => bet * depth());
    return { game: limit === 'pot-limit' ? 'omaha' : 'holdem', limit, unit: 1, bet, stacks };
  };
const stud: TableMaker = (random) => ({
  game: 'stud',
  stacks: range(3 + random(3)).map(() => 400),
  ...pick(
    [
      { bet: 1, ante: 0.1, bringIn: 0.5 },
      { bet: 3, ante: 0.3, bringIn: 1 },
      { bet: 5, ante: 0.5, bringIn: 2 },
      { bet: 10, ante: 1, bringIn: 3 },
    ],
    random,
  ),
});

const barredBy =
  (id: Ruling['id']) =>
  ({ raise }: BettingTurn): boolean =>
    !raise.allowed && raise.why.id === id;
const sizedBy =
  (bound: 'whyMin' | 'whyMax', id: Ruling['id']) =>
  ({ raise }: BettingTurn): boolean =>
    raise.allowed && raise[bound].id === id;
const smallest = (scene: Scene): Puzzle => askSize(scene, 'min');
const largest = (scene: Scene): Puzzle => askSize(scene, 'max');
const NO_LIMIT = withBlinds('no-limit');
const POT_LIMIT = withBlinds('pot-limit');
const FIXED_LIMIT = withBlinds('fixed-limit');
const SHORT_STACKS = withBlinds('no-limit', true);

function casesOf(cases: BettingCase[]): DrillCase[] {
  return cases.map(({ table, mood = CALM, holds, ask = askAllowed, ...about }) => ({
    ...about,
    attempt(random, level) {
      const scene = wanderUntil(new Scene(table(random, level), random), mood, random, holds);
      return scene && ask(scene);
    },
  }));
}

const hasChecked = ({ player }: BettingTurn, { state }: Scene): boolean => at(state.players, player).actedAt === 0;

export const ALLOWED = casesOf([
  {
    skill: 'action.check',
    from: 1,
    table: NO_LIMIT,
    holds: ({ check, raise }) => check.allowed && raise.move === 'bet',
  },
  { skill: 'action.call', from: 1, table: NO_LIMIT, holds: ({ call, raise }) => call.allowed && raise.allowed },
  {
    skill: 'blind.big-option',
    from: 1,
    table: NO_LIMIT,
    holds: ({ check }) => check.why.id === 'blind.big-option',
  },
  {
    skill: 'action.check-raise',
    from: 2,
    table: FIXED_LIMIT,
    holds: (turn, scene) => turn.call.allowed && turn.raise.allowed && hasChecked(turn, scene),
  },
  { skill: 'limit.raise-cap', from: 2, table: FIXED_LIMIT, mood: WILD, holds: barredBy('limit.raise-cap') },
  { skill: 'stud.bring-in.choice', from: 2, table: stud, holds: ({ bringIn }) => bringIn !== null },
  { skill: 'stud.completion', from: 2, table: stud, holds: sizedBy('whyMin', 'stud.completion') },
  {
    skill: 'raise.short-all-in-no-reopen',
    trap: 'any-all-in-reopens',
    from: 3,
    table: SHORT_STACKS,
    mood: WILD,
    holds: barredBy('raise.short-all-in-no-reopen'),
  },
  {
    skill: 'action.needs-opponent',
    from: 3,
    table: SHORT_STACKS,
    mood: WILD,
    holds: barredBy('action.needs-opponent'),
  },
]);

const overARaise = ({ raise }: BettingTurn): boolean =>
  raise.allowed && raise.whyMin.id === 'raise.minimum' && raise.whyMin.stepFrom === 'raise';

export const SMALLEST_RAISE = casesOf([
  { skill: 'bet.minimum', from: 1, table: NO_LIMIT, ask: smallest, holds: sizedBy('whyMin', 'bet.minimum') },
  {
    skill: 'raise.minimum',
    from: 1,
    table: NO_LIMIT,
    ask: smallest,
    holds: (turn) => sizedBy('whyMin', 'raise.minimum')(turn) && !overARaise(turn),
  },
  { skill: 'raise.minimum', trap: 'raise-must-double', from: 1, table: NO_LIMIT, ask: smallest, holds: overARaise },
  {
    skill: 'raise.minimum',
    trap: 'raise-must-double',
    from: 2,
    table: NO_LIMIT,
    mood: WILD,
    ask: smallest,
    holds: (turn, { state }) => overARaise(turn) && state.round.fullBets > 2,
  },
  {
    skill: 'raise.short-all-in',
    from: 3,
    table: SHORT_STACKS,
    mood: WILD,
    ask: smallest,
    holds: (turn, { state }) => sizedBy('whyMin', 'raise.minimum')(turn) && state.round.currentBet > state.round.level,
  },
]);

const toThePot = sizedBy('whyMax', 'pot-limit.maximum');
const hasWagered = ({ player }: BettingTurn, { state }: Scene): boolean => at(state.players, player).wager > 0;

export const POT_LIMIT_MAXIMUM = casesOf([
  {
    skill: 'pot-limit.maximum',
    from: 1,
    table: POT_LIMIT,
    ask: largest,
    holds: (turn, { state }) => toThePot(turn) && state.round.currentBet === 0,
  },
  {
    skill: 'pot-limit.maximum',
    trap: 'pot-raise-is-pot-seen',
    from: 1,
    table: POT_LIMIT,
    ask: largest,
    holds: (turn, scene) => toThePot(turn) && turn.toCall > 0 && !hasWagered(turn, scene),
  },
  {
    skill: 'pot-limit.maximum',
    trap: 'pot-raise-is-pot-seen',
    from: 2,
    table: POT_LIMIT,
    ask: largest,
    holds: (turn, scene) => toThePot(turn) && turn.toCall > 0 && hasWagered(turn, scene),
  },
  {
    skill: 'pot-limit.maximum',
    trap: 'pot-raise-is-pot-seen',
    from: 3,
    table: POT_LIMIT,
    mood: WILD,
    ask: largest,
    holds: (turn, { state }) => toThePot(turn) && state.round.fullBets > 2,
  },
]);

const fixedOn =
  (size: 'smallBet' | 'bigBet') =>
  (turn: BettingTurn, { state }: Scene): boolean =>
    sizedBy('whyMin', 'limit.bet-sizes')(turn) && currentStreet(state).fixedBet === size;

export const STUD_SIZES = casesOf([
  { skill: 'stud.completion', from: 1, table: stud, ask: smallest, holds: sizedBy('whyMin', 'stud.completion') },
  { skill: 'limit.bet-sizes', from: 1, table: stud, ask: largest, holds: fixedOn('smallBet') },
  { skill: 'limit.bet-sizes', from: 1, table: stud, ask: smallest, holds: fixedOn('bigBet') },
  { skill: 'stud.open-pair', from: 2, table: stud, ask: largest, holds: sizedBy('whyMax', 'stud.open-pair') },
  { skill: 'stud.open-pair', from: 2, table: stud, ask: smallest, holds: sizedBy('whyMin', 'stud.open-pair') },
  {
    skill: 'stud.open-pair.stays-big',
    from: 3,
    table: stud,
    ask: smallest,
    holds: sizedBy('whyMin', 'stud.open-pair.stays-big'),
  },
]);
