<script setup lang="ts">
import { useKeys } from '../shared/keys';

/** A button that is also pressed by a single key, which it shows unless it has only an icon and a `label`. */
const { shortcut, disabled } = defineProps<{
  shortcut: string;
  disabled?: boolean;
  label?: string;
  /** Counts the second click of a double click, which otherwise would press whichever button came next. */
  repeatable?: boolean;
}>();
const emit = defineEmits<{ press: [] }>();
useKeys(() => (disabled ? {} : { [shortcut.toLowerCase()]: () => emit('press') }));

const KEY_NAMES: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', Enter: '↵' };
const keyName = (key: string): string => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
</script>

<template>
  <button
    class="button"
    :disabled="disabled"
    :aria-keyshortcuts="shortcut"
    :aria-label="label"
    :title="label && `${label} (${keyName(shortcut)})`"
    @click="($event.detail < 2 || repeatable) && emit('press')"
  >
    <slot /><kbd v-if="!label" aria-hidden="true">{{ keyName(shortcut) }}</kbd>
  </button>
</template>
