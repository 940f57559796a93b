import { hasButton } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import {
  configFaults,
  type ConfigFault,
  MAX_TABLE_AMOUNT,
  type TableConfig,
  usualStack,
} from '#engine/session/table-config';
import type { Language, Translated } from '#engine/language';
import { AMOUNT_FAULTS, formatMoney, parseTypedAmount, PRACTICE_MONEY, typedAmount } from '#engine/words/money';

export const AMOUNT_FIELDS = ['bet', 'ante', 'bringIn', 'stack'] as const;
export type AmountField = (typeof AMOUNT_FIELDS)[number];

/** A set-up with its amounts as they are typed. */
export type SetupForm = Omit<TableConfig, AmountField> & Record<AmountField, string>;

export function formOf(config: TableConfig, language: Language): SetupForm {
  const typed = (field: AmountField): string => typedAmount(config[field], language);
  return { ...config, bet: typed('bet'), ante: typed('ante'), bringIn: typed('bringIn'), stack: typed('stack') };
}

/** The stack of someone who types none: the one of the last table, or the usual one at another limit or other stakes. */
export function stackFor({ limit, bet }: SetupForm, last: TableConfig, language: Language): string {
  const typed = parseTypedAmount(bet);
  const cents = typed.ok && typed.cents > 0 ? typed.cents : last.bet;
  const asLast = limit === last.limit && cents === last.bet;
  return typedAmount(asLast ? last.stack : Math.min(usualStack(limit, cents), MAX_TABLE_AMOUNT), language);
}

/** The set-up that the form describes, or null and a message for each field that is in the way. */
export function readForm(
  form: SetupForm,
  language: Language,
): { config: TableConfig | null; faults: Map<string, string> } {
  const faults = new Map<string, string>();
  const cents = (field: AmountField): number => {
    const parsed = parseTypedAmount(field === 'ante' && form.ante.trim() === '' ? '0' : form[field]);
    if (!parsed.ok) faults.set(field, AMOUNT_FAULTS[parsed.fault][language]);
    return parsed.ok ? parsed.cents : 0;
  };
  const config = { ...form, bet: cents('bet'), ante: cents('ante'), bringIn: cents('bringIn'), stack: cents('stack') };
  if (faults.size === 0)
    for (const fault of configFaults(config)) faults.set(fault.field, describe(fault, config, language)[language]);
  return { config: faults.size === 0 ? config : null, faults };
}

function describe({ field, fault }: ConfigFault, config: TableConfig, language: Language): Translated {
  const money = (cents: number): string => formatMoney(cents, PRACTICE_MONEY, language);
  const game = GAMES[config.game];
  const bet = hasButton(game) ? { en: 'big blind', de: 'der Big Blind' } : { en: 'small bet', de: 'die Small Bet' };
  const forced = field === 'ante' ? { en: 'ante', de: 'Ante' } : { en: 'bring-in', de: 'Bring-in' };
  switch (fault) {
    case 'not-offered':
      return { en: 'This game is not played with that limit.', de: 'Dieses Spiel gibt es nicht mit diesem Limit.' };
    case 'out-of-range':
      return { en: `This game seats 2 to ${game.maxSeats}.`, de: `Dieses Spiel hat 2 bis ${game.maxSeats} Plätze.` };
    case 'too-large':
      return {
        en: `Amounts go up to ${money(MAX_TABLE_AMOUNT)}.`,
        de: `Beträge gehen bis ${money(MAX_TABLE_AMOUNT)}.`,
      };
    case 'too-small':
      return {
        en: `The ${bet.en} must be at least ${money(2)}, so that a smaller forced bet fits below it.`,
        de: `Mindestens ${money(2)} muss ${bet.de} betragen, damit ein kleinerer Pflichteinsatz möglich ist.`,
      };
    case 'required':
      return {
        en: `Stud needs its ${forced.en}: at least ${money(1)}.`,
        de: `Stud braucht ein ${forced.de} von mindestens ${money(1)}.`,
      };
    case 'not-below-bet':
      return {
        en: `The ${forced.en} must be less than the ${bet.en} of ${money(config.bet)}.`,
        de: `Das ${forced.de} muss kleiner sein als ${bet.de} von ${money(config.bet)}.`,
      };
    case 'too-short':
      return {
        en: `A stack must cover the ante and one bet: at least ${money(config.bet + config.ante)}.`,
        de: `Ein Stack muss für Ante und einen Einsatz reichen: mindestens ${money(config.bet + config.ante)}.`,
      };
  }
}
