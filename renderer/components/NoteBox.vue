<script setup lang="ts">
defineProps<{ title: string; mark?: string; accent?: boolean }>();
</script>

<template>
  <div class="note" :class="{ accent }">
    <h3 class="eyebrow" aria-level="2">
      <span v-if="mark" aria-hidden="true">{{ `${mark} ` }}</span>{{ title }}
    </h3>
    <slot />
  </div>
</template>

<style scoped>
.note {
  display: grid;
  gap: 0.35rem;
  padding: 0.75rem 0.95rem;
  border: 1px solid var(--line);
  border-radius: 0.75rem;
}

.accent {
  border-color: var(--accent-text);
  background: var(--accent-wash);
}
</style>
