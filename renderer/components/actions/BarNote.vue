<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue';
import { useText } from '../../shared/text';

/** Why something is not allowed. It stands near the buttons, and never over the table. */
defineProps<{ title: string }>();
defineEmits<{ close: [] }>();
const text = useText({ close: { en: 'Close', de: 'Schließen' } });
</script>

<template>
  <div class="bar-note" role="note" :aria-label="title">
    <CircleAlert />
    <div class="words">
      <strong>{{ title }}.</strong> <slot />
    </div>
    <button class="close" :aria-label="text.close" @click="$emit('close')"><X /></button>
  </div>
</template>

<style scoped>
.bar-note {
  display: flex;
  align-items: start;
  gap: 0.5rem;
  padding: 0.4rem 0.4rem 0.4rem 0.7rem;
  border: 1px solid var(--tone, var(--bad));
  border-radius: 0.65rem;
  background: var(--panel);
  line-height: 1.35;
  animation: arrive 0.5s;
}

.bar-note > .lucide {
  height: 24px;
}

.bar-note > .lucide,
strong {
  color: var(--tone, var(--bad));
  font-weight: 600;
}

.words {
  flex: 1;
  min-width: 0;
  padding-block: calc(12px - 0.675em);
}

.words > :deep(p) {
  display: inline;
  margin-right: 0.5em;
}

.close {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  color: var(--muted);
}

/* The same refusal for a second try is seen to be new. */
@keyframes arrive {
  from {
    background: color-mix(in srgb, var(--tone, var(--bad)) 14%, var(--panel));
  }
}
</style>
