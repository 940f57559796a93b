<script setup lang="ts">
import { ref } from 'vue';
import type { Term } from '#engine/words/glossary';
import { useLanguage } from '../shared/text';
import InfoPopover from './InfoPopover.vue';
import RichText from './RichText.vue';
import RuleLink from './RuleLink.vue';

defineProps<{ term: Term; text: string }>();
const language = useLanguage();
const open = ref(false);
</script>

<template>
  <InfoPopover v-model:open="open" :title="term.name[language]">
    <template #trigger>
      <!-- A real button would let the full stop after it wrap onto a line of its own. -->
      <span class="term" role="button" tabindex="0" @keydown.enter.space.prevent="open = !open">{{ text }}</span>
    </template>
    <p><RichText :text="term.meaning[language]" plain /></p>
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
