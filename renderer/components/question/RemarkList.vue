<script setup lang="ts">
import type { Remark } from '#engine/training/puzzle';
import { useLanguage } from '../../shared/text';
import RichText from '../RichText.vue';
import RuleLink from '../RuleLink.vue';

defineProps<{ remarks: Remark[] }>();
const language = useLanguage();
</script>

<template>
  <template v-for="({ text, rule }, index) in remarks" :key="index">
    <p><RichText :text="text[language]" /></p>
    <RuleLink v-if="rule && remarks.findLastIndex((other) => other.rule === rule) === index" :rule="rule" />
  </template>
</template>
