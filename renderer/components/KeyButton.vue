<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { readOut } from '../shared/announcements';
import { useKeys } from '../shared/keys';
import { useText } from '../shared/text';

/** A button that is also pressed by a single key, which it shows unless it has only an icon and a `label`. */
const {
  shortcut,
  disabled,
  label,
  on = undefined,
} = defineProps<{
  shortcut: string;
  disabled?: boolean;
  label?: string;
  /** Makes it a switch, whose new state is read out. */
  on?: boolean;
  /** Counts the second click of a double click, which otherwise would press whichever button came next. */
  repeatable?: boolean;
}>();
const emit = defineEmits<{ press: [] }>();
useKeys(() => (disabled ? {} : { [shortcut.toLowerCase()]: () => emit('press') }));

const text = useText({ on: { en: 'on', de: 'an' }, off: { en: 'off', de: 'aus' }, key: { en: 'Key', de: 'Taste' } });
const longKeys = useText({
  Enter: { en: 'Enter', de: 'Eingabe' },
  ArrowLeft: { en: 'left arrow', de: 'Pfeil links' },
  ArrowRight: { en: 'right arrow', de: 'Pfeil rechts' },
  PageUp: { en: 'page up', de: 'Bild auf' },
  PageDown: { en: 'page down', de: 'Bild ab' },
});
/** Orca does not read `aria-keyshortcuts`. */
const spokenKey = computed(() => {
  const names: Record<string, string> = longKeys.value;
  return `${text.value.key} ${names[shortcut] ?? keyName(shortcut)}`;
});

const button = useTemplateRef('button');
watch(
  () => on,
  () => {
    // A screen reader tells of the focused button by itself.
    if (document.activeElement === button.value) return;
    const name = label ?? button.value?.textContent.trim().slice(0, -keyName(shortcut).length).trim();
    readOut(`${name}: ${text.value[on ? 'on' : 'off']}`);
  },
);

const KEY_NAMES: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', Enter: '↵' };
const keyName = (key: string): string => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
</script>

<template>
  <button
    ref="button"
    class="button"
    :disabled="disabled"
    :aria-keyshortcuts="shortcut"
    :aria-label="label"
    :aria-description="spokenKey"
    :aria-pressed="on"
    :title="label && `${label} (${keyName(shortcut)})`"
    @click="($event.detail < 2 || repeatable) && emit('press')"
  >
    <slot /><kbd v-if="!label" aria-hidden="true">{{ keyName(shortcut) }}</kbd>
  </button>
</template>
