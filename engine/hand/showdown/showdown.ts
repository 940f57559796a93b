import { type Card, isKnown } from '../../cards/card';
import { isSplit } from '../../games/definition';
import { at, sortInPlace } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { playerToChange } from '../copy-state';
import { endHand, settlementOf } from './payout';
import { buildPots } from './pots';
import {
  boardsAreKnown,
  type Draft,
  firstFrom,
  type HandState,
  isLive,
  isTabled,
  livePlayers,
  playerAt,
  type Refusal,
} from '../state';
import { whyFaceUp } from '../tournament';
import type { Choice } from '../betting/turn';
import { withCardsNamed } from '../dealing/whereabouts';

export interface ShowTurn {
  kind: 'show';
  player: number;
  why: Ruling;
  muck: Choice;
}

export function beginShowdown(draft: Draft): void {
  const { state } = draft;
  const { players, round, game } = state;
  const first = round.aggressor ?? round.opener;
  const fromFirst = (player: number): number => (player - first + players.length) % players.length;
  const paidMore = (a: number, b: number): number => (state.faceUp ? 0 : at(players, b).paid - at(players, a).paid);
  state.showOrder = sortInPlace(livePlayers(state), (a, b) => paidMore(a, b) || fromFirst(a) - fromFirst(b));
  state.phase = 'showdown';
  const why: Ruling[] = [{ id: 'showdown.when' }, { id: game.rules.hand }];
  draft.events.push({
    type: 'showdown',
    street: state.street,
    why: isSplit(game) ? [...why, { id: 'low.split' }] : why,
  });
  endShowdownIfDecided(draft);
}

function hasClaim(state: HandState, player: number): boolean {
  return isLive(playerAt(state, player)) && !state.mucked.includes(player);
}

function claimants(state: HandState): number[] {
  return state.showOrder.filter((player) => hasClaim(state, player));
}

function nextToShow(state: HandState): number | null {
  if (state.phase !== 'showdown') return firstFrom(state, 0, (player) => isLive(player) && !isTabled(player));
  return state.showOrder.find((player) => hasClaim(state, player) && !isTabled(playerAt(state, player))) ?? null;
}

/** Who must show next: at the showdown, or before the last cards once all hands go face up. */
export function showTurn(state: HandState): ShowTurn | null {
  if (state.phase === 'over' || (state.phase !== 'showdown' && !state.faceUp)) return null;
  const player = nextToShow(state);
  if (player === null) return null;
  const muck: Choice = state.faceUp
    ? { allowed: false, why: whyFaceUp(state) }
    : { allowed: true, why: { id: 'showdown.muck' } };
  return { kind: 'show', player, why: whyShows(state, player), muck };
}

function whyShows(state: HandState, player: number): Ruling {
  const { aggressor, opener } = state.round;
  if (state.faceUp) return whyFaceUp(state);
  const first = at(state.showOrder, 0);
  if (player === first && player === aggressor) return { id: 'showdown.order.aggressor', player };
  if (player === first && aggressor === null && player === opener) return { id: 'showdown.order.no-bet', player };
  const paid = (each: number): number => playerAt(state, each).paid;
  const sidePots = state.showOrder.some((each) => paid(each) !== paid(player));
  return sidePots ? { id: 'showdown.order.side-pots' } : { id: 'showdown.order.no-bet/next', player };
}

