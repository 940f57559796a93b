<script setup lang="ts">
import { GAMES } from '#engine/games/games';
import type { RotationView } from '#engine/session/practice-view';
import { gamesOf, type SessionConfig } from '#engine/session/table-config';
import { mixName } from '#engine/session/words';
import { LIMIT_NAMES } from '#engine/words/games';
import RuleLink from '../components/RuleLink.vue';
import { useLanguage, useText } from '../shared/text';

defineProps<{ rotation: RotationView; config: SessionConfig }>();
const language = useLanguage();
const text = useText({
  stack: {
    en: 'Everyone keeps their seat and their chips. After the last game comes the first again.',
    de: 'Alle behalten ihren Platz und ihre Chips. Nach dem letzten Spiel kommt wieder das erste.',
  },
});
</script>

<template>
  <h2>{{ mixName(rotation.mix, language) }}</h2>
  <ol>
    <li
      v-for="({ game, limit }, index) in gamesOf(config)"
      :key="index"
      class="row"
      :aria-current="index + 1 === rotation.gameNumber ? 'step' : undefined"
    >
      {{ GAMES[game].name }}<span class="muted small push">{{ LIMIT_NAMES[limit][language] }}</span>
    </li>
  </ol>
  <p class="muted">{{ text.stack }}</p>
  <RuleLink rule="mixed.change" />
  <RuleLink v-if="rotation.buttonWaitsAt" rule="mixed.button" />
</template>

<style scoped>
li {
  padding: 0.3rem 0.7rem;
  border: 1px solid transparent;
  border-radius: 0.5rem;
}

[aria-current] {
  border-color: var(--accent-text);
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
