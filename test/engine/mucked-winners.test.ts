import { describe, expect, test } from 'vitest';
import { UNKNOWN_CARD } from '#engine/cards/card';
import { accepted, replay } from '#engine/hand/replay';
import type { HandState } from '#engine/hand/state';
import { Scene, type Script } from '#engine/training/scene';
import { say } from '#engine/training/puzzle';
import { explain } from '#engine/words/explain';

const notesOf = ({ settlement }: HandState) =>
  settlement!.pots.flatMap(({ parts }) =>
    parts.flatMap(({ half, verdict }) =>
      verdict.flatMap((why) => (why.id === 'showdown.muck/winner' ? { half, why } : [])),
    ),
  );
const mucking = (hands: string[], moves: string, script: Partial<Script> = {}) =>
  new Scene({ game: 'holdem', bet: 2, stacks: [50, 50, 50], hero: 0, hands, board: 'Kd9c7h4s2d', ...script }).play(
    `to showdown, ${moves}, to end`,
  );

describe('a mucked hand', () => {
  test('that would have won is named with the amount', () => {
    const scene = mucking(['AsAh', 'KsQh', 'JsTh'], 'p1 sm');
    const [{ why }, ...more] = notesOf(scene.state);
    expect([scene.state.settlement!.won, more]).toEqual([[0, 600, 0], []]);
    expect(say(scene, (v) => explain(why, v))).toEqual({
      en: expect.stringContaining('You mucked a hand that would have won $6 with a pair of aces.'),
      de: expect.stringMatching(/^Du hast ein Blatt abgeworfen, das 6\s\$ gewonnen hätte/),
    });
  });

  test('that would have tied is owed its share, also against hands that were never shown', () => {
    const { state } = mucking(['KhQs', 'JsTh', 'KsQh'], 'p1 sm, p2 sm');
    expect(notesOf(state).map(({ why }) => [why.player, why.amount])).toEqual([[0, 300]]);
  });

  test('that would have won the low is noted under the low', () => {
    const { state } = mucking(['As3hJsJh', 'KsKhQsQh', 'Ah5sTsTh'], 'p1 sm', { game: 'omaha8' });
    expect(notesOf(state)).toMatchObject([{ half: 'low', why: { amount: 300, hands: [expect.any(Number)] } }]);
  });

  test('gets no comment if a later hand beats it, or might', () => {
    expect(notesOf(mucking(['KsQh', 'JsTh', 'AsAh'], 'p1 sm').state)).toEqual([]);
    const { state, actions } = mucking(['AsAh', 'KsQh', 'JsTh'], 'p1 sm, p2 sm');
    const hidden = actions.map((action) =>
      action.type === 'deal' && action.player === 2 ? { ...action, cards: [UNKNOWN_CARD, UNKNOWN_CARD] } : action,
    );
    expect(notesOf(state)).toHaveLength(2);
    expect(notesOf(accepted(replay({ setup: state.setup, actions: hidden }, 'strict')).state)).toEqual([]);
  });
});