export function applyShow(draft: Draft, player: number, named: Card[]): Refusal {
  const { state, judging } = draft;
  const shower = playerToChange(draft, player);
  const turn = showTurn(state);
  const bettingIsOver = state.runOut || state.phase === 'showdown' || state.phase === 'over';
  if (judging === 'table' && turn?.player !== player) return turn?.why ?? whyNoShowdown(state);
  if (judging === 'strict' && !bettingIsOver) return whyNoShowdown(state);

  // Naming no cards shows the ones that were dealt.
  const cards = named.length > 0 ? named : shower.cards.slice();
  const held = withCardsNamed(state, player, cards);
  if (!held.ok) return { id: 'showdown.cards-speak/not-held', player, card: held.notHeld };
  const whole = held.cards.every((card) => isKnown(card) && cards.includes(card));
  if (cards.length > held.cards.length || (judging === 'table' && !whole)) return { id: 'showdown.show-all-cards' };

  const repeats = isTabled(shower);
  const inTurn = turn?.player === player;
  shower.cards = held.cards;
  shower.exposed = cards.filter(isKnown);
  shower.shown ||= whole && bettingIsOver && !shower.folded && !state.mucked.includes(player);
  if (!repeats) {
    const whyOutOfTurn: Ruling = { id: whole ? 'showdown.cards-speak' : 'showdown.show-all-cards' };
    const why = whole && turn && (inTurn || state.faceUp) ? turn.why : whyOutOfTurn;
    // A hand that is turned up before the next street's cards belongs to the street before.
    const beforeCards = state.phase === 'deal' && state.street > 0 && (state.boardCardsDue > 0 || shower.cardsDue > 0);
    draft.events.push({
      type: 'show',
      player,
      cards,
      street: beforeCards ? state.street - 1 : state.street,
      why: [why],
    });
  }
  if (state.phase === 'showdown') endShowdownIfDecided(draft);
  else if (state.phase === 'over' && state.showOrder.length > 0) state.settlement = settlementOf(state);
  return null;
}

export function applyMuck(draft: Draft, player: number): Refusal {
  const { state, judging } = draft;
  const mucker = playerAt(state, player);
  const turn = showTurn(state);
  if (judging === 'table' && turn?.player !== player) return turn?.why ?? whyNoShowdown(state);
  if (state.phase === 'over' || mucker.folded || state.mucked.includes(player)) return null;
  if (state.phase !== 'showdown' && !state.runOut) return whyNoShowdown(state);
  if (state.faceUp) return whyFaceUp(state);
  // A hand that was shown has its value, whatever its owner does with it afterwards.
  if (isTabled(mucker)) return null;

  state.mucked = [...state.mucked, player];
  draft.events.push({ type: 'muck', player, street: state.street, why: [{ id: 'showdown.muck' }] });
  if (state.phase === 'showdown') endShowdownIfDecided(draft);
  return null;
}

function whyNoShowdown(state: HandState): Ruling {
  return { id: state.phase === 'over' ? 'showdown.when/over' : 'showdown.when/too-early' };
}

export function endShowdownIfDecided(draft: Draft): void {
  const { state } = draft;
  const left = claimants(state);
  const [player] = left;
  if (left.length <= 1) {
    endHand(draft, { id: 'showdown.muck/last-claim', player: player ?? at(state.mucked, state.mucked.length - 1) });
  } else if (left.every((each) => isTabled(playerAt(state, each))) && boardsAreKnown(state)) {
    endHand(draft, null);
  }
}

/** A record may end at the showdown without a word on some hands. Known cards speak; the others cannot win against them. */
export function closeRecord(draft: Draft): void {
  const { state } = draft;
  if (!boardsAreKnown(state)) return;
  const left = claimants(state);
  const unknown = left.filter((player) => !playerAt(state, player).cards.every(isKnown));
  const undecidable = buildPots(state.players).some(({ eligible }) => {
    const claims = eligible.filter((player) => left.includes(player));
    return claims.length > 1 && claims.every((player) => unknown.includes(player));
  });
  if (undecidable) return;
  for (const player of left) {
    const holder = playerToChange(draft, player);
    if (unknown.includes(player)) {
      state.mucked = [...state.mucked, player];
      draft.events.push({
        type: 'muck',
        player,
        street: state.street,
        why: [{ id: 'record.unknown-cards/never-shown', player }],
      });
    } else if (!holder.shown) {
      holder.shown = true;
      draft.events.push({
        type: 'show',
        player,
        cards: [...holder.cards],
        street: state.street,
        why: [{ id: 'showdown.cards-speak' }],
      });
    }
  }
  endShowdownIfDecided(draft);
}
