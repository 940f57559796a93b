<script setup lang="ts">
import type { Card } from '#engine/cards/card';
import type { CardMarks } from './card-marks';
import PlayingCard from './PlayingCard.vue';

defineProps<{ cards: readonly Card[]; marks?: CardMarks; overlap?: boolean }>();
</script>

<template>
  <span class="cards" :class="{ overlap }">
    <PlayingCard v-for="(card, index) in cards" :key="index" :card="card" :mark="marks?.get(card)" />
  </span>
</template>

<style scoped>
.cards {
  display: flex;
  align-items: start;
  gap: calc(var(--card-width, 2.5rem) * 0.14);
}

.overlap {
  gap: 0;
}

.overlap > * + * {
  position: relative;
  margin-left: calc(var(--card-width, 2.5rem) * -0.36);
}
</style>
