import { isKnown, rankOf } from '../../cards/card';
import type { Chips } from '../../chips';
import { allowsOpenPair } from '../../games/house-effects';
import { at, bestBy } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { isOpeningBlind } from '../record';
import {
  currentStreet,
  firstFrom,
  type HandState,
  isActive,
  isContested,
  livePlayers,
  playerAt,
  type Round,
  upcardsOf,
} from '../state';
import { findOpener, type Opening } from './opener';

const NOT_OPENED: Opening = { opener: 0, whyOpener: [], otherOpeners: null };

export function emptyRound(minimumBet: Chips, { opener, whyOpener, otherOpeners } = NOT_OPENED): Round {
  return {
    currentBet: 0,
    step: minimumBet,
    stepFrom: 'blind',
    level: 0,
    fullBets: 0,
    capped: false,
    bringInDue: false,
    openPair: null,
    wentBig: null,
    opener,
    whyOpener,
    otherOpeners,
    turnsTaken: 0,
    aggressor: null,
  };
}

/** The betting round of the current street, before anyone has acted. */
export function newRound(state: HandState): Round {
  const street = currentStreet(state);
  const round = emptyRound(state.setup.stakes.smallBet, findOpener(state));
  round.bringInDue = street.bringIn && state.setup.stakes.bringIn > 0;
  if (street.openPair) round.openPair = findOpenPair(state);
  if (state.street === 0) openWithBlinds(state, round);
  return round;
}

/** The big blind is the opening bet at its full size, however little of it was posted. */
function openWithBlinds(state: HandState, round: Round): void {
  const { setup } = state;
  for (const { kind, player, amount } of setup.posts) {
    const wager = isOpeningBlind({ kind }) ? amount : playerAt(state, player).wager;
    if (wager <= round.currentBet) continue;
    round.currentBet = round.level = wager;
    round.fullBets = kind === 'straddle' ? round.fullBets + 1 : 1;
    if (kind === 'straddle' && wager > round.step) round.stepFrom = setup.regularStraddle ? 'straddle' : 'bet';
    round.step = Math.max(round.step, wager);
  }
}

function findOpenPair(state: HandState): Ruling | null {
  const { stakes, house } = state.setup;
  const hands = livePlayers(state).map((player) => ({ player, cards: upcardsOf(state, player) }));
  const pairs = hands.filter(({ cards }) => cards.every(isKnown) && rankOf(at(cards, 0)) === rankOf(at(cards, 1)));
  const [pair] = bestBy(pairs, ({ cards }) => Math.max(...cards));
  const { smallBet, bigBet } = stakes;
  if (!allowsOpenPair(state.game, house)) return pair ? { id: 'stud.open-pair/not-allowed', ...pair, smallBet } : null;
  if (pair) return { id: 'stud.open-pair', ...pair, smallBet, bigBet };
  return hands.every(({ cards }) => cards.every(isKnown)) ? null : { id: 'record.unknown-cards' };
}

/** The wager that a player must match. The only one left with chips needs to match only what was really put in. */
export function betToMatch(state: HandState, contested = isContested(state)): Chips {
  if (contested) return state.round.currentBet;
  return state.players.reduce((most, { wager, folded }) => (folded ? most : Math.max(most, wager)), 0);
}

/** Who acts next, looking clockwise from `from`; null when the round is over. */
export function nextToAct(state: HandState, from: number): number | null {
  const contested = isContested(state);
  const target = betToMatch(state, contested);
  return firstFrom(
    state,
    from,
    (player) => isActive(player) && (player.wager < target || (contested && player.actedAt === null)),
  );
}
