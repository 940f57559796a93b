<script setup lang="ts" generic="Chosen extends GameId | undefined">
import { GAME_IDS, type GameId, GAMES } from '#engine/games/games';
import { byFamily, FAMILY_NAMES } from '#engine/words/families';
import { useLanguage } from '../shared/text';

/** With `none`, the first entry of that name stands for no choice. `bare` is for a row that shows the label itself. */
const { games = GAME_IDS } = defineProps<{ label: string; games?: readonly GameId[]; none?: string; bare?: boolean }>();
const chosen = defineModel<Chosen>({ required: true });
const language = useLanguage();
</script>

<template>
  <label class="labelled">
    <span v-if="!bare">{{ label }}</span>
    <select
      v-model="chosen"
      class="field"
      :class="{ set: none !== undefined && chosen !== undefined }"
      :aria-label="label"
    >
      <option v-if="none !== undefined" :value="undefined">{{ none }}</option>
      <optgroup v-for="group in byFamily(games)" :key="group.family" :label="FAMILY_NAMES[group.family][language]">
        <option v-for="id in group.games" :key="id" :value="id">{{ GAMES[id].name }}</option>
      </optgroup>
    </select>
  </label>
</template>

<style scoped>
.set {
  border-color: var(--accent-text);
}
</style>
