import { ACE, LOW_ACE, type Rank } from '../../cards/card';
import { aRank, rankName, rankRow, ranksName } from '../../cards/names';
import { phrase, type Translated } from '../../language';
import { at } from '../../lists';
import { kindName } from '../../ranking/categories';
import type { Duel } from '../../ranking/findings';
import { categoryOf, handName, ranksOf } from '../../ranking/rankings';
import { ordinal } from '../numbers';
import type { Voice } from '../voice';

/* The clauses in which two hands are set side by side. */

type Clause = (duel: Duel, v: Voice) => string;

function aboutDecidingRanks(text: Translated<(duel: Duel, won: Rank, lost: Rank, v: Voice) => string>): Clause {
  return (duel, v) =>
    text[v.language](duel, at(ranksOf(duel.winning), duel.position), at(ranksOf(duel.losing), duel.position), v);
}

const BOTH_HAVE = phrase(
  (players: number[], v: Voice) => `${v.Who(players)} both have`,
  (players, v) => `${v.Does(players, '', '', 'habt', 'haben')} beide`,
);

export function bothHave({ winner, loser }: Duel, what: string, v: Voice): string {
  return `${BOTH_HAVE[v.language]([winner, loser], v)} ${what}`;
}

export const sameKind: Clause = (duel, v) =>
  bothHave(duel, kindName(categoryOf(duel.winning), v.language, 'accusative'), v);

const EACH_HAS = phrase(
  ({ winner, loser, winning, losing }: Duel, v: Voice) =>
    `${v.Does(winner, 'have', 'has')} ${handName(winning, 'en')} and ${v.does(loser, 'have', 'has')} ${handName(losing, 'en')}`,
  ({ winner, loser, winning, losing }, v) =>
    `${v.Does(winner, 'hast', 'hat')} ${handName(winning, 'de', 'accusative')}, ${v.who(loser)} ${handName(losing, 'de', 'accusative')}`,
);
export const eachHas: Clause = (duel, v) => EACH_HAS[v.language](duel, v);

export const cardBeats = aboutDecidingRanks({
  en: ({ winner, loser }, won, lost, v) =>
    `${v.Whose(winner)} ${rankName(won, 'en')} beats ${v.whose(loser)} ${rankName(lost, 'en')}`,
  de: ({ winner, loser }, won, lost, v) =>
    `${v.Does(winner, 'hast', 'hat')} ${aRank(won, 'de')}, ${v.who(loser)} nur ${aRank(lost, 'de')}`,
});

export const setBeats = aboutDecidingRanks({
  en: ({ winner, loser }, won, lost, v) =>
    `${v.Whose(winner)} ${ranksName(won, 'en')} beat ${v.whose(loser)} ${ranksName(lost, 'en')}`,
  de: ({ winner, loser }, won, lost, v) =>
    `${v.Does(winner, 'hast', 'hat')} ${ranksName(won, 'de')}, ${v.who(loser)} nur ${ranksName(lost, 'de')}`,
});

/** An ace that decides a low is the card most often misread, so the clause says how it counts. */
function aceNote(won: Rank, lost: Rank, v: Voice): string {
  if (won === LOW_ACE) return { en: ', as the ace counts as one', de: ', und das Ass zählt als Eins' }[v.language];
  if (lost === ACE) return { en: ', as the ace is always high', de: ', und das Ass zählt immer hoch' }[v.language];
  return '';
}

export const cardIsLower = aboutDecidingRanks({
  en: ({ winner, loser }, won, lost, v) =>
    `${v.Whose(winner)} ${rankName(won, 'en')} is lower than ${v.whose(loser)} ${rankName(lost, 'en')}${aceNote(won, lost, v)}`,
  de: ({ winner, loser }, won, lost, v) =>
    `${v.Does(winner, 'hast', 'hat')} dort ${aRank(won, 'de')}, ${v.who(loser)} ${aRank(lost, 'de')}. Die niedrigere Karte gewinnt${aceNote(won, lost, v)}`,
});

export const setIsLower = aboutDecidingRanks({
  en: ({ winner, loser }, won, lost, v) =>
    `${v.Whose(winner)} ${ranksName(won, 'en')} are lower than ${v.whose(loser)} ${ranksName(lost, 'en')}${aceNote(won, lost, v)}`,
  de: ({ winner, loser }, won, lost, v) =>
    `${v.Does(winner, 'hast', 'hat')} ${ranksName(won, 'de')}, ${v.who(loser)} ${ranksName(lost, 'de')}. Der niedrigere Wert gewinnt${aceNote(won, lost, v)}`,
});

const TOP_DOWN = phrase(
  (duel: Duel, rows: string[], v: Voice) =>
    `compared from the top card down: ${rows.join(' against ')}. The ${duel.position === 0 ? 'top' : ordinal(duel.position, v.language)} card decides. ${cardIsLower(duel, v)}`,
  (duel, rows, v) =>
    `von der höchsten Karte abwärts verglichen: ${rows.join(' gegen ')}. Die ${duel.position === 0 ? 'höchste' : ordinal(duel.position, v.language)} Karte entscheidet: ${cardIsLower(duel, v)}`,
);

/** Follows "Lows are" or "Lows werden". */
export const topDown: Clause = (duel, v) =>
  TOP_DOWN[v.language](duel, [rankRow(ranksOf(duel.winning)), rankRow(ranksOf(duel.losing))], v);
