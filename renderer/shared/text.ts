import { computed, type ComputedRef } from 'vue';
import { type Catalogue, type InLanguage, inLanguage, type Language, type Translated } from '#engine/language';
import { renumbered } from '#engine/words/renumbered';
import { useSettings } from './settings';

export function useLanguage(): ComputedRef<Language> {
  const settings = useSettings();
  return computed(() => settings.language);
}

/** For the texts of lessons, questions and examples: in the language and the number format that are set. */
export function useWorded(): (text: Translated) => string {
  const settings = useSettings();
  return (text) => renumbered(text, settings.language, settings.numberLocale);
}

/** A catalogue's texts in the language that is set. */
export function useText<Of extends Catalogue>(catalogue: Of): ComputedRef<InLanguage<Of>> {
  const language = useLanguage();
  return computed(() => inLanguage(catalogue, language.value));
}
