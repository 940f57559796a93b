import { ACE, LOW_ACE } from '../../cards/card';
import { rankRow } from '../../cards/names';
import { at } from '../../lists';
import { spoilerOf } from '../../ranking/lowball';
import type { Ranking } from '../../ranking/ranking';
import { rankingOf, ranksOf } from '../../ranking/rankings';
import type { ShownHand } from '../../review/outcome';
import type { Ruling } from '../../rulings/ruling';
import { type Remark, remarkOn, remarksOn } from '../puzzle';
import type { Moment } from '../scene';

/* What may have made a beaten hand look like the winner. */

/** Misreadings that make a hand look worse than it is. All others flatter it. */
const UNDERRATING: Ruling['id'][] = ['ace-five.ranking/no-harm', 'short-deck.deck/ace-plays-low'];

/** A split game's misreadings stand in one list. Those of the low are about its qualifier's rules. */
export function misreadsUnder(ranking: Ranking, { misreads }: Pick<ShownHand, 'misreads'>): Ruling[] {
  return misreads.filter(({ id }) => id.startsWith('low.') === Boolean(ranking.qualifier));
}

/** The slips, and between them `why` the winner beats the loser. */
export function whyBeaten(
  moment: Moment,
  ranking: Ranking,
  winner: ShownHand,
  loser: ShownHand,
  why: Ruling,
): Remark[] {
  if (ranking.qualifier) return remarksOn(moment, ...loser.misreads.filter(({ id }) => id === 'low.counterfeit'), why);
  const flattering = misreadsUnder(ranking, loser).filter(({ id }) => !UNDERRATING.includes(id));
  // A-5-4-3-2 is taken for the best low when it loses, and for a straight when it wins.
  const hidden = winner.misreads.filter(({ id }) => UNDERRATING.includes(id) || id === 'deuce-seven.no-wheel/held');
  return [
    ...readFromTheBottom(moment, why),
    ...remarksOn(moment, ...flattering, why, ...hidden),
    ...(hidesAWheel(why) ? [ACE_IS_LOW] : []),
    ...(ranking.side === 'low' && winsWithALowAce(why) ? [ACE_IS_ONE] : []),
  ];
}

const ACE_IS_LOW: Remark = {
  rule: 'hand.wheel',
  text: {
    en: 'In a straight the ace may also count as a one.',
    de: 'In einer Straße darf das Ass auch als Eins zählen.',
  },
};

const ACE_IS_ONE: Remark = {
  text: { en: 'In this game the ace always counts as a one.', de: 'In diesem Spiel zählt das Ass immer als Eins.' },
};

function winsWithALowAce(why: Ruling): boolean {
  return 'losing' in why && ranksOf(why.winning).includes(LOW_ACE) && !ranksOf(why.losing).includes(LOW_ACE);
}

function hidesAWheel(why: Ruling): boolean {
  return why.id === 'hand.ranks' && ranksOf(why.winning).includes(LOW_ACE) && ranksOf(why.winning)[0] === 5;
}

/** Whether the losing low would win if both were compared from their lowest cards up. */
export function winsFromTheBottom(why: Ruling): boolean {
  if (!('losing' in why)) return false;
  const ranking = rankingOf(why.losing);
  const [winning, losing] = [ranksOf(why.winning).toReversed(), ranksOf(why.losing).toReversed()];
  if (ranking.side === 'high' || spoilerOf(ranking, why.losing) || winning.length !== losing.length) return false;
  const place = losing.findIndex((rank, index) => rank !== winning[index]);
  return at(losing, place) < at(winning, place);
}

function readFromTheBottom(moment: Moment, why: Ruling): Remark[] {
  // Whoever picks a hand with a high ace took the ace for a one, which is another slip.
  if (!('losing' in why) || !winsFromTheBottom(why) || ranksOf(why.losing).includes(ACE)) return [];
  const row = rankRow(ranksOf(why.losing));
  return [
    remarkOn(
      moment,
      undefined,
      () => `${row} looks better from the bottom up, but a low is read from its highest card down.`,
      () => `Von unten gelesen sieht ${row} besser aus. Ein Low liest man aber von der höchsten Karte abwärts.`,
    ),
  ];
}
