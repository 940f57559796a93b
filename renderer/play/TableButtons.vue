<script setup lang="ts">
import { ListOrdered, Trophy } from '@lucide/vue';
import KeyButton from '../components/KeyButton.vue';
import { chartIsOpen } from '../shared/lookups';
import { useText } from '../shared/text';

/** `brief` leaves room for a long title. */
defineProps<{ brief?: boolean }>();
defineEmits<{ setUp: []; setUpTournament: [] }>();
const text = useText({
  chart: { en: 'Hand rankings', de: 'Rangfolge' },
  newTable: { en: 'New table', de: 'Neuer Tisch' },
  tournament: { en: 'Tournament', de: 'Turnier' },
  newTournament: { en: 'Set up a new tournament', de: 'Ein neues Turnier einrichten' },
});
</script>

<template>
  <KeyButton class="compact" shortcut="h" @press="chartIsOpen = true"
    ><ListOrdered class="spare" />{{ text.chart }}</KeyButton
  >
  <button
    class="button compact"
    :aria-label="text.tournament"
    :title="text.newTournament"
    @click="$emit('setUpTournament')"
  >
    <Trophy /><span v-if="!brief" class="spare">{{ text.tournament }}</span>
  </button>
  <button class="button compact" @click="$emit('setUp')">{{ text.newTable }}</button>
</template>

<style scoped>
@container app (width < 88rem) {
  .spare,
  .button > :deep(kbd) {
    display: none;
  }
}
</style>
