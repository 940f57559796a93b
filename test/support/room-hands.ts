import { pick, type Random, seededRandom } from '#engine/cards/random';
import { writePhh } from '#engine/histories/phh/write';
import type { HandRecord } from '#engine/hand/record';
import { accepted, replay } from '#engine/hand/replay';
import { range } from '#engine/lists';
import { type Chooser, passiveAction, playOut } from './random-play';
import { setupOf } from './tables';

const DIFFERENT_DEALS = 500;
const OPPONENTS = 5000;
const HANDS_AT_A_TABLE = 40;
const FIRST_HAND_AT = Date.UTC(2022, 0, 1);

/** Folds most hands to a bet, as people do. */
const tight: Chooser = (turn, state, random) => {
  if (turn.kind !== 'bet') return passiveAction(turn);
  const { player, toCall, raise } = turn;
  if (toCall > 0 && random(10) < (state.street === 0 ? 6 : 4)) return { type: 'fold', player };
  if (!raise.allowed || random(3) > 0) return passiveAction(turn);
  return { type: 'raise', player, to: Math.min(raise.max, raise.min + random(raise.min)) };
};

export function sixSeatHand(random: Random): HandRecord {
  const stacks = range(6).map(() => 2000 + random(6000));
  return playOut(setupOf({ stacks, bet: 50 }), random, tight).record;
}

export function opponentName(number: number): string {
  return `${(Math.imul(number + 1, 0x9e3779b1) >>> 0).toString(36)}_${number}`;
}

/**
 * PHHS text, a hand at a time, as one player collects it over years: six-seat no-limit Hold'em against thousands of
 * opponents, of whom one changes with every hand and all with every table. Tables come in no order of date.
 */
export function* roomHands(count: number): Generator<string> {
  const random = seededRandom(1);
  const deals = range(Math.min(count, DIFFERENT_DEALS)).map(() => {
    const record = sixSeatHand(random);
    return { record, replayed: accepted(replay(record, 'lenient')) };
  });
  const opponentFor = (seat: number): string => opponentName(6 * random(Math.floor(OPPONENTS / 6)) + seat);
  let names: string[] = [];
  let time = 0;
  for (let number = 0; number < count; number++) {
    if (number % HANDS_AT_A_TABLE === 0) {
      names = range(6).map(opponentFor);
      time = FIRST_HAND_AT + random(3 * 365 * 86_400) * 1000;
    }
    names[number % 6] = opponentFor(number % 6);
    time += 60_000;
    const { record, replayed } = pick(deals, random);
    const hero = random(6);
    const players = record.setup.players.map((each, seat) => ({
      ...each,
      name: seat === hero ? 'Hero' : names[seat]!,
    }));
    const playedAt = new Date(time).toISOString().replace('.000', '');
    const about = { source: 'phh', room: 'Riverside', label: `${time / 1000}${number}`, playedAt };
    const info = { ...about, hero, marks: [], unit: 0.01, currency: 'USD' };
    yield writePhh({ ...record, info, setup: { ...record.setup, players } }, replayed, number + 1);
  }
}
