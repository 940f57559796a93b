<script setup lang="ts">
import type { Outs } from '#engine/odds/outs';
import { describeOuts, outsName } from '#engine/odds/words';
import { useLanguage } from '../shared/text';
import CardRow from './CardRow.vue';
import RichText from './RichText.vue';

defineProps<{ outs: Outs }>();
const language = useLanguage();
</script>

<template>
  <p><RichText :text="describeOuts(outs, language)" plain /></p>
  <div v-for="{ makes, cards } in outs.groups" :key="makes" class="outs">
    <span class="muted small">{{ outsName(outs, makes, language) }} ({{ cards.length }})</span>
    <CardRow :cards="cards" />
  </div>
</template>

<style scoped>
.outs {
  --card-width: 1.55rem;
}

.outs .cards {
  flex-wrap: wrap;
}
</style>
