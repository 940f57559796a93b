import { expect, test } from 'vitest';
import { identityOf } from '#electron/store/identity';
import { writePhh } from '#engine/histories/phh/write';
import type { HandRecord } from '#engine/hand/record';
import { accepted, finishingStacks, replay } from '#engine/hand/replay';
import { range } from '#engine/lists';
import { byDepth } from '../support/depth';
import { EVERY_GAME, randomHand } from '../support/random-play';
import { acceptedIn, fixture, FIXTURES } from './reading';

function expectSameAfterExport(record: HandRecord): void {
  const essence = (hand: HandRecord): unknown => {
    const { state } = accepted(replay(hand, 'lenient'));
    return [
      finishingStacks(state),
      state.settlement?.won,
      identityOf(hand),
      hand.info.hero,
      hand.setup.house,
      hand.setup.posts,
    ];
  };
  const again = acceptedIn(writePhh(record, accepted(replay(record, 'lenient'))));
  expect(again.map((reading) => essence(reading.record))).toEqual([essence(record)]);
}

test.each(FIXTURES)('every hand of %s comes back from PHH unchanged', (name) => {
  for (const { record } of acceptedIn(fixture(name))) expectSameAfterExport(record);
});

test.each(EVERY_GAME)('random $limit $game hands come back from PHH unchanged', ({ game, limit }) => {
  for (const seed of range(byDepth(6, 40))) expectSameAfterExport(randomHand(game, limit, seed).record);
});
