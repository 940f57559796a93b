import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Settings } from '#electron/contract';
import type { Language } from '#engine/words/language';
import { call } from './api';

export const useSettings = defineStore('settings', () => {
  // The app is mounted only after `load`.
  const values = shallowRef({} as Settings);
  const systemLanguage = ref<Language>('en');
  const language = computed(() => (values.value.language === 'system' ? systemLanguage.value : values.value.language));

  /** For dates and counts. */
  const locale = computed(() => (navigator.language.startsWith(language.value) ? navigator.language : language.value));

  async function load(): Promise<void> {
    const start = await call('app.start', null);
    values.value = start.settings;
    systemLanguage.value = start.systemLanguage;
  }

  async function change(changed: Partial<Settings>): Promise<void> {
    values.value = await call('settings.change', changed);
  }

  return { values, language, locale, load, change };
});
