<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { TableConfig } from '#engine/session/table-config';
import GamePicker from './GamePicker.vue';
import { usePractice } from './practice-store';
import PracticeTable from './PracticeTable.vue';
import { useSetup } from './setup-store';
import SetupDialog from './SetupDialog.vue';
import TableQuiz from './TableQuiz.vue';

const practice = usePractice();
const setup = useSetup();
const settingUp = ref(false);
const route = useRoute();
const router = useRouter();
void practice.load();

function setUp(): void {
  setup.game ??= practice.table?.config.game ?? 'holdem';
  settingUp.value = true;
}

watchEffect(() => {
  if (!('set-up' in route.query) || practice.table === undefined) return;
  setUp();
  void router.replace('/play');
});

async function start(config: TableConfig): Promise<void> {
  if (!(await practice.open(config))) return;
  settingUp.value = false;
  setup.forget();
}
</script>

<template>
  <TableQuiz v-if="practice.quiz" :key="practice.quiz.question.topic" v-bind="practice.quiz" />
  <PracticeTable v-else-if="practice.table" :table="practice.table" :held="settingUp" @set-up="setUp" />
  <GamePicker v-else-if="practice.table === null" @play="start(setup.lastConfig($event))" @set-up="setUp" />
  <SetupDialog v-if="settingUp" @start="start" @close="settingUp = false" />
</template>
