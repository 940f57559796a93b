import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { GameId } from '#engine/games/games';
import { defaultConfig, type TableConfig } from '#engine/session/table-config';
import { useSettings } from '../shared/settings';
import { formOf, type SetupForm, stackFor } from './setup-form';

/** What was chosen in "New table". It lasts until a table is opened with it. */
export const useSetup = defineStore('setup', () => {
  const settings = useSettings();
  const forms = ref<Partial<Record<GameId, SetupForm>>>({});
  /** Null until the dialog is opened. */
  const game = ref<GameId | null>(null);
  /** Null while the stack follows the limit and the stakes. */
  const typedStack = ref<string | null>(null);

  const lastConfig = (id: GameId): TableConfig => settings.values.tables[id] ?? defaultConfig(id);

  const form = computed((): SetupForm => {
    const last = lastConfig(game.value ?? 'holdem');
    const chosen = forms.value[last.game] ?? formOf(last, settings.language);
    return { ...chosen, stack: typedStack.value ?? stackFor(chosen, last, settings.language) };
  });

  function change(changed: Partial<SetupForm>): void {
    forms.value[form.value.game] = { ...form.value, ...changed };
  }

  function forget(): void {
    [forms.value, game.value, typedStack.value] = [{}, null, null];
  }

  return { game, typedStack, form, lastConfig, change, forget };
});
