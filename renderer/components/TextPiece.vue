<script setup lang="ts">
import type { Piece } from '../shared/rich-text';

defineProps<{ piece: Piece }>();
</script>

<template>
  <span v-if="piece.spoken" role="img" :aria-label="piece.spoken" :class="[piece.suit, { named: piece.suit }]">{{
    piece.text
  }}</span>
  <span v-else-if="piece.spoken === ''" aria-hidden="true">{{ piece.text }}</span>
  <template v-else>{{ piece.text }}</template>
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
