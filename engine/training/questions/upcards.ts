import { ACE, type Card, lowRankOf, rankOf, suitOf } from '../../cards/card';
import { suitName } from '../../cards/names';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { isSplit, mainRanking } from '../../games/definition';
import { showingRules } from '../../hand/betting/showing';
import { firstBoard, type HandState, livePlayers, upcardsOf } from '../../hand/state';
import type { Translated } from '../../language';
import { at, distinct, firstBestBy } from '../../lists';
import { LOW_QUALIFIER } from '../../ranking/eight-or-better';
import { spoilerOf } from '../../ranking/lowball';
import { handName } from '../../ranking/rankings';
import type { Value } from '../../ranking/value';
import type { Remark } from '../puzzle';

/** Why a player's upcards do not make him open the round. */
export function whyNotByUpcards(state: HandState, player: number): Remark {
  if (!state.round.bringInDue) return whyNotBestShowing(state, player);
  return mainRanking(state.game).side === 'high' ? whyNotLowest(state, player) : whyNotHighest(state, player);
}

function whyNotHighest(state: HandState, player: number): Remark {
  const card = at(upcardsOf(state, player), 0);
  const highest = firstBestBy(
    livePlayers(state).flatMap((each) => upcardsOf(state, each)),
    lowRankOf,
  );
  const symbol = cardSymbol(card);
  let text = {
    en: `Here the worst upcard is the highest, and there is a higher one than the ${symbol}. Hidden cards do not count.`,
    de: `Hier ist die höchste offene Karte die schlechteste, und es liegt eine höhere als ${symbol}. Verdeckte Karten zählen nicht.`,
  };
  if (rankOf(card) === rankOf(highest)) {
    text = {
      en: `The ${symbol} has the highest rank, but another card of that rank has a higher suit than ${suitName(card, 'en')}. From low to high: ♣, ♦, ♥, ♠.`,
      de: `${symbol} hat den höchsten Wert, aber eine andere Karte dieses Werts hat eine höhere Farbe als ${suitName(card, 'de')}. Von unten nach oben: ♣, ♦, ♥, ♠.`,
    };
  } else if (rankOf(card) === ACE) {
    text = {
      en: `The highest upcard brings in, and in this game the ${symbol} counts as the lowest of all.`,
      de: `Das Bring-in zahlt die höchste offene Karte, und ${symbol} zählt in diesem Spiel als die niedrigste von allen.`,
    };
  }
  return { rule: 'razz.bring-in', text };
}

function whyNotLowest(state: HandState, player: number): Remark {
  const card = at(upcardsOf(state, player), 0);
  const lowest = Math.min(...livePlayers(state).flatMap((each) => upcardsOf(state, each)));
  const symbol = cardSymbol(card);
  if (rankOf(card) === ACE && rankOf(lowest) !== ACE)
    return {
      rule: 'stud.bring-in.lowest-card',
      text: {
        en: `For the bring-in the ${symbol} counts as high, even in Hi-Lo.`,
        de: `Beim Bring-in zählt ${symbol} hoch, auch bei Hi-Lo.`,
      },
    };
  if (rankOf(card) !== rankOf(lowest))
    return {
      rule: 'stud.bring-in.lowest-card',
      text: {
        en: `The lowest upcard brings in, and there is a lower one than the ${symbol}. Hidden cards do not count.`,
        de: `Das Bring-in zahlt die niedrigste offene Karte, und es liegt eine niedrigere als ${symbol}. Verdeckte Karten zählen nicht.`,
      },
    };
  const text = {
    en: `The ${symbol} has the lowest rank, but another card of that rank has a lower suit than ${suitName(card, 'en')}. From low to high: ♣, ♦, ♥, ♠.`,
    de: `${symbol} hat den niedrigsten Wert, aber eine andere Karte dieses Werts hat eine niedrigere Farbe als ${suitName(card, 'de')}. Von unten nach oben: ♣, ♦, ♥, ♠.`,
  };
  return { rule: 'stud.suit-order', text };
}

