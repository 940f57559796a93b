<script setup lang="ts">
import { computed } from 'vue';
import type { PotResult } from '#engine/hand/showdown/settlement';
import { explainAll } from '#engine/words/explain';
import { phrase } from '#engine/language';
import { beforeAmount } from '#engine/words/money';
import { shareName, shareText } from '#engine/review/words/outcome';
import type { Voice } from '#engine/words/voice';
import { useText } from '../../shared/text';
import RichText from '../RichText.vue';

const { pot, voice } = defineProps<{ pot: PotResult; name: string; voice: Voice }>();
const text = useText({
  paidIn: { en: 'Paid in', de: 'Eingezahlt' },
  openTo: { en: 'Open to', de: 'Im Rennen' },
  each: phrase(
    (amount: string) => `${amount} each`,
    (amount) => `je ${amount}`,
  ),
});

/** Equal amounts are named once. */
const payers = computed(() => {
  const groups = Map.groupBy(pot.paidIn.keys(), (player) => pot.paidIn[player] ?? 0);
  return [...groups]
    .filter(([amount]) => amount > 0)
    .sort(([a], [b]) => b - a)
    .map(([amount, players]) => {
      const money = voice.money(amount);
      return `${beforeAmount(voice.who(players))} ${players.length > 1 ? text.value.each(money) : money}`;
    })
    .join('; ');
});
const severalBoards = computed(() => pot.parts.some(({ board }) => board > 0));
</script>

<template>
  <section class="pot" :aria-label="name">
    <h2>
      {{ name }} {{ voice.money(pot.amount) }}
      <span class="muted">{{ text.openTo }}: {{ voice.who(pot.eligible) }}</span>
    </h2>
    <ul class="shares">
      <template v-for="(part, index) in pot.parts" :key="index">
        <li v-for="share in part.payouts" :key="share.player" :class="part.half" :style="{ flexGrow: share.amount }">
          <strong>{{ shareText(share, voice) }}</strong>
          <span>{{ severalBoards ? `Board ${part.board + 1}: ` : '' }}{{ shareName(part, voice.language) }}</span>
        </li>
      </template>
    </ul>
    <p class="muted small">{{ text.paidIn }}: {{ payers }}.<br /><RichText :text="explainAll(pot.why, voice)" /></p>
  </section>
</template>

<style scoped>
.pot {
  display: grid;
  align-content: start;
  gap: 0.4rem;
}

h2 {
  font-size: 1rem;
  line-height: inherit;
}

h2 span {
  margin-left: 0.4rem;
  font-size: 0.93rem;
  font-weight: 400;
}

.shares {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}

li {
  display: grid;
  flex-basis: 0;
  padding: 0.5rem 0.7rem;
  border: 1px solid transparent;
  border-radius: 0.45rem;
  background: var(--accent);
  color: var(--on-accent);
  line-height: 1.3;
  white-space: nowrap;
}

li span {
  font-size: 0.87rem;
}

.low {
  background: var(--low);
}
</style>
