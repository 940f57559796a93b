<script setup lang="ts">
import { RouterLink } from 'vue-router';
import type { Term } from '#engine/words/glossary';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import RichText from '../components/RichText.vue';
import { useLanguage, useText } from '../shared/text';

defineProps<{ terms: Term[] }>();
const language = useLanguage();
const text = useText({
  title: { en: 'Glossary', de: 'Glossar' },
  lead: {
    en: 'The words you hear at a poker table. Each leads to its rule, with an example on cards.',
    de: 'Die Wörter, die du am Pokertisch hörst. Jedes führt zu seiner Regel, mit einem Beispiel am Tisch.',
  },
  rule: { en: 'Rule', de: 'Regel' },
});
</script>

<template>
  <section class="stack">
    <div>
      <h2>{{ text.title }}</h2>
      <p class="muted">{{ text.lead }}</p>
    </div>
    <dl>
      <div v-for="{ name, meaning, rule } in terms" :key="name.en" class="tile">
        <dt>{{ name[language] }}</dt>
        <dd><RichText :text="meaning[language]" plain /></dd>
        <dd class="rule small">
          <RouterLink class="link" :to="`/rules/${rule}`"
            >{{ text.rule }}: {{ RULEBOOK[rule].title[language] }}</RouterLink
          >
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.5rem;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 0.7rem;
}

dt {
  font-weight: 700;
}

.rule {
  margin-top: auto;
}
</style>
