import { computed, type ComputedRef } from 'vue';
import { type Catalogue, type InLanguage, inLanguage, type Language } from '#engine/words/language';
import { useSettings } from './settings';

export function useLanguage(): ComputedRef<Language> {
  const settings = useSettings();
  return computed(() => settings.language);
}

/** A catalogue's texts in the language that is set. */
export function useText<Of extends Catalogue>(catalogue: Of): ComputedRef<InLanguage<Of>> {
  const language = useLanguage();
  return computed(() => inLanguage(catalogue, language.value));
}
