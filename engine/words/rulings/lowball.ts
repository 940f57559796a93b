import { ACE } from '../../cards/card';
import { rankRow, ranksName } from '../../cards/names';
import { capitalised, type Language, listed } from '../../language';
import { distinct } from '../../lists';
import { kindName, madeCards } from '../../ranking/categories';
import type { Duel, LowballFigures } from '../../ranking/findings';
import { hasPair, spoilerOf } from '../../ranking/lowball';
import { categoryOf, handName, rankingOf, ranksOf } from '../../ranking/rankings';
import type { Value } from '../../ranking/value';
import { spelled } from '../numbers';
import { bothHave, cardIsLower, eachHas, sameKind, setIsLower, topDown } from './duel';
import type { Wordings } from './wordings';

type DuelWords = Wordings<{ duel: Duel }>['duel'];

const row = (value: Value): string => rankRow(ranksOf(value));
const isSpoiled = (value: Value): boolean => spoilerOf(rankingOf(value), value) !== undefined;
const rankCount = (value: Value): number => distinct(ranksOf(value)).length;
const isPaired = (value: Value): boolean => hasPair(ranksOf(value));
const kindOf = (value: Value, language: Language): string => kindName(categoryOf(value), language);

export const LOWS_TOP_DOWN: DuelWords = {
  en: (duel, v) => `Lows are ${topDown(duel, v)}.`,
  de: (duel, v) => `Lows werden ${topDown(duel, v)}.`,
};

const DIFFERENT_KINDS: DuelWords = {
  en: (duel, v) =>
    isSpoiled(duel.winning)
      ? `${eachHas(duel, v)}. The lowest hand wins, and ${kindOf(duel.winning, 'en')} is lower than ${kindOf(duel.losing, 'en')}, whatever the ranks.`
      : `${eachHas(duel, v)}. ${capitalised(kindOf(duel.losing, 'en'))} ${isPaired(duel.losing) ? 'spoils a low' : 'spoils a low in 2‑7'}, however small the cards are.`,
  de: (duel, v) =>
    isSpoiled(duel.winning)
      ? `${eachHas(duel, v)}. Das niedrigste Blatt gewinnt, und ${kindOf(duel.winning, 'de')} ${categoryOf(duel.winning) === 'two-pair' ? 'sind' : 'ist'} niedriger als ${kindOf(duel.losing, 'de')}, egal mit welchen Werten.`
      : `${eachHas(duel, v)}. ${isPaired(duel.losing) ? `${capitalised(kindOf(duel.losing, 'de'))} ${categoryOf(duel.losing) === 'two-pair' ? 'verderben' : 'verdirbt'} das Low` : `Bei 2‑7 verdirbt ${kindOf(duel.losing, 'de')} das Low`}, auch wenn die Karten noch so niedrig sind.`,
};

const sideCardDecides = ({ winning, position }: Duel): boolean => position >= madeCards(categoryOf(winning));

const SAME_KIND: DuelWords = {
  en: (duel, v) => {
    if (!isPaired(duel.winning)) return `${sameKind(duel, v)}, so the hands are ${topDown(duel, v)}.`;
    if (sideCardDecides(duel))
      return `${bothHave(duel, handName(duel.winning, 'en'), v)}, so the first difference in the rest decides: ${row(duel.winning)} against ${row(duel.losing)}. ${cardIsLower(duel, v)}.`;
    return `${sameKind(duel, v)}, and the lower hand wins: ${row(duel.winning)} against ${row(duel.losing)}. ${setIsLower(duel, v)}.`;
  },
  de: (duel, v) => {
    if (!isPaired(duel.winning)) return `${sameKind(duel, v)}, also wird ${topDown(duel, v)}.`;
    if (sideCardDecides(duel))
      return `${bothHave(duel, handName(duel.winning, 'de', 'accusative'), v)}, also entscheidet der erste Unterschied im Rest: ${row(duel.winning)} gegen ${row(duel.losing)}. ${cardIsLower(duel, v)}.`;
    return `${sameKind(duel, v)}: ${row(duel.winning)} gegen ${row(duel.losing)}. ${setIsLower(duel, v)}.`;
  },
};

