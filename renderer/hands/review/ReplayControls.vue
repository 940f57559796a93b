<script setup lang="ts">
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from '@lucide/vue';
import KeyButton from '../../components/KeyButton.vue';
import { useKeys } from '../../shared/keys';
import { useText } from '../../shared/text';

/** `streetStarts` are the positions at which a street begins, ascending. */
const { last, streetStarts } = defineProps<{ last: number; streetStarts: number[] }>();
const position = defineModel<number>({ required: true });
const text = useText({
  streetBack: { en: 'Previous street', de: 'Vorige Runde' },
  back: { en: 'Previous action', de: 'Vorige Aktion' },
  on: { en: 'Next action', de: 'Nächste Aktion' },
  streetOn: { en: 'Next street', de: 'Nächste Runde' },
  position: { en: 'Position in the hand', de: 'Stelle in der Hand' },
});
useKeys(() => ({ home: () => (position.value = 0), end: () => (position.value = last) }));
</script>

<template>
  <KeyButton
    class="step"
    repeatable
    shortcut="PageUp"
    :label="text.streetBack"
    :disabled="position === 0"
    @press="position = streetStarts.findLast((start) => start < position) ?? 0"
    ><ChevronsLeft
  /></KeyButton>
  <KeyButton
    class="step"
    repeatable
    shortcut="ArrowLeft"
    :label="text.back"
    :disabled="position === 0"
    @press="position--"
    ><ChevronLeft
  /></KeyButton>
  <KeyButton
    class="step"
    repeatable
    shortcut="ArrowRight"
    :label="text.on"
    :disabled="position === last"
    @press="position++"
    ><ChevronRight
  /></KeyButton>
  <KeyButton
    class="step"
    repeatable
    shortcut="PageDown"
    :label="text.streetOn"
    :disabled="position === last"
    @press="position = streetStarts.find((start) => start > position) ?? last"
    ><ChevronsRight
  /></KeyButton>
  <input v-model.number="position" type="range" min="0" :max="last" :aria-label="text.position" />
</template>

<style scoped>
.step {
  padding-inline: 0.8em;
}

input {
  flex: 1;
  width: 3rem;
  margin-inline: 0.4rem;
}
</style>
