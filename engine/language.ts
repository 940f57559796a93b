export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Every text stands beside its translation, and the compiler insists on both. */
export type Translated<Text = string> = Readonly<Record<Language, Text>>;

type Phrase = string | ((...figures: never[]) => string);
export type Catalogue = Record<string, Translated<Phrase>>;
export type InLanguage<Of extends Catalogue> = { [Key in keyof Of]: Of[Key]['en'] };

export function inLanguage<Of extends Catalogue>(catalogue: Of, language: Language): InLanguage<Of> {
  return Object.fromEntries(Object.entries(catalogue).map(([key, text]) => [key, text[language]])) as InLanguage<Of>;
}

/** A phrase with figures, which both languages receive with the same types. */
export function phrase<Figures extends unknown[]>(
  en: (...figures: Figures) => string,
  de: (...figures: NoInfer<Figures>) => string,
): Translated<(...figures: Figures) => string> {
  return { en, de };
}

export function languageOf(locale: string | undefined): Language {
  return locale?.toLowerCase().startsWith('de') ? 'de' : 'en';
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;
/** British English puts no comma before the last item. */
const LIST_LOCALES: Translated = { en: 'en-GB', de: 'de' };
const listFormats = new Map<string, Intl.ListFormat>();

/** "A, B and C". */
export function listed(items: readonly string[], language: Language, joint: keyof typeof LIST_TYPES = 'and'): string {
  const key = `${language} ${joint}`;
  const format = listFormats.get(key) ?? new Intl.ListFormat(LIST_LOCALES[language], { type: LIST_TYPES[joint] });
  listFormats.set(key, format);
  return format.format(items);
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
