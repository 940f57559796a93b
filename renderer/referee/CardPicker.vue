<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import { ACE, type Card, makeCard } from '#engine/cards/card';
import PlayingCard from '../components/PlayingCard.vue';

const { chosen, taken, full } = defineProps<{ chosen: Card[]; taken: Card[]; full: boolean }>();
const emit = defineEmits<{ toggle: [card: Card] }>();

const COLUMNS = 13;
const DECK = [3, 2, 1, 0].flatMap((suit) =>
  Array.from({ length: COLUMNS }, (_, column) => makeCard(ACE - column, suit)),
);
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
const grid = useTemplateRef('grid');
/** The deck is one tab stop; the arrow keys move within it, over the cards in use too. */
const current = ref(0);
const blocked = (card: Card): boolean => !chosen.includes(card) && (full || taken.includes(card));
const focus = (index: number): void => grid.value?.querySelectorAll('button')[index]?.focus();

function move(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  focus(current.value + step);
}

onMounted(() => {
  focus(DECK.findIndex((card) => !blocked(card)));
  grid.value?.scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <div ref="grid" class="deck" role="toolbar" @keydown="move">
    <button
      v-for="(card, index) in DECK"
      :key="card"
      type="button"
      :tabindex="index === current ? 0 : -1"
      :aria-pressed="chosen.includes(card)"
      :aria-disabled="blocked(card)"
      @focus="current = index"
      @click="blocked(card) || emit('toggle', card)"
    >
      <PlayingCard :card="card" />
    </button>
  </div>
</template>

<style scoped>
.deck {
  --card-width: 100%;
  display: grid;
  grid-template-columns: repeat(13, minmax(0, 1fr));
  gap: 0.2rem;
  max-width: 34rem;
  padding-block: 0.2rem;
  scroll-margin: 1rem;
}

button {
  border-radius: 0.2rem;
}

[aria-pressed='true'] {
  box-shadow: 0 0 0 0.18rem var(--accent);
}

[aria-disabled='true'] {
  cursor: default;
}

[aria-disabled='true'] > * {
  opacity: 0.25;
}

@media (forced-colors: active) {
  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.18rem Highlight;
    forced-color-adjust: none;
  }
}
</style>
