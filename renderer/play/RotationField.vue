<script setup lang="ts">
import { ArrowUp, Plus, X } from '@lucide/vue';
import { nextTick, useTemplateRef } from 'vue';
import type { Limit } from '#engine/games/definition';
import { GAME_IDS, type GameId, GAMES } from '#engine/games/games';
import type { GameAtLimit } from '#engine/games/rotations';
import { phrase } from '#engine/language';
import { at } from '#engine/lists';
import { ROTATION_LENGTH } from '#engine/session/config-faults';
import { LIMIT_NAMES } from '#engine/words/games';
import GameSelect from '../components/GameSelect.vue';
import { useLanguage, useText } from '../shared/text';

defineProps<{ fault?: string }>();
const games = defineModel<GameAtLimit[]>({ required: true });
const language = useLanguage();
const text = useText({
  game: phrase(
    (nth: number) => `Game ${nth}`,
    (nth) => `Spiel ${nth}`,
  ),
  limit: phrase(
    (nth: number) => `Limit of game ${nth}`,
    (nth) => `Limit von Spiel ${nth}`,
  ),
  earlier: phrase(
    (name: string) => `Play ${name} earlier`,
    (name) => `${name} früher spielen`,
  ),
  remove: phrase(
    (name: string) => `Remove ${name}`,
    (name) => `${name} entfernen`,
  ),
  add: { en: 'Add a game', de: 'Spiel hinzufügen' },
});
const list = useTemplateRef('list');
const atUsualLimit = (game: GameId): GameAtLimit => ({ game, limit: GAMES[game].usualLimit });

function choose(index: number, chosen: GameAtLimit): void {
  games.value = games.value.with(index, chosen);
}

function chooseLimit(index: number, event: Event): void {
  choose(index, { ...at(games.value, index), limit: (event.target as HTMLSelectElement).value as Limit });
}

/** The pressed button may be gone or belong to another game afterwards, so the focus goes to the game at `focus`. */
async function rearrange(changed: GameAtLimit[], focus: number): Promise<void> {
  games.value = changed;
  await nextTick();
  list.value?.children[Math.min(focus, changed.length - 1)]?.querySelector('select')?.focus();
}

function moveUp(index: number): Promise<void> {
  const all = games.value;
  return rearrange(all.toSpliced(index - 1, 2, at(all, index), at(all, index - 1)), index - 1);
}

function add(): Promise<void> {
  const unused = GAME_IDS.find((id) => games.value.every(({ game }) => game !== id)) ?? at(GAME_IDS, 0);
  return rearrange([...games.value, atUsualLimit(unused)], games.value.length);
}
</script>

<template>
  <ol ref="list">
    <li v-for="({ game, limit }, index) in games" :key="index" class="row">
      <span class="muted number" aria-hidden="true">{{ index + 1 }}.</span>
      <GameSelect
        :model-value="game"
        :label="text.game(index + 1)"
        bare
        @update:model-value="choose(index, atUsualLimit($event))"
      />
      <select
        class="field limit"
        :value="limit"
        :aria-label="text.limit(index + 1)"
        @change="chooseLimit(index, $event)"
      >
        <option v-for="each in GAMES[game].limits" :key="each" :value="each">{{ LIMIT_NAMES[each][language] }}</option>
      </select>
      <button
        type="button"
        class="button compact"
        :disabled="index === 0"
        :aria-label="text.earlier(GAMES[game].name)"
        :title="text.earlier(GAMES[game].name)"
        @click="$event.detail < 2 && moveUp(index)"
      >
        <ArrowUp />
      </button>
      <button
        type="button"
        class="button compact"
        :disabled="games.length <= ROTATION_LENGTH.min"
        :aria-label="text.remove(GAMES[game].name)"
        :title="text.remove(GAMES[game].name)"
        @click="$event.detail < 2 && rearrange(games.toSpliced(index, 1), index)"
      >
        <X />
      </button>
      <button
        v-if="index === games.length - 1 && games.length < ROTATION_LENGTH.max"
        type="button"
        class="button compact"
        @click="add"
      >
        <Plus />{{ text.add }}
      </button>
    </li>
  </ol>
  <p v-if="fault" class="bad small" role="alert">{{ fault }}</p>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.35rem;
}

.number {
  min-width: 1.4rem;
}

.limit {
  width: 8.5rem;
}
</style>
