<script setup lang="ts">
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import { useText } from '../../shared/text';
import ImportDialog from './ImportDialog.vue';
import ImportReportDialog from './ImportReportDialog.vue';
import { useTransfers } from './transfer-store';

const transfers = useTransfers();
const route = useRoute();
const text = useText({ drop: { en: 'Drop to import these hands', de: 'Loslassen, um diese Hände zu importieren' } });
const hovering = ref(false);

function importFiles(data: DataTransfer | null): boolean {
  const paths = [...(data?.files ?? [])].map((file) => window.kicker.pathOf(file)).filter(Boolean);
  if (paths.length > 0) void transfers.importFrom({ paths });
  return paths.length > 0;
}

// This layer lives as long as the window, and so do its listeners.
window.addEventListener('dragover', (event) => {
  hovering.value = event.dataTransfer?.types.includes('Files') ?? false;
  if (hovering.value) event.preventDefault();
});
window.addEventListener('dragleave', (event) => (hovering.value &&= event.relatedTarget !== null));
window.addEventListener('drop', (event) => {
  hovering.value = false;
  if (importFiles(event.dataTransfer)) event.preventDefault();
});
window.addEventListener('paste', ({ target, clipboardData }) => {
  if (route.path !== '/hands' || (target instanceof Element && target.matches('input:not([type=checkbox]), textarea')))
    return;
  const pasted = clipboardData?.getData('text/plain');
  if (!importFiles(clipboardData) && pasted) void transfers.importFrom({ text: pasted });
});
</script>

<template>
  <div v-if="hovering" class="drop">
    <h2>{{ text.drop }}</h2>
  </div>
  <ImportDialog v-if="transfers.choosing" @close="transfers.choosing = false" />
  <ImportReportDialog v-if="transfers.report" :report="transfers.report" @close="transfers.report = null" />
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 30;
  inset: 1rem;
  display: grid;
  place-content: center;
  border: 2px dashed var(--accent-text);
  border-radius: 1rem;
  background: color-mix(in srgb, var(--page) 88%, transparent);
  pointer-events: none;
}
</style>
