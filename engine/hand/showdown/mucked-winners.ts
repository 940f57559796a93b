import { isKnown } from '../../cards/card';
import { at } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { type PotPart, settle, type Settlement, type Showdown } from './settlement';
import type { HandState } from '../state';

/**
 * Where a mucked hand would have won, its verdict says so. The hand is held against all that were still in when it was
 * mucked, so nothing is claimed unless their cards are known.
 */
export function noteMuckedWinners(state: HandState, showdown: Showdown, settlement: Settlement): void {
  state.mucked.forEach((player, place) => {
    const mucked = state.mucked.slice(0, place);
    const tabled = state.players.map(({ folded, cards }, each) =>
      folded || mucked.includes(each) ? null : [...cards],
    );
    if (!tabled.every((cards) => cards?.every(isKnown) ?? true)) return;
    const shown = settle({ ...showdown, mucked, tabled });
    const amount = at(shown.won, player) - at(settlement.won, player);
    const hand = at(shown.hands, 0)[player];
    if (amount <= 0 || !hand) return;

    const pays = ({ payouts }: PotPart): boolean => payouts.some((each) => each.player === player);
    const pot = shown.pots.findIndex(({ parts }) => parts.some(pays));
    const won = at(shown.pots, pot).parts.filter(pays);
    const { board, half } = at(won, 0);
    const best = at(shown.hands, board)[player] ?? hand;
    const hands = best.flatMap((each, share) => (each && won.some((part) => part.share === share) ? [each.value] : []));
    const why: Ruling = { id: 'showdown.muck/winner', player, amount, hands };
    const { parts } = at(settlement.pots, pot);
    (parts.find((part) => part.board === board && part.half === half) ?? at(parts, 0)).verdict.push(why);
  });
}
