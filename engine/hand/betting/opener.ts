import { type Card, isKnown, rankOf } from '../../cards/card';
import { at, bestBy, firstBestBy } from '../../lists';
import { firstDifference } from '../../ranking/compare';
import { highValue } from '../../ranking/high';
import { categoryOf, type HighValue, MADE_CARDS, ranksOf } from '../../ranking/value';
import type { Ruling } from '../../rulings/ruling';
import {
  currentStreet,
  firstBoard,
  firstFrom,
  type HandState,
  isActive,
  isLive,
  livePlayers,
  type Round,
  upcardsOf,
} from '../state';

export type Opening = Pick<Round, 'opener' | 'whyOpener' | 'otherOpeners'>;

/** Who acts first on the current street, and why. */
export function findOpener(state: HandState): Opening {
  const { opener } = currentStreet(state);
  if (opener === 'left-of-blinds') return leftOfBlinds(state);
  if (opener === 'left-of-button') return leftOfButton(state);

  const live = livePlayers(state);
  const unknown = live.filter((player) => !upcardsOf(state, player).every(isKnown));
  const known = live.filter((player) => !unknown.includes(player));
  const otherOpeners: Opening['otherOpeners'] =
    unknown.length > 0
      ? { players: unknown.map((player) => nextActive(state, player)), id: 'record.unknown-cards/order' }
      : null;
  if (known.length === 0) {
    const player = nextActive(state, 0);
    return { opener: player, whyOpener: [{ id: 'record.unknown-cards/order', player }], otherOpeners };
  }
  return { ...(opener === 'lowest-upcard' ? lowestUpcard(state, known) : bestShowing(state, known)), otherOpeners };
}

/** With everyone all-in nobody acts, but the place still counts for the order of the showdown. */
function nextActive(state: HandState, from: number): number {
  return firstFrom(state, from, isActive) ?? firstFrom(state, from, isLive) ?? from;
}

function leftOfBlinds(state: HandState): Opening {
  const { posts } = state.setup;
  const straddle = posts.findLast(({ kind }) => kind === 'straddle');
  const last = straddle ?? posts.find(({ kind }) => kind === 'big-blind');
  if (!last) return leftOfButton(state);
  const player = nextActive(state, last.player + 1);
  if (straddle) {
    const otherOpeners: Opening['otherOpeners'] = { players: livePlayers(state), id: 'record.straddle/order' };
    return { opener: player, whyOpener: [{ id: 'record.straddle/order', player }], otherOpeners };
  }
  const buttonOpens = state.players.length === 2 && player === 1 && last.player === 0;
  const why: Ruling = buttonOpens
    ? { id: 'button.heads-up/order', player, firstRound: true }
    : { id: 'order.first-round', player };
  return { opener: player, whyOpener: [why], otherOpeners: null };
}

function leftOfButton(state: HandState): Opening {
  const player = nextActive(state, 0);
  const why: Ruling =
    state.players.length === 2 && player === 0 && state.street > 0
      ? { id: 'button.heads-up/order', player, firstRound: false }
      : { id: 'order.later-rounds', player };
  return { opener: player, whyOpener: [why], otherOpeners: null };
}

function lowestUpcard(state: HandState, players: number[]): Omit<Opening, 'otherOpeners'> {
  const doorCard = (player: number): Card => at(upcardsOf(state, player), 0);
  const [player = 0, rival] = players.toSorted((a, b) => doorCard(a) - doorCard(b));
  const cards = [doorCard(player)];
  const whyOpener: Ruling[] = [
    rival !== undefined && rankOf(doorCard(rival)) === rankOf(doorCard(player))
      ? { id: 'stud.suit-order', player, cards, rival, rivalCards: [doorCard(rival)] }
      : { id: 'stud.bring-in.lowest-card', player, cards },
  ];
  const next = nextActive(state, player);
  return {
    opener: next,
    whyOpener: next === player ? whyOpener : [{ id: 'stud.bring-in.all-in', player, cards, next }],
  };
}

function bestShowing(state: HandState, players: number[]): Omit<Opening, 'otherOpeners'> {
  const { studTie, commonCardOrder } = state.setup.house;
  const common = firstBoard(state).filter(isKnown);
  const counts = commonCardOrder === 'best-hand';
  const showing = (player: number): number => highValue([...upcardsOf(state, player), ...(counts ? common : [])]);
  const topCard = (player: number): Card => Math.max(...upcardsOf(state, player));

  const best = bestBy(players, showing);
  const [player = 0, rival] = studTie === 'suit' ? best.toSorted((a, b) => topCard(b) - topCard(a)) : best;
  const cards = upcardsOf(state, player);
  const next = nextActive(state, player);
  let why: Ruling = { id: 'stud.first-to-act', player, cards, value: showing(player), hiLo: state.game.hiLo };
  if (next !== player) why = { id: 'stud.first-to-act.all-in', player, cards, next };
  else if (rival !== undefined) {
    why = { id: 'stud.first-to-act.tie', player, cards, rival, rivalCards: upcardsOf(state, rival), by: studTie };
  }
  const whyOpener: Ruling[] = [why];
  const others = players.filter((each) => each !== player);
  if (why.id === 'stud.first-to-act' && others.length > 0) {
    const second = firstBestBy(others, showing);
    whyOpener.push(...whyAhead(showing(player), second, showing(second)));
  }
  if (common.length > 0) whyOpener.push({ id: 'stud.common-card.first-to-act', counts });
  return { opener: next, whyOpener };
}

/** Where the two best hands showing go by the same name, the card that sets them apart. */
function whyAhead(value: HighValue, rival: number, rivalValue: HighValue): Ruling[] {
  const [ranks, rivalRanks] = [ranksOf(value), ranksOf(rivalValue)];
  const position = firstDifference(ranks, rivalRanks);
  if (categoryOf(value) !== categoryOf(rivalValue) || position < MADE_CARDS[categoryOf(value)]) return [];
  return [
    { id: 'stud.first-to-act/close', rival, value, rank: at(ranks, position), rivalRank: at(rivalRanks, position) },
  ];
}
