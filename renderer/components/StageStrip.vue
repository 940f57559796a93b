<script setup lang="ts">
import type { StageWords } from '#engine/words/stages';

/** With `reachable`, those stages are buttons that jump there. */
defineProps<{ stages: StageWords[]; current: number; reachable?: number[]; withoutNotes?: boolean }>();
defineEmits<{ jump: [stage: number] }>();
</script>

<template>
  <ol class="strip">
    <li
      v-for="({ name, note }, index) in stages"
      :key="index"
      :class="{ done: index < current }"
      :aria-current="index === current ? 'step' : undefined"
    >
      <button v-if="reachable?.includes(index)" @click="$emit('jump', index)">
        <strong>{{ name }}</strong>
      </button>
      <strong v-else>{{ name }}</strong>
      <span v-if="!reachable && !withoutNotes">{{ note }}</span>
    </li>
  </ol>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 0.4rem;
  padding: 0.85rem 1.3rem 0;
}

li {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  padding-top: 0.35rem;
  border-top: 0.22rem solid var(--line);
  font-size: 0.86rem;
  line-height: 1.3;
  color: var(--muted);
}

span {
  padding-right: 0.3rem;
  font-size: 0.95em;
}

button {
  display: flex;
  min-height: 1.8rem;
}

button:hover {
  color: var(--text);
}

.done {
  border-color: var(--done);
}

[aria-current] {
  border-color: var(--accent-text);
  color: var(--text);
}

@container app (width < 66rem) {
  .strip {
    flex-wrap: wrap;
    padding: 0.5rem 1.1rem 0;
  }

  li {
    min-width: min-content;
  }
}

@media (forced-colors: active) {
  li {
    border-top-style: dotted;
  }

  .done {
    border-top-style: solid;
  }

  [aria-current] {
    border-top: 0.4rem solid Highlight;
  }

  [aria-current] strong {
    text-decoration: underline;
  }
}
</style>
