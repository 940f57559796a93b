import type { Chips } from '../chips';
import type { Stakes } from '../games/stakes';
import { type Money, PLAY_MONEY } from '../hand/record';
import type { Language, Translated } from '../language';

export const PRACTICE_MONEY: Money = { unit: 0.01, currency: PLAY_MONEY };

const SYMBOLS: Record<string, string> = { [PLAY_MONEY]: '$', USD: '$', EUR: '€', GBP: '£', INR: '₹' };
/** Stands in for a currency where amounts are shown in big blinds. */
const BIG_BLINDS = 'BB';
const SYMBOL_LEADS: Translated<boolean> = { en: true, de: false };
const DECIMAL_MARK: Translated = { en: '.', de: ',' };
const formats = new Map<string, Intl.NumberFormat>();

/** Chips in the file's own unit, without binary rounding noise. */
export function toAmount(chips: Chips, unit: number): number {
  return Number((chips * unit).toPrecision(15));
}

/** "$3", "$0.30", "0,30 $". */
export function formatMoney(chips: Chips, { unit, currency, locale }: Money, language: Language): string {
  const amount = toAmount(Math.abs(chips), unit);
  const decimals = Number.isInteger(amount) ? 0 : 2;
  const key = `${locale ?? language} ${currency === BIG_BLINDS ? currency : decimals}`;
  const digits: Intl.NumberFormatOptions =
    currency === BIG_BLINDS
      ? { maximumFractionDigits: 2, maximumSignificantDigits: 1, roundingPriority: 'morePrecision' }
      : { minimumFractionDigits: decimals, maximumFractionDigits: 8 };
  const format = formats.get(key) ?? new Intl.NumberFormat(locale ?? language, digits);
  formats.set(key, format);

  const sign = chips < 0 ? '−' : '';
  const number = format.format(amount);
  if (currency === null || !Number.isFinite(amount)) return sign + number;
  const symbol = Object.hasOwn(SYMBOLS, currency) ? SYMBOLS[currency] : undefined;
  return SYMBOL_LEADS[language] && symbol ? `${sign}${symbol}${number}` : `${sign}${number}\u00A0${symbol ?? currency}`;
}

/** A name that an amount follows: "Bea 105", but "Player 1: 105", which would otherwise read as one number. */
export function beforeAmount(name: string): string {
  return /\d$/.test(name) ? `${name}:` : name;
}

export function inBigBlinds({ bigBlind, smallBet }: Stakes): Money {
  return { unit: 1 / (bigBlind || smallBet), currency: BIG_BLINDS };
}

export function formatNet(chips: Chips, money: Money, language: Language): string {
  return (chips > 0 ? '+' : '') + formatMoney(chips, money, language);
}

/** An amount as it is put into a text field: no symbol and no thousands mark. */
export function typedAmount(cents: Chips, language: Language): string {
  return (cents / 100).toFixed(cents % 100 === 0 ? 0 : 2).replace('.', DECIMAL_MARK[language]);
}

type TypedAmount = { ok: true; cents: Chips } | { ok: false; fault: 'not-a-number' | 'negative' | 'too-fine' };

/**
 * Reads `0.50` and `0,50` alike. `1.000` and `1,000` could each mean one or a thousand, so they are refused as too
 * fine unless cents follow, as in `1.000,00`.
 */
export function parseTypedAmount(typed: string): TypedAmount {
  const text = typed.replace(/[\s$€]/g, '');
  if (/^[-−][\d.,]+$/.test(text)) return { ok: false, fault: 'negative' };
  const grouped = /^(\d{1,3}(?:([.,])\d{3})+)(?!\2)[.,](\d{1,2})$/.exec(text);
  const plain = /^(\d*)(?:[.,](\d*))?$/.exec(text);
  const [whole, fraction] = grouped ? [grouped[1]?.replace(/\D/g, ''), grouped[3]] : [plain?.[1], plain?.[2]];
  if (!whole && !fraction) return { ok: false, fault: 'not-a-number' };
  if (fraction && fraction.length > 2) return { ok: false, fault: 'too-fine' };
  return { ok: true, cents: Number(whole) * 100 + Number((fraction ?? '').padEnd(2, '0')) };
}

export const AMOUNT_FAULTS = {
  'not-a-number': { en: 'Type an amount, such as 2 or 0.50.', de: 'Gib einen Betrag ein, etwa 2 oder 0,50.' },
  negative: { en: 'An amount cannot be negative.', de: 'Ein Betrag kann nicht negativ sein.' },
  'too-fine': {
    en: 'The smallest chip is 0.01. Use two decimals at most, and no thousands mark.',
    de: 'Der kleinste Chip ist 0,01. Schreib höchstens zwei Nachkommastellen und keinen Tausenderpunkt.',
  },
} as const;
