<script setup lang="ts">
import { BookA } from '@lucide/vue';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { RouterLink } from 'vue-router';
import type { RuleId } from '#engine/rulings/rule-ids';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { rulesOn, TOPIC_NAMES, TOPICS } from '#engine/words/rulebook/topics';
import { useLanguage, useText } from '../shared/text';

/** Without a `current` rule the glossary is open. Rules that are `ranked` keep their order, without topics. */
const { rules, ranked, current } = defineProps<{
  rules: RuleId[];
  ranked: boolean;
  withGlossary: boolean;
  current?: RuleId;
}>();
const language = useLanguage();
const text = useText({
  best: { en: 'Best matches first', de: 'Beste Treffer zuerst' },
  contents: { en: 'Contents', de: 'Inhalt' },
  glossary: { en: 'Glossary', de: 'Glossar' },
});
const groups = computed(() => {
  const byTopic = TOPICS.map((topic) => ({
    title: TOPIC_NAMES[topic][language.value],
    listed: rulesOn(topic).filter((rule) => rules.includes(rule)),
  }));
  return (ranked ? [{ title: text.value.best, listed: rules }] : byTopic).filter(({ listed }) => listed.length > 0);
});
/** The rules are one stop for Tab, and the arrow keys move among them. */
const tabStop = computed(() => (current && rules.includes(current) ? current : rules[0]));

const list = useTemplateRef('list');
watchPostEffect(() => {
  if (current) list.value?.querySelector(`[data-rule='${current}']`)?.scrollIntoView({ block: 'nearest' });
});

function onKey(event: KeyboardEvent): void {
  const links = [...(list.value?.querySelectorAll('a') ?? [])];
  const here = links.findIndex((link) => link === event.target);
  const to = { ArrowDown: here + 1, ArrowUp: here - 1, Home: 0, End: links.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  links[to]?.focus();
  links[to]?.click();
}
</script>

<template>
  <nav ref="list" :aria-label="text.contents" @keydown="onKey">
    <RouterLink v-if="withGlossary" to="/rules" class="glossary" :aria-current="current ? undefined : 'page'"
      ><BookA />{{ text.glossary }}</RouterLink
    >
    <template v-for="{ title, listed } in groups" :key="title">
      <h2 class="eyebrow">{{ title }}</h2>
      <ul>
        <li v-for="rule in listed" :key="rule">
          <RouterLink
            :to="`/rules/${rule}`"
            :data-rule="rule"
            :tabindex="rule === tabStop ? 0 : -1"
            :aria-current="rule === current ? 'page' : undefined"
            >{{ RULEBOOK[rule].title[language] }}</RouterLink
          >
        </li>
      </ul>
    </template>
  </nav>
</template>

<style scoped>
nav {
  min-height: 0;
  margin-inline: -0.55rem -1.1rem;
  padding: 0 0.5rem 1rem 0;
  overflow-y: auto;
  scroll-padding-block: 2rem;
}

h2 {
  margin: 1rem 0.55rem 0.25rem;
}

a {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.3rem 0.55rem;
  border-radius: 0.5rem;
  outline-offset: -2px;
}

a:hover {
  background: var(--raised);
}

a[aria-current='page'] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent-text);
  color: var(--accent-text);
}

.glossary {
  font-weight: 600;
}

@media (forced-colors: active) {
  [aria-current] {
    text-decoration: underline;
  }
}
</style>
