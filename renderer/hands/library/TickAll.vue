<script setup lang="ts">
import { computed } from 'vue';
import { phrase } from '#engine/language';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import { handCount } from './hand-count';
import type { PagedList } from './library-store';

const { list } = defineProps<{ list: PagedList }>();
const settings = useSettings();
const text = useText({
  all: { en: 'Select all that match', de: 'Alle passenden auswählen' },
  counting: { en: 'Counting…', de: 'Wird gezählt …' },
  selected: phrase(
    (count: string) => `${count} selected`,
    (count) => `${count} ausgewählt`,
  ),
});
const allTicked = computed(() => list.tickedCount === list.total);
const status = computed(() => {
  const { tickedCount, total } = list;
  if (tickedCount) return text.value.selected(tickedCount.toLocaleString(settings.numberLocale));
  return total === null ? text.value.counting : handCount(total, settings.numberLocale)[settings.language];
});
</script>

<template>
  <input
    type="checkbox"
    :aria-label="text.all"
    :title="text.all"
    :checked="allTicked"
    :indeterminate="list.tickedCount !== 0 && !allTicked"
    @change="list.tickAll(!allTicked)"
  />
  <span class="count" role="status">{{ status }}</span>
</template>

<style scoped>
.count {
  margin-inline: 0.35rem;
}
</style>
