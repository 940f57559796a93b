<script setup lang="ts">
defineProps<{ label: string; hint?: string }>();
</script>

<template>
  <div class="form-row">
    <span class="name">{{ label }}</span>
    <div class="controls">
      <slot />
      <p v-if="hint" class="muted small">{{ hint }}</p>
    </div>
  </div>
</template>

<style scoped>
.form-row {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.3rem 1rem;
}

.name {
  flex: 0 0 var(--label-width, 7rem);
  font-weight: 600;
}

.controls {
  display: grid;
  flex: 1 1 18rem;
  gap: 0.5rem;
}
</style>
