import { hasButton, isSplit, type Street, type StreetId, usesExactlyTwo } from '../games/definition';
import { GAMES } from '../games/games';
import { allowsOpenPair } from '../games/house-effects';
import { type Stage, stagesOf } from '../games/stages';
import type { HandSetup } from '../hand/record';
import type { Language, Translated } from '../language';
import type { Voice } from './voice';

export interface StageWords {
  name: string;
  /** The bet size, for the strip of streets. */
  note: string;
  /** What happens here, for the coach. */
  about: string;
}

type Staked = Pick<HandSetup, 'game' | 'limit' | 'stakes' | 'house'>;

export const STREET_NAMES: Record<StreetId, Translated> = {
  preflop: { en: 'Preflop', de: 'Preflop' },
  flop: { en: 'Flop', de: 'Flop' },
  turn: { en: 'Turn', de: 'Turn' },
  river: { en: 'River', de: 'River' },
  'before-draw': { en: 'Before the draw', de: 'Vor dem Tausch' },
  'after-draw': { en: 'After the draw', de: 'Nach dem Tausch' },
  'after-first-draw': { en: 'After the first draw', de: 'Nach dem ersten Tausch' },
  'after-second-draw': { en: 'After the second draw', de: 'Nach dem zweiten Tausch' },
  'after-third-draw': { en: 'After the third draw', de: 'Nach dem dritten Tausch' },
  third: { en: 'Third street', de: 'Third Street' },
  fourth: { en: 'Fourth street', de: 'Fourth Street' },
  fifth: { en: 'Fifth street', de: 'Fifth Street' },
  sixth: { en: 'Sixth street', de: 'Sixth Street' },
  seventh: { en: 'Seventh street', de: 'Seventh Street' },
};

const CARDS_DEALT: Record<StreetId, Translated> = {
  preflop: {
    en: 'The dealer gives everyone hole cards that only they can see. With the community cards, which come later, they make a five-card hand.',
    de: 'Jeder bekommt vom Dealer verdeckte Karten, die sonst niemand sieht. Mit den Gemeinschaftskarten, die später kommen, ergeben sie ein Blatt aus fünf Karten.',
  },
  flop: {
    en: 'Three community cards are dealt face up for everyone to use.',
    de: 'Drei Gemeinschaftskarten kommen offen in die Mitte und gelten für alle.',
  },
  turn: { en: 'A fourth community card is dealt.', de: 'Die vierte Gemeinschaftskarte wird aufgedeckt.' },
  river: {
    en: 'The fifth and last community card is dealt.',
    de: 'Die fünfte und letzte Gemeinschaftskarte wird aufgedeckt.',
  },
  'before-draw': {
    en: 'The dealer gives everyone a hand of five cards, face down. There are no community cards.',
    de: 'Jeder bekommt vom Dealer ein Blatt aus fünf verdeckten Karten. Gemeinschaftskarten gibt es nicht.',
  },
  'after-draw': {
    en: 'The hands are final, and this is the last betting round.',
    de: 'Die Blätter stehen fest, und es folgt die letzte Setzrunde.',
  },
  'after-first-draw': { en: 'Two more draws are to come.', de: 'Es wird noch zweimal getauscht.' },
  'after-second-draw': { en: 'One more draw is to come.', de: 'Es wird noch einmal getauscht.' },
  'after-third-draw': {
    en: 'The hands are final, and this is the last betting round.',
    de: 'Die Blätter stehen fest, und es folgt die letzte Setzrunde.',
  },
  third: {
    en: 'The dealer gives everyone two cards face down and one upcard. In the end the best five of seven cards make a hand.',
    de: 'Jeder bekommt vom Dealer zwei verdeckte Karten und eine offene Karte. Am Ende ergeben die besten fünf von sieben ein Blatt.',
  },
  fourth: {
    en: 'Everyone still in gets a second upcard. From now on the best hand showing acts first.',
    de: 'Wer noch dabei ist, bekommt eine zweite offene Karte. Ab jetzt beginnt das beste offene Blatt.',
  },
  fifth: { en: 'Everyone still in gets a third upcard.', de: 'Wer noch dabei ist, bekommt eine dritte offene Karte.' },
  sixth: {
    en: 'Everyone still in gets a fourth and last upcard.',
    de: 'Wer noch dabei ist, bekommt die vierte und letzte offene Karte.',
  },
  seventh: {
    en: 'The last card, also called the river, comes face down unless the deck runs out.',
    de: 'Die letzte Karte, auch River genannt, kommt verdeckt, sofern der Talon reicht.',
  },
};

export function stageWords(setup: Staked, v: Voice): StageWords[] {
  return stagesOf(GAMES[setup.game]).map((stage) => wordsFor(stage, setup, v)[v.language]);
}

function wordsFor(stage: Stage, setup: Staked, v: Voice): Translated<StageWords> {
  if (stage.kind === 'forced-bets') return forcedBetWords(setup, v);
  if (stage.kind === 'showdown') return showdownWords(setup);
  if (stage.kind === 'draw') {
    return {
      en: {
        name: 'Draw',
        note: 'up to five cards',
        about:
          'In turn, each player may discard up to five cards and get as many new ones. Keeping all five is called standing pat.',
      },
      de: {
        name: 'Kartentausch',
        note: 'bis zu fünf Karten',
        about:
          'Reihum darf jeder bis zu fünf Karten ablegen und bekommt ebenso viele neue. Man darf auch alle behalten.',
      },
    };
  }
  const { id } = stage.street;
  const bets = betWords(stage.street, setup, v);
  const words = (language: Language): StageWords => ({
    name: STREET_NAMES[id][language],
    note: bets[language].note,
    about: `${CARDS_DEALT[id][language]} ${bets[language].about}`,
  });
  return { en: words('en'), de: words('de') };
}

