import { type GameDefinition, mainRanking } from '../games/definition';
import type { Language, Translated } from '../language';
import { at } from '../lists';
import type { Ranking, RankingId } from '../ranking/ranking';

interface Winning {
  /** A few words, for the strip of streets. */
  note: string;
  /** One short sentence. */
  brief: string;
  /** For the coach at the showdown. */
  about: string;
}

const WINNING: Record<RankingId, Translated<Winning>> = {
  high: {
    en: {
      note: 'best hand wins',
      brief: 'The highest hand wins the whole pot.',
      about: 'The best five-card hand wins.',
    },
    de: {
      note: 'bestes Blatt gewinnt',
      brief: 'Das höchste Blatt gewinnt den ganzen Pot.',
      about: 'Das beste Blatt aus fünf Karten gewinnt.',
    },
  },
  'eight-or-better': {
    en: {
      note: 'high and low split',
      brief: 'High and low share the pot. A low needs five different ranks of eight or below.',
      about: 'The best high hand and the best low each win half the pot. Without a low, the high hand takes it all.',
    },
    de: {
      note: 'High und Low teilen',
      brief: 'High und Low teilen sich den Pot. Ein Low braucht fünf verschiedene Werte bis zur Acht.',
      about: 'Die beste High-Hand und das beste Low gewinnen je den halben Pot. Ohne Low bekommt die High-Hand alles.',
    },
  },
  'ace-to-five': {
    en: {
      note: 'lowest wins',
      brief: 'The lowest hand wins the whole pot. The ace is low; straights and flushes do no harm.',
      about:
        'The lowest five-card hand wins. The ace is low, and pairs count against a hand, but straights and flushes do not. The best hand is 5‑4‑3‑2‑A.',
    },
    de: {
      note: 'Low gewinnt',
      brief: 'Das niedrigste Blatt gewinnt den ganzen Pot. Das Ass zählt niedrig; Straßen und Flushes schaden nicht.',
      about:
        'Das niedrigste Blatt aus fünf Karten gewinnt. Das Ass zählt niedrig; Paare schaden, Straßen und Flushes nicht. Am besten ist 5‑4‑3‑2‑A.',
    },
  },
  'deuce-to-seven': {
    en: {
      note: 'lowest wins',
      brief: 'The lowest hand wins the whole pot. The ace is high; straights and flushes spoil a hand.',
      about:
        'The lowest hand wins. The ace is high, and pairs, straights and flushes all count against a hand. The best is 7‑5‑4‑3‑2, not all of one suit.',
    },
    de: {
      note: 'Low gewinnt',
      brief: 'Das niedrigste Blatt gewinnt den ganzen Pot. Das Ass zählt hoch; Straßen und Flushes schaden.',
      about:
        'Das niedrigste Blatt gewinnt. Das Ass zählt hoch, und Paare, Straßen und Flushes schaden. Am besten ist 7‑5‑4‑3‑2 in mindestens zwei Farben.',
    },
  },
  badugi: {
    en: {
      note: 'low, four suits',
      brief: 'Only cards of different suits and ranks play. More cards win, then lower ones; the ace is low.',
      about:
        'Only cards of different suits and different ranks play together. More cards beat fewer, then the lower hand wins. The ace is low, so the best is 4‑3‑2‑A in four suits.',
    },
    de: {
      note: 'Low, vier Farben',
      brief:
        'Jede Farbe und jeder Wert spielt nur einmal. Es gewinnt, wer mehr Karten nutzen kann, bei gleich vielen das niedrigere Blatt. Das Ass zählt niedrig.',
      about:
        'Jede Farbe und jeder Wert spielt nur einmal. Mehr Karten schlagen weniger, bei gleich vielen gewinnt das niedrigere Blatt. Das Ass zählt niedrig: Am besten ist 4‑3‑2‑A in vier Farben.',
    },
  },
  'short-deck': {
    en: {
      note: 'flush beats full house',
      brief: 'The highest hand wins, but a flush beats a full house.',
      about: 'The best five-card hand wins. A flush beats a full house, and A‑6‑7‑8‑9 is the lowest straight.',
    },
    de: {
      note: 'Flush schlägt Full House',
      brief: 'Das höchste Blatt gewinnt, aber ein Flush schlägt ein Full House.',
      about:
        'Das beste Blatt aus fünf Karten gewinnt. Ein Flush schlägt ein Full House, und A‑6‑7‑8‑9 ist die niedrigste Straße.',
    },
  },
};

const TRIPS_FIRST = {
  en: 'In this house three of a kind beats a straight.',
  de: 'Nach dieser Hausregel schlägt ein Drilling die Straße.',
};

const ranksTripsFirst = ({ side, categories }: Ranking): boolean =>
  side === 'high' && categories.indexOf('trips') > categories.indexOf('straight');

/** What wins a game's showdown. */
export function winningWords(game: GameDefinition, language: Language): Winning {
  // A split game is told by its second share.
  const words = WINNING[at(game.shares, game.shares.length - 1).ranking.id][language];
  if (!ranksTripsFirst(mainRanking(game))) return words;
  const also = TRIPS_FIRST[language];
  return { ...words, brief: `${words.brief} ${also}`, about: `${words.about} ${also}` };
}
