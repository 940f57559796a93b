<script setup lang="ts">
import { computed } from 'vue';
import { piecesOf } from '../shared/rich-text';
import { useLanguage } from '../shared/text';
import GlossaryTerm from './GlossaryTerm.vue';

const { text, plain } = defineProps<{ text: string; plain?: boolean }>();
const language = useLanguage();
const pieces = computed(() => piecesOf(text, language.value, !plain));
</script>

<template>
  <template v-for="(piece, index) in pieces" :key="index">
    <GlossaryTerm v-if="piece.term" :term="piece.term" :text="piece.text" />
    <span v-else-if="piece.spoken" role="img" :aria-label="piece.spoken" :class="[piece.suit, { named: piece.suit }]">{{
      piece.text
    }}</span>
    <span v-else-if="piece.spoken === ''" aria-hidden="true">{{ piece.text }}</span>
    <template v-else>{{ piece.text }}</template>
  </template>
</template>

<style scoped>
.named {
  font-weight: 600;
  color: var(--text);
}

.clubs {
  color: var(--text-clubs);
}

.diamonds {
  color: var(--text-diamonds);
}

.hearts {
  color: var(--text-hearts);
}
</style>
