import { type Card, rankOf } from '../../cards/card';
import { unseenCards } from '../../cards/deck';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { hasDraw, mainRanking } from '../../games/definition';
import { viewOf } from '../../hand/view';
import { counted, type Translated } from '../../language';
import { at, firstBestBy } from '../../lists';
import { cardsOfPlayer } from '../../odds/seat-odds';
import { type Category, kindName } from '../../ranking/categories';
import { spoilerOf } from '../../ranking/lowball';
import { levelOf } from '../../ranking/value';
import { bareTable, numbersIn, type Puzzle, type Remark, sameSet, tableOf } from '../puzzle';
import type { Moment } from '../scene';

export interface LowOuts {
  goal: Category;
  isMade: boolean;
  /** In a draw game, the card that makes way for the new one. */
  thrown: Card | undefined;
  live: Card[];
  /** Outs that the learner can see. */
  gone: Card[];
  /** Low cards that would make a straight or a flush, where those count against a hand. */
  spoiling: Card[];
}

/** The cards that would give the learner a good low: an eight or better, or else the ranking's best kind of hand. */
export function lowOuts({ state, hero }: Moment): LowOuts {
  const ranking = mainRanking(state.game);
  const { categories } = ranking;
  const goal = categories.includes('eight-low') ? 'eight-low' : at(categories, categories.length - 1);
  const reaches = (cards: Card[]): boolean => levelOf(ranking.value(cards)) >= categories.indexOf(goal);
  const { players } = viewOf(state, hero);
  const own = cardsOfPlayer(at(players, hero ?? 0));
  const without = (card?: Card): Card[] => own.filter((other) => other !== card);
  const thrown = hasDraw(state.game) ? firstBestBy(own, (card) => ranking.value(without(card))) : undefined;
  const kept = without(thrown);
  const seen = [...players.flatMap(cardsOfPlayer), ...at(state.players, hero ?? 0).discards];
  const others = unseenCards(state.game.deck, own);
  const outs = others.filter((card) => reaches([...kept, card]));
  const spoils = (card: Card): boolean =>
    rankOf(card) <= 8 && /straight|flush/.test(spoilerOf(ranking, ranking.value([...kept, card])) ?? '');
  return {
    goal,
    isMade: own.length >= ranking.handSize && reaches(own),
    thrown,
    live: outs.filter((card) => !seen.includes(card)),
    gone: outs.filter((card) => seen.includes(card)),
    spoiling: others.filter((card) => !seen.includes(card) && spoils(card)),
  };
}

export const OUT: Translated<[string, string]> = { en: ['out', 'outs'], de: ['Out', 'Outs'] };

export function alreadyOpen(gone: Card[]): Remark[] {
  const text = {
    en: `Already lying open, and so not outs: ${cardSymbols(gone)}.`,
    de: `Schon offen und deshalb keine Outs: ${cardSymbols(gone)}.`,
  };
  return gone.length > 0 ? [{ text }] : [];
}

const WHAT_HELPS = {
  badugi: {
    en: 'Only the suit that you lack helps, and of its 13 cards only those that pair none of yours.',
    de: 'Nur die fehlende Farbe hilft, und von ihren 13 Karten nur die, die dir kein Paar bringen.',
  },
  low: {
    en: 'Take each rank up to the eight that you lack, four cards of each. A card that pairs one of yours is no help.',
    de: 'Nimm jeden Wert bis zur Acht, der dir fehlt, je viermal. Eine Karte, die dir ein Paar bringt, hilft nicht.',
  },
};

export function askLowOuts(moment: Moment): Puzzle {
  const { goal, thrown, live, gone, spoiling } = lowOuts(moment);
  const isBadugi = goal === 'badugi';
  const wanted = isBadugi
    ? { en: kindName(goal, 'en'), de: kindName(goal, 'de', 'accusative') }
    : { en: `${kindName(goal, 'en')} or better`, de: `mindestens ${kindName(goal, 'de', 'accusative')}` };
  const first =
    thrown === undefined
      ? { en: '', de: '' }
      : { en: `You exchange the ${cardSymbol(thrown)}. `, de: `Du tauschst ${cardSymbol(thrown)}. ` };
  const spoilt: Remark = {
    rule: 'deuce-seven.ranking',
    text: {
      en: `No outs, since they would make a straight or a flush: ${cardSymbols(spoiling)}.`,
      de: `Keine Outs, weil sie eine Straße oder einen Flush ergäben: ${cardSymbols(spoiling)}.`,
    },
  };
  const noOuts = [...alreadyOpen(gone), ...(spoiling.length > 0 ? [spoilt] : [])];
  const cards = live.length > 0 ? `: ${cardSymbols(live)}` : '';
  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: `${first.en}How many unseen cards would give you ${wanted.en} as the next card?`,
        de: `${first.de}Wie viele der unbekannten Karten würden dir als nächste Karte ${wanted.de} bringen?`,
      },
      form: { kind: 'amounts', money: false, labels: [{ en: 'Outs', de: 'Outs' }] },
    },
    solution: [live.length],
    because: [
      {
        text: { en: `${counted(live.length, ...OUT.en)}${cards}.`, de: `${counted(live.length, ...OUT.de)}${cards}.` },
      },
      ...noOuts,
    ],
    marked: gone,
    after: tableOf(moment),
    whyWrong(answer) {
      if (sameSet(numbersIn(answer), [live.length])) return null;
      const count = numbersIn(answer)[0] ?? 0;
      const tooFew = count < live.length;
      const helps = WHAT_HELPS[isBadugi ? 'badugi' : 'low'];
      const text = {
        en: `There are ${tooFew ? 'more' : 'fewer'} than ${count}. ${helps.en}`,
        de: `Es sind ${tooFew ? 'mehr' : 'weniger'} als ${count}. ${helps.de}`,
      };
      if (tooFew) return [{ text }];
      const aceIsHigh = mainRanking(moment.state.game).categories.includes('ace-high');
      return [{ text }, ...noOuts, ...(aceIsHigh && count !== live.length + spoiling.length ? [ACE_IS_HIGH] : [])];
    },
  };
}

const ACE_IS_HIGH: Remark = {
  rule: 'deuce-seven.ranking',
  text: {
    en: 'An ace is no out: here it is the highest card.',
    de: 'Ein Ass ist kein Out: Es ist hier die höchste Karte.',
  },
};
