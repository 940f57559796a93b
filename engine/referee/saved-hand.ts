import { type Card, isKnown, UNKNOWN_CARD } from '../cards/card';
import { cardSymbols } from '../cards/notation';
import type { Chips } from '../chips';
import type { HandRecord } from '../hand/record';
import { accepted, replay } from '../hand/replay';
import { rakeByPot } from '../hand/showdown/pots';
import { firstBoard, type HandState, isLive } from '../hand/state';
import type { Language } from '../language';
import { at, distinct, indexesWhere } from '../lists';
import { toAmount, typedAmount } from '../words/money';
import type { Dispute, Entry, Standing } from './dispute';

/** Where the referee's picture of a saved hand is simpler than the hand. */
export type Caveat = 'several-boards' | 'added-money' | 'rake-shares' | 'cash-out' | 'unfinished' | 'counted-in-chips';

export interface OpenedHand {
  dispute: Dispute;
  hero: number | null;
  caveats: Caveat[];
}

export function openSavedHand(record: HandRecord, language: Language): OpenedHand {
  const { setup, info } = record;
  const { state } = accepted(replay(record, 'lenient'));
  const { settlement } = state;
  const chipCents = toAmount(100, info.unit);
  const inCents = Number.isInteger(chipCents);
  const typed = (chips: Chips): string => typedAmount(chips * (inCents ? chipCents : 100), language);
  // Until the betting is over, a smaller amount is no all-in and would cut a side pot that does not exist.
  const bettingIsOver = settlement !== null || state.runOut || state.phase === 'showdown';
  const hands = finalHands(state);
  const discarded = distinct(state.players.flatMap(({ discards }) => discards));

  const players = state.players.map(({ paid, dead, returned, folded }, player): Entry => ({
    name: at(setup.players, player).name,
    cards: written(at(hands, player)),
    paid: bettingIsOver ? typed(paid + (folded ? 0 : returned)) : '',
    ...(bettingIsOver && dead > 0 && { dead: typed(dead) }),
    standing: standingOf(state, player),
  }));
  const dispute: Dispute = {
    game: setup.game,
    house: setup.house,
    players,
    board: written(firstBoard(state)),
    seen: written(discarded.filter((card) => isKnown(card) && !hands.flat().includes(card))),
    chip: typed(1),
    rake: bettingIsOver && setup.rake ? typed(setup.rake) : '',
    currency: inCents ? info.currency : null,
  };
  const pots = settlement?.pots ?? [];
  const applies: Record<Caveat, boolean> = {
    'several-boards': state.boards.length > 1,
    'added-money': Boolean(setup.addedMoney),
    'rake-shares': rakeByPot(pots, setup.rake ?? 0).some((share, pot) => share !== at(pots, pot).rake),
    'cash-out': Boolean(setup.cashOuts?.length),
    unfinished: !bettingIsOver,
    'counted-in-chips': !inCents,
  };
  return { dispute, hero: info.hero, caveats: (Object.keys(applies) as Caveat[]).filter((caveat) => applies[caveat]) };
}

function written(cards: readonly Card[]): string {
  return cards.some(isKnown) ? cardSymbols(cards) : '';
}

function standingOf({ players, mucked, settlement }: HandState, player: number): Standing {
  if (at(players, player).folded) return 'folded';
  if (!mucked.includes(player)) return 'in';
  const wins = settlement?.pots.some(({ parts }) =>
    parts.some(({ payouts }) => payouts.some((share) => share.player === player)),
  );
  return wins ? 'mucked-last' : 'mucked';
}

/** A folded card that was shuffled back in and drawn belongs to its later holder. */
function finalHands({ players }: HandState): Card[][] {
  const holder = new Map<Card, number>();
  const foldedFirst = [...indexesWhere(players, ({ folded }) => folded), ...indexesWhere(players, isLive)];
  for (const player of foldedFirst) for (const card of at(players, player).cards) holder.set(card, player);
  return players.map(({ cards }, player) => cards.map((card) => (holder.get(card) === player ? card : UNKNOWN_CARD)));
}
