import type { Card } from '../cards/card';
import type { Chips } from '../chips';
import type { Game, GameId } from '../games/games';
import { netResults, type RoomDeals, roomDealsOf } from '../hand/net';
import type { PotResult, Settlement } from '../hand/showdown/settlement';
import { type HandState, isAllIn } from '../hand/state';
import { at } from '../lists';
import { mainHand } from '../ranking/pot-share';
import type { BestHands, Holding } from '../ranking/ranking';
import type { Ruling } from '../rulings/ruling';

export interface ShownHand {
  player: number;
  cards: Card[];
  best: BestHands;
  whyNoLow: Ruling | null;
  misreads: Ruling[];
}

export interface BoardOutcome {
  cards: Card[];
  /** The best hand for the first share comes first. */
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
      return best && own ? [shownHand(game, best, { player, own, board })] : [];
    });
    return { cards: [...board], hands: hands.sort((a, b) => mainHand(b.best).value - mainHand(a.best).value) };
  });
}

export function shownHand({ shares }: Game, best: BestHands, held: Omit<Holding, 'ownCards'>): ShownHand {
  const shown: ShownHand = { player: held.player, cards: [...held.own], best, whyNoLow: null, misreads: [] };
  shares.forEach(({ ranking, ownCards }, share) => {
    const hand = best[share];
    const holding = { ...held, ownCards };
    const otherHands = best.flatMap((other) => (other && other !== hand ? [other] : []));
    if (hand) shown.misreads.push(...ranking.misreads(hand, holding, otherHands));
    else shown.whyNoLow = ranking.qualifier?.whyMissed(holding) ?? null;
  });
  return shown;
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
