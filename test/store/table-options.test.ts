import { describe, expect, test } from 'vitest';
import { type Bot, TableHost } from '#electron/host/table-host';
import type { TableCommand, TableState } from '#electron/contract/table';
import { loadHand } from '#electron/store/hands';
import { loadTable } from '#electron/store/practice';
import { loadProgress } from '#electron/store/progress';
import { changeSettings } from '#electron/store/settings';
import type { GameId } from '#engine/games/games';
import { defaultConfig } from '#engine/session/table-config';
import { playOn } from '#engine/session/play-on';
import { quizAt } from '#engine/training/quiz';
import { Scene } from '#engine/training/scene';
import { tempStore } from '../support/library';
import { passiveAction, seededWorld } from '../support/random-play';

const caller: Bot = async ({ situation }) => ({ action: passiveAction(situation.turn), reason: { why: 'show' } });

function seatedAt(game: GameId, askMe = true) {
  const db = tempStore();
  changeSettings(db, { askMe });
  const host = new TableHost(db, seededWorld(1), caller);
  host.open({ ...defaultConfig(game), seats: 3 });
  const now = () => host.current()!;
  const send = async (command: TableCommand) => (await host.command(now().revision, command)).table;
  const step = () =>
    send(now().waitingFor === 'hero' ? { type: 'act', action: passiveAction(now().hand.turn!) } : { type: 'advance' });
  async function finish(see: (table: TableState) => void = () => undefined) {
    while (!now().hand.over) see(await step());
  }
  return { db, host, now, send, step, finish };
}

describe('“Ask me”', () => {
  test('an answered question counts once, and stays closed after a restart and a take-back', async () => {
    const { db, host, now, send, step } = seatedAt('stud');
    const { quiz, hand, revision } = await step();
    const wrong = [(hand.turn!.player + 1) % 3];
    expect(host.answer(quiz!.topic, wrong)).toMatchObject({
      table: { quiz: null, revision },
      feedback: { solution: [hand.turn!.player] },
    });
    const progress = loadProgress(db);
    expect(Object.keys(progress.skills)).toHaveLength(1);
    expect(host.answer(quiz!.topic, wrong).feedback).toBeNull();
    expect(loadProgress(db)).toEqual(progress);
    expect(new TableHost(db, seededWorld(2), caller).current()?.quiz).toBeNull();

    while (!now().canTakeBack) await step();
    expect((await send({ type: 'take-back' })).quiz).toBeNull();
  });

  test('what the table has already shown is not asked when the option is switched on', async () => {
    const { db, now, step } = seatedAt('stud', false);
    await step();
    changeSettings(db, { askMe: true });
    expect(now().quiz).toBeNull();
  });

  test('no rival’s hand is named before the high and then the low are asked, and the next hand asks anew', async () => {
    const { host, now, send, step, finish } = seatedAt('omaha8');
    const named = new Set<number>();
    let shows = 0;
    await finish(({ hand, events }) => {
      if (hand.over || events.at(-1)?.type !== 'show') return;
      shows++;
      hand.players.forEach((player, index) => player.hand && named.add(index));
    });
    expect([shows, [...named]]).toEqual([2, []]);

    expect(now().quiz?.topic).toBe('high');
    const { after } = host.answer('high', [0]).feedback!;
    expect([after.outcome, ...after.hand.players.map(({ hand }) => hand)]).toEqual([null, null, null, null]);
    expect(now().quiz?.topic).toBe('low');
    expect(host.answer('low', [0]).feedback?.after.outcome).toEqual(now().outcome);
    expect(now().quiz).toBeNull();

    await send({ type: 'next-hand', rebuys: { hero: true, bots: true } });
    expect((await step()).quiz?.topic).toBe('opener 0');
  });

  const lowQuestion = (board: string) => {
    const hands = ['KsKdQhJh', 'Ah2cTsTd', 'As3d9s9d'];
    const scene = new Scene({ game: 'omaha8', bet: 2, stacks: [50, 50, 50], hero: 0, hands, board });
    return quizAt(scene.play('to end'), ['high'])!;
  };

  test('the low goes to its holder', () => {
    const quiz = lowQuestion('4c5d8hKcQd');
    expect([quiz.solution, quiz.skill, quiz.whyWrong([1])]).toEqual([[1], 'low.compare', null]);
    expect(quiz.whyWrong([])?.map(({ text }) => text.en)).toContainEqual(expect.stringMatching(/^There is a low: /));
    expect(quiz.whyWrong([2])?.map(({ rule }) => rule)).toContain('low.compare');
  });

  test('the low is also asked where there is none', () => {
    const quiz = lowQuestion('4c5dJcKcQd');
    expect([quiz.solution, quiz.whyWrong([])]).toEqual([[], null]);
    expect(quiz.whyWrong([1])?.map(({ rule }) => rule)).toContain('low.omaha-exactly-two');
  });
});

test('masked names cover a played-on table, its questions and its later hands, and the store keeps the real ones', async () => {
  const { db, host, now, send, finish } = seatedAt('holdem');
  await finish();
  const { record } = loadHand(db, now().savedId!)!;
  record.setup.players.forEach((player, index) => (player.name = `Secret${index}`));
  changeSettings(db, { maskNames: true });
  const seats = () => now().hand.setup.players.map(({ seat, name }) => `${seat} ${name}`);

  const { hand } = host.sitDownAt(playOn(record, 3, seededWorld(1))!);
  expect(hand.setup.players.map(({ name }) => name)).toEqual(['Player 1', 'Player 2', 'Player 3']);
  const first = seats();
  await finish();
  expect(JSON.stringify([now(), host.answer('high', [0])])).not.toContain('Secret');
  await send({ type: 'next-hand', rebuys: { hero: true, bots: true } });
  expect(seats().sort()).toEqual(first.sort());
  expect(JSON.stringify(loadTable(db))).not.toContain('Player');

  changeSettings(db, { maskNames: false });
  expect(seats().join()).toContain('Secret0');
});
