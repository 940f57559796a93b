<script setup lang="ts">
import { computed } from 'vue';
import type { HandView } from '#engine/hand/view';
import { explainAll } from '#engine/words/explain';
import { stageWords } from '#engine/words/stages';
import type { Voice } from '#engine/words/voice';
import { useText } from '../shared/text';
import RichText from './RichText.vue';

const { hand, voice } = defineProps<{ hand: HandView; voice: Voice }>();
const text = useText({ title: { en: 'This street', de: 'Diese Runde' } });
const stage = computed(() => stageWords(hand.setup, voice)[hand.stage]);
</script>

<template>
  <div v-if="stage" class="street">
    <p class="eyebrow">{{ text.title }}</p>
    <h2>{{ stage.name }}</h2>
    <p><RichText :text="stage.about" /></p>
    <p v-if="hand.whyOpener.length > 0"><RichText :text="explainAll(hand.whyOpener, voice)" plain /></p>
    <p v-if="hand.openPair && hand.turn?.player !== voice.cast.hero">
      <RichText :text="explainAll([hand.openPair], voice)" plain />
    </p>
  </div>
</template>

<style scoped>
.street {
  display: grid;
  gap: 0.3rem;
}
</style>
