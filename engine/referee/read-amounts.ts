import type { Chips } from '../chips';
import type { Money } from '../hand/record';
import { buildPots, type Pot, returnUncalledBet } from '../hand/showdown/pots';
import { at, sum } from '../lists';
import { parseTypedAmount } from '../words/money';
import type { Dispute, Fault, FormField } from './dispute';

interface Stake {
  paid: Chips;
  dead: Chips;
  returned: Chips;
  folded: boolean;
  /** Still in for less than someone else, which only an all-in allows. */
  short: boolean;
}

export interface DisputedAmounts {
  money: Money;
  stakes: Stake[];
  pots: Pot[];
  rake: Chips;
}

const MOST_CENTS = 1e14;

/** No amounts and no faults if nobody's amount was entered. */
export function readAmounts(dispute: Dispute): { amounts: DisputedAmounts | null; faults: Fault[] } {
  const { players } = dispute;
  const faults: Fault[] = [];
  const refused = { amounts: null, faults };
  const entered: { place: FormField; cents: number }[] = [];
  const read = (place: FormField, typed = ''): number | null => {
    if (typed.trim() === '') return null;
    const parsed = parseTypedAmount(typed);
    if (!parsed.ok) faults.push({ ...place, fault: 'amount', why: parsed.fault });
    else if (parsed.cents > MOST_CENTS) faults.push({ ...place, fault: 'too-large' });
    else entered.push({ place, cents: parsed.cents });
    return parsed.ok ? parsed.cents : null;
  };
  const paid = players.map((entry, player) => read({ field: 'paid', player }, entry.paid));
  const dead = players.map((entry, player) => read({ field: 'dead', player }, entry.dead) ?? 0);
  const rakeCents = read({ field: 'rake' }, dispute.rake) ?? 0;
  const chip = read({ field: 'chip' }, dispute.chip) ?? (entered.every(({ cents }) => cents % 100 === 0) ? 100 : 1);
  if (chip === 0) faults.push({ field: 'chip', fault: 'no-chip' });
  if (faults.length > 0 || paid.every((cents) => cents === null)) return refused;

  for (const { place, cents } of entered) {
    if (cents % chip !== 0) faults.push({ ...place, fault: 'not-in-chips', chipCents: chip });
  }
  players.forEach(({ standing }, player) => {
    if (standing === 'folded') return;
    if (paid[player] === null) faults.push({ field: 'paid', player, fault: 'amount-missing' });
    else if (paid[player] === 0 && dead[player] === 0) faults.push({ field: 'paid', player, fault: 'nothing-paid' });
  });
  if (faults.length > 0 || players.every(({ standing }) => standing === 'folded')) return refused;

  const top = Math.max(...paid.map((cents, player) => (at(players, player).standing === 'folded' ? 0 : (cents ?? 0))));
  const stakes = players.map(({ standing }, player) => {
    const cents = paid[player] ?? 0;
    if (cents > top) faults.push({ field: 'paid', player, fault: 'folded-paid-most' });
    const folded = standing === 'folded';
    const short = !folded && cents < top;
    return { paid: cents / chip, dead: at(dead, player) / chip, returned: 0, stack: 0, folded, short };
  });
  if (faults.length > 0) return refused;

  returnUncalledBet(stakes);
  const pots = buildPots(stakes);
  const rake = rakeCents / chip;
  if (pots.length === 0)
    faults.push({ field: 'paid', player: stakes.findIndex(({ folded }) => folded), fault: 'no-pot' });
  else if (rake >= sum(pots.map(({ amount }) => amount))) faults.push({ field: 'rake', fault: 'rake-takes-all' });
  const money = { unit: chip / 100, currency: dispute.currency };
  return faults.length > 0 ? refused : { amounts: { money, stakes, pots, rake }, faults };
}
