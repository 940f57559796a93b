import { LOW_ACE } from '../../cards/card';
import { rankRow } from '../../cards/names';
import { cardSymbols } from '../../cards/notation';
import { isSplit } from '../../games/definition';
import type { PotPart } from '../../hand/showdown/settlement';
import { at, bestBy } from '../../lists';
import type { BestHand, Comparison } from '../../ranking/ranking';
import { rankingOf, ranksOf } from '../../ranking/rankings';
import { type BoardOutcome, outcomeOf, type ShownHand } from '../../review/outcome';
import type { Ruling } from '../../rulings/ruling';
import type { Voice } from '../../words/voice';
import {
  bareTable,
  numbersIn,
  type Puzzle,
  type Remark,
  remarkOn,
  remarksOn,
  sameSet,
  say,
  tableOf,
  withoutRepeats,
} from '../puzzle';
import type { Moment } from '../scene';

/** The first board's hands and the main pot's parts, of a hand that was shown down. */
export function showdownAt({ state }: Moment): BoardOutcome & { parts: PotPart[] } {
  const outcome = outcomeOf(state);
  if (!outcome) throw new Error('The question needs a finished hand');
  return { ...at(outcome.boards, 0), parts: at(outcome.pots, 0).parts };
}

type Half = 'high' | 'low';

const handIn = (half: Half, { best }: ShownHand): BestHand | null => best[half === 'low' ? 1 : 0] ?? null;

/** The part of a verdict that says why its winners are equal. */
export const tieRulings = (verdict: Ruling[]): Ruling[] => verdict.filter((ruling) => !('loser' in ruling));

/** "Bea plays K-K-A-J-8, you play K-K-A-9-8". */
export function bothFives(one: ShownHand, other: ShownHand, half: Half, v: Voice): string {
  const plays = (hand: ShownHand): string =>
    `${v.language === 'en' ? v.does(hand.player, 'play', 'plays') : v.does(hand.player, 'spielst', 'spielt')} ${rankRow(ranksOf(handIn(half, hand)?.value ?? 0))}`;
  return `${plays(one)}, ${plays(other)}`;
}

/** The best hands in one half. A pot's parts do not tell: it is not halved without a low, or if the same players tie both ways. */
function bestIn(half: Half, hands: ShownHand[]): ShownHand[] {
  const contenders = hands.filter((hand) => handIn(half, hand)).sort((a, b) => a.player - b.player);
  return bestBy(contenders, (hand) => handIn(half, hand)?.value ?? 0);
}

function comparisonOf(winner: ShownHand, loser: ShownHand, half: Half): Comparison | null {
  const [winning, losing] = [handIn(half, winner), handIn(half, loser)];
  if (!winning || !losing) return null;
  return rankingOf(winning.value).compare({ ...winning, player: winner.player }, { ...losing, player: loser.player });
}

const ACE_IS_LOW: Remark = {
  rule: 'hand.wheel',
  text: {
    en: 'In a straight the ace may also count as a one.',
    de: 'In einer Straße darf das Ass auch als Eins zählen.',
  },
};

export function lowOverlooked(moment: Moment, { player, best: [, low] }: ShownHand): Remark {
  const five = cardSymbols(low?.cards ?? []);
  return remarkOn(
    moment,
    'low.qualifier',
    (v) => `There is a low: with ${five}, ${v.does(player, 'have', 'has')} five different ranks of eight or below.`,
    (v) => `Es gibt ein Low: Mit ${five} ${v.inverted(player, 'hast', 'hat')} fünf verschiedene Werte bis zur Acht.`,
  );
}

