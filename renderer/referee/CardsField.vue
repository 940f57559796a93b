<script setup lang="ts">
import { LayoutGrid } from '@lucide/vue';
import { computed, useId, useTemplateRef } from 'vue';
import { type Card, CARD_ID_COUNT, UNKNOWN_CARD } from '#engine/cards/card';
import { cardSymbols, parseCards } from '#engine/cards/notation';
import { GAMES } from '#engine/games/games';
import { phrase } from '#engine/language';
import CardRow from '../components/CardRow.vue';
import RichText from '../components/RichText.vue';
import { useText } from '../shared/text';
import CardPicker from './CardPicker.vue';
import { useReferee } from './referee-store';

const { most = CARD_ID_COUNT } = defineProps<{ label: string; most?: number; fault?: string; placeholder?: string }>();
const typed = defineModel<string>({ required: true });
const referee = useReferee();
const id = useId();
const opener = useTemplateRef('opener');
const text = useText({
  pick: { en: 'Pick from the deck', de: 'Aus dem Deck wählen' },
  pickFor: phrase(
    (label: string) => `Pick from the deck: ${label}`,
    (label) => `Aus dem Deck wählen: ${label}`,
  ),
});
const cards = computed(() => {
  const parsed = parseCards(typed.value);
  return parsed.ok ? parsed.cards : [];
});
const isOpen = computed(() => referee.picking === id);
const isFull = (held: Card[]): boolean => held.length >= most && !held.includes(UNKNOWN_CARD);

function close(): void {
  referee.picking = null;
  opener.value?.focus();
}

function toggle(card: Card): void {
  const held = cards.value;
  const gap = held.indexOf(UNKNOWN_CARD);
  const adds = !held.includes(card);
  const added = gap < 0 ? [...held, card] : held.with(gap, card);
  typed.value = cardSymbols(adds ? added : held.filter((each) => each !== card));
  if (adds && isFull(added)) close();
}
</script>

<template>
  <div class="cards-field" @keydown.esc="isOpen && close()">
    <div class="line">
      <input
        v-model="typed"
        class="field"
        :class="{ crowded: cards.length > 5 }"
        maxlength="300"
        spellcheck="false"
        :placeholder="placeholder"
        :aria-label="label"
        :aria-invalid="Boolean(fault)"
        :aria-describedby="fault && id"
      />
      <CardRow
        v-if="cards.length > 0 && cards.length <= 7"
        :cards="cards"
        :overlap="cards.length > 5"
        aria-hidden="true"
      />
      <button
        ref="opener"
        type="button"
        class="button compact"
        :title="text.pick"
        :aria-label="text.pickFor(label)"
        :aria-expanded="isOpen"
        @click="referee.picking = isOpen ? null : id"
      >
        <LayoutGrid />
      </button>
    </div>
    <CardPicker
      v-if="isOpen"
      :deck="GAMES[referee.form.game].deck"
      :chosen="cards"
      :taken="referee.cardsInUse"
      :full="isFull(cards)"
      :aria-label="text.pick"
      @toggle="toggle"
    />
    <p v-if="fault" :id="id" class="bad small"><RichText :text="fault" plain /></p>
  </div>
</template>

<style scoped>
.cards-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
}

.line {
  --card-width: 1.55rem;
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

input {
  flex: 1;
  height: 2.3rem;
}

.crowded {
  font-size: 0.85rem;
}

[aria-expanded='true'] {
  border-color: var(--accent-text);
  color: var(--accent-text);
}
</style>
