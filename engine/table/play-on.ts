import { type Card, DECK_SIZE, isKnown } from '../cards/card';
import { type Random, shuffled, shuffledDeck } from '../cards/random';
import type { Chips, Stakes } from '../games/stakes';
import { type TableConfig, usualStack } from '../games/table-config';
import { type Action, type HandRecord, type HandSetup, PLAY_MONEY } from '../hand/record';
import { accepted, type Replayed, replayOpen } from '../hand/replay';
import { currentTurn } from '../hand/step';
import { bigBlindOf } from '../library/digest';
import { at, range } from '../lists';
import { withLaterKnowledge } from '../review/review';
import { positionsFrom } from './button';
import type { Practice, World } from './practice';

/** Made-up upcards can contradict the recorded order of play, so several deals are tried. */
const ATTEMPTS = 200;

/**
 * A practice table that continues a stored hand after its first `actionCount` actions, for play money. Cards that
 * nobody knows are made up, and those still to come are shuffled anew. Null if there is no decision at that point.
 */
export function playOn(original: HandRecord, actionCount: number, world: World): Practice | null {
  const past = withLaterKnowledge(original).actions.slice(0, actionCount);
  const then = accepted(replayOpen({ setup: original.setup, actions: past }, 'lenient'));
  const turn = currentTurn(then.state);
  if (!turn || turn.kind === 'show') return null;

  const ownSeat = original.info.hero;
  const hero = ownSeat !== null && !at(then.state.players, ownSeat).folded ? ownSeat : turn.player;
  const toCents = (chips: Chips): Chips => chips * Math.max(1, Math.round(original.info.unit * 100));
  const setup = practiceSetup(original.setup, hero, then, toCents);
  const scaled = past.flatMap((action): Action[] => {
    if (action.type === 'show') return [];
    return [action.type === 'raise' ? { ...action, to: toCents(action.to) } : action];
  });
  const departures = ({ events }: Replayed): number => events.filter(({ type }) => type === 'departure').length;

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const actions = withAllCardsKnown(scaled, world.random);
    const now = replayOpen({ setup, actions }, 'lenient');
    if (!now.ok || (departures(now) > departures(then) && attempt < ATTEMPTS - 1)) continue;
    const info = {
      source: 'practice',
      identity: world.newIdentity(),
      label: '1',
      playedAt: world.now(),
      hero,
      unit: 0.01,
      currency: PLAY_MONEY,
    };
    return tableFor({ version: 1, info: { ...info, marks: ['played-on'] }, setup, actions }, world.random);
  }
  return null;
}

/** Without the room's rake and side deals, and with the learner in the first seat. */
function practiceSetup(setup: HandSetup, hero: number, then: Replayed, toCents: (chips: Chips) => Chips): HandSetup {
  const { game, limit, house, antesOpenToAll } = setup;
  const count = setup.players.length;
  const players = setup.players.map(({ name, stack }, index) => ({
    name,
    seat: ((index - hero + count) % count) + 1,
    stack: toCents(stack ?? at(then.state.players, index).paid + usualStack(limit, bigBlindOf(setup.stakes))),
  }));
  return {
    ...{ game, limit, house, antesOpenToAll, players, seatCount: count },
    stakes: Object.fromEntries(
      Object.entries(setup.stakes).map(([name, chips]) => [name, toCents(chips)]),
    ) as unknown as Stakes,
    posts: setup.posts.map((post) => ({ ...post, amount: toCents(post.amount) })),
    buttonSeat: setup.buttonSeat === null ? null : at(players, count - 1).seat,
    cap: setup.cap && toCents(setup.cap),
    addedMoney: setup.addedMoney && toCents(setup.addedMoney),
  };
}

function withAllCardsKnown(actions: Action[], random: Random): Action[] {
  const named = actions.flatMap((action) => ('cards' in action ? action.cards : []));
  const spare = shuffledDeck(random).filter((card) => !named.includes(card));
  const held = new Map<number, Card[]>();
  // A draw can use up the deck. Then other players' folded and discarded cards are dealt again.
  const setAside: Card[] = [];
  const putAside = (cards: Card[]): number => setAside.push(...cards.filter((card) => !named.includes(card)));
  const fromSetAside = (player: number): Card | undefined => {
    const index = setAside.findIndex((card) => !held.get(player)?.includes(card));
    return index < 0 ? undefined : setAside.splice(index, 1)[0];
  };
  return actions.map((action) => {
    if (action.type === 'fold') putAside(held.get(action.player) ?? []);
    if (!('cards' in action)) return action;
    let source = spare;
    if (action.type === 'discard') {
      source = (held.get(action.player) ?? []).filter((card) => !action.cards.includes(card));
    } else if (action.type === 'deal' && !held.has(action.player)) {
      // A card that is named as a discard must have been among the unknown ones of the first deal.
      const discards = actions.flatMap((other) =>
        other.type === 'discard' && other.player === action.player ? other.cards : [],
      );
      spare.push(...discards.filter((card) => isKnown(card) && !action.cards.includes(card)));
    }
    const madeUp = (): Card | undefined =>
      source.pop() ?? ('player' in action ? fromSetAside(action.player) : undefined);
    const cards = action.cards.map((card) => (isKnown(card) ? card : (madeUp() ?? card)));
    if (action.type === 'discard') putAside(cards);
    if (action.type === 'deal') held.set(action.player, [...(held.get(action.player) ?? []), ...cards]);
    return { ...action, cards };
  });
}

/** A table around a hand whose cards are all known. `toCome` fixes the top of what is left of the deck. */
export function tableFor(record: HandRecord, random: Random, toCome: readonly Card[] = []): Practice {
  const { setup, actions } = record;
  const { game, limit, house, stakes, players } = setup;
  const dealt = new Set(actions.flatMap((action) => ('cards' in action ? action.cards : [])));
  const unseen = shuffled(
    range(DECK_SIZE).filter((card) => !dealt.has(card) && !toCome.includes(card)),
    random,
  );
  const burned = unseen.splice(
    0,
    Math.max(0, DECK_SIZE - accepted(replayOpen(record, 'lenient')).state.stock - dealt.size),
  );

  const bet = bigBlindOf(stakes);
  const config: TableConfig = {
    ...{ game, limit, house, bet, ante: stakes.ante, bringIn: stakes.bringIn },
    ...{ seats: players.length, stack: usualStack(limit, bet), botStacks: 'equal', bots: 'solid' },
  };
  const chairs = players
    .map(({ seat, name, stack }) => ({ seat, name, stack: stack ?? 0 }))
    .sort((a, b) => a.seat - b.seat);
  const positions =
    setup.buttonSeat === null
      ? null
      : positionsFrom(
          setup.buttonSeat,
          chairs.map(({ seat }) => seat),
          house,
        );
  const deck = { cards: [...dealt, ...burned, ...toCome, ...unseen], reshuffle: shuffledDeck(random) };
  return { config, chairs, positions, handNumber: 1, record, deck };
}
