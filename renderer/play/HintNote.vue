<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { shallowRef, useTemplateRef, watch } from 'vue';
import type { Decision } from '#engine/bots/decision';
import { describeReason } from '#engine/bots/words';
import type { Turn } from '#engine/hand/step';
import { describeChoice } from '#engine/words/turn';
import type { Voice } from '#engine/words/voice';
import KeyButton from '../components/KeyButton.vue';
import RichText from '../components/RichText.vue';
import { announce } from '../shared/announcements';
import { call } from '../shared/api';
import { useText } from '../shared/text';

/** Made anew for each turn. */
const { turn, voice } = defineProps<{ turn: Turn; voice: Voice }>();
const text = useText({
  hint: { en: 'Hint', de: 'Tipp' },
  would: { en: 'The strong bot would', de: 'Der starke Bot würde' },
});
const hint = shallowRef<Decision | null>(null);
const shown = useTemplateRef('shown');
watch(shown, (paragraph) => paragraph?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });

async function ask(): Promise<void> {
  hint.value = await call('odds.hint', null);
  if (!hint.value) return;
  const { action, reason } = hint.value;
  announce(`${text.value.would} ${describeChoice(action, turn, voice)}`, describeReason(reason, voice.language));
}
</script>

<template>
  <div>
    <p v-if="hint" ref="shown" class="hint">
      <strong>{{ text.would }} <RichText :text="describeChoice(hint.action, turn, voice)" plain />.</strong>
      {{ describeReason(hint.reason, voice.language) }}
    </p>
    <KeyButton v-else class="compact" shortcut="i" @press="ask"><Lightbulb />{{ text.hint }}</KeyButton>
  </div>
</template>

<style scoped>
.hint {
  scroll-margin-bottom: 1.5rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line-strong);
}

strong {
  font-weight: 600;
}
</style>
