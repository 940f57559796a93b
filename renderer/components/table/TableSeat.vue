<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '#engine/cards/card';
import type { PlayerView } from '#engine/hand/view';
import { useText } from '../../shared/text';
import type { CardMarks } from '../card-marks';
import PlayingCard from '../PlayingCard.vue';

const { player, hero, selected } = defineProps<{
  player: PlayerView;
  name: string;
  stack: string;
  status: string;
  tag?: string;
  hero: boolean;
  toAct: boolean;
  marks: CardMarks;
  /** Set while cards can be picked. */
  selected?: readonly Card[];
}>();
defineEmits<{ pick: [card: Card] }>();

const text = useText({
  hidden: { en: 'Face down: only you see this card', de: 'Verdeckt: Nur du siehst diese Karte' },
});
const isOut = computed(() => player.folded || player.mucked);
/** Folded cards stay only where they can be seen anyway. */
const cards = computed(() => (isOut.value && !hero && !player.hand ? [] : player.cards));
const hasUpcards = computed(() => player.cards.some(({ open }) => open) && player.cards.some(({ open }) => !open));
</script>

<template>
  <div
    class="seat"
    :class="{ hero, out: isOut, 'to-act': toAct, winner: player.won > 0 }"
    role="group"
    :aria-label="name"
  >
    <div class="held" :class="{ many: cards.length > 5, few: cards.length < 3 }">
      <component
        :is="selected ? 'button' : 'span'"
        v-for="({ card, open }, index) in cards"
        :key="`${index} ${hero ? card : ''}`"
        class="slot"
        :class="{ down: hasUpcards && !open }"
        :title="hero && hasUpcards && !open ? text.hidden : undefined"
        :aria-pressed="selected?.includes(card)"
        @click="selected && $emit('pick', card)"
      >
        <PlayingCard :card="card" :mark="isOut ? 'dim' : marks.get(card)" />
        <kbd v-if="selected" aria-hidden="true">{{ index + 1 }}</kbd>
      </component>
    </div>
    <div class="plate">
      <p class="who" :class="{ long: !hero && name.length + stack.length > 16 }" :title="name">
        <strong>{{ name }}</strong> <span>{{ stack }}</span>
      </p>
      <p class="status">{{ status }}</p>
      <p v-if="tag" class="tag">{{ tag }}</p>
    </div>
  </div>
</template>

<style scoped>
.seat {
  --card-width: 3.1em;
  --step: 2.05em;
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  transform: translate(-50%, -50%);
}

.hero {
  --card-width: 4.5em;
  --step: 4.1em;
}

.held {
  display: flex;
  height: calc(var(--card-width) * 1.17);
}

.hero .held {
  height: 5.6em;
}

.many {
  --step: calc(var(--card-width) * 0.585);
}

.hero .many {
  --step: 3.1em;
}

.few {
  --step: calc(var(--card-width) + 0.2em);
}

.slot {
  position: relative;
  display: block;
  animation: deal 0.3s ease-out backwards;
  transition: transform 0.15s;
}

.slot + .slot {
  margin-left: calc(var(--step) - var(--card-width));
}

.down {
  --card-face: #d9e0e6;
  transform: translateY(0.42em);
}

.slot[aria-pressed='true'] {
  transform: translateY(-1.3em);
}

.slot[aria-pressed='true'] .card {
  box-shadow: 0 0 0 0.3em var(--accent);
}

kbd {
  position: absolute;
  top: 3.9em;
  right: 1.1em;
  font-size: 0.9em;
  color: #4c5760;
}

.plate {
  position: relative;
  width: 11.2em;
  padding: 0.35em 0.4em;
  border: 1px solid #3b4650;
  border-radius: 0.75em;
  background: var(--plate);
  color: var(--plate-text);
  line-height: 1.3;
  text-align: center;
  white-space: nowrap;
}

.hero .plate {
  width: auto;
  min-width: 15em;
  padding-inline: 1em;
}

.who {
  display: flex;
  justify-content: center;
  gap: 0.35em;
  font-size: 1.08em;
}

.long {
  flex-direction: column;
  gap: 0;
  font-size: 1em;
  line-height: 1.15;
}

.who strong,
.status {
  overflow: hidden;
  text-overflow: ellipsis;
}

.status {
  min-height: 1.3em;
  font-size: 0.97em;
  color: var(--plate-muted);
}

.out .plate {
  color: var(--plate-muted);
}

.to-act .plate {
  border-color: var(--accent);
  box-shadow: 0 0 0 0.25em #f0c05a55;
}

.winner .plate {
  border-color: var(--accent);
}

.winner .status {
  font-weight: 700;
  color: var(--accent);
}

.tag {
  position: absolute;
  top: calc(100% - 0.3em);
  left: 50%;
  padding: 0 0.6em;
  border-radius: 0.5em;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 0.9em;
  font-weight: 700;
  transform: translateX(-50%);
}

.hero .tag {
  top: 0.9em;
  left: calc(100% - 0.4em);
  transform: none;
}

@keyframes deal {
  from {
    opacity: 0;
    translate: var(--to-centre);
  }
}
</style>
