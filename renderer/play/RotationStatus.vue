<script setup lang="ts">
import { GAMES } from '#engine/games/games';
import type { GameAtLimit } from '#engine/games/rotations';
import type { RotationView } from '#engine/session/practice-view';
import { mixName, untilNextGame } from '#engine/session/words';
import { useLanguage } from '../shared/text';

defineProps<{ rotation: RotationView; now: GameAtLimit }>();
const language = useLanguage();
</script>

<template>
  <p class="rotation">
    <strong>{{ GAMES[now.game].name }}</strong>
    <span>{{ untilNextGame(rotation, now, language) }}</span>
    <span class="muted small push">{{ mixName(rotation.mix, language) }}</span>
    <span class="games" aria-hidden="true">
      <i v-for="nth in rotation.gameCount" :key="nth" :class="{ now: nth === rotation.gameNumber }" />
    </span>
  </p>
</template>

<style scoped>
.rotation {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.7rem;
  margin-bottom: -0.4rem;
  padding: 0.45rem 1.3rem 0;
}

strong {
  font-size: 1.15rem;
  color: var(--accent-text);
}

.games {
  display: flex;
  gap: 0.2rem;
}

i {
  width: 0.55rem;
  height: 0.55rem;
  border: 1px solid var(--line-strong);
  border-radius: 1rem;
}

.now {
  width: 1.1rem;
  border-color: var(--accent-text);
  background: var(--accent-text);
}
</style>
