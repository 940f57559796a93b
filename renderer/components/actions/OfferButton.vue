<script setup lang="ts">
import { ref } from 'vue';
import type { Action } from '#engine/hand/record';
import { phrase } from '#engine/language';
import type { Voice } from '#engine/words/voice';
import { useKeys } from '../../shared/keys';
import { useText } from '../../shared/text';
import InfoPopover from '../InfoPopover.vue';
import KeyButton from '../KeyButton.vue';
import RulingText from '../RulingText.vue';
import type { Offer } from './offers';

const { offer } = defineProps<{ offer: Offer; voice: Voice }>();
defineEmits<{ act: [action: Action] }>();
const text = useText({
  whyNot: { en: 'why not?', de: 'warum nicht?' },
  title: phrase(
    (label: string) => `${label}: not allowed now`,
    (label) => `${label}: jetzt nicht erlaubt`,
  ),
});
const explaining = ref(false);
useKeys(() => (offer.action ? {} : { [offer.shortcut]: () => (explaining.value = true) }));
</script>

<template>
  <KeyButton
    v-if="offer.action"
    class="offer"
    :class="{ primary: offer.primary }"
    :shortcut="offer.shortcut"
    :title="voice.language === 'en' ? undefined : offer.term"
    :data-action="offer.name"
    @press="$emit('act', offer.action)"
  >
    {{ offer.label }}
  </KeyButton>
  <InfoPopover v-else v-model:open="explaining" :title="text.title(offer.label)">
    <template #trigger>
      <button class="button offer barred" :data-barred="offer.name">
        {{ offer.label }} <span>{{ text.whyNot }}</span>
      </button>
    </template>
    <RulingText :rulings="[offer.why]" :voice="voice" />
  </InfoPopover>
</template>

<style scoped>
.offer {
  min-height: 3.1rem;
  padding-inline: 0.95em;
  font-size: 1.03rem;
}

.barred {
  flex-direction: column;
  gap: 0;
  border-style: dashed;
  background: none;
  color: var(--muted);
  font-size: 0.95rem;
  line-height: 1.2;
}

.barred span {
  font-size: 0.85em;
  font-weight: 400;
  text-decoration: underline dotted;
}
</style>
