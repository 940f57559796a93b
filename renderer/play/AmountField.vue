<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ label: string; fault?: string }>();
const typed = defineModel<string>({ required: true });
const faultId = useId();
</script>

<template>
  <label class="amount">
    <span class="muted">{{ label }}</span>
    <input
      v-model="typed"
      class="field"
      inputmode="decimal"
      :aria-invalid="fault !== undefined"
      :aria-describedby="fault && faultId"
    />
  </label>
  <p v-if="fault" :id="faultId" class="bad small fault" role="alert">{{ fault }}</p>
</template>

<style scoped>
.amount {
  display: flex;
  align-items: baseline;
  gap: 0.45rem;
  margin-right: 0.5rem;
}

input {
  width: 5.5rem;
}

.fault {
  order: 1;
  width: 100%;
}
</style>