function forcedBetWords({ game, stakes }: Staked, v: Voice): Translated<StageWords> {
  const ante = v.money(stakes.ante);
  if (!hasButton(GAMES[game]) || stakes.bigBlind === 0) {
    return {
      en: {
        name: 'Ante',
        note: `${ante} each`,
        about: `Everyone pays an ante of ${ante}, so that there is something to play for.`,
      },
      de: {
        name: 'Ante',
        note: `je ${ante}`,
        about: `Jeder zahlt ein Ante von ${ante}, damit es etwas zu gewinnen gibt.`,
      },
    };
  }
  const [small, big] = [v.money(stakes.smallBlind), v.money(stakes.bigBlind)];
  const note = `${small} / ${big}`;
  return {
    en: {
      name: 'Blinds',
      note,
      about: `The small blind of ${small} and the big blind of ${big} are bet before the deal, so that there is something to play for.`,
    },
    de: {
      name: 'Blinds',
      note,
      about: `Small Blind (${small}) und Big Blind (${big}) werden vor dem Austeilen gesetzt, damit es etwas zu gewinnen gibt.`,
    },
  };
}

function betWords(street: Street, setup: Staked, v: Voice): Translated<Omit<StageWords, 'name'>> {
  const { limit, stakes, house } = setup;
  const game = GAMES[setup.game];
  const [small, big, bringIn] = [v.money(stakes.smallBet), v.money(stakes.bigBet), v.money(stakes.bringIn)];
  if (limit !== 'fixed-limit') {
    const pot = limit === 'pot-limit';
    return {
      en: {
        note: `${small} to ${pot ? 'pot size' : 'all-in'}`,
        about: `Bets range from ${small} up to ${pot ? 'the size of the pot' : 'a player’s whole stack'}.`,
      },
      de: {
        note: `${small} bis ${pot ? 'Pot' : 'All-in'}`,
        about: `Ein Einsatz reicht von ${small} bis ${pot ? 'zur Höhe des Pots' : 'zum ganzen Stack'}.`,
      },
    };
  }
  if (street.bringIn) {
    return {
      en: {
        note: `bring-in ${bringIn}, bets ${small}`,
        about: `The lowest upcard must post the bring-in of ${bringIn}, or bet ${small}. Raises are by ${small}.`,
      },
      de: {
        note: `Bring-in ${bringIn}, dann ${small}`,
        about: `Wer die niedrigste offene Karte hat, muss das Bring-in von ${bringIn} zahlen oder gleich ${small} setzen. Erhöht wird um ${small}.`,
      },
    };
  }
  if (street.openPair && allowsOpenPair(game, house)) {
    return {
      en: {
        note: `${small}, or ${big} with an open pair`,
        about: `Bets are ${small}, but an open pair lets anyone choose ${big}.${isSplit(game) ? ' Most houses do not allow that in Hi-Lo.' : ''}`,
      },
      de: {
        note: `${small}, bei offenem Paar auch ${big}`,
        about: `Der Einsatz beträgt ${small}; ein offenes Paar erlaubt allen auch ${big}.${isSplit(game) ? ' Bei Hi-Lo ist das in den meisten Häusern nicht erlaubt.' : ''}`,
      },
    };
  }
  if (street.fixedBet === 'smallBet') {
    return {
      en: { note: `bets ${small}`, about: `Every bet and raise is the small bet, ${small}.` },
      de: { note: `Einsatz ${small}`, about: `Gesetzt und erhöht wird um die Small Bet, ${small}.` },
    };
  }
  const doubles = game.streets.find(({ fixedBet }) => fixedBet === 'bigBet') === street;
  return {
    en: {
      note: `bets ${big}`,
      about: `${doubles ? 'From here on the stakes go up: every' : 'Every'} bet and raise is the big bet, ${big}.`,
    },
    de: {
      note: `Einsatz ${big}`,
      about: `${doubles ? 'Ab hier steigt der Einsatz: ' : ''}Gesetzt und erhöht wird um die Big Bet, ${big}.`,
    },
  };
}

function showdownWords({ game: id }: Staked): Translated<StageWords> {
  const { streets } = GAMES[id];
  const [hiLo, omaha] = [isSplit(GAMES[id]), usesExactlyTwo(GAMES[id])];
  let note = { en: 'best five of seven', de: 'beste fünf aus sieben' };
  if (streets.some(({ draw }) => draw)) note = { en: 'best hand wins', de: 'bestes Blatt gewinnt' };
  if (omaha) note = { en: 'two plus three', de: 'zwei plus drei' };
  if (hiLo) note = { en: 'high and low split', de: 'High und Low teilen' };
  return {
    en: {
      name: 'Showdown',
      note: note.en,
      about: `The players still in show their cards${omaha ? ', each using exactly two hole cards and three from the board' : ''}. ${hiLo ? 'The best high hand and the best low each win half the pot. Without a low, the high hand takes it all.' : 'The best five-card hand wins.'}`,
    },
    de: {
      name: 'Showdown',
      note: note.de,
      about: `Wer noch dabei ist, deckt auf${omaha ? ' und spielt genau zwei eigene Karten mit drei vom Board' : ''}. ${hiLo ? 'Die beste High-Hand und das beste Low gewinnen je den halben Pot. Ohne Low bekommt die High-Hand alles.' : 'Das beste Blatt aus fünf Karten gewinnt.'}`,
    },
  };
}
