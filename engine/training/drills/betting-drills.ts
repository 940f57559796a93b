import { pick, type Random } from '../../cards/random';
import { drawCount, hasButton, isSplit, type Limit } from '../../games/definition';
import { type GameId, GAMES } from '../../games/games';
import { currentStreet } from '../../hand/state';
import type { BettingTurn } from '../../hand/betting/turn';
import { at, range } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { Puzzle } from '../puzzle';
import { askAllowed } from '../questions/betting';
import { askSize, showsIdlePair } from '../questions/sizes';
import { Scene, type Script } from '../scene';
import type { Level } from '../skills';
import type { DrillCase } from './drill-case';
import { allOf, type Fits, hasBlinds, hasButtonBlind, isHigh, isStud, not } from '../../games/traits';
import { type Mood, wanderUntil } from './wandering';

interface TableMaker {
  fits: Fits;
  make(random: Random, level: Level, chosen?: GameId): Script;
}

interface BettingCase extends Omit<DrillCase, 'attempt' | 'fits'> {
  table: TableMaker;
  /** Narrows the games that the table fits. */
  only?: Fits;
  mood?: Mood;
  holds(turn: BettingTurn, scene: Scene): boolean;
  /** By default, what is allowed. */
  ask?: (scene: Scene) => Puzzle;
}

const CALM: Mood = { raises: 25, folds: 12 };
const WILD: Mood = { raises: 65, folds: 5 };

/** A chosen game is played with its usual limit, which must be among `limits`. Otherwise the first of them is. */
const withBlinds = (limits: [Limit, ...Limit[]], shortStacks = false): TableMaker => ({
  fits: (game) => hasButton(game) && limits.includes(game.usualLimit),
  make(random, level, chosen) {
    const bet = pick(level === 1 ? [2, 10, 20] : [2, 4, 6, 10, 20, 50], random);
    const depth = (): number => (shortStacks && random(2) === 0 ? 3 + random(10) + 0.5 : 200);
    const stacks = range(3 + random(level + 1)).map(() => bet * depth());
    const limit = chosen ? GAMES[chosen].usualLimit : limits[0];
    return { game: chosen ?? (limit === 'pot-limit' ? 'omaha' : 'holdem'), limit, unit: 1, bet, stacks };
  },
});
const stud: TableMaker = {
  fits: isStud,
  make: (random, _, game = 'stud') => ({
    game,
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
  }),
};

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
const ANY_LIMIT = withBlinds(['no-limit', 'pot-limit', 'fixed-limit']);
const BIG_BET = withBlinds(['no-limit', 'pot-limit']);
const POT_LIMIT = withBlinds(['pot-limit']);
const FIXED_LIMIT = withBlinds(['fixed-limit']);
const SHORT_STACKS = withBlinds(['no-limit', 'pot-limit'], true);

function casesOf(cases: BettingCase[]): DrillCase[] {
  return cases.map(({ table, only = table.fits, mood = CALM, holds, ask = askAllowed, ...about }) => ({
    ...about,
    fits: allOf(table.fits, only),
    attempt(random, level, chosen) {
      const scene = wanderUntil(new Scene(table.make(random, level, chosen), random), mood, random, holds);
      return scene && ask(scene);
    },
  }));
}

const hasChecked = ({ player }: BettingTurn, { state }: Scene): boolean => at(state.players, player).actedAt === 0;

export const ALLOWED = casesOf([
  {
    skill: 'action.check',
    from: 1,
    table: ANY_LIMIT,
    holds: ({ check, raise }) => check.allowed && raise.move === 'bet',
  },
  { skill: 'action.call', from: 1, table: ANY_LIMIT, holds: ({ call, raise }) => call.allowed && raise.allowed },
  {
    skill: 'blind.big-option',
    from: 1,
    table: ANY_LIMIT,
    only: hasBlinds,
    holds: ({ check }) => check.why.id === 'blind.big-option',
  },
  {
    skill: 'short-deck.button-blind',
    isFurther: true,
    from: 1,
    table: ANY_LIMIT,
    only: hasButtonBlind,
    holds: ({ check }) => check.why.id === 'short-deck.button-blind/option',
  },
  {
    skill: 'action.call',
    isFurther: true,
    from: 1,
    table: stud,
    holds: ({ call, raise }) => call.allowed && raise.allowed,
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
  { skill: 'bet.minimum', from: 1, table: BIG_BET, ask: smallest, holds: sizedBy('whyMin', 'bet.minimum') },
  {
    skill: 'raise.minimum',
    from: 1,
    table: BIG_BET,
    ask: smallest,
    holds: (turn) => sizedBy('whyMin', 'raise.minimum')(turn) && !overARaise(turn),
  },
  { skill: 'raise.minimum', trap: 'raise-must-double', from: 1, table: BIG_BET, ask: smallest, holds: overARaise },
  {
    skill: 'raise.minimum',
    trap: 'raise-must-double',
    from: 2,
    table: BIG_BET,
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

const drawsOften: Fits = (game) => drawCount(game) > 1;
const hasOpenPairRule = allOf(isHigh, not(isSplit));

export const STUD_SIZES = casesOf([
  { skill: 'stud.completion', from: 1, table: stud, ask: smallest, holds: sizedBy('whyMin', 'stud.completion') },
  { skill: 'limit.bet-sizes', from: 1, table: stud, ask: largest, holds: fixedOn('smallBet') },
  { skill: 'limit.bet-sizes', from: 1, table: stud, ask: smallest, holds: fixedOn('bigBet') },
  {
    skill: 'stud.open-pair',
    only: hasOpenPairRule,
    from: 2,
    table: stud,
    ask: largest,
    holds: sizedBy('whyMax', 'stud.open-pair'),
  },
  {
    skill: 'stud.open-pair',
    only: hasOpenPairRule,
    from: 2,
    table: stud,
    ask: smallest,
    holds: sizedBy('whyMin', 'stud.open-pair'),
  },
  {
    skill: 'stud.open-pair.stays-big',
    only: hasOpenPairRule,
    from: 3,
    table: stud,
    ask: smallest,
    holds: sizedBy('whyMin', 'stud.open-pair.stays-big'),
  },
  {
    skill: 'razz.no-open-pair',
    isFurther: true,
    from: 2,
    table: stud,
    only: not(isHigh),
    ask: largest,
    holds: ({ toCall }, { state }) => toCall === 0 && showsIdlePair(state),
  },
  {
    skill: 'limit.bet-sizes',
    isFurther: true,
    from: 1,
    table: FIXED_LIMIT,
    only: not(drawsOften),
    ask: largest,
    holds: sizedBy('whyMin', 'limit.bet-sizes'),
  },
  {
    skill: 'triple-draw.streets',
    isFurther: true,
    from: 1,
    table: FIXED_LIMIT,
    only: drawsOften,
    ask: largest,
    holds: fixedOn('smallBet'),
  },
  {
    skill: 'triple-draw.streets',
    isFurther: true,
    from: 1,
    table: FIXED_LIMIT,
    only: drawsOften,
    ask: smallest,
    holds: fixedOn('bigBet'),
  },
]);
