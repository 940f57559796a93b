import { type Card, isKnown, rankOf } from '../../cards/card';
import { isSplit, mainRanking } from '../../games/definition';
import { at, bestBy, firstBestBy } from '../../lists';
import { madeCards } from '../../ranking/categories';
import { firstDifference } from '../../ranking/comparing';
import type { Ranking } from '../../ranking/ranking';
import type { Value } from '../../ranking/value';
import type { Ruling } from '../../rulings/ruling';
import { firstBoard, type HandState, nextActive, type Round, upcardsOf } from '../state';

/* Who opens a round where the upcards decide it. */

type Opened = Pick<Round, 'opener' | 'whyOpener'>;

/** The same rules go by other ids where the lowest hand wins. */
const RULES = {
  high: {
    bringIn: 'stud.bring-in.lowest-card',
    bringInBySuit: 'stud.suit-order',
    bringInAllIn: 'stud.bring-in.all-in',
    mustOpen: 'stud.bring-in.lowest-card/must-open',
    best: 'stud.first-to-act',
    close: 'stud.first-to-act/close',
    tie: 'stud.first-to-act.tie',
    bestAllIn: 'stud.first-to-act.all-in',
  },
  low: {
    bringIn: 'razz.bring-in',
    bringInBySuit: 'razz.bring-in/suit',
    bringInAllIn: 'razz.bring-in/all-in',
    mustOpen: 'razz.bring-in/must-open',
    best: 'razz.first-to-act',
    close: 'razz.first-to-act/close',
    tie: 'razz.first-to-act/tie',
    bestAllIn: 'razz.first-to-act/all-in',
  },
} as const;

export function showingRules({ game }: HandState): (typeof RULES)[keyof typeof RULES] {
  return RULES[mainRanking(game).side];
}

/** How good a player's highest upcard is, suits included. */
function topCardMerit(state: HandState, player: number): number {
  const { side, cardOrder } = mainRanking(state.game);
  const top = Math.max(...upcardsOf(state, player).map(cardOrder));
  return side === 'high' ? top : -top;
}

export function worstShowing(state: HandState, players: number[]): Opened {
  const rules = showingRules(state);
  const doorCard = (player: number): Card => at(upcardsOf(state, player), 0);
  const [player = 0, rival] = players.toSorted((a, b) => topCardMerit(state, a) - topCardMerit(state, b));
  const cards = [doorCard(player)];
  const next = nextActive(state, player);
  let why: Ruling = { id: rules.bringIn, player, cards };
  if (next !== player) why = { id: rules.bringInAllIn, player, cards, next };
  else if (rival !== undefined && rankOf(doorCard(rival)) === rankOf(doorCard(player)))
    why = { id: rules.bringInBySuit, player, cards, rival, rivalCards: [doorCard(rival)] };
  return { opener: next, whyOpener: [why] };
}

export function bestShowing(state: HandState, players: number[]): Opened {
  const { studTie, commonCardOrder } = state.setup.house;
  const ranking = mainRanking(state.game);
  const rules = showingRules(state);
  const common = firstBoard(state).filter(isKnown);
  const counts = commonCardOrder === 'best-hand';
  const showing = (player: number): Value => ranking.value(upcardsOf(state, player), counts ? common : []);

  const best = bestBy(players, showing);
  const [player = 0, rival] =
    studTie === 'suit' ? best.toSorted((a, b) => topCardMerit(state, b) - topCardMerit(state, a)) : best;
  const cards = upcardsOf(state, player);
  const next = nextActive(state, player);
  const others = players.filter((each) => each !== player);
  const whyOpener: Ruling[] = [];
  if (next !== player) whyOpener.push({ id: rules.bestAllIn, player, cards, next });
  else if (rival !== undefined)
    whyOpener.push({ id: rules.tie, player, cards, rival, rivalCards: upcardsOf(state, rival), by: studTie });
  else {
    const value = showing(player);
    whyOpener.push({ id: rules.best, player, cards, value, isSplit: isSplit(state.game) });
    const second = others.length > 0 ? firstBestBy(others, showing) : null;
    const apart = second === null ? null : ranksApart(ranking, value, showing(second));
    if (second !== null && apart) whyOpener.push({ id: rules.close, rival: second, value, ...apart });
  }
  if (common.length > 0) whyOpener.push({ id: 'stud.common-card.first-to-act', counts });
  return { opener: next, whyOpener };
}

/** Where the two best hands showing go by the same name, the cards that set them apart. */
function ranksApart(ranking: Ranking, value: Value, rivalValue: Value): { rank: number; rivalRank: number } | null {
  const [ranks, rivalRanks] = [ranking.ranksOf(value), ranking.ranksOf(rivalValue)];
  const position = firstDifference(ranks, rivalRanks);
  const category = ranking.categoryOf(value);
  if (category !== ranking.categoryOf(rivalValue) || position < madeCards(category)) return null;
  return { rank: at(ranks, position), rivalRank: at(rivalRanks, position) };
}