export function askWinner(moment: Moment, half: Half = 'high'): Puzzle {
  const { hands, parts } = showdownAt(moment);
  const low = half === 'low';
  const winners = bestIn(half, hands);
  const [best] = winners;
  const solution = winners.map(({ player }) => player);
  const hiLo = isSplit(moment.state.game);
  const what = {
    en: hiLo ? `the best ${low ? 'low' : 'high hand'}` : 'the best hand',
    de: low ? 'das beste Low' : hiLo ? 'die beste High-Hand' : 'das beste Blatt',
  };
  const part = parts.find((each) => (each.half === 'low') === low);
  const lowTie: Ruling[] =
    best?.best[1] && winners.length > 1 ? [{ id: 'pot.odd-chip.same-winners' }, { id: 'hand.suits-equal' }] : [];
  const noLows = hands.flatMap(({ whyNoLow }) => whyNoLow ?? []);
  const reasons = part?.verdict ?? (best ? lowTie : noLows);

  function whyNot(hand: ShownHand, alsoPicked: ShownHand | undefined): Remark[] {
    const { player, whyNoLow, misreads } = hand;
    const why = (best && comparisonOf(best, hand, half)?.why) ?? whyNoLow;
    const tempting = misreads.filter(({ id }) => (low ? id === 'low.counterfeit' : !id.startsWith('low.')));
    const hidesAWheel = !low && why?.id === 'hand.ranks' && ranksOf(why.winning).includes(LOW_ACE);
    let opening = say(
      moment,
      (v) => `${v.Does(player, 'do', 'does')} not have ${what.en}.`,
      (v) => `${v.Does(player, 'hast', 'hat')} nicht ${what.de}.`,
    );
    if (!handIn(half, hand)) {
      opening = say(
        moment,
        (v) => `${v.Does(player, 'have', 'has')} no low.`,
        (v) => `${v.Does(player, 'hast', 'hat')} kein Low.`,
      );
    } else if (alsoPicked) {
      opening = say(
        moment,
        (v) => `It is not a tie: ${bothFives(alsoPicked, hand, half, v)}.`,
        (v) => `Das ist kein Gleichstand: ${bothFives(alsoPicked, hand, half, v)}.`,
      );
    }
    return [
      { text: opening },
      ...remarksOn(moment, ...tempting, ...(why ? [why] : [])),
      ...(hidesAWheel ? [ACE_IS_LOW] : []),
    ];
  }

  function whyWrong(picked: number[]): Remark[] {
    const pickedWinner = winners.find(({ player }) => picked.includes(player));
    const beaten = hands.find((hand) => picked.includes(hand.player) && !winners.includes(hand));
    if (beaten) return whyNot(beaten, pickedWinner);
    if (!pickedWinner) return low && best ? [lowOverlooked(moment, best)] : because;
    const missing = solution.filter((player) => !picked.includes(player));
    const text = say(
      moment,
      (v) => `You missed a tie: nothing puts ${v.who(pickedWinner.player)} ahead of ${v.who(missing)}.`,
      (v) =>
        `Du hast einen Gleichstand übersehen: ${v.Does(pickedWinner.player, 'liegst', 'liegt')} nicht vor ${v.who(missing, 'dative')}.`,
    );
    return [{ text }, ...remarksOn(moment, ...tieRulings(reasons))];
  }

  const verdict = best
    ? say(
        moment,
        (v) => `${v.Does(solution, 'have', 'has')} ${what.en}.`,
        (v) => `${v.Does(solution, 'hast', 'hat', 'habt', 'haben')} ${what.de}.`,
      )
    : { en: 'Nobody has a low.', de: 'Niemand hat ein Low.' };
  const because = withoutRepeats([{ text: verdict }, ...remarksOn(moment, ...reasons)]);
  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: `Who has ${what.en}? In a tie, pick everyone who shares it.`,
        de: `Wer hat ${what.de}? Wähl bei Gleichstand alle, die gleichauf liegen.`,
      },
      form: {
        kind: 'seats',
        several: true,
        among: hands.map(({ player }) => player).sort((a, b) => a - b),
        none: low ? { en: 'Nobody has a low', de: 'Niemand hat ein Low' } : undefined,
      },
    },
    solution,
    because,
    marked:
      (winners.length === 1 ? part?.comparisons[0]?.winningCards : null) ?? (best && handIn(half, best))?.cards ?? [],
    after: tableOf(moment),
    whyWrong: (answer) => (sameSet(numbersIn(answer), solution) ? null : whyWrong(numbersIn(answer))),
  };
}
