import { expect, test } from 'vitest';
import { writePhh } from '#engine/histories/phh/write';
import type { HandSetup } from '#engine/hand/record';
import { accepted, finishingStacks, replay } from '#engine/hand/replay';
import { digestOf } from '#engine/review/digest';
import { outcomeOf } from '#engine/review/outcome';
import { explainNets } from '#engine/review/words/net';
import { voiceOf } from '#engine/review/words/transcript';
import { acceptedIn } from '../histories/reading';

const { record: allIn } = acceptedIn(`variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
players = ['Ann', 'Bo']
actions = ['d dh p1 AsAd', 'd dh p2 KsKd', 'p2 cbr 50', 'p1 cc', 'p1 sm -', 'p2 sm -', 'd db 3c8h9d', 'd db Jc', 'd db 4s']
`)[0]!;

test.each<[Partial<HandSetup>, number, number, string, string]>([
  [
    { cashOuts: [{ player: 1, amount: 18 }] },
    1,
    -32,
    'You paid 50 into the pot, and got 18 for cashing out. Net: −32.',
    'Du hast 50 in den Pot gezahlt und 18 für den Cash-out bekommen. Saldo: −32.',
  ],
  [
    { cashOuts: [60, 20].map((amount) => ({ player: 0, amount })) },
    0,
    30,
    'got 80 for cashing out, in place of the 100 that the cards won. Net: +30.',
    '80 für den Cash-out bekommen, statt der 100 aus dem Pot. Saldo: +30.',
  ],
  [
    { insurance: [{ player: 1, premium: 4, payout: 64 }] },
    1,
    10,
    'paid 50 into the pot and 4 for insurance, and got 64 from the insurance. Net: +10.',
    'und 4 für die Versicherung gezahlt und 64 von der Versicherung bekommen. Saldo: +10.',
  ],
  [{ insurance: [{ player: 0, premium: 4, payout: 0 }] }, 0, 46, 'got 100 from the pot. Net: +46.', 'Saldo: +46.'],
])('%j gives one net in the list and the review, also after an export', (deals, hero, net, en, de) => {
  const dealt = { ...allIn, info: { ...allIn.info, hero }, setup: { ...allIn.setup, ...deals } };
  const played = { record: dealt, replayed: accepted(replay(dealt, 'lenient')) };
  for (const { record, replayed } of [played, acceptedIn(writePhh(dealt, played.replayed))[0]!]) {
    const { accounts } = outcomeOf(replayed.state)!;
    expect([digestOf(record, replayed).net, accounts[hero]!.net]).toEqual([net, net]);
    expect(finishingStacks(replayed.state)).toEqual([100, 0]);
    expect(explainNets(accounts, voiceOf(record, 'en'))[0]).toContain(en);
    expect(explainNets(accounts, voiceOf(record, 'de'))[0]).toContain(de);
  }
});
