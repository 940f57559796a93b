import { type Card, lowRankOf, rankOf, suitIndexOf } from '../../cards/card';
import { rankRow, suitName } from '../../cards/names';
import { cardSymbol } from '../../cards/notation';
import { combinations, distinct, firstBestBy } from '../../lists';
import { eightOrBetter, LOW_QUALIFIER, qualifyingRanks } from '../../ranking/eight-or-better';
import { spoilerOf } from '../../ranking/lowball';
import type { BestHand, Ranking } from '../../ranking/ranking';
import { handName, ranksOf } from '../../ranking/rankings';
import type { RuleId } from '../../rulings/rule-ids';
import type { Remark } from '../puzzle';

/* Why the cards that were picked are not the best low. Each answers null if they are. */

export const unmatched = (cards: Card[], others: Card[]): Card[] =>
  cards.filter((card) => !others.some((other) => rankOf(other) === rankOf(card)));

export function thereIsALow(own: readonly Card[], board: readonly Card[]): Remark {
  const [held, shared] = [own, board].map((cards) => rankRow(qualifyingRanks(cards)));
  const text = shared
    ? {
        en: `There is a low. You hold ${held} and the board has ${shared}: two and three of those make five different ranks.`,
        de: `Es gibt ein Low. Du hältst ${held}, auf dem Board liegt ${shared}: Zwei und drei davon ergeben fünf verschiedene Werte.`,
      }
    : {
        en: `There is a low. You hold ${held}, and five different ranks of eight or below are enough. The other cards do no harm.`,
        de: `Es gibt ein Low. Du hältst ${held}, und fünf verschiedene Werte bis zur Acht genügen. Die übrigen Karten schaden nicht.`,
      };
  return { rule: 'low.qualifier', text };
}

function notTheLowest(ranking: Ranking, rule: RuleId, picked: Card[], best: BestHand): Remark | null {
  const value = ranking.value(picked);
  if (value === best.value) return null;
  const spare = cardSymbol(firstBestBy(unmatched(picked, best.cards), ranking.cardOrder));
  const name = rankRow(ranksOf(value));
  return {
    rule,
    text: {
      en: `${name} is a low, but you can make a lower one without the ${spare}. Lows are compared from the top card down.`,
      de: `${name} ist ein Low, aber ohne ${spare} geht es noch niedriger. Lows werden von der höchsten Karte abwärts verglichen.`,
    },
  };
}

export function whyNotTheQualifiedLow(picked: Card[], best: BestHand | null): Remark | null {
  const tooHigh = picked.find((card) => lowRankOf(card) > LOW_QUALIFIER);
  if (tooHigh !== undefined) {
    const card = cardSymbol(tooHigh);
    return {
      rule: 'low.qualifier',
      text: {
        en: `The ${card} is above the eight, so it cannot be part of a low.`,
        de: `${card} liegt über der Acht und kann nicht zu einem Low gehören.`,
      },
    };
  }
  if (distinct(picked.map(lowRankOf)).length < 5) {
    return {
      rule: 'low.qualifier',
      text: {
        en: 'Those five contain a pair. A low needs five different ranks.',
        de: 'Diese fünf enthalten ein Paar. Ein Low braucht fünf verschiedene Werte.',
      },
    };
  }
  return best && notTheLowest(eightOrBetter, 'low.compare', picked, best);
}

export function whyNotTheLowball(ranking: Ranking, rule: RuleId, picked: Card[], best: BestHand): Remark | null {
  const value = ranking.value(picked);
  if (value === best.value || !spoilerOf(ranking, value)) return notTheLowest(ranking, rule, picked, best);
  const way = spoilerOf(ranking, best.value)
    ? {
        en: 'You cannot avoid a pair here, but you can do better: play every rank once, and repeat only the lowest that you can.',
        de: 'Ganz ohne Paar geht es hier nicht, aber besser: Spiel jeden Wert einmal, und nimm nur den niedrigsten doppelt, den du doppelt hast.',
      }
    : {
        en: 'You can avoid that, and even a high card does less harm.',
        de: 'Das lässt sich vermeiden, und selbst eine hohe Karte schadet weniger.',
      };
  return {
    rule: ranking.id === 'ace-to-five' ? 'ace-five.pairs' : rule,
    text: {
      en: `Those five make ${handName(value, 'en')}. ${way.en}`,
      de: `Diese fünf ergeben ${handName(value, 'de', 'accusative')}. ${way.de}`,
    },
  };
}

export function whyNotTheBadugi(ranking: Ranking, picked: Card[], best: BestHand): Remark | null {
  for (const [one = 0, other = 0] of combinations(picked, 2)) {
    const isSuited = suitIndexOf(one) === suitIndexOf(other);
    if (!isSuited && rankOf(one) !== rankOf(other)) continue;
    const alike = isSuited
      ? { en: `are both ${suitName(one, 'en')}`, de: `sind beide ${suitName(one, 'de')}` }
      : { en: 'have the same rank', de: 'haben denselben Wert' };
    const text = {
      en: `The ${cardSymbol(one)} and the ${cardSymbol(other)} ${alike.en}, so only one of them can play.`,
      de: `${cardSymbol(one)} und ${cardSymbol(other)} ${alike.de}; deshalb kann nur eine davon spielen.`,
    };
    return { rule: 'badugi.hand', text };
  }
  if (picked.length === best.cards.length) return notTheLowest(ranking, 'badugi.compare', picked, best);
  const text = {
    en: 'You can play more cards than that. More cards beat fewer, however high they are.',
    de: 'Du kannst mehr Karten spielen. Mehr Karten schlagen weniger, egal wie hoch sie sind.',
  };
  return { rule: 'badugi.compare', text };
}
