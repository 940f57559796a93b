import { beforeAll, describe, expect, test } from 'vitest';
import { isKnown } from '#engine/cards/card';
import { hasButton, hasDraw } from '#engine/games/definition';
import type { Action } from '#engine/hand/record';
import { accepted, finishingStacks, replay } from '#engine/hand/replay';
import { type HandState, totalPot } from '#engine/hand/state';
import { currentTurn, step, type Turn } from '#engine/hand/step';
import { viewOf, visibleEvents } from '#engine/hand/view';
import { distinct, range, sum } from '#engine/lists';
import { byDepth } from '../support/depth';
import { EVERY_GAME, type PlayedHand, randomHand } from '../support/random-play';

const HANDS = byDepth(18, 120);
const STUD_UPCARDS = [2, 3, 4, 5];

function isOffered(turn: Turn | null, action: Action): boolean {
  if (!turn || !('player' in action) || action.player !== turn.player) return false;
  if (turn.kind === 'draw') return action.type === 'discard';
  if (turn.kind === 'show') return action.type === 'show' || (action.type === 'muck' && turn.muck.allowed);
  if (action.type === 'fold' || action.type === 'check' || action.type === 'call') return turn[action.type].allowed;
  if (action.type !== 'raise') return action.type === 'bring-in' && turn.bringIn !== null;
  const { raise } = turn;
  return raise.allowed && (raise.only?.includes(action.to) ?? (action.to >= raise.min && action.to <= raise.max));
}

/** Every kind of action by every player, with sizes at and around each boundary. */
function attempts(state: HandState, turn: Turn | null): Action[] {
  const bounds = turn?.kind === 'bet' && turn.raise.allowed ? [turn.raise.min, turn.raise.max] : [];
  return state.players.flatMap(({ wager, stack }, player): Action[] => {
    const edges = [...bounds, state.round.currentBet, wager + stack];
    const sizes = player === turn?.player ? edges.flatMap((to) => [to - 1, to, to + 1]) : edges.slice(0, 1);
    return [
      ...(['fold', 'check', 'call', 'bring-in', 'muck'] as const).map((type) => ({ type, player })),
      ...(['discard', 'show'] as const).map((type) => ({ type, player, cards: [] })),
      ...sizes.map((to) => ({ type: 'raise' as const, player, to })),
    ];
  });
}

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}

/** Every card anywhere in a view or a list of events, rulings included. */
function cardsIn(value: unknown, key = ''): number[] {
  if (typeof value === 'number')
    return /^(cards?|rivalCards|discards|down|up|boards?|ace|beside)$/.test(key) ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => cardsIn(item, key));
  return Object.entries(value).flatMap(([name, item]) => cardsIn(item, name));
}

function mayBeSeen({ players, boards, game }: HandState, sight: number | null, showers: number[]): number[] {
  const upcards = !hasButton(game) ? STUD_UPCARDS : [];
  return [
    ...boards.flat(),
    ...players.flatMap(({ cards, discards }, player) =>
      player === sight
        ? [...cards, ...discards]
        : cards.filter((_, place) => showers.includes(player) || upcards.includes(place)),
    ),
  ];
}

describe.each(EVERY_GAME)('random hands of $limit $game', ({ game, limit }) => {
  const firstSeed = 1000 * EVERY_GAME.findIndex((each) => each.game === game && each.limit === limit);
  let played: PlayedHand[] = [];
  beforeAll(() => {
    played = range(HANDS).map((index) => randomHand(game, limit, firstSeed + index));
    return () => void (played = []);
  });
  const always = (title: string, check: (hand: PlayedHand) => void, hands = HANDS) =>
    test(title, () => {
      for (const index of range(hands)) expect(() => check(played[index]!), `seed ${firstSeed + index}`).not.toThrow();
    });

  always('every hand ends, and no chip is made or lost', ({ record, states, state }) => {
    const total = sum(record.setup.players.map(({ stack }) => stack!));
    const totals = states.map((each) => sum(each.players.map(({ stack }) => stack)) + totalPot(each));
    const stacks = finishingStacks(state) as number[];
    expect(distinct([...totals, sum(stacks)])).toEqual([total]);
    expect(stacks.filter((stack) => stack < 0 || !Number.isInteger(stack))).toEqual([]);
  });

  always('nobody wins after folding, or more from an opponent than they put in', ({ state }) => {
    const most = state.players.map(({ paid, folded }) =>
      folded ? 0 : sum(state.players.map((other) => Math.min(other.paid, paid))),
    );
    expect(state.settlement!.won.filter((won, player) => won > most[player]!)).toEqual([]);
  });

  always('no card is in two places, and nobody gets a discard back', ({ state }) => {
    const { players, boards, restock } = state;
    const own = players.map(({ cards, discards }) => [...cards, ...discards]);
    const inPlay = players.flatMap(({ cards, folded }) => (folded ? [] : cards));
    const everywhere = [...(hasDraw(state.game) && restock ? inPlay : own.flat()), ...boards.flat()];
    for (const cards of [everywhere, ...own]) expect(distinct(cards)).toEqual(cards);
  });

  always(
    'exactly the offered actions are accepted, and none changes the state it is given',
    ({ states, record }) => {
      for (const [index, state] of states.entries()) {
        deepFreeze(state);
        const turn = currentTurn(state);
        const wrong = attempts(state, turn).filter((action) => {
          const next = step(state, action);
          return next.ok !== isOffered(turn, action) || (!next.ok && !next.why.id);
        });
        expect(wrong).toEqual([]);
        if (state.phase !== 'over') expect(step(state, record.actions[index]!).ok).toBe(true);
      }
    },
    HANDS / 6,
  );

  always(
    'a stored hand replays to the same result, however strictly it is judged',
    ({ record, state, events }) => {
      for (const judging of ['table', 'strict', 'lenient'] as const) {
        const replayed = accepted(replay(JSON.parse(JSON.stringify(record)), judging));
        expect([replayed.state.settlement, replayed.events]).toEqual([state.settlement, events]);
      }
    },
    HANDS / 3,
  );

  always(
    'no seat and no onlooker sees a hidden card',
    ({ record, states, state, events }) => {
      const showersBefore = (count: number) =>
        record.actions.slice(0, count).flatMap((action) => (action.type === 'show' ? [action.player] : []));
      const leaks = (seen: unknown, allowed: number[]) =>
        cardsIn(seen).filter((card) => isKnown(card) && !allowed.includes(card));
      const sights = [null, ...range(state.players.length)];
      for (const [index, each] of states.entries()) {
        const sight = sights[index % sights.length] ?? null;
        expect(leaks(viewOf(each, sight), mayBeSeen(each, sight, showersBefore(index)))).toEqual([]);
      }
      for (const sight of sights) {
        const seen = visibleEvents(events, sight);
        expect(leaks(seen, mayBeSeen(state, sight, showersBefore(states.length)))).toEqual([]);
        if (sight !== null) expect(cardsIn(seen)).toEqual(expect.arrayContaining([...state.players[sight]!.cards]));
      }
    },
    HANDS / 6,
  );
});
