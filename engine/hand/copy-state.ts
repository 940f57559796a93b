import type { HandState, PlayerState, Round } from './state';

/** Field by field, because every action makes a copy, and spreading takes twice as long. */
export function copyState(state: HandState): HandState {
  return {
    setup: state.setup,
    game: state.game,
    phase: state.phase,
    street: state.street,
    players: state.players.map(copyPlayer),
    round: copyRound(state.round),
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
