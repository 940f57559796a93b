<script setup lang="ts" generic="Value extends string | number">
/** With `none`, the first entry of that name stands for no choice. */
defineProps<{ label: string; choices: readonly { value: Value; name: string }[]; none?: string }>();
const chosen = defineModel<Value | undefined>({ required: true });
</script>

<template>
  <label class="labelled">
    <span>{{ label }}</span>
    <select v-model="chosen" class="field" :class="{ set: none !== undefined && chosen !== undefined }">
      <option v-if="none !== undefined" :value="undefined">{{ none }}</option>
      <option v-for="{ value, name } in choices" :key="value" :value="value">{{ name }}</option>
    </select>
  </label>
</template>

<style scoped>
.set {
  border-color: var(--accent-text);
}
</style>
