<script setup lang="ts">
import type { Remark } from '#engine/training/puzzle';
import { useWorded } from '../../shared/text';
import RichText from '../RichText.vue';
import RuleLink from '../RuleLink.vue';

defineProps<{ remarks: Remark[] }>();
const worded = useWorded();
</script>

<template>
  <template v-for="({ text, rule }, index) in remarks" :key="index">
    <p><RichText :text="worded(text)" /></p>
    <RuleLink v-if="rule && remarks.findLastIndex((other) => other.rule === rule) === index" :rule="rule" />
  </template>
</template>
