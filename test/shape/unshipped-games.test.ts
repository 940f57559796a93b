import { describe, expect, test, vi } from 'vitest';
import { TableHost } from '#electron/host/table-host';
import { loadHand } from '#electron/store/hands';
import { decide } from '#engine/bots/decide';
import { seededRandom } from '#engine/cards/random';
import type * as Catalogue from '#engine/games/catalogue';
import { type GameId, GAMES } from '#engine/games/games';
import { DEFAULT_HOUSE } from '#engine/games/house-rules';
import { LANGUAGES } from '#engine/language';
import { range } from '#engine/lists';
import { judgeDispute } from '#engine/referee/judge';
import { reviewOf } from '#engine/review/review';
import { transcript } from '#engine/review/words/transcript';
import { defaultConfig } from '#engine/session/table-config';
import { acceptedIn } from '../histories/reading';
import { exported, idsOf, tempStore } from '../support/library';
import { passiveAction, seededWorld } from '../support/random-play';

// All that it takes to add two games.
vi.mock('#engine/games/catalogue', async (original) => {
  const shipped = await original<typeof Catalogue>();
  const { omaha6, omaha8 } = await import('#engine/games/flop-games');
  const { single27, triplea5 } = await import('#engine/games/draw-games');
  const omaha6HiLo = {
    ...omaha6,
    id: 'omaha68',
    name: '6-Card Omaha Hi-Lo',
    shares: omaha8.shares,
    codes: { phh: '6O/8', standardLimits: [] },
  };
  const singleA5 = {
    ...single27,
    id: 'singlea5',
    name: 'A-5 Single Draw',
    shares: triplea5.shares,
    rules: { ...single27.rules, hand: 'ace-five.ranking' },
    codes: { phh: 'AL1D', standardLimits: [] },
  };
  return { ...shipped, CATALOGUE: [...shipped.CATALOGUE, omaha6HiLo, singleA5] };
});

async function libraryOfPlayed(game: GameId) {
  const db = tempStore();
  const host = new TableHost(db, seededWorld(1), async ({ level, situation, seed }) =>
    decide(level, situation, seededRandom(seed)),
  );
  for (const bots of ['gentle', 'solid', 'strong'] as const) {
    let table = host.open({ ...defaultConfig(game), seats: 3, bots });
    while (table.waitingFor) {
      const isHero = table.waitingFor === 'hero';
      const command = isHero
        ? { type: 'act' as const, action: passiveAction(table.hand.turn!) }
        : { type: 'advance' as const };
      ({ table } = await host.command(table.revision, command));
    }
  }
  return db;
}

describe.each([
  {
    game: 'omaha68' as GameId,
    code: 'P6O/8',
    board: '3c6d8hKsQc',
    hands: ['KdKh9s9dTcJc', 'As2hJsTs9c7d'],
    winners: [[0], [1]],
  },
  { game: 'singlea5' as GameId, code: 'NAL1D', board: '', hands: ['7d4c3h2dAs', '6s5d4h3c2s'], winners: [[1]] },
])('$game, which is not shipped,', ({ game, code, board, hands, winners }) => {
  test('is played, stored, reviewed and exported', async () => {
    const db = await libraryOfPlayed(game);
    const records = idsOf(db, { game }).map((id) => loadHand(db, id)!.record);
    expect(records).toHaveLength(3);
    expect(records.some((record) => reviewOf(record, true).outcome!.boards[0]!.hands.length > 1)).toBe(true);

    const text = exported(db);
    expect(text).toContain(`variant = "${code}"`);
    const again = acceptedIn(text);
    for (const index of range(3)) {
      const { record, replayed } = again[index]!;
      expect(reviewOf(record, true).outcome!.accounts).toEqual(reviewOf(records[index]!, true).outcome!.accounts);
      for (const language of LANGUAGES) {
        const told = transcript(record, replayed, language).join('\n');
        expect(told).toContain(GAMES[game].name);
        expect(told).not.toMatch(/undefined|NaN|\[object/);
      }
    }
  });

  test('is refereed', () => {
    const players = hands.map((cards, index) => ({ name: `P${index}`, cards, paid: '50', standing: 'in' as const }));
    const judged = judgeDispute({
      game,
      house: DEFAULT_HOUSE,
      board,
      players,
      seen: '',
      chip: '',
      rake: '',
      currency: null,
    });
    const parts = winners.map((each) => ({ payouts: each.map((player) => ({ player })) }));
    expect(judged).toMatchObject({ kind: 'settled', outcome: { pots: [{ parts }] } });
  });
});
