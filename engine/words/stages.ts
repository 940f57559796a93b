import { boardCardCount, isSplit, mainRanking, ownCardCount, type Street, usesExactlyTwo } from '../games/definition';
import { type Game, gameOf } from '../games/games';
import { allowsOpenPair } from '../games/house-effects';
import { type Stage, stagesOf } from '../games/stages';
import type { HandSetup } from '../hand/record';
import { inLanguage, type Language, phrase, type Translated } from '../language';
import { furtherPosts } from './further-posts';
import { spelled } from './numbers';
import { aboutCards, aboutDraw, drawName, drawRule, streetLead, streetName } from './streets';
import type { Voice } from './voice';
import { winningWords } from './winning';

export interface StageWords {
  name: string;
  /** The bet size, for the strip of streets. */
  note: string;
  /** The stage's rule, in a sentence or two. */
  rule: string;
  /** What the rule leaves out, for whoever asks for more. */
  more: string;
  /** All that happens here. */
  about: string;
}

type InFull = Omit<StageWords, 'rule' | 'more'>;

type Staked = Pick<HandSetup, 'game' | 'limit' | 'stakes' | 'house' | 'posts'>;

const TEXT = {
  upTo: phrase(
    (cards: string) => `up to ${cards} cards`,
    (cards) => `bis zu ${cards} Karten`,
  ),
  anteToo: phrase(
    (ante: string) => ` There is also an ante of ${ante}.`,
    (ante) => ` Dazu kommt ein Ante von ${ante}.`,
  ),
  blinds: phrase(
    (small: string, big: string) => `The blinds are forced bets of ${small} and ${big}.`,
    (small, big) => `Die Blinds sind Pflichteinsätze von ${small} und ${big}.`,
  ),
  buttonBlind: phrase(
    (blind: string) => `The button must post a blind of ${blind}.`,
    (blind) => `Der Button muss einen Blind von ${blind} setzen.`,
  ),
  antes: phrase(
    (ante: string) => `Everyone must pay an ante of ${ante}.`,
    (ante) => `Jeder muss ein Ante von ${ante} zahlen.`,
  ),
  raises: phrase(
    (step: string, pot: boolean) => `A raise adds at least ${step}, at most ${pot ? 'the pot' : 'a whole stack'}.`,
    (step, pot) => `Erhöht wird mindestens um ${step}, höchstens ${pot ? 'um den Pot' : 'bis zum All-in'}.`,
  ),
  fiveOfSeven: { en: 'best five of seven', de: 'beste 5 aus 7' },
  twoPlusThree: { en: 'two plus three', de: 'zwei plus drei' },
  show: { en: 'The players still in show their cards.', de: 'Wer noch dabei ist, deckt auf.' },
  showTwo: {
    en: 'The players still in show their cards, each using exactly two hole cards and three from the board.',
    de: 'Wer noch dabei ist, deckt auf und spielt genau zwei eigene Karten mit drei vom Board.',
  },
};

export function stageWords(setup: Staked, v: Voice): StageWords[] {
  const game = gameOf(setup);
  return stagesOf(game).map((stage) => wordsFor(stage, game, setup, v));
}

function wordsFor(stage: Stage, game: Game, setup: Staked, v: Voice): StageWords {
  const { language } = v;
  const forced = forcedBetWords(setup, v)[language];
  if (stage.kind === 'forced-bets') return { ...forced, rule: forced.about, more: '' };
  if (stage.kind === 'showdown') return showdownWords(game, language);
  const { street } = stage;
  if (stage.kind === 'draw') {
    const note = TEXT.upTo[language](spelled(ownCardCount(game), language));
    const rule = drawRule(game, language);
    const about = aboutDraw(game, street, language);
    return { name: drawName(game, street, language), note, rule, more: without(about, rule), about };
  }
  const { note, about: sizes, aside } = betWords(street, game, setup, v)[language];
  const name = streetName(game, street, language);
  const cards = aboutCards(game, street, language);
  const about = [cards, sizes, aside].filter(Boolean).join(' ');
  if (street === game.streets[0]) {
    const rule = street.bringIn ? sizes : openingRule(setup, sizes, v);
    return { name, note, rule, more: `${forced.about} ${cards}`, about };
  }
  const lead = streetLead(game, street, language);
  return { name, note, rule: `${lead} ${sizes}`, more: without(about, lead, sizes), about };
}

function without(text: string, ...said: string[]): string {
  return said
    .reduce((rest, part) => rest.replace(part, ''), text)
    .replace(/ +/g, ' ')
    .trim();
}

/** A first round starts from the forced bets. A blind is its first bet, so only raises are left. */
function openingRule({ limit, stakes, posts }: Staked, sizes: string, v: Voice): string {
  const text = inLanguage(TEXT, v.language);
  if (stakes.bigBlind === 0) return `${text.antes(v.money(stakes.ante))} ${sizes}`;
  const [small, big] = [v.money(stakes.smallBlind), v.money(stakes.bigBlind)];
  const usual = posts.some(({ kind }) => kind === 'button-blind') ? text.buttonBlind(big) : text.blinds(small, big);
  const blinds = usual + furtherPosts(posts, v);
  if (limit === 'fixed-limit') return `${blinds} ${sizes}`;
  const straddles = posts.filter(({ kind }) => kind === 'straddle').map(({ amount }) => amount);
  return `${blinds} ${text.raises(v.money(Math.max(stakes.bigBlind, ...straddles)), limit === 'pot-limit')}`;
}

