import type { Card } from '../cards/card';
import type { Game, GameId } from '../games/games';
import type { Chips } from '../games/stakes';
import { netResults, type RoomDeals, roomDealsOf } from '../hand/net';
import type { PotResult, Settlement } from '../hand/showdown/settlement';
import { type HandState, isAllIn } from '../hand/state';
import { at } from '../lists';
import type { BestHands } from '../ranking/best-hand';
import { misreads, whyNoLow } from '../ranking/misreads';
import type { Ruling } from '../rulings/ruling';

export interface ShownHand extends BestHands {
  player: number;
  cards: Card[];
  whyNoLow: Ruling | null;
  misreads: Ruling[];
}

export interface BoardOutcome {
  cards: Card[];
  /** The best high hand first. */
  hands: ShownHand[];
}

export interface Account {
  paid: Chips;
  returned: Chips;
  won: Chips;
  deals?: RoomDeals;
  net: Chips;
  status: 'folded' | 'mucked' | 'all-in' | 'in';
}

/** How a finished hand ended, with everything that a review says about it. It holds only cards that were shown. */
export interface Outcome {
  game: GameId;
  boards: BoardOutcome[];
  pots: PotResult[];
  /** By player. */
  accounts: Account[];
}

export function boardOutcomes(
  game: Game,
  boards: readonly (readonly Card[])[],
  ownCards: readonly (readonly Card[] | null)[],
  settlement: Settlement,
): BoardOutcome[] {
  return boards.map((board, run) => {
    const hands = at(settlement.hands, run).flatMap((best, player): ShownHand[] => {
      const own = ownCards[player];
      if (!best || !own) return [];
      const noLow = game.hiLo && !best.low ? whyNoLow(game, player, own, board) : null;
      const notes = misreads(game, { ...best, player, own, board });
      return [{ ...best, player, cards: [...own], whyNoLow: noLow, misreads: notes }];
    });
    return { cards: [...board], hands: hands.sort((a, b) => b.high.value - a.high.value) };
  });
}

export function outcomeOf(state: HandState): Outcome | null {
  const { game, players, settlement } = state;
  if (!settlement) return null;
  const nets = netResults(state);
  const accounts = players.map((player, index): Account => {
    let status: Account['status'] = isAllIn(player) ? 'all-in' : 'in';
    if (state.mucked.includes(index)) status = 'mucked';
    if (player.folded) status = 'folded';
    const { paid, dead, returned } = player;
    const deals = roomDealsOf(state.setup, index);
    const won = at(settlement.won, index);
    return { paid: paid + dead + returned, returned, won, ...(deals && { deals }), net: at(nets, index), status };
  });
  const ownCards = players.map(({ cards }) => cards);
  return {
    game: game.id,
    boards: boardOutcomes(game, state.boards, ownCards, settlement),
    pots: settlement.pots,
    accounts,
  };
}
