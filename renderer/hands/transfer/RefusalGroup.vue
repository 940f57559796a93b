<script setup lang="ts">
import { computed, ref } from 'vue';
import type { RefusalGroup, RefusedInput } from '#electron/contract/transfer';
import { phrase } from '#engine/language';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import { useTransfers } from './transfer-store';

const PLACES_AT_FIRST = 3;

const { group } = defineProps<{ group: RefusalGroup }>();
const settings = useSettings();
const transfers = useTransfers();
const text = useText({
  pasted: { en: 'Pasted text', de: 'Eingefügter Text' },
  line: { en: 'line', de: 'Zeile' },
  hand: { en: 'hand', de: 'Hand' },
  restore: { en: 'Restore', de: 'Wiederherstellen' },
  showMore: { en: 'Show more', de: 'Mehr zeigen' },
  showFewer: { en: 'Show fewer', de: 'Weniger zeigen' },
  more: phrase(
    (count: string) => `… and ${count} more`,
    (count) => `… und ${count} weitere`,
  ),
});
const isOpen = ref(false);
const shown = computed(() => (isOpen.value ? group.first : group.first.slice(0, PLACES_AT_FIRST)));
const inFigures = (count: number): string => count.toLocaleString(settings.numberLocale);
const lastPart = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

function placeOf({ file, archive, line, id }: RefusedInput): string {
  const name = archive ? `${lastPart(archive)} › ${file.slice(archive.length + 1)}` : lastPart(file);
  const { pasted, line: lineWord, hand } = text.value;
  return [name || file || pasted, line && `${lineWord} ${line}`, id && `${hand} ${id}`].filter(Boolean).join(', ');
}
</script>

<template>
  <p>
    <strong v-if="group.count > 1">{{ `${inFigures(group.count)} × ` }}</strong>{{
      group.first[0].message[settings.language]
    }}
  </p>
  <p v-for="(refusal, index) in shown" :key="index" class="place row">
    <span class="muted small" :title="refusal.file">{{ placeOf(refusal) }}</span>
    <button
      v-if="refusal.isBackup"
      class="button compact"
      :aria-label="`${text.restore}: ${placeOf(refusal)}`"
      @click="transfers.restoreFrom(refusal.file)"
    >
      {{ text.restore }}
    </button>
  </p>
  <p v-if="group.count > PLACES_AT_FIRST" class="place row">
    <span class="muted small">{{
      group.count > shown.length ? text.more(inFigures(group.count - shown.length)) : ''
    }}</span>
    <button class="button compact" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ isOpen ? text.showFewer : text.showMore }}
    </button>
  </p>
</template>

<style scoped>
.place {
  flex-wrap: nowrap;
  justify-content: space-between;
}

.button {
  flex: none;
}
</style>
