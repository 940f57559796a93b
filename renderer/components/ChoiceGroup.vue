<script setup lang="ts" generic="Value extends string | number | boolean">
import { useId } from 'vue';

defineProps<{ label: string; choices: readonly { value: Value; name: string }[] }>();
const chosen = defineModel<Value>({ required: true });
const group = useId();
</script>

<template>
  <div class="choices" role="radiogroup" :aria-label="label">
    <label v-for="{ value, name } in choices" :key="String(value)" :class="{ chosen: value === chosen }">
      <input type="radio" :name="group" :checked="value === chosen" @change="chosen = value" />
      {{ name }}
    </label>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}

label {
  position: relative;
  min-width: 2.3rem;
  padding: 0.38rem 0.7rem;
  border: 1px solid var(--line-strong);
  border-radius: 0.5rem;
  text-align: center;
  white-space: nowrap;
}

label:hover {
  background: var(--raised);
}

label:has(:focus-visible) {
  outline: 2px solid var(--link);
  outline-offset: 2px;
}

.chosen {
  border-color: var(--accent-text);
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent-text);
  color: var(--accent-text);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

@media (forced-colors: active) {
  .chosen,
  .chosen:hover {
    border-color: Highlight;
    background: Highlight;
    box-shadow: none;
    color: HighlightText;
    forced-color-adjust: none;
  }
}
</style>
