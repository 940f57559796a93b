<script setup lang="ts">
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { openRule } from '../shared/lookups';
import { useLanguage } from '../shared/text';
import AppDialog from './AppDialog.vue';

const language = useLanguage();
</script>

<template>
  <AppDialog v-if="openRule" :title="RULEBOOK[openRule].title[language]" @close="openRule = null">
    <p>{{ RULEBOOK[openRule].text[language] }}</p>
  </AppDialog>
</template>
