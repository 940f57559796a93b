import { needsCommonCard } from '../games/house-effects';
import { at } from '../lists';
import type { Ruling } from '../rulings/ruling';
import { newRound, nextToAct } from './betting/round';
import { playerToChange } from './copy-state';
import type { DealtCards } from './events';
import { endHand } from './showdown/payout';
import { buildPots, giveBack, levelsOf, uncalledBet } from './showdown/pots';
import { beginShowdown, endShowdownIfDecided } from './showdown/showdown';
import {
  cardsAreDue,
  countLive,
  currentStreet,
  type Draft,
  firstBoard,
  firstFrom,
  type HandState,
  isActive,
  isAllIn,
  isContested,
  isLastStreet,
  isLive,
  livePlayers,
  playerAt,
  totalPot,
} from './state';
import { turnsUpAllIns, whyFaceUp } from './tournament';

/** Sets out which cards the street needs. Every street but the first starts with a burn card. */
export function beginStreet(draft: Draft, index: number): void {
  const { state } = draft;
  state.street = index;
  const street = currentStreet(state);
  const ownCards = street.down + street.up;
  state.phase = street.draw ? 'draw' : 'deal';
  state.toAct = street.draw ? firstFrom(state, 0, isLive) : null;
  state.boardCardsDue = street.board;
  if (ownCards > 0) for (const player of livePlayers(state)) playerToChange(draft, player).cardsDue = ownCards;

  if (index === 0) {
    const { streets, also } = state.game.rules;
    state.whyDeal = [{ id: streets }, { id: also ?? 'deal.order' }];
  } else if (ownCards > 0 && state.stock <= ownCards * countLive(state)) {
    dealFromShortDeck(draft, countLive(state));
  } else {
    // An empty stock has no card to burn.
    const burns = Math.min(1, state.stock);
    state.stock -= burns;
    state.burned += burns;
    state.whyDeal = [{ id: 'deck.burn' }];
  }
}

function dealFromShortDeck(draft: Draft, players: number): void {
  const { state } = draft;
  const cardsLeft = state.stock + state.burned;
  const commonCard = needsCommonCard(state.setup.house, cardsLeft, players);
  state.whyDeal = [{ id: 'stud.deck-runs-out', players, cardsLeft, commonCard }];
  state.restock = { count: 1, without: state.players.flatMap(({ cards }) => cards) };
  if (!commonCard) return;
  state.boardCardsDue = 1;
  for (const player of livePlayers(state)) playerToChange(draft, player).cardsDue = 0;
}

/** Opens the betting once the street has all its cards. */
export function afterCards(draft: Draft): void {
  const { state } = draft;
  if (state.toAct !== null || cardsAreDue(state)) return;
  if (state.phase === 'deal') announceCards(draft);
  state.players.forEach(({ actedAt }, player) => {
    if (actedAt !== null) playerToChange(draft, player).actedAt = null;
  });
  state.round = newRound(state);
  state.phase = 'bet';
  if (state.runOut) closeRound(draft);
  else passTurn(draft, state.round.opener);
}

function announceCards({ state, events }: Draft): void {
  const { game, street } = state;
  let ownBefore = 0;
  let boardBefore = 0;
  for (let index = 0; index < street; index++) {
    const earlier = at(game.streets, index);
    ownBefore += earlier.down + earlier.up;
    boardBefore += earlier.board;
  }
  const firstUpcard = ownBefore + currentStreet(state).down;
  const hands: DealtCards[] = [];
  state.players.forEach(({ cards }, player) => {
    if (cards.length > ownBefore)
      hands.push({ player, down: cards.slice(ownBefore, firstUpcard), up: cards.slice(firstUpcard) });
  });
  events.push({
    type: 'dealt',
    hands,
    board: firstBoard(state).slice(boardBefore),
    street,
    why: state.whyDeal.slice(),
  });
}

export function afterTurn(draft: Draft, player: number): void {
  draft.state.hadOpenPair ||= draft.state.round.openPair?.id === 'stud.open-pair';
  if (playerAt(draft.state, player).folded && countLive(draft.state) === 1) awardToLastPlayer(draft);
  else passTurn(draft, player + 1);
}

