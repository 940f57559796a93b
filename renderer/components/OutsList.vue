<script setup lang="ts">
import { phrase } from '#engine/language';
import type { Outs } from '#engine/odds/outs';
import { CATEGORY_NAMES } from '#engine/ranking/categories';
import { useLanguage, useText } from '../shared/text';
import CardRow from './CardRow.vue';

defineProps<{ outs: Outs }>();
const language = useLanguage();
const text = useText({
  outs: phrase(
    (count: number, unseen: number) =>
      count === 0
        ? 'No outs: no single card lifts your hand.'
        : `Outs: ${count} of the ${unseen} unseen cards would lift your hand, though it may still lose.`,
    (count, unseen) =>
      count === 0
        ? 'Keine Outs: Keine einzelne Karte hebt dein Blatt.'
        : `Outs: Mit ${count} der ${unseen} unbekannten Karten wird dein Blatt besser; verlieren kann es trotzdem.`,
  ),
});
</script>

<template>
  <p>{{ text.outs(outs.count, outs.unseen) }}</p>
  <div v-for="{ makes, cards } in outs.groups" :key="makes" class="outs">
    <span class="muted small"
      >{{ makes === 'low' ? 'Low' : CATEGORY_NAMES[makes][language] }} ({{ cards.length }})</span
    >
    <CardRow :cards="cards" />
  </div>
</template>

<style scoped>
.outs {
  --card-width: 1.55rem;
}

.outs .cards {
  flex-wrap: wrap;
}
</style>
