import { type Card, isKnown } from '../cards/card';
import type { Random } from '../cards/random';
import { GAMES } from '../games/games';
import type { HandEvent } from '../hand/events';
import type { HandView } from '../hand/view';
import { at } from '../lists';
import { equity, type EquityQuestion, unseenCards } from '../odds/equity';
import { type Range, rankedHoldings, shareAgainstRanges } from '../odds/ranges';
import { opponentsOf, questionFor } from '../odds/seat-odds';
import { highValue } from '../ranking/high';
import { keepByRule, typicalDraws } from './drawing';

const SAMPLES = 1000;
const TYPICAL_DRAWS = 600;
const STRONGEST_READ = 5;

/** The showdown as a bot pictures it. Before a draw, it holds what it means to keep. */
function picture(view: HandView, player: number): EquityQuestion {
  const question = questionFor(view, [player, ...opponentsOf(view, player)]);
  if (!GAMES[view.setup.game].streets[view.street + 1]?.draw) return question;
  const own = at(question.hands, 0);
  const { cards: kept } = keepByRule(own, true);
  return {
    ...question,
    hands: [kept, ...question.hands.slice(1)],
    dead: [...question.dead, ...own.filter((card) => !kept.includes(card))],
  };
}

/** The share of the pot against random cards. In a draw game, against what random cards become. */
export function plainShare(view: HandView, player: number, random: Random): number {
  const question = picture(view, player);
  if (!GAMES[question.game].streets.some(({ draw }) => draw)) {
    return at(equity(question, { exactUpTo: 0, samples: SAMPLES / 2, seed: random(2 ** 31) }).hands, 0).equity;
  }
  const holdings = drawnHoldings(question, random)(null);
  return shareAgainstRanges(
    question,
    question.hands.slice(1).map(() => ({ holdings, strength: 1 })),
    SAMPLES / 2,
    random,
  );
}

/** The share of the pot against the hands that fit each opponent's upcards, bets and draw. */
export function readShare(view: HandView, events: readonly HandEvent[], player: number, random: Random): number {
  const question = picture(view, player);
  const game = GAMES[question.game];
  const afterDraw = at(game.streets, view.street).draw;
  const drawn = game.streets.some(({ draw }) => draw) ? drawnHoldings(question, random) : null;
  let withoutUpcards: Card[][] | undefined;
  const ranges = opponentsOf(view, player).map((opponent, index): Range => {
    const strength = strengthShown(events, opponent, view.street);
    if (drawn) return { strength, holdings: drawn(afterDraw ? at(view.players, opponent).discards.length : null) };
    const rank = (): Card[][] => rankedHoldings(question, index + 1, random);
    return { strength, holdings: at(question.hands, index + 1).some(isKnown) ? rank() : (withoutUpcards ??= rank()) };
  });
  return shareAgainstRanges(question, ranges, SAMPLES, random);
}

/** Typical final hands, weakest first: of those who drew a given number of cards, or of everyone. */
function drawnHoldings({ hands, dead }: EquityQuestion, random: Random): (drew: number | null) => Card[][] {
  const all = typicalDraws(unseenCards([...hands.flat(), ...dead]), TYPICAL_DRAWS, random);
  all.sort((a, b) => highValue(a.cards) - highValue(b.cards));
  return (drew) => {
    const alike = all.filter((each) => each.drew === drew);
    return (alike.length > 0 ? alike : all).map(({ cards }) => cards);
  };
}

/** Bets and raises point to strong hands, the larger and later the more; checks point to weak ones. */
function strengthShown(events: readonly HandEvent[], player: number, street: number): number {
  let strength = 1;
  for (const event of events) {
    if (event.type !== 'move' || event.player !== player) continue;
    const weight = event.street === street ? 1 : 0.5;
    const size = Math.min(1.5, (event.by || event.paid) / event.price.pot);
    if (event.move === 'check') strength *= 1 - 0.35 * weight;
    else if (event.move === 'call') strength += 0.5 * weight * size;
    else if (event.move !== 'bring-in') strength += weight * (1.2 + size);
  }
  return Math.min(strength, STRONGEST_READ);
}
