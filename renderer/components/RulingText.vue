<script setup lang="ts">
import { type Ruling, ruleOf } from '#engine/rulings/ruling';
import { explainAll } from '#engine/words/explain';
import type { Voice } from '#engine/words/voice';
import RichText from './RichText.vue';
import RuleLink from './RuleLink.vue';

/** The link leads to the rule of the first ruling. */
defineProps<{ rulings: readonly Ruling[]; voice: Voice }>();
</script>

<template>
  <template v-if="rulings[0]">
    <p><RichText :text="explainAll(rulings, voice)" /></p>
    <RuleLink :rule="ruleOf(rulings[0])" />
  </template>
</template>