/** By what was posted, since a recorded hand need not have its game's usual forced bets. */
function forcedBetWords({ stakes, posts }: Staked, v: Voice): Translated<InFull> {
  const ante = v.money(stakes.ante);
  if (stakes.bigBlind === 0) {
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
  if (posts.some(({ kind }) => kind === 'button-blind')) {
    const antes = stakes.ante > 0;
    return {
      en: {
        name: antes ? 'Ante and blind' : 'Blind',
        note: `${antes ? `${ante} each, ` : ''}button ${big}`,
        about: `${antes ? `Everyone pays an ante of ${ante}. ` : ''}The button alone ${antes ? 'also ' : ''}posts a blind of ${big}, which the others must call to stay in.`,
      },
      de: {
        name: antes ? 'Ante und Blind' : 'Blind',
        note: `${antes ? `je ${ante}, ` : ''}Button ${big}`,
        about: `${antes ? `Jeder zahlt ein Ante von ${ante}. ` : ''}Nur der Button setzt ${antes ? 'zusätzlich ' : ''}einen Blind von ${big}. Wer dabeibleiben will, muss ihn ausgleichen.`,
      },
    };
  }
  const note = `${small} / ${big}`;
  const also = (stakes.ante > 0 ? TEXT.anteToo[v.language](ante) : '') + furtherPosts(posts, v);
  return {
    en: {
      name: 'Blinds',
      note,
      about: `The small blind of ${small} and the big blind of ${big} are bet before the deal, so that there is something to play for.${also}`,
    },
    de: {
      name: 'Blinds',
      note,
      about: `Small Blind (${small}) und Big Blind (${big}) werden vor dem Austeilen gesetzt, damit es etwas zu gewinnen gibt.${also}`,
    },
  };
}

function betWords(
  street: Street,
  game: Game,
  setup: Staked,
  v: Voice,
): Translated<Omit<InFull, 'name'> & { aside?: string }> {
  const { limit, stakes, house } = setup;
  const [small, big, bringIn] = [v.money(stakes.smallBet), v.money(stakes.bigBet), v.money(stakes.bringIn)];
  if (limit !== 'fixed-limit') {
    const pot = limit === 'pot-limit';
    return {
      en: {
        note: pot ? `${small} to pot size` : `bets from ${small}`,
        about: `A bet can be anything from ${small} up to ${pot ? 'the size of the pot' : 'a player’s whole stack'}.`,
      },
      de: {
        note: pot ? `${small} bis Pot` : `Einsatz ab ${small}`,
        about: `Ein Einsatz reicht von ${small} bis ${pot ? 'zur Höhe des Pots' : 'zum ganzen Stack'}.`,
      },
    };
  }
  const lowWins = mainRanking(game).side === 'low';
  if (street.bringIn) {
    return {
      en: {
        note: `bring-in ${bringIn}, bets\u00A0${small}`,
        about: `The ${lowWins ? 'highest' : 'lowest'} upcard must post the bring-in of ${bringIn}, or bet ${small}${lowWins ? '; the ace is low' : ''}. Raises are by ${small}.`,
      },
      de: {
        note: `Bring-in ${bringIn}, dann ${small}`,
        about: `Wer die ${lowWins ? 'höchste' : 'niedrigste'} offene Karte hat, muss das Bring-in von ${bringIn} zahlen oder gleich ${small} setzen${lowWins ? '; das Ass zählt niedrig' : ''}. Erhöht wird um ${small}.`,
      },
    };
  }
  if (street.openPair && allowsOpenPair(game, house)) {
    return {
      en: {
        note: `${small}, or ${big} with an open pair`,
        about: `Bets are ${small}, but an open pair lets anyone choose ${big}.`,
        aside: isSplit(game) ? 'Most houses do not allow that in Hi-Lo.' : '',
      },
      de: {
        note: `${small}, mit Paar auch ${big}`,
        about: `Der Einsatz beträgt ${small}; ein offenes Paar erlaubt allen auch ${big}.`,
        aside: isSplit(game) ? 'Bei Hi-Lo ist das in den meisten Häusern nicht erlaubt.' : '',
      },
    };
  }
  if (street.fixedBet === 'smallBet') {
    // Whoever comes from Stud expects an open pair to allow the big bet here.
    const despitePair = street.opener === 'best-showing';
    return {
      en: {
        note: `bets ${small}`,
        about: `Every bet and raise is the small bet, ${small}${despitePair ? ', even with an open pair' : ''}.`,
      },
      de: {
        note: `Einsatz ${small}`,
        about: `Gesetzt und erhöht wird um die Small Bet, ${small}${despitePair ? ', auch bei einem offenen Paar' : ''}.`,
      },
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

function showdownWords(game: Game, language: Language): StageWords {
  const text = inLanguage(TEXT, language);
  const winning = winningWords(game, language);
  // Where the ranking is the usual one, the choice of cards is what is worth a note.
  const isPlainHigh = !isSplit(game) && mainRanking(game).id === 'high';
  let { note } = winning;
  if (isPlainHigh && ownCardCount(game) + boardCardCount(game) === 7) note = text.fiveOfSeven;
  if (isPlainHigh && usesExactlyTwo(game)) note = text.twoPlusThree;
  const rule = usesExactlyTwo(game) ? text.showTwo : text.show;
  return { name: 'Showdown', note, rule, more: winning.about, about: `${rule} ${winning.about}` };
}
