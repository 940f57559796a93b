import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { differingRules } from '#engine/games/house-rules';
import type { HandRecord } from '#engine/hand/record';
import { accepted, finishingStacks, replay } from '#engine/hand/replay';
import { addToPortability, emptyPortability, obstacleOf } from '#engine/histories/phh/portability';
import { isStandardVariant } from '#engine/histories/phh/variants';
import { writePhh } from '#engine/histories/phh/write';
import { portabilityNotes } from '#engine/histories/words-export';
import { at, range } from '#engine/lists';
import { EVERY_GAME, randomHand } from '../support/random-play';
import { acceptedIn, fixture } from './reading';

const recordIn = (text: string): HandRecord => at(acceptedIn(text), 0).record;

function holdem(...lines: string[]): HandRecord {
  return recordIn(
    [
      "PokerStars Hand #1: Hold'em No Limit (1/2) - 2026/02/03 9:05:07 ET",
      "Table 'Elm' 6-max Seat #4 is the button",
      ...['Ann', 'Bo', 'Cy', 'Di'].map((name, seat) => `Seat ${seat + 1}: ${name} (100 in chips)`),
      'Ann: posts small blind 1\nBo: posts big blind 2',
      ...lines,
      '*** SUMMARY ***\nTotal pot 0 | Rake 0\n',
    ].join('\n'),
  );
}

const CY_WINS = 'Cy: raises 4 to 6\nDi: folds\nAnn: folds\nBo: folds';
const DI_WINS = 'Cy: folds\nDi: raises 4 to 6\nAnn: folds\nBo: folds';

function expectPortable(record: HandRecord): void {
  const own = accepted(replay(record, 'lenient'));
  const text = writePhh(record, own);
  const plain = text.replace(/^_kicker.*\n/m, '');
  const { blinds_or_straddles: blinds = [], actions } = parse(plain) as Record<string, never[]>;
  expect(Math.min(0, ...blinds)).toBe(0);
  const told = actions!.filter((action: string) => !action.startsWith('#')).join();
  expect(told).not.toMatch(/(p\d+) f\b.*\1 sm/);
  const elsewhere = accepted(replay(recordIn(plain), 'strict'));
  expect(finishingStacks(elsewhere.state)).toEqual(finishingStacks(own.state));
  expect(obstacleOf(record)).toBeNull();

  const again = recordIn(text);
  expect(again.setup).toMatchObject({ posts: record.setup.posts, stakes: record.setup.stakes });
  expect(again.setup.antesOpenToAll).toBe(record.setup.antesOpenToAll);
  expect(writePhh(again, accepted(replay(again, 'lenient')))).toBe(text);
}

test.each([
  ['a post that is folded', ['Di: posts big blind 2', CY_WINS]],
  ['a post that is raised', ['Di: posts big blind 2', DI_WINS]],
  [
    'a post that is checked',
    ['Cy: posts big blind 2\nCy: checks\nDi: raises 4 to 6\nAnn: folds\nBo: folds\nCy: folds'],
  ],
  ['a dead blind', ['Di: posts dead blind 1', DI_WINS]],
  ['both blinds from two players', ['Cy: posts small & big blinds 3\nDi: posts small & big blinds 3', CY_WINS]],
  ['a folded player who shows', [CY_WINS, 'Ann: shows [Ac Kd]\nBo: mucks hand']],
])('%s replays from the standard fields alone, and comes back whole', (_, lines) => {
  expectPortable(holdem(...lines));
});

test.each(EVERY_GAME.filter(isStandardVariant))('random $limit $game hands replay elsewhere', ({ game, limit }) => {
  const records = range(20).map((seed) => randomHand(game, limit, seed).record);
  const usual = records.filter(({ setup }) => differingRules(setup.house).length === 0);
  expect(usual.length).toBeGreaterThan(1);
  usual.forEach(expectPortable);
});

test('everyone discards before the new cards are dealt', () => {
  const { record, replayed } = at(acceptedIn(fixture('further-games.txt')), 1);
  expect(writePhh(record, replayed)).toContain('"p1 sd KsKd", "p2 sd ??????", "d dh p1 5sQc", "d dh p2 ??????"');
});

test('each hand that others cannot replay is counted once, under its cause', () => {
  const plain = holdem(CY_WINS);
  const changed = (setup: Partial<HandRecord['setup']>): HandRecord => ({
    ...plain,
    setup: { ...plain.setup, ...setup },
  });
  const portability = emptyPortability();
  const records = [
    plain,
    changed({ cap: 50 }),
    changed({ cap: 6 }),
    changed({ limit: 'pot-limit' }),
    changed({ limit: 'pot-limit', rake: 1 }),
    changed({ rake: 1 }),
    changed({ addedMoney: 5 }),
    holdem(CY_WINS.replace('4 to 6', '1 to 3')),
  ];
  for (const record of records) addToPortability(portability, record);
  expect(portabilityNotes(portability, 'en')).toEqual([
    {
      heading: expect.stringContaining('5 hands'),
      causes: [
        expect.stringMatching(/^2 hands of Texas Hold’em \(Pot.Limit\)/i),
        expect.stringMatching(/^1 hand.*cap/),
        expect.stringMatching(/^1 hand.*added/),
        expect.stringMatching(/^1 hand.*usual rules/),
      ],
    },
    { heading: expect.stringMatching(/rake.* 1 hand/), causes: [] },
  ]);
  expect(portabilityNotes(emptyPortability(), 'de')).toEqual([]);
});
