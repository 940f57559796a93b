<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef } from 'vue';
import type { Selection } from '#electron/contract';
import type { Portability } from '#engine/histories/phh/portability';
import { portabilityNotes } from '#engine/histories/words-export';
import { call } from '../../shared/api';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';

const { selection } = defineProps<{ selection: Selection }>();
const settings = useSettings();
const text = useText({
  checking: {
    en: 'Checking what other programs can read…',
    de: 'Kicker prüft, was andere Programme lesen können …',
  },
  causes: { en: 'Why', de: 'Gründe' },
});
const portability = shallowRef<Portability | null>(null);
const notes = computed(() => portability.value && portabilityNotes(portability.value, settings.language));

onMounted(async () => (portability.value = await call('library.portability', selection)));
// A large library takes a while, and the export must not wait for that.
onUnmounted(() => void call('library.portability', null));
</script>

<template>
  <div class="portability" role="status">
    <p v-if="!notes" class="muted">{{ text.checking }}</p>
    <template v-for="{ heading, causes } in notes" :key="heading">
      <p>{{ heading }}</p>
      <ul v-if="causes.length > 0" tabindex="0" :aria-label="text.causes">
        <li v-for="cause in causes" :key="cause">{{ cause }}</li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.portability {
  display: grid;
  gap: 0.5rem;
}

ul {
  max-height: 9.5rem;
  margin: 0;
  padding-left: 1.25rem;
  overflow-y: auto;
}
</style>
