<script setup lang="ts">
import type { Card } from '#engine/cards/card';
import type { CardMark } from '../card-marks';
import PlayingCard from '../PlayingCard.vue';
import { canPickCard, keyFor, type Picking } from './picking';

defineProps<{ card: Card; mark?: CardMark; picking?: Picking }>();
defineEmits<{ pick: [card: Card] }>();
</script>

<template>
  <button
    v-if="canPickCard(picking, card)"
    class="table-card"
    :data-pick="card"
    :aria-pressed="picking.picked.includes(card)"
    :aria-keyshortcuts="keyFor(picking, card)"
    @click="$emit('pick', card)"
  >
    <PlayingCard :card="card" />
    <kbd class="pick-key" aria-hidden="true">{{ keyFor(picking, card).toUpperCase() }}</kbd>
  </button>
  <span v-else class="table-card"><PlayingCard :card="card" :mark="mark" /></span>
</template>

<style scoped>
.table-card {
  position: relative;
  display: block;
  transition: transform 0.15s;
}

button:hover .card {
  box-shadow: 0 0 0 0.15em var(--link);
}

button[aria-pressed='true'] {
  transform: translateY(calc(var(--card-width) * -0.2));
}

button[aria-pressed='true'] .card {
  box-shadow: 0 0 0 0.3em var(--accent);
}

kbd {
  top: -1.4em;
  left: calc(var(--card-width) * 0.12);
}
</style>
