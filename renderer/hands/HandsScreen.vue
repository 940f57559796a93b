<script setup lang="ts">
import { shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import type { HandRow } from '#electron/contract';
import { tableName } from '#engine/words/games';
import { call } from '../shared/api';
import { useLanguage } from '../shared/text';

const language = useLanguage();
const rows = shallowRef<HandRow[]>([]);
void call('hands.list', null).then((list) => (rows.value = list));
</script>

<template>
  <div class="page stack">
    <RouterLink v-for="{ id, record } in rows" :key="id" class="tile hand-row" :to="`/hands/${id}`">{{
      tableName(record.setup, record.info, language)
    }}</RouterLink>
  </div>
</template>
