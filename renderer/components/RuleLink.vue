<script setup lang="ts">
import type { RuleId } from '#engine/rulings/rule-ids';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { openRule } from '../shared/lookups';
import { useLanguage, useText } from '../shared/text';

defineProps<{ rule: RuleId }>();
const language = useLanguage();
const text = useText({ rule: { en: 'Rule', de: 'Regel' } });
</script>

<template>
  <button class="link rule-link" @click="openRule = rule">{{ text.rule }}: {{ RULEBOOK[rule].title[language] }}</button>
</template>

<style scoped>
.rule-link {
  justify-self: start;
  font-size: 0.93em;
}
</style>
