import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { defaultConfig, defaultMix, type SessionConfig } from '#engine/session/table-config';
import { useSettings } from '../shared/settings';
import {
  type FormChange,
  formOf,
  isMixId,
  type SetupForm,
  stackFor,
  type TableChoice,
  withSeatsThatFit,
} from './setup-form';

/** What was chosen in "New table". It lasts until a table is opened with it. */
export const useSetup = defineStore('setup', () => {
  const settings = useSettings();
  const forms = ref<Partial<Record<TableChoice, SetupForm>>>({});
  /** Null until the dialog is opened. */
  const choice = ref<TableChoice | null>(null);
  /** Null while the stack follows the limit and the stakes. */
  const typedStack = ref<string | null>(null);
  const chosen = computed(() => choice.value ?? 'holdem');

  function lastConfig(id: TableChoice): SessionConfig {
    const { tables, mixes } = settings.values;
    return isMixId(id) ? (mixes[id] ?? defaultMix(id)) : (tables[id] ?? defaultConfig(id));
  }

  const draft = computed(() => forms.value[chosen.value] ?? formOf(lastConfig(chosen.value), settings.language));
  const form = computed((): SetupForm => {
    const stack = typedStack.value ?? stackFor(draft.value, lastConfig(chosen.value), settings.language);
    return withSeatsThatFit({ ...draft.value, stack });
  });

  function change(changed: FormChange): void {
    forms.value[chosen.value] = { ...draft.value, ...changed };
  }

  function forget(): void {
    [forms.value, choice.value, typedStack.value] = [{}, null, null];
  }

  return { choice, chosen, typedStack, form, lastConfig, change, forget };
});
