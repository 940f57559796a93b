import { type Draft, type HandState, playerAt, type PlayerState, type Round } from './state';

/** A copy in which the players and the round can be changed too. */
export function copyState(state: HandState): Omit<HandState, 'players'> & { players: PlayerState[] } {
  return { ...state, players: state.players.map(copyPlayer), round: copyRound(state.round) };
}

/** A draft of the next state. Most actions change one player, so each is shared with `before` until then. */
export function draftFrom(before: HandState, judging: Draft['judging']): Draft {
  return { state: sharingCopy(before), events: [], judging, before };
}

export function playerToChange({ state, before }: Draft, index: number): PlayerState {
  const player = playerAt(state, index);
  return player === before?.players[index] ? (state.players[index] = copyPlayer(player)) : player;
}

export function roundToChange({ state, before }: Draft): Round {
  return state.round === before?.round ? (state.round = copyRound(state.round)) : state.round;
}

/** Field by field, because every action makes a copy, and spreading takes twice as long. */
function sharingCopy(state: HandState): HandState {
  return {
    setup: state.setup,
    game: state.game,
    phase: state.phase,
    street: state.street,
    players: state.players.slice(),
    round: state.round,
    toAct: state.toAct,
    boards: state.boards,
    boardCardsDue: state.boardCardsDue,
    stock: state.stock,
    burned: state.burned,
    restock: state.restock,
    whyDeal: state.whyDeal,
    runOut: state.runOut,
    faceUp: state.faceUp,
    hadOpenPair: state.hadOpenPair,
    potCount: state.potCount,
    showOrder: state.showOrder,
    mucked: state.mucked,
    settlement: state.settlement,
  };
}

function copyRound(round: Round): Round {
  return {
    currentBet: round.currentBet,
    step: round.step,
    stepFrom: round.stepFrom,
    level: round.level,
    fullBets: round.fullBets,
    capped: round.capped,
    bringInDue: round.bringInDue,
    openPair: round.openPair,
    wentBig: round.wentBig,
    opener: round.opener,
    whyOpener: round.whyOpener,
    otherOpeners: round.otherOpeners,
    turnsTaken: round.turnsTaken,
    aggressor: round.aggressor,
  };
}

function copyPlayer(player: PlayerState): PlayerState {
  return {
    stack: player.stack,
    reserve: player.reserve,
    wager: player.wager,
    paid: player.paid,
    dead: player.dead,
    returned: player.returned,
    folded: player.folded,
    actedAt: player.actedAt,
    cards: player.cards,
    discards: player.discards,
    draws: player.draws,
    cardsDue: player.cardsDue,
    shown: player.shown,
    exposed: player.exposed,
  };
}
