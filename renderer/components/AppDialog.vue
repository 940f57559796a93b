<script setup lang="ts">
import { X } from '@lucide/vue';
import { onMounted, useId, useTemplateRef } from 'vue';
import { clearAnnouncements } from '../shared/announcements';
import { useText } from '../shared/text';

defineProps<{ title: string }>();
defineEmits<{ close: [] }>();
const text = useText({ close: { en: 'Close', de: 'Schließen' } });
const dialog = useTemplateRef('dialog');
const titleId = useId();
onMounted(() => {
  clearAnnouncements();
  dialog.value?.showModal();
});
</script>

<template>
  <dialog ref="dialog" closedby="any" data-focus-home :aria-labelledby="titleId" @close="$emit('close')">
    <div class="top">
      <h2 :id="titleId">{{ title }}</h2>
      <button class="button compact" :aria-label="text.close" @click="dialog?.close()"><X /></button>
    </div>
    <div class="body stack" role="group" :aria-labelledby="titleId" tabindex="0" autofocus><slot /></div>
    <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  width: var(--dialog-width, 38rem);
  max-width: calc(100vw - 2rem);
  max-height: calc(100vh - 2rem);
  margin: auto;
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: 1rem;
  background: var(--panel);
  color: inherit;
  box-shadow: var(--shadow);
}

dialog::backdrop {
  background: light-dark(#0006, #000a);
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  padding: 1rem 1rem 0.5rem 1.4rem;
}

.body {
  position: relative;
  padding: 0.4rem 1.4rem 1.4rem;
  overflow-y: auto;
  outline: none;
}

.actions {
  justify-content: end;
  padding: 0.8rem 1.4rem;
  border-top: 1px solid var(--line);
}

@media (height < 500px) {
  dialog[open] {
    max-height: calc(100vh - 0.8rem);
  }

  .top,
  .actions {
    padding-block: 0.45rem;
  }
}
</style>
