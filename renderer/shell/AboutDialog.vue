<script setup lang="ts">
import { shallowRef } from 'vue';
import type { About } from '#electron/contract';
import AppDialog from '../components/AppDialog.vue';
import { call } from '../shared/api';
import { useText } from '../shared/text';

const text = useText({
  title: { en: 'About Kicker', de: 'Über Kicker' },
  what: {
    en: 'Kicker teaches poker by explaining why. It uses play money only, and never goes online.',
    de: 'Kicker bringt dir Poker bei, indem es das Warum erklärt. Es kennt nur Spielgeld und geht nie ins Internet.',
  },
  folder: { en: 'Show data folder', de: 'Datenordner zeigen' },
  licences: { en: 'Licences', de: 'Lizenzen' },
  electron: {
    en: 'The licences of Electron and Chromium lie beside the program. SQLite is in the public domain.',
    de: 'Die Lizenzen von Electron und Chromium liegen neben dem Programm. SQLite ist gemeinfrei.',
  },
});
const about = shallowRef<About | null>(null);
void call('app.about', null).then((answer) => (about.value = answer));
</script>

<template>
  <AppDialog :title="text.title">
    <p>{{ text.what }}</p>
    <template v-if="about">
      <p class="muted">Version {{ about.version }} · Electron {{ about.electron }}</p>
      <p class="row">
        <button class="button compact" @click="call('app.show-data-folder', null)">{{ text.folder }}</button>
        <span class="muted small path">{{ about.folder }}</span>
      </p>
      <h3>{{ text.licences }}</h3>
      <div>
        <details v-for="{ name, identifier, text: terms } in about.licences" :key="name">
          <summary>
            {{ name }} <span class="muted">{{ identifier }}</span>
          </summary>
          <pre class="muted small">{{ terms }}</pre>
        </details>
      </div>
      <p class="muted small">{{ text.electron }}</p>
    </template>
  </AppDialog>
</template>

<style scoped>
summary {
  padding-block: 0.15rem;
  cursor: pointer;
}

pre,
.path {
  font-family: inherit;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
