<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Chips } from '#engine/chips';
import type { Sizes } from '#engine/hand/betting/structure';
import type { BetPreset } from '#engine/session/practice-view';
import { AMOUNT_FAULTS, parseTypedAmount, typedAmount } from '#engine/words/money';
import type { Voice } from '#engine/words/voice';
import { readOut } from '../../shared/announcements';
import { useText } from '../../shared/text';
import KeyButton from '../KeyButton.vue';

const { sizes, voice, step } = defineProps<{ sizes: Sizes; presets: BetPreset[]; step: Chips; voice: Voice }>();
const emit = defineEmits<{ confirm: [] }>();
const typed = defineModel<string>({ required: true });
const text = useText({
  amount: { en: 'Amount', de: 'Betrag' },
  min: { en: 'Min', de: 'Min.' },
  'half-pot': { en: '½ pot', de: '½ Pot' },
  pot: { en: 'Pot', de: 'Pot' },
  'all-in': { en: 'All-in', de: 'All-in' },
});

const parsed = computed(() => parseTypedAmount(typed.value));
const size = computed(() => (parsed.value.ok ? parsed.value.cents : null));
const choose = (to: Chips): string => (typed.value = typedAmount(to, voice.language));

function choosePreset(to: Chips): void {
  choose(to);
  readOut(`${text.value.amount}: ${voice.money(to)}`);
}

/** The slider counts steps, the last of which lands on the maximum. */
const steps = computed(() => Math.ceil((sizes.max - sizes.min) / step));
const position = computed({
  get: () => Math.ceil((Math.min(size.value ?? sizes.min, sizes.max) - sizes.min) / step),
  set: (count) => choose(Math.min(sizes.max, sizes.min + count * step)),
});

const field = useTemplateRef('field');
/** Leads back to an amount that cannot be read, and says what is wrong with it. */
function askAgain(): void {
  field.value?.focus();
  field.value?.select();
  if (!parsed.value.ok) readOut(AMOUNT_FAULTS[parsed.value.fault][voice.language]);
}
defineExpose({ askAgain });
</script>

<template>
  <div class="sizer">
    <KeyButton
      v-for="({ name, to }, index) in presets"
      :key="name"
      class="compact"
      :shortcut="String(index + 1)"
      :aria-pressed="size === to"
      :title="voice.money(to)"
      @press="choosePreset(to)"
    >
      {{ text[name] }}
    </KeyButton>
    <input
      v-if="parsed.ok"
      v-model.number="position"
      type="range"
      min="0"
      :max="steps"
      :aria-label="text.amount"
      :aria-valuetext="voice.money(parsed.cents)"
    />
    <p v-else class="bad small" role="alert">{{ AMOUNT_FAULTS[parsed.fault][voice.language] }}</p>
    <input
      ref="field"
      v-model="typed"
      class="field"
      inputmode="decimal"
      :aria-label="text.amount"
      :aria-invalid="size === null || size < sizes.min || size > sizes.max"
      @keydown.enter="emit('confirm')"
    />
  </div>
</template>

<style scoped>
.sizer {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  width: min(100%, 44rem);
  margin: auto;
}

[type='range'],
p {
  flex: 1;
  min-width: 3rem;
  margin-inline: 0.4rem;
  line-height: 1.1;
}

.field {
  width: 6rem;
  height: 2.1rem;
  text-align: right;
}

@container app (width < 66rem) {
  .sizer {
    flex-wrap: wrap;
  }
}
</style>
