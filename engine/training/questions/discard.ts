import { ACE, type Card, lowRankOf, rankOf, suitIndexOf } from '../../cards/card';
import { unseenCards } from '../../cards/deck';
import { aRank } from '../../cards/names';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { drawCount, mainRanking } from '../../games/definition';
import { viewOf } from '../../hand/view';
import { type Language, listed, type Translated } from '../../language';
import { at, combinations, distinct, firstBestBy, range, sum } from '../../lists';
import { forEachDraw, standingAmong } from '../../odds/drawing';
import { drawChances } from '../../odds/outs';
import { drawSpotOf, opponentsOf } from '../../odds/seat-odds';
import { type Category, kindName } from '../../ranking/categories';
import type { Keep } from '../../ranking/drawing/keep';
import { KEEP_REASONS } from '../../ranking/drawing/words';
import { high } from '../../ranking/high';
import { spoilerOf } from '../../ranking/lowball';
import type { Ranking } from '../../ranking/ranking';
import { percent } from '../../words/percent';
import { bareTable, numbersIn, type Puzzle, type Remark, sameSet, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** A draw that falls short of the advice by no more than this is right too. One that is marked wrong trails clearly. */
const ABOUT_AS_GOOD = 0.04;
const CLEARLY_WORSE = 0.06;
/** Below these prospects, the margins shrink with them: a weak hand has little to lose. */
const FAIR_PROSPECTS = 0.4;
/** With more right answers than this, there is little to learn from the hand. */
const MOST_RIGHT_ANSWERS = 8;
/** Larger draws have too many outcomes to count while the learner waits. */
const MOST_COUNTED = 3;
const QUEEN = 12;

interface Decision {
  ranking: Ranking;
  hand: Card[];
  unseen: Card[];
  drawsLeft: number;
  advice: Keep;
  /** How much less often than the advice these cards end ahead of two typical hands. */
  shortfall(kept: Card[]): number;
}

function decisionAt({ state, hero }: Moment): Decision {
  const { game } = state;
  const player = hero ?? 0;
  const view = viewOf(state, player);
  const { cards, discards } = at(state.players, player);
  const [ranking, hand, spot] = [mainRanking(game), [...cards], drawSpotOf(view, player)];
  const unseen = unseenCards(game.deck, [...hand, ...discards]);
  const advice = ranking.keep(hand, spot);
  const standing = standingAmong(game, at(view.players, at(opponentsOf(view, player), 0)).draws);
  const prospects = (kept: Card[]): number => {
    let total = 0;
    const outcomes = forEachDraw(game, kept, spot.drawsLeft, unseen, (value) => (total += standing(value) ** 2));
    return total / outcomes;
  };
  const advised = prospects(advice.cards);
  return {
    ranking,
    hand,
    unseen,
    drawsLeft: spot.drawsLeft,
    advice,
    shortfall: (kept) => (advised - prospects(kept)) / Math.min(1, advised / FAIR_PROSPECTS),
  };
}

/** Whether the advice is about the best draw, and every other is plainly right or plainly wrong. */
export function isClearDraw(moment: Moment): boolean {
  const decision = decisionAt(moment);
  let right = 0;
  for (const kept of range(decision.hand.length + 1).flatMap((size) => combinations(decision.hand, size))) {
    if (faultOf(decision, kept)) continue;
    const shortfall = decision.shortfall(kept);
    if (shortfall < -ABOUT_AS_GOOD / 2 || (shortfall > ABOUT_AS_GOOD && shortfall < CLEARLY_WORSE)) return false;
    if (shortfall <= ABOUT_AS_GOOD && ++right > MOST_RIGHT_ANSWERS) return false;
  }
  return true;
}

/** What is wrong with keeping these cards, whatever the chances say. */
function faultOf({ ranking, hand, drawsLeft, advice }: Decision, kept: Card[]): Remark | null {
  if (sameSet(kept, advice.cards)) return null;
  const isPat = kept.length === hand.length;
  if (ranking.side === 'high') return isPat && advice.why !== 'pat' ? FREE_CHANCE : null;

  const isBadugi = ranking.id === 'badugi';
  for (const [one = 0, other = 0] of combinations(kept, 2)) {
    const both = cardSymbols([one, other]);
    if (rankOf(one) === rankOf(other) && !isBadugi)
      return {
        text: {
          en: `You keep a pair, ${both}, and that spoils a low.`,
          de: `Du behältst mit ${both} ein Paar, und das verdirbt ein Low.`,
        },
      };
    if (isBadugi && (rankOf(one) === rankOf(other) || suitIndexOf(one) === suitIndexOf(other))) {
      const alike = rankOf(one) === rankOf(other) ? { en: 'rank', de: 'Wert' } : { en: 'suit', de: 'Farbe' };
      const text = {
        en: `You keep ${both}, but only one card of each ${alike.en} can play.`,
        de: `Du behältst ${both}, aber pro ${alike.de} spielt nur eine Karte.`,
      };
      return { rule: 'badugi.hand', text };
    }
  }
  const aceIsHigh = ranking.id === 'deuce-to-seven';
  if (aceIsHigh && kept.some((card) => rankOf(card) === ACE)) return ACE_KEPT;
  if (isPat) return spoilerKept(spoilerOf(ranking, ranking.value(kept)));
  const tooHigh = kept.find((card) => lowRankOf(card) >= QUEEN && !advice.cards.includes(card));
  if (tooHigh === undefined || drawsLeft === 1) return null;
  const text = {
    en: `The ${cardSymbol(tooHigh)} is too high to build on while there are draws to come.`,
    de: `${cardSymbol(tooHigh)} ist zu hoch, um darauf aufzubauen, solange noch öfter getauscht wird.`,
  };
  return { text };
}

const FREE_CHANCE: Remark = {
  text: {
    en: 'Not all of your cards help. Exchanging the others costs nothing, and may improve the hand.',
    de: 'Nicht alle deine Karten helfen dir. Die übrigen zu tauschen kostet nichts und kann das Blatt verbessern.',
  },
};
const ACE_KEPT: Remark = {
  rule: 'deuce-seven.ranking',
  text: {
    en: 'You keep an ace. Here it is the highest card, and so the worst.',
    de: 'Du behältst ein Ass. Es ist hier die höchste und damit die schlechteste Karte.',
  },
};

function spoilerKept(spoiler: Category | undefined): Remark | null {
  if (!spoiler) return null;
  const text = {
    en: `These cards make ${kindName(spoiler, 'en')}, and as they stand they lose even to a pair.`,
    de: `Die Karten ergeben ${kindName(spoiler, 'de', 'accusative')} und verlieren so selbst gegen ein Paar.`,
  };
  return { rule: 'deuce-seven.ranking', text };
}

/** The belief about a low that may lie behind a draw which wins less often. */
function slipBehind({ ranking, hand, unseen, advice }: Decision, kept: Card[]): Remark[] {
  const missed = advice.cards.filter((card) => !kept.some((other) => rankOf(other) === rankOf(card)));
  if (ranking.side === 'high') return [];
  if (ranking.id === 'deuce-to-seven') {
    const straights =
      kept.length === 4
        ? unseen.filter((card) => ranking.categoryOf(ranking.value([...kept, card])) === 'straight')
        : [];
    const ranks = distinct(straights.map(rankOf));
    const which = (language: Language): string =>
      listed(
        ranks.map((rank) => aRank(rank, language)),
        language,
        'or',
      );
    const text = {
      en: `If you draw ${which('en')} to these four, you have a straight, and that counts against you.`,
      de: `Ziehst du zu diesen vier ${which('de')}, hast du eine Straße, und die zählt gegen dich.`,
    };
    return ranks.length > 0 ? [{ rule: 'deuce-seven.ranking', text }] : [];
  }
  if (missed.some((card) => rankOf(card) === ACE)) return [ACE_THROWN];
  if (ranking.id === 'badugi') {
    const isOusted = (card: Card): boolean =>
      kept.some((other) => suitIndexOf(other) === suitIndexOf(card) && lowRankOf(other) > lowRankOf(card));
    return missed.some(isOusted) ? [HIGHER_OF_A_SUIT] : [];
  }
  return advice.cards.length === hand.length && high.categoryOf(high.value(hand)) !== 'high-card' ? [NO_HARM] : [];
}

const ACE_THROWN: Remark = {
  text: {
    en: 'You throw away an ace. Here it is the lowest card, and so the best.',
    de: 'Du wirfst ein Ass weg. Es ist hier die niedrigste und damit die beste Karte.',
  },
};
const HIGHER_OF_A_SUIT: Remark = {
  rule: 'badugi.hand',
  text: { en: 'Of two cards in one suit, keep the lower.', de: 'Behalte von zwei Karten einer Farbe die niedrigere.' },
};
const NO_HARM: Remark = {
  rule: 'ace-five.ranking',
  text: {
    en: 'Straights and flushes do no harm in this game.',
    de: 'Straßen und Flushes schaden in diesem Spiel nicht.',
  },
};

/** For each kind of hand, the exact chance that this one draw ends in it or in a better one. */
function chancesOf({ ranking, unseen }: Decision, kept: Card[]): (goal: Category) => number {
  const { kinds, outcomes } = drawChances(ranking, kept, unseen);
  const level = (category: Category): number => ranking.categories.indexOf(category);
  return (goal) => sum(kinds.map(({ category, count }) => (level(category) >= level(goal) ? count : 0))) / outcomes;
}

/** The kind of hand for which the learner's draw falls furthest behind the advice. */
function inFigures(decision: Decision, kept: Card[]): Remark[] {
  const { ranking, hand, advice, drawsLeft } = decision;
  if (hand.length - Math.min(kept.length, advice.cards.length) > MOST_COUNTED) return [];
  const [chosen, advised] = [chancesOf(decision, kept), chancesOf(decision, advice.cards)];
  const goal = firstBestBy(ranking.categories.toReversed(), (category) => advised(category) - chosen(category));
  if (advised(goal) - chosen(goal) < ABOUT_AS_GOOD) return [];
  const orBetter = goal === ranking.categories.at(-1) ? { en: '', de: '' } : { en: ' or better', de: ' oder Besseres' };
  const when =
    drawsLeft > 1 ? { en: 'after this draw', de: 'nach diesem Tausch' } : { en: 'in the end', de: 'am Ende' };
  const text = {
    en: `The chance of holding ${kindName(goal, 'en')}${orBetter.en} ${when.en}: ${percent(chosen(goal), 'en')} your way, ${percent(advised(goal), 'en')} with the better choice.`,
    de: `Die Chance, ${when.de} ${kindName(goal, 'de', 'accusative')}${orBetter.de} zu halten: ${percent(chosen(goal), 'de')} auf deinem Weg, ${percent(advised(goal), 'de')} mit der besseren Wahl.`,
  };
  return [{ text }];
}

function whichDraw({ state }: Moment, drawsLeft: number): Translated {
  if (drawCount(state.game) === 1) return { en: '', de: '' };
  return drawsLeft === 1
    ? { en: 'This is the last draw. ', de: 'Das ist der letzte Tausch. ' }
    : {
        en: `You have ${drawsLeft} draws left, counting this one. `,
        de: `Du darfst noch ${drawsLeft}-mal tauschen, dieses Mal mitgezählt. `,
      };
}

const WINS_LESS: Remark = {
  text: { en: 'That choice wins clearly less often.', de: 'Mit dieser Wahl gewinnst du deutlich seltener.' },
};
const OTHERS_COUNT: Remark = {
  text: {
    en: 'A choice that wins about as often counts as right too.',
    de: 'Eine Wahl, die etwa gleich oft gewinnt, zählt auch als richtig.',
  },
};

/** Which cards the learner exchanges, at his turn in a draw. */
export function askDiscard(moment: Moment): Puzzle {
  const decision = decisionAt(moment);
  const { hand, advice, drawsLeft } = decision;
  const solution = hand.filter((card) => !advice.cards.includes(card));
  const reason: Remark = { text: KEEP_REASONS[advice.why] };
  const draw = whichDraw(moment, drawsLeft);
  const verdict =
    solution.length > 0
      ? { en: `Discard ${cardSymbols(solution)}.`, de: `Tausch ${cardSymbols(solution)}.` }
      : { en: 'Stand pat.', de: 'Tausch keine Karte.' };
  return {
    question: {
      table: bareTable(moment),
      prompt: { en: `${draw.en}Which cards do you discard?`, de: `${draw.de}Welche Karten tauschst du?` },
      form: {
        kind: 'cards',
        count: hand.length,
        orFewer: true,
        among: hand,
        none: { en: 'Stand pat', de: 'Keine tauschen' },
      },
    },
    solution,
    because: [{ text: verdict }, reason, ...(solution.length > 0 ? [OTHERS_COUNT] : [])],
    marked: advice.cards,
    after: tableOf(moment),
    whyWrong(answer) {
      const kept = hand.filter((card) => !numbersIn(answer).includes(card));
      const fault = faultOf(decision, kept);
      if (!fault && (sameSet(kept, advice.cards) || decision.shortfall(kept) <= ABOUT_AS_GOOD)) return null;
      return fault ? [fault, reason] : [WINS_LESS, ...slipBehind(decision, kept), ...inFigures(decision, kept), reason];
    },
  };
}
