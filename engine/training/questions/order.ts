import { ACE, type Card, lowRankOf, rankOf, suitOf } from '../../cards/card';
import { suitName } from '../../cards/names';
import { cardSymbol, cardSymbols } from '../../cards/notation';
import { hasButton, isSplit } from '../../games/definition';
import type { PostKind } from '../../hand/record';
import { currentStreet, firstBoard, isAllIn, livePlayers, upcardsOf } from '../../hand/state';
import type { Translated } from '../../language';
import { at, distinct } from '../../lists';
import { LOW_QUALIFIER } from '../../ranking/eight-or-better';
import { handName } from '../../ranking/rankings';
import { highValue } from '../../ranking/tables/high-value';
import { STREET_NAMES } from '../../words/stages';
import { bareTable, numbersIn, type Puzzle, type Remark, remarksOn, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** Who brings in, or acts first, in a round that has just begun. */
export function askOpener(moment: Moment): Puzzle {
  const { state } = moment;
  const { opener, whyOpener, bringInDue } = state.round;
  const street = STREET_NAMES[currentStreet(state).id];
  const prompt =
    bringInDue && whyOpener[0]?.id !== 'stud.bring-in.all-in'
      ? { en: 'Who must bring in?', de: 'Wer muss das Bring-in zahlen?' }
      : { en: `${street.en}: who acts first?`, de: `${street.de}: Wer ist zuerst an der Reihe?` };
  return {
    question: { table: bareTable(moment), prompt, form: { kind: 'seats', several: false, among: livePlayers(state) } },
    solution: [opener],
    because: remarksOn(moment, ...whyOpener),
    marked: whyOpener.flatMap((ruling) => ('cards' in ruling ? ruling.cards : [])),
    after: tableOf(moment),
    whyWrong: (answer) =>
      sameSet(numbersIn(answer), [opener]) ? null : [whyNotFirst(moment, numbersIn(answer)[0] ?? opener)],
  };
}

function whyNotFirst(moment: Moment, player: number): Remark {
  const { state } = moment;
  const seat = state.players[player];
  if (seat && isAllIn(seat)) {
    return {
      rule: 'order.clockwise',
      text: say(
        moment,
        (v) => `${v.Does(player, 'are', 'is')} all-in and cannot act.`,
        (v) =>
          `${v.Does(player, 'bist', 'ist')} all-in und ${v.verb(player, 'kommst', 'kommt')} nicht mehr an die Reihe.`,
      ),
    };
  }
  const [why] = state.round.whyOpener;
  if (why?.id === 'stud.bring-in.all-in' || why?.id === 'stud.first-to-act.all-in') {
    return {
      rule: why.id,
      text: say(
        moment,
        (v) =>
          `Only the seat counts here, not the cards: clockwise from ${v.who(why.player)}, someone comes before ${v.who(player)}.`,
        (v) =>
          `Hier zählt nur der Platz, nicht die Karten: Von ${v.who(why.player, 'dative')} aus kommt im Uhrzeigersinn jemand vor ${v.who(player, 'dative')}.`,
      ),
    };
  }
  if (seat && !hasButton(state.game))
    return state.round.bringInDue ? whyNotLowest(moment, player) : whyNotBestShowing(moment, player);
  const posted = (kind: PostKind): boolean =>
    state.setup.posts.some((post) => post.player === player && post.kind === kind);
  if (why?.id === 'record.straddle/order') return at(remarksOn(moment, why), 0);
  if (state.street === 0 && posted('big-blind')) {
    return {
      rule: 'order.first-round',
      text: say(
        moment,
        (v) => `${v.Does(player, 'have', 'has')} the big blind, which acts last in the first round.`,
        (v) => `${v.Does(player, 'bist', 'ist')} Big Blind und damit in der ersten Setzrunde zuletzt dran.`,
      ),
    };
  }
  if (state.street === 0 && posted('small-blind')) {
    return {
      rule: 'order.first-round',
      text: say(
        moment,
        (v) => `${v.Does(player, 'have', 'has')} the small blind, and in the first round the blinds act last.`,
        (v) =>
          `${v.Does(player, 'bist', 'ist')} Small Blind, und in der ersten Setzrunde sind die Blinds zuletzt dran.`,
      ),
    };
  }
  if (state.street > 0 && state.setup.players[player]?.seat === state.setup.buttonSeat) {
    return {
      rule: 'order.later-rounds',
      text: say(
        moment,
        (v) => `${v.Does(player, 'have', 'has')} the button, which acts last after the first round.`,
        (v) => `${v.Does(player, 'hast', 'hat')} den Button, und der ist nach der ersten Setzrunde zuletzt dran.`,
      ),
    };
  }
  const later =
    state.street === 0
      ? { en: '', de: '' }
      : {
          en: 'After the first round, blinds and earlier bets no longer matter. ',
          de: 'Nach der ersten Setzrunde spielen Blinds und frühere Einsätze keine Rolle mehr. ',
        };
  const from = state.street === 0 ? { en: 'big blind', de: 'Big Blind' } : { en: 'button', de: 'Button' };
  return {
    rule: 'order.clockwise',
    text: say(
      moment,
      (v) => `${later.en}Going clockwise from the ${from.en}, someone comes before ${v.who(player)}.`,
      (v) => `${later.de}Vom ${from.de} aus im Uhrzeigersinn kommt jemand vor ${v.who(player, 'dative')}.`,
    ),
  };
}

function whyNotLowest({ state }: Moment, player: number): Remark {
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

function whyNotBestShowing({ state }: Moment, player: number): Remark {
  const common = state.setup.house.commonCardOrder === 'best-hand' ? firstBoard(state) : [];
  const showing = (each: number): Card[] => [...upcardsOf(state, each), ...common];
  const cards = showing(player);
  const value = highValue(cards);
  const shown = cardSymbols(cards);
  const best = Math.max(...livePlayers(state).map((each) => highValue(showing(each))));
  if (value === best) {
    const bySuit = state.round.whyOpener.some((why) => why.id === 'stud.first-to-act.tie' && why.by === 'suit');
    return {
      rule: 'stud.first-to-act.tie',
      text: {
        en: `${shown} ties for the best hand showing, but ${bySuit ? 'the suit of the highest card decides: ♠, then ♥, ♦, ♣' : 'in this house the player who is dealt to first starts'}.`,
        de: `${shown} liegt mit dem besten offenen Blatt gleichauf. Dann ${bySuit ? 'entscheidet die Farbe der höchsten Karte: ♠, dann ♥, ♦, ♣' : 'beginnt nach dieser Hausregel, wer zuerst Karten bekommt'}.`,
      },
    };
  }
  const more =
    handName(best, 'en') === handName(value, 'en')
      ? { en: 'the same with a higher card beside it', de: 'dasselbe mit einer höheren Karte daneben' }
      : { en: handName(best, 'en'), de: handName(best, 'de', 'accusative') };
  const slip = slipAbout(cards, isSplit(state.game));
  const text = {
    en: `${shown} counts as ${handName(value, 'en')}, and another player shows ${more.en}. ${slip.en}`,
    de: `${shown} zählt als ${handName(value, 'de')}, und jemand anderes zeigt ${more.de}. ${slip.de}`,
  };
  return { rule: 'stud.first-to-act', text };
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
