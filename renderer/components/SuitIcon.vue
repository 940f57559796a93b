<script setup lang="ts">
import type { Suit } from '#engine/cards/card';
import { SUIT_SHAPES } from './suit-shapes';

defineProps<{ suit: Suit }>();
</script>

<template>
  <svg viewBox="0 0 100 100" aria-hidden="true"><path :d="SUIT_SHAPES[suit]" /></svg>
</template>

<style scoped>
svg {
  width: 0.78em;
  height: 0.78em;
  vertical-align: -0.03em;
  fill: currentColor;
}
</style>