export const LOWBALL_WORDS: Wordings<LowballFigures> = {
  'ace-five.ranking/top-down': LOWS_TOP_DOWN,
  'ace-five.pairs/kinds': DIFFERENT_KINDS,
  'ace-five.pairs/same-kind': SAME_KIND,
  'ace-five.ranking/no-harm': {
    en: ({ player, value, kind }, v) =>
      `${v.Whose(player)} ${row(value)} would be ${kindName(kind, 'en')} in a high game. Here straights and flushes do not count, so it does no harm.`,
    de: ({ player, value, kind }, v) =>
      `${capitalised(v.owned(player, 'das', 'Low'))} (${row(value)}) wäre in einem High-Spiel ${kindName(kind, 'de')}. Das schadet nicht, denn Straßen und Flushes zählen hier nicht.`,
  },
  'ace-five.pairs/left-out': {
    en: ({ player, value, repeated }, v) =>
      `${v.Whose(player)} ${listed(
        repeated.map((rank) => ranksName(rank, 'en')),
        'en',
      )} repeat, and a pair would spoil the low. So each rank plays only once, which leaves ${row(value)}.`,
    de: ({ player, value, repeated }, v) =>
      `${v.Does(player, 'hast', 'hat')} mehrere ${listed(
        repeated.map((rank) => ranksName(rank, 'de')),
        'de',
      )}, und ein Paar würde das Low verderben. Jeder Wert spielt deshalb nur einmal; das ergibt ${row(value)}.`,
  },
  'ace-five.pairs/must-play': {
    en: ({ player, value }, v) =>
      `${v.Does(player, 'hold', 'holds')} only ${spelled(rankCount(value), 'en')} different ranks, and five cards must play: ${row(value)}. Any five different ranks beat that, even with a king.`,
    de: ({ player, value }, v) =>
      `${v.Does(player, 'hast', 'hat')} nur ${spelled(rankCount(value), 'de')} verschiedene Werte, und fünf Karten müssen spielen: ${row(value)}. Fünf verschiedene Werte sind immer besser, selbst mit einem König.`,
  },
  'deuce-seven.ranking/top-down': LOWS_TOP_DOWN,
  'deuce-seven.ranking/kinds': DIFFERENT_KINDS,
  'deuce-seven.ranking/same-kind': SAME_KIND,
  'deuce-seven.ranking/spoiled': {
    en: ({ player, value }, v) =>
      `${v.Whose(player)} ${row(value)} has no pair, but it is ${kindOf(value, 'en')}. In 2‑7 that counts against a hand: even a pair beats it.`,
    de: ({ player, value }, v) =>
      `${row(value)} bei ${v.who(player, 'dative')} enthält kein Paar, ist aber ${kindOf(value, 'de')}. Bei 2‑7 verdirbt das ein Low: Sogar ein Paar ist besser.`,
  },
  'deuce-seven.ranking/ace': {
    en: ({ player, value }, v) =>
      `${v.Whose(player)} hand looks like ${rankRow([...ranksOf(value).slice(1), ACE])}, but in 2‑7 the ace is always high. That makes it ${row(value)}, worse than a king low.`,
    de: ({ player, value }, v) =>
      `${capitalised(v.owned(player, 'das', 'Blatt'))} sieht aus wie ${rankRow([...ranksOf(value).slice(1), ACE])}, aber bei 2‑7 zählt das Ass immer hoch. Es ist also ${row(value)} und schlechter als ein Low mit König.`,
  },
  'deuce-seven.no-wheel/held': {
    en: ({ player, value }, v) =>
      `In 2‑7 the ace is always high, so ${v.whose(player)} ${row(value)} is neither a straight nor a five low. It is ${isSpoiled(value) ? 'a flush, and loses even to a pair' : 'the best ace-high: better than a pair, worse than a king low'}.`,
    de: ({ player, value }, v) =>
      `Bei 2‑7 zählt das Ass immer hoch, also ist ${row(value)} bei ${v.who(player, 'dative')} weder eine Straße noch ein Fünfer-Low. Es ist ${isSpoiled(value) ? 'ein Flush und verliert sogar gegen ein Paar' : 'das beste Blatt mit Ass hoch: besser als ein Paar, schlechter als ein Low mit König'}.`,
  },
};
