import type { Chips } from '../../chips';
import { bigBlindOf } from '../../games/stakes';
import type { BettingTurn } from '../../hand/betting/turn';
import type { Action } from '../../hand/record';
import { firstBestBy } from '../../lists';
import { type Range, rangeOf } from '../../odds/holdem/combos';
import type { Advisor, Counsel, Loss } from '../advisor';
import type { Situation } from '../situation';
import { surenessOf, verdictOn } from '../verdict';
import { shareOf } from './by-hand';
import { groundFor } from './grounds';
import { openingIn } from './opening';
import { outlookOf, readsOf, supposesOneRival } from './outlook';
import { oversize, usualRaise } from './sizes';
import { type MoveKind, opponentsIn, type Spot, stackAgainst } from './spot';
import { valuesOf } from './values';

/** Two ways to play on differ by less that is certain: this part of the hand's worth is added to the doubt. */
const DOUBT_OF_WORTH = 0.45;
/** A raise may work as a bluff in ways that the coach does not see. As a part of what it adds to the bet. */
const DOUBT_OF_RAISING = { usually: 0.02, afterTwoRaises: 0.15 };
const MOST_POTS_DOUBTED = 3;

const KINDS: Partial<Record<Action['type'], MoveKind>> = {
  fold: 'fold',
  check: 'call',
  call: 'call',
  'check-or-call': 'call',
  raise: 'raise',
};

/** The usual raise in chips, rounded to small blinds. */
function raiseTo({ raise }: BettingTurn, spot: Spot, bigBlind: Chips): Chips {
  if (!raise.allowed) return 0;
  const wanted = usualRaise(spot) * bigBlind;
  if (raise.only) return firstBestBy(raise.only, (to) => -Math.abs(to - wanted));
  const step = Math.max(1, Math.floor(bigBlind / 2));
  const rounded = wanted > raise.max - step ? raise.max : Math.round(wanted / step) * step;
  return Math.max(raise.min, rounded);
}

function counsel(situation: Situation): Counsel {
  const { turn, player, view } = situation;
  if (turn.kind !== 'bet') throw new Error('The first round has only bets');
  const bigBlind = bigBlindOf(view.setup.stakes);
  const outlook = outlookOf(situation);
  const { spot, chance } = outlook;
  const values = valuesOf(outlook);
  const to = raiseTo(turn, spot, bigBlind);

  const actions: Record<MoveKind, Action> = {
    fold: { type: 'fold', player },
    call: { type: turn.check.allowed ? 'check' : 'call', player },
    raise: { type: 'raise', player, to },
  };
  const worth = { fold: 0, call: values.call, raise: turn.raise.allowed ? values.raise(to / bigBlind) : -Infinity };
  const offered: MoveKind[] = turn.check.allowed ? ['call', 'raise'] : ['fold', 'call', 'raise'];
  const best = firstBestBy(offered, (kind) => worth[kind]);
  const ground = groundFor(outlook, values, best);
  const doubtOf = (kind: MoveKind): number => values.doubt + (kind === 'fold' ? 0 : DOUBT_OF_WORTH * worth[best]);

  function lossOf(action: Action): Loss | null {
    const kind = KINDS[action.type];
    if (!kind) return null;
    if (kind === 'fold' && turn.kind === 'bet' && turn.check.allowed)
      return { cost: worth[best], doubt: 0, ground: { ground: 'free' } };
    const size = action.type === 'raise' ? Math.min(action.to / bigBlind, stackAgainst(spot, opponentsIn(spot))) : 0;
    const isAdvised = action.type === 'raise' ? action.to === to : true;
    const cost = Math.max(0, worth[best] - (isAdvised ? worth[kind] : values.raise(size)));
    const added = Math.max(0, Math.min(size, MOST_POTS_DOUBTED * spot.pot) - spot.bet);
    const doubt =
      doubtOf(kind) + added * (spot.raises < 2 ? DOUBT_OF_RAISING.usually : DOUBT_OF_RAISING.afterTwoRaises);
    const isNegligible = verdictOn({ cost, doubt, ground }, spot.pot) === 'good';
    if (isNegligible) return { cost, doubt, ground: kind === best ? ground : { ground: 'as-good' } };
    if (kind === 'raise' && best === 'raise' && oversize(spot, size) > 0 && worth.raise - values.raise(size) > cost / 2)
      return { cost, doubt, ground: { ground: 'too-big' } };
    return { cost, doubt, ground: groundFor(outlook, values, best, kind) };
  }

  const second = firstBestBy(offered, (kind) => (kind === best ? -Infinity : worth[kind]));
  const sureness = second === best ? 'sure' : surenessOf(worth[best] - worth[second], values.doubt);
  return { chance, best: actions[best], ground, sureness, lossOf };
}

/** Hold'em before the flop. */
export const PREFLOP: Advisor = {
  estimate(sighting) {
    const outlook = outlookOf(sighting);
    const { chance, spot } = outlook;
    const reads = readsOf(sighting, outlook);
    return { chance, supposesOneRival: supposesOneRival(spot), byShare: [chance], outs: null, reads };
  },
  counsel,
};

/** The hands that the coach raises in this seat, while nobody has raised and the stacks are too deep for a push. */
export function openingGuide(situation: Situation): { range: Range; share: number } {
  const { strength, raise } = openingIn(outlookOf(situation).spot);
  const raised = strength.map((each) => Number(each > raise.edge));
  return { range: rangeOf(raised), share: shareOf(raised) };
}
