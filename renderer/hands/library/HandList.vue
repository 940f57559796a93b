<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue';
import type { HandRow } from '#electron/contract';
import HandListRow from './HandListRow.vue';
import { useLibrary } from './library-store';

const { rows } = defineProps<{ rows: HandRow[] }>();
const library = useLibrary();
const scroller = useTemplateRef('scroller');
const ROW_REM = 4.5;
const LOAD_AHEAD = 25;

// One rem grows with the window.
const measureRow = (): number => Math.round(ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize));
const rowHeight = ref(measureRow());
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight.value,
    overscan: 6,
  })),
);
function remeasure(): void {
  rowHeight.value = measureRow();
  virtualizer.value.measure();
}
window.addEventListener('resize', remeasure);
onBeforeUnmount(() => window.removeEventListener('resize', remeasure));

const visible = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start, size }) => {
    const row = rows[index];
    return row ? [{ row, index, style: { top: `${start}px`, height: `${size}px` } }] : [];
  }),
);
watch(visible, (shown) => (shown.at(-1)?.index ?? 0) > rows.length - LOAD_AHEAD && library.loadMore());
watch([() => library.filter, () => library.order, () => library.descending], () => scroller.value?.scrollTo(0, 0), {
  deep: true,
});
</script>

<template>
  <div ref="scroller" class="scroller">
    <ul :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <HandListRow
        v-for="{ row, style } in visible"
        :key="row.id"
        :style="style"
        :row="row"
        :ticked="library.isTicked(row.id)"
        @tick="library.tick(row.id)"
        @star="library.star(row)"
      />
    </ul>
  </div>
</template>

<style scoped>
.scroller {
  overflow-y: auto;
}

ul {
  position: relative;
}
</style>