/** Moves on as far as needed after a player has left out of turn. */
export function afterLeaving(draft: Draft): void {
  const { state } = draft;
  if (countLive(state) === 1) awardToLastPlayer(draft);
  else if (state.phase === 'bet') passTurn(draft, state.toAct ?? 0);
  else if (state.phase === 'showdown') endShowdownIfDecided(draft);
  else if (state.toAct !== null && playerAt(state, state.toAct).folded) passDraw(draft, state.toAct);
  else if (!isWaitingForRerun(state)) afterCards(draft);
}

/** The draw goes once round the table, from the left of the button. */
export function passDraw(draft: Draft, from: number): void {
  draft.state.toAct = livePlayers(draft.state).find((player) => player > from) ?? null;
  afterCards(draft);
}

export function isWaitingForRerun(state: HandState): boolean {
  return state.phase === 'deal' && !cardsAreDue(state);
}

export function afterLastBoard(draft: Draft): void {
  const { state } = draft;
  if (state.boards.length < (state.setup.boardCount ?? 1)) state.phase = 'deal';
  else beginShowdown(draft);
}

function passTurn(draft: Draft, from: number): void {
  draft.state.toAct = nextToAct(draft.state, from);
  if (draft.state.toAct === null) closeRound(draft);
}

function awardToLastPlayer(draft: Draft): void {
  const { state } = draft;
  const player = at(livePlayers(state), 0);
  const postedBigBlind = state.setup.posts.some((post) => post.player === player && post.kind === 'big-blind');
  const walk = state.street === 0 && postedBigBlind && state.round.aggressor === null && state.round.turnsTaken > 0;
  collectWagers(draft);
  endHand(
    draft,
    walk && playerAt(state, player).actedAt === null ? { id: 'blind.walk' } : { id: 'hand.last-player-wins', player },
  );
}

function closeRound(draft: Draft): void {
  const { state } = draft;
  const why = state.round.turnsTaken > 0 && whyRoundEnds(state);
  if (!state.runOut) collectWagers(draft);
  if (why) draft.events.push({ type: 'round-over', pot: totalPot(state), street: state.street, why: [why] });
  if (!state.runOut) announceSidePots(draft);

  const last = isLastStreet(state);
  const bettingIsOver = !isContested(state);
  if (bettingIsOver && !state.runOut) {
    state.runOut = true;
    if (!last) draft.events.push({ type: 'run-out', street: state.street, why: [{ id: 'round.run-out' }] });
  }
  const mustTurnUp = turnsUpAllIns(state.setup) && state.players.some(isAllIn);
  if (mustTurnUp && (bettingIsOver || last) && !state.faceUp && !isDrawToCome(state)) {
    state.faceUp = true;
    draft.events.push({ type: 'face-up', street: state.street, why: [whyFaceUp(state)] });
  }
  if (last) afterLastBoard(draft);
  else beginStreet(draft, state.street + 1);
}

function isDrawToCome({ game, street }: HandState): boolean {
  return game.streets.some(({ draw }, index) => draw && index > street);
}

function whyRoundEnds(state: HandState): Ruling {
  const gotNoTurn = state.players.some((player) => isActive(player) && player.actedAt === null);
  if (gotNoTurn) return { id: 'action.needs-opponent' };
  const onlyCalled = currentStreet(state).bringIn && state.round.aggressor === null;
  return { id: onlyCalled && state.round.currentBet > 0 ? 'stud.bring-in.no-option' : 'round.ends' };
}

function collectWagers(draft: Draft): void {
  const uncalled = uncalledBet(draft.state.players);
  if (uncalled) {
    const { player, amount } = uncalled;
    giveBack(playerToChange(draft, player), amount);
    draft.events.push({
      type: 'returned',
      player,
      amount,
      street: draft.state.street,
      why: [{ id: 'pot.uncalled-bet', player, amount }],
    });
  }
  draft.state.players.forEach(({ wager }, player) => {
    if (wager > 0) playerToChange(draft, player).wager = 0;
  });
  draft.state.toAct = null;
}

function announceSidePots(draft: Draft): void {
  const { state } = draft;
  if (!state.players.some((player) => isLive(player) && (player.stack === 0 || player.returned > 0))) return;
  if (levelsOf(state.players).length === state.potCount) return;
  const pots = buildPots(state.players, state.setup.addedMoney);
  pots.forEach(({ amount, why }, pot) => {
    if (pot >= state.potCount)
      draft.events.push({ type: 'side-pot', pot, amount, street: state.street, why: why.slice(0, 1) });
  });
  state.potCount = pots.length;
}
