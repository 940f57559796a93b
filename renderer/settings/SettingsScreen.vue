<script setup lang="ts">
import { computed } from 'vue';
import type { Settings } from '#electron/contract';
import { cardsOf } from '#engine/cards/notation';
import type { Translated } from '#engine/language';
import CardRow from '../components/CardRow.vue';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import FormRow from '../components/FormRow.vue';
import { openDialog } from '../shared/lookups';
import { useSettings } from '../shared/settings';
import { useLanguage, useText } from '../shared/text';
import { SETTING_GROUPS } from './setting-choices';

const settings = useSettings();
const language = useLanguage();
const text = useText({
  keys: { en: 'Keys', de: 'Tasten' },
  about: { en: 'About Kicker', de: 'Über Kicker' },
  title: { en: 'Settings', de: 'Einstellungen' },
});
const groups = computed(() => {
  const say = (words: Translated): string => words[language.value];
  return SETTING_GROUPS.map(({ title, rows }) => ({
    title: say(title),
    rows: rows.map(({ setting, label, hint, choices }) => ({
      setting,
      label: say(label),
      hint: hint && say(hint),
      choices: choices.map(([value, name]) => ({ value, name: say(name) })),
    })),
  }));
});
const change = (setting: string, value: unknown): Promise<void> =>
  settings.change({ [setting]: value } as Partial<Settings>);
</script>

<template>
  <div class="page stack settings">
    <div class="row">
      <h1>{{ text.title }}</h1>
      <button class="button compact push" @click="openDialog = 'keys'">{{ text.keys }}</button>
      <button class="button compact" @click="openDialog = 'about'">{{ text.about }}</button>
    </div>
    <section v-for="{ title, rows } in groups" :key="title" class="tile">
      <h2>{{ title }}</h2>
      <FormRow v-for="{ setting, label, hint, choices } in rows" :key="setting" :label="label" :hint="hint">
        <div class="row">
          <ChoiceGroup
            :label="label"
            :choices="choices"
            :model-value="settings.values[setting]"
            @update:model-value="change(setting, $event)"
          />
          <CardRow v-if="setting === 'cardColours'" :cards="cardsOf('AsKhQdJc')" />
        </div>
      </FormRow>
    </section>
  </div>
</template>

<style scoped>
.settings {
  --label-width: 13rem;
  --card-width: 1.7rem;
}

section {
  gap: 0.9rem;
}
</style>
