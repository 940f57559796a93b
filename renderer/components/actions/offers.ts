import type { Chips } from '#engine/chips';
import type { BettingTurn, Choice } from '#engine/hand/betting/turn';
import type { RaiseMove } from '#engine/hand/events';
import type { Action } from '#engine/hand/record';
import { inLanguage, phrase } from '#engine/language';
import type { Ruling } from '#engine/rulings/ruling';
import type { Voice } from '#engine/words/voice';

/** One button of the action bar. Without an action it is not allowed, and answers "why not?". */
export interface Offer {
  name: string;
  label: string;
  /** The English term, for the tooltip in German. */
  term: string;
  shortcut: string;
  primary?: boolean;
  action: Action | null;
  why: Ruling;
}

const TEXT = {
  fold: { en: 'Fold', de: 'Passen' },
  check: { en: 'Check', de: 'Checken' },
  call: { en: 'Call', de: 'Mitgehen' },
  bringIn: { en: 'Bring in', de: 'Bring-in' },
  bet: { en: 'Bet', de: 'Setzen' },
  complete: { en: 'Complete', de: 'Vervollständigen' },
  raise: { en: 'Raise', de: 'Erhöhen' },
  to: phrase(
    (amount: string) => `to ${amount}`,
    (amount) => `auf ${amount}`,
  ),
};

/** The buttons for a betting turn. `size` is the amount chosen where there is a range, if one can be read. */
export function bettingOffers(turn: BettingTurn, size: Chips | null, allInAt: Chips, voice: Voice): Offer[] {
  const { player, raise, bringIn, toCall } = turn;
  const text = inLanguage(TEXT, voice.language);
  const simple = (name: 'fold' | 'check' | 'call', { allowed, why }: Choice, shortcut: string, amount = ''): Offer => ({
    name,
    label: `${text[name]} ${amount}`.trim(),
    term: TEXT[name].en,
    shortcut,
    primary: allowed && name !== 'fold',
    action: allowed ? { type: name, player } : null,
    why,
  });
  const raiseTo = (move: RaiseMove, to: Chips | null, shortcut: string, why: Ruling, allowed: boolean): Offer => {
    let amount = allowed ? '…' : '';
    if (Number.isSafeInteger(to)) amount = voice.money(to ?? 0);
    const label = `${text[move]} ${move === 'bet' || !amount ? amount : text.to(amount)}`.trim();
    // An amount too large to count exactly is refused like any other above the maximum.
    const action = allowed
      ? ({ type: 'raise', player, to: Math.min(to ?? 0, Number.MAX_SAFE_INTEGER) } as const)
      : null;
    return {
      name: 'raise',
      label: to === allInAt ? `${label} · all-in` : label,
      term: TEXT[move].en,
      shortcut,
      action,
      why,
    };
  };

  const stay: Offer =
    bringIn === null
      ? simple('call', turn.call, turn.call.allowed ? 'c' : '', toCall > 0 ? voice.money(toCall) : '')
      : {
          name: 'bring-in',
          label: `${text.bringIn} ${voice.money(bringIn)}`,
          term: 'Bring-in',
          shortcut: 'c',
          primary: true,
          action: { type: 'bring-in', player },
          why: turn.call.why,
        };
  const offers = [simple('fold', turn.fold, 'f'), simple('check', turn.check, turn.check.allowed ? 'c' : ''), stay];
  if (!raise.allowed) return [...offers, raiseTo(raise.move, null, 'r', raise.why, false)];
  const barred = raise.barred ? [raiseTo(raise.move, raise.barred.to, '', raise.barred.why, false)] : [];
  const sizes = (raise.only ?? [size]).map((to, index) =>
    raiseTo(raise.move, to, index === 0 ? 'r' : 'b', raise.whyMin, true),
  );
  return [...offers, ...barred, ...sizes];
}
