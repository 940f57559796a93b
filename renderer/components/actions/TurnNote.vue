<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Turn } from '#engine/hand/step';
import type { Ruling } from '#engine/rulings/ruling';
import { explain } from '#engine/words/explain';
import { turnChoices, turnReasons } from '#engine/words/turn';
import type { Voice } from '#engine/words/voice';
import { announce } from '../../shared/announcements';
import { useText } from '../../shared/text';
import NoteBox from '../NoteBox.vue';
import RulingText from '../RulingText.vue';

const {
  turn,
  voice,
  refusal = null,
  secondsLeft = null,
} = defineProps<{
  turn: Turn;
  voice: Voice;
  refusal?: Ruling | null;
  secondsLeft?: number | null;
}>();
const text = useText({
  title: { en: 'Your turn', de: 'Du bist dran' },
  refused: { en: 'Not allowed', de: 'Nicht erlaubt' },
});
const title = computed(() => text.value.title + (secondsLeft === null ? '' : ` · ${secondsLeft} s`));
watch(
  () => refusal,
  () => refusal && announce(text.value.refused, explain(refusal, voice)),
);
</script>

<template>
  <NoteBox v-if="refusal" :title="text.refused" class="refusal"
    ><RulingText :rulings="[refusal]" :voice="voice"
  /></NoteBox>
  <NoteBox :title="title" accent class="turn-note">
    <p>
      <strong>{{ turnChoices(turn, voice) }}</strong>
    </p>
    <RulingText :rulings="turnReasons(turn)" :voice="voice" />
    <slot />
  </NoteBox>
</template>

<style scoped>
.refusal {
  order: -1;
  border-color: var(--bad);
}

strong {
  font-weight: 600;
}
</style>
