import { isSplit } from '../../games/definition';
import { gameOf } from '../../games/games';
import type { Turn } from '../../hand/step';
import type { HandView } from '../../hand/view';
import { inLanguage, phrase } from '../../language';
import { sum } from '../../lists';
import { wordCount } from '../../words/briefing';
import { movePhrase } from '../../words/events';
import { percent } from '../../words/percent';
import { TURN_WORDS, turnChoices } from '../../words/turn';
import type { Voice } from '../../words/voice';
import type { FacedBet } from '../faced-bet';
import type { Outlook } from '../outlook';
import { COACH_WORDS } from './verdicts';

/** "Bea bets $9. Calling $9 plays for a pot of $43." */
export function describeBet({ move, price }: FacedBet, v: Voice): string {
  const [call, pot] = [v.money(price.toCall), v.money(price.toWin + price.toCall)];
  const offer = {
    en: `Calling ${call} plays for a pot of ${pot}.`,
    de: `Für ${call} spielst du um einen Pot von ${pot}.`,
  };
  return `${v.Who(move.player)} ${movePhrase(move, v)}. ${offer[v.language]}`;
}

/** The bet that is to be answered, and without one the choices. */
export function turnHeadline(turn: Turn, bet: FacedBet | null, v: Voice): string {
  return bet ? describeBet(bet, v) : turnChoices(turn, v);
}

/** The words that are kept free for figures which are still being worked out when the turn is shown. */
const ROOM = { chances: 3, price: 2, halves: 4, outs: 6, draw: 17 };

/** How many words the learner's turn takes before any reason. */
export function turnWordCount(hand: HandView, turn: Turn, headline: string, showsOdds: boolean, v: Voice): number {
  const { title, rules } = inLanguage(TURN_WORDS, v.language);
  const plain = wordCount(`${title} ${rules} ${headline}`);
  if (!showsOdds || turn.kind === 'show') return plain;
  const question = wordCount(OUTLOOK_WORDS.whatCouldThey[v.language]);
  if (turn.kind === 'draw') return plain + question + ROOM.draw;
  const game = gameOf(hand.setup);
  const mayHaveOuts = hand.street > 0 && hand.street < game.streets.length - 1;
  const figures = [ROOM.chances, turn.toCall > 0 && ROOM.price, isSplit(game) && ROOM.halves, mayHaveOuts && ROOM.outs];
  return plain + question + sum(figures.map(Number));
}

/** Said only where it could turn the decision: the chances lie between the two prices. */
export function describeLowerPrice({ chance, bet }: Outlook, v: Voice): string {
  if (!bet || chance >= bet.price.needs || chance < bet.price.needsIfAllCall) return '';
  const { price } = bet;
  const lower = percent(price.needsIfAllCall, v.locale);
  if (lower === percent(price.needs, v.locale)) return '';
  return {
    en: `If all the others call, the price is ${lower}.`,
    de: `Gehen alle anderen mit, ist der Preis ${lower}.`,
  }[v.language];
}

export function spokenChances({ chance, supposesOneRival, bet }: Outlook, v: Voice): string {
  const against = supposesOneRival ? `. ${OUTLOOK_WORDS.againstOne[v.language]}` : '';
  const own = `${COACH_WORDS.chances[v.language]} ${percent(chance, v.locale)}${against}`;
  return bet ? `${COACH_WORDS.price[v.language]} ${percent(bet.price.needs, v.locale)}. ${own}` : own;
}

export const OUTLOOK_WORDS = {
  whatCould: phrase(
    (name: string) => `What could ${name} hold?`,
    (name) => `Was könnte ${name} haben?`,
  ),
  whatCouldThey: { en: 'What could they hold?', de: 'Was könnten die anderen haben?' },
  likely: phrase(
    (name: string) => `What ${name} likely holds`,
    (name) => `Was ${name} vermutlich hat`,
  ),
  basis: {
    en: 'An estimate from the play so far, bluffs included. The coach sees no more cards than you do.',
    de: 'Eine Schätzung aus dem bisherigen Verlauf, Bluffs eingerechnet. Der Coach sieht nicht mehr Karten als du.',
  },
  aheadInHalves: {
    en: '“Ahead” compares the high and the low as they stand now. A hand that leads in one and trails in the other counts half. While neither of you has a low, only the high counts.',
    de: '„Vor dir“ vergleicht High und Low, wie sie jetzt stehen. Ein Blatt, das nur bei einem von beiden vorn liegt, zählt halb. Solange keiner von euch ein Low hat, zählt nur High.',
  },
  chancesMean: {
    en: 'Your chances are the share of the pot that you can expect at a showdown, against what the others probably hold.',
    de: 'Deine Chancen sind der Anteil am Pot, den du im Showdown erwarten kannst, gegen das, was die anderen vermutlich haben.',
  },
  againstOne: { en: 'Counted against one player only.', de: 'Gerechnet gegen nur einen Gegner.' },
  gridKey: {
    en: 'In the grid, T is a ten. AKs is an ace and a king of one suit, and AKo of two suits.',
    de: 'Im Raster steht T für die Zehn. AKs heißt Ass und König in einer Farbe, AKo in zwei Farben.',
  },
  priceMeans: {
    en: 'The price is the share at which a call breaks even, if no more bets follow.',
    de: 'Der Preis ist der Anteil, ab dem sich Mitgehen lohnt, wenn keine Einsätze mehr folgen.',
  },
};
