import { netResults } from '#engine/hand/net';
import type { HandRecord } from '#engine/hand/record';
import { finishingStacks, type Replayed } from '#engine/hand/replay';
import { range } from '#engine/lists';
import { differencesOf, unusualHouseRules } from '#engine/review/differences';
import { describeDifference } from '#engine/review/words/differences';
import type { Language } from '#engine/language';
import { toAmount } from '#engine/words/money';
import { voiceOf } from '#engine/review/words/transcript';

/** The fields of one reviewed hand. Programs rely on them: add, but never rename or change. */
export function reviewJson(record: HandRecord, replayed: Replayed, language: Language): Record<string, unknown> {
  const { setup, info } = record;
  const { state, events } = replayed;
  const amount = (chips: number | null): number | null => (chips === null ? null : toAmount(chips, info.unit));
  const players = setup.players.map(({ name }) => name);
  const listed = info.listed ?? range(players.length);
  const stacks = finishingStacks(state);
  const nets = state.settlement ? netResults(state) : [];
  const voice = voiceOf({ setup, info: { ...info, hero: null } }, language);

  const collected = new Map<string, number>();
  players.forEach((name, player) => {
    const won = state.settlement?.won[player] ?? 0;
    if (won > 0) collected.set(name, (collected.get(name) ?? 0) + won);
  });
  const decisions = events.flatMap((event) => {
    if (event.type !== 'move' || event.move === 'bring-in') return [];
    const { toCall, minTo, maxTo } = event.price;
    return [
      { player: listed.indexOf(event.player), toCall: amount(toCall), minTo: amount(minTo), maxTo: amount(maxTo) },
    ];
  });
  return {
    game: setup.game,
    limit: setup.limit,
    players: listed.map((player) => players[player]),
    finished: state.settlement !== null,
    finishingStacks: listed.map((player) => amount(stacks[player] ?? null)),
    collected: Object.fromEntries([...collected].map(([name, chips]) => [name, amount(chips)])),
    net: listed.map((player) => amount(nets[player] ?? null)),
    decisions,
    differences: differencesOf(record, replayed).map((difference) => describeDifference(difference, voice)),
    houseRules: Object.fromEntries(unusualHouseRules(record).map((rule) => [rule, setup.house[rule]])),
  };
}
