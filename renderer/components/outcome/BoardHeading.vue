<script setup lang="ts">
import type { Card } from '#engine/cards/card';
import type { CardMarks } from '../card-marks';
import CardRow from '../CardRow.vue';

defineProps<{ cards: readonly Card[]; marks?: CardMarks }>();
</script>

<template>
  <div class="board-heading">
    <div class="beside">
      <div><slot /></div>
      <CardRow :cards="cards" :marks="marks" role="group" aria-label="Board" />
    </div>
  </div>
</template>

<style scoped>
.board-heading {
  container-type: inline-size;
}

.beside {
  --card-width: clamp(2.4rem, 6cqw, 3.7rem);
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1.5rem;
}

@container (width < 34rem) {
  .beside {
    flex-wrap: wrap;
    gap: 0.5rem;
  }
}
</style>