function whyNotBestShowing(state: HandState, player: number): Remark {
  const common = state.setup.house.commonCardOrder === 'best-hand' ? firstBoard(state) : [];
  const showing = (each: number): Card[] => [...upcardsOf(state, each), ...common];
  const cards = showing(player);
  const ranking = mainRanking(state.game);
  const isLow = ranking.side === 'low';
  const value = ranking.value(cards);
  const shown = cardSymbols(cards);
  const bestCards = firstBestBy(livePlayers(state).map(showing), (each) => ranking.value(each));
  const best = ranking.value(bestCards);
  if (value === best) {
    const bySuit = state.setup.house.studTie === 'suit';
    const suits = isLow ? ['♣', '♦, ♥, ♠'] : ['♠', '♥, ♦, ♣'];
    return {
      rule: isLow ? 'razz.first-to-act' : 'stud.first-to-act.tie',
      text: {
        en: `${shown} ties for the best hand showing, but ${bySuit ? `the suit of the highest card decides: ${suits.join(', then ')}` : 'in this house the player who is dealt to first starts'}.`,
        de: `${shown} liegt mit dem besten offenen Blatt gleichauf. Dann ${bySuit ? `entscheidet die Farbe der höchsten Karte: ${suits.join(', dann ')}` : 'beginnt nach dieser Hausregel, wer zuerst Karten bekommt'}.`,
      },
    };
  }
  const beside = isLow ? { en: 'lower', de: 'niedrigeren' } : { en: 'higher', de: 'höheren' };
  const more =
    handName(best, 'en') === handName(value, 'en')
      ? { en: `the same with a ${beside.en} card beside it`, de: `dasselbe mit einer ${beside.de} Karte daneben` }
      : { en: handName(best, 'en'), de: handName(best, 'de', 'accusative') };
  const slip = isLow ? lowSlipAbout(cards, value, bestCards, state) : slipAbout(cards, isSplit(state.game));
  const text = {
    en: `${shown} counts as ${handName(value, 'en')}, and another player shows ${more.en}. ${slip.en}`,
    de: `${shown} zählt als ${handName(value, 'de')}, und jemand anderes zeigt ${more.de}. ${slip.de}`,
  };
  return { rule: showingRules(state).best, text };
}

/** What may have made these upcards look like the ones that start. */
function slipAbout(cards: Card[], hiLo: boolean): Translated {
  const ranks = cards.map(rankOf);
  const unpaired = distinct(ranks).length === ranks.length;
  const isDraw = distinct(cards.map(suitOf)).length === 1 || Math.max(...ranks) - Math.min(...ranks) < 5;
  if (unpaired && hiLo && cards.every((card) => lowRankOf(card) <= LOW_QUALIFIER))
    return { en: 'Even in Hi-Lo, the best high hand starts.', de: 'Auch bei Hi-Lo beginnt die beste High-Hand.' };
  if (unpaired && cards.length > 2 && isDraw)
    return { en: 'Unfinished straights and flushes do not count.', de: 'Unfertige Straßen und Flushes zählen nicht.' };
  return {
    en: 'After third street, the best upcards start, whoever brought in.',
    de: 'Nach der Third Street beginnen die besten offenen Karten, egal wer das Bring-in gezahlt hat.',
  };
}

/** What may have made these upcards look like the lowest. */
function lowSlipAbout(cards: Card[], value: Value, bestCards: Card[], state: HandState): Translated {
  if (spoilerOf(mainRanking(state.game), value))
    return {
      en: 'A pair counts against a hand, however low it is.',
      de: 'Ein Paar zählt gegen ein Blatt, egal wie niedrig es ist.',
    };
  if (Math.min(...cards.map(lowRankOf)) < Math.min(...bestCards.map(lowRankOf)))
    return {
      en: 'The lowest card does not decide: compare from the highest down.',
      de: 'Die niedrigste Karte entscheidet nicht: Verglichen wird von der höchsten abwärts.',
    };
  return {
    en: 'After third street, the lowest upcards start, whoever brought in.',
    de: 'Nach der Third Street beginnen die niedrigsten offenen Karten, egal wer das Bring-in gezahlt hat.',
  };
}
