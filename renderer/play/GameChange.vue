<script setup lang="ts">
import { computed, watch } from 'vue';
import { cardsOf } from '#engine/cards/notation';
import { gameOf } from '#engine/games/games';
import { phrase } from '#engine/language';
import type { RotationView } from '#engine/session/practice-view';
import type { Terms } from '#engine/session/schedule';
import { howLong, stakesLine, whereButtonWaits } from '#engine/session/words';
import { whatChanges } from '#engine/words/game-change';
import { plainLine } from '#engine/words/plain-text';
import type { Voice } from '#engine/words/voice';
import CardRow from '../components/CardRow.vue';
import RichText from '../components/RichText.vue';
import { announce } from '../shared/announcements';
import { useText } from '../shared/text';

const { rotation, now, voice } = defineProps<{ rotation: RotationView; now: Terms; voice: Voice }>();
const text = useText({
  changes: { en: 'The game changes', de: 'Das Spiel wechselt' },
  title: phrase(
    (game: string) => `Now ${game}`,
    (game) => `Jetzt ${game}`,
  ),
  start: { en: 'S starts the game.', de: 'Mit S geht es los.' },
});

const game = computed(() => gameOf(now));
const heading = computed(() => `${text.value.changes} ${howLong(rotation, voice.language)}`);
const terms = computed(() => stakesLine(now, voice.cast.money, voice.language));
const lines = computed(() => {
  const { previous } = rotation;
  return whatChanges(
    { game: game.value, limit: now.limit },
    { game: gameOf(previous), limit: previous.limit },
    voice.language,
  );
});
const button = computed(() => whereButtonWaits(rotation, voice.language));
watch(
  () => rotation.gameNumber,
  () =>
    announce(
      heading.value,
      text.value.title(game.value.name),
      terms.value,
      ...lines.value.map((line) => `${line.topic}: ${plainLine(line.text)}`),
      button.value ?? '',
      text.value.start,
    ),
  { immediate: true },
);
</script>

<template>
  <div class="frame">
    <section class="tile game-change" aria-labelledby="game-change">
      <div class="head">
        <div>
          <p class="eyebrow">{{ heading }}</p>
          <h2 id="game-change">{{ text.title(game.name) }}</h2>
          <p class="muted small">{{ terms }}</p>
        </div>
        <span class="sample" aria-hidden="true"><CardRow :cards="cardsOf(game.sample)" overlap /></span>
      </div>
      <dl>
        <template v-for="line in lines" :key="line.topic">
          <dt :class="line.isNew ? 'new' : 'muted'">{{ line.topic }}</dt>
          <dd :class="{ muted: !line.isNew }"><RichText :text="line.text" /></dd>
        </template>
      </dl>
      <p v-if="button" class="muted small">{{ button }}</p>
    </section>
  </div>
</template>

<style scoped>
.frame {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: safe center;
  padding: 1rem;
  overflow-y: auto;
}

.game-change {
  gap: 1rem;
  max-width: 42rem;
  padding: 1.4rem 1.6rem;
  border-color: var(--accent-text);
}

.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1.5rem;
}

h2 {
  margin-bottom: 0.2rem;
  font-size: 1.7rem;
}

.sample {
  --card-width: 2.4rem;
  flex: none;
  padding: 0.7rem 0.9rem;
  border-radius: 0.55rem;
  background: radial-gradient(var(--felt-centre), var(--felt-edge));
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.8rem 1.2rem;
  padding-top: 1rem;
  border-top: 1px solid var(--line);
  font-size: 1.05rem;
}

dt {
  font-weight: 600;
}

.new {
  color: var(--accent-text);
}
</style>
