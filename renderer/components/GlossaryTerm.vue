<script setup lang="ts">
import type { Term } from '#engine/words/glossary';
import { useLanguage } from '../shared/text';
import InfoPopover from './InfoPopover.vue';
import RuleLink from './RuleLink.vue';

defineProps<{ term: Term; text: string }>();
const language = useLanguage();
</script>

<template>
  <InfoPopover :title="term.name[language]">
    <template #trigger>
      <button class="term">{{ text }}</button>
    </template>
    <p>{{ term.meaning[language] }}</p>
    <RuleLink :rule="term.rule" />
  </InfoPopover>
</template>

<style scoped>
.term {
  text-decoration: underline dotted var(--muted);
  text-underline-offset: 0.2em;
  cursor: help;
}
</style>
