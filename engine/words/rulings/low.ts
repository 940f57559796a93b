import type { Rank } from '../../cards/card';
import { aRank, rankName } from '../../cards/names';
import { cardSymbol, rankSymbol } from '../../cards/notation';
import { capitalised, type Language, listed, phrase, type Translated } from '../../language';
import { kindName } from '../../ranking/categories';
import type { LowFigures } from '../../ranking/findings';
import { handName } from '../../ranking/rankings';
import type { Voice } from '../voice';
import { LOWS_TOP_DOWN } from './lowball';
import type { Wordings } from './wordings';

const rankList = (ranks: Rank[], language: Language): string => listed(ranks.map(rankSymbol), language);

/** "only 2 different ranks of eight or below (A and 4)". */
const LOW_RANKS_HELD = phrase(
  (ranks: Rank[]) =>
    ranks.length === 0
      ? 'no card of eight or below'
      : `only ${ranks.length === 1 ? 'one rank' : `${ranks.length} different ranks`} of eight or below (${rankList(ranks, 'en')})`,
  (ranks) =>
    ranks.length === 0
      ? 'keine Karte bis zur Acht'
      : `nur ${ranks.length === 1 ? 'einen Wert' : `${ranks.length} verschiedene Werte`} bis zur Acht (${rankList(ranks, 'de')})`,
);
const lowRanksHeld = (ranks: Rank[], { language }: Voice): string => LOW_RANKS_HELD[language](ranks);

/** "ace and two"; in German "ein Ass und eine Zwei". */
function names(ranks: Rank[], { language }: Voice): string {
  const name = { en: rankName, de: aRank }[language];
  return listed(
    ranks.map((rank) => name(rank, language)),
    language,
  );
}

/** By the number of equal lows. It names no pot, as a half may belong to one of several boards. */
const PART_OF_A_HALF: Record<number, Translated> = {
  2: { en: ', and half of a half is a quarter', de: ', und die Hälfte einer Hälfte ist ein Viertel' },
  3: { en: ', and a third of a half is a sixth', de: ', und ein Drittel einer Hälfte ist ein Sechstel' },
  4: { en: ', and a quarter of a half is an eighth', de: ', und ein Viertel einer Hälfte ist ein Achtel' },
};

export const LOW_WORDS: Wordings<LowFigures> = {
  'low.compare': LOWS_TOP_DOWN,
  'low.split/only-low': {
    en: ({ player, low }, v) =>
      `${v.Whose(player)} ${handName(low, v.language)} is the only low shown for this pot, so it takes the low half.`,
    de: ({ player, low }, v) =>
      `${v.Does(player, 'zeigst', 'zeigt')} mit ${handName(low, v.language)} das einzige Low in diesem Pot und ${v.verb(player, 'bekommst', 'bekommt')} die Low-Hälfte.`,
  },
  'low.quartered': {
    en: ({ players, low }, v) =>
      `${v.Who(players)} have the same low, ${handName(low, v.language)}, and suits never break a tie. The tie divides only the low half${PART_OF_A_HALF[players.length]?.en ?? ''}.`,
    de: ({ players, low }, v) =>
      `${v.Does(players, '', '', 'habt', 'haben')} dasselbe Low, ${handName(low, v.language)}, und Farben entscheiden nie. Geteilt wird nur die Low-Hälfte${PART_OF_A_HALF[players.length]?.de ?? ''}.`,
  },
  'low.qualifier': {
    en: ({ player, ranks }, v) => `${v.Does(player, 'have', 'has')} ${lowRanksHeld(ranks, v)}. A low needs five.`,
    de: ({ player, ranks }, v) => `${v.Does(player, 'hast', 'hat')} ${lowRanksHeld(ranks, v)}. Ein Low braucht fünf.`,
  },
  'low.omaha-exactly-two/board': {
    en: ({ ranks }, v) => `The board has ${lowRanksHeld(ranks, v)}. A low needs three from it.`,
    de: ({ ranks }, v) => `Das Board hat ${lowRanksHeld(ranks, v)}. Ein Low braucht drei vom Board.`,
  },
  'low.omaha-exactly-two/hole': {
    en: ({ player, ranks }, v) =>
      `${v.Does(player, 'hold', 'holds')} ${lowRanksHeld(ranks, v)}. A low needs two from the hand.`,
    de: ({ player, ranks }, v) =>
      `${v.Does(player, 'hältst', 'hält')} ${lowRanksHeld(ranks, v)}. Ein Low braucht zwei aus der Hand.`,
  },
  'low.counterfeit': {
    en: ({ player, repeated, low }, v) =>
      `The board repeats ${v.whose(player)} ${names(repeated, v)}, and a rank counts only once in a low. Another hole card steps in, for ${handName(low, v.language)}.`,
    de: ({ player, repeated, low }, v) =>
      `${v.Does(player, 'hältst', 'hält')} ${names(repeated, v)}, aber ${repeated.length > 1 ? 'diese Werte liegen' : 'dieser Wert liegt'} auch auf dem Board, und im Low zählt jeder Wert nur einmal. Eine andere eigene Karte springt ein; das ergibt ${handName(low, v.language)}.`,
  },
  'low.counterfeit/no-low': {
    en: ({ player, repeated }, v) =>
      `The board repeats ${v.whose(player)} ${names(repeated, v)}, so two hole cards and three board cards cannot make five different low ranks.`,
    de: ({ player, repeated }, v) =>
      `${v.Does(player, 'hältst', 'hält')} ${names(repeated, v)}, aber ${repeated.length > 1 ? 'diese Werte liegen' : 'dieser Wert liegt'} auch auf dem Board. Zwei eigene Karten und drei vom Board ergeben so keine fünf verschiedenen niedrigen Werte.`,
  },
  'low.straights-flushes-ignored': {
    en: ({ player, low, kind }, v) =>
      `${v.Whose(player)} ${handName(low, v.language)} is also ${kindName(kind, 'en')}. That does not spoil a low.`,
    de: ({ player, low, kind }, v) =>
      `${capitalised(v.owned(player, 'das', 'Low'))} (${handName(low, v.language)}) ist zugleich ${kindName(kind, 'de')}. Das schadet dem Low nicht.`,
  },
  'low.independent-hands': {
    en: ({ player, ace }, v) =>
      `${v.Does(player, 'use', 'uses')} the ${cardSymbol(ace)} twice: as the highest card for high and as the lowest for low. Each half is chosen on its own.`,
    de: ({ player, ace }, v) =>
      `${v.Does(player, 'nutzt', 'nutzt')} ${cardSymbol(ace)} doppelt: für High als höchste und für Low als niedrigste Karte. Beide Blätter werden unabhängig gebildet.`,
  },
};
