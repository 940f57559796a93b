<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { RouterLink } from 'vue-router';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { openRule } from '../shared/lookups';
import { useLanguage, useText } from '../shared/text';
import AppDialog from './AppDialog.vue';

const RuleEntry = defineAsyncComponent(() => import('../rules/RuleEntry.vue'));
const language = useLanguage();
const text = useText({ rulebook: { en: 'Open in the rulebook', de: 'Im Regelbuch öffnen' } });
</script>

<template>
  <AppDialog v-if="openRule" class="rule-dialog" :title="RULEBOOK[openRule].title[language]" @close="openRule = null">
    <RuleEntry :key="openRule" :rule="openRule" @leave="openRule = null" />
    <template #actions>
      <RouterLink class="button compact" :to="`/rules/${openRule}`" @click="openRule = null"
        ><BookOpen />{{ text.rulebook }}</RouterLink
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.rule-dialog {
  --dialog-width: 66rem;
}
</style>
