<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { GameId } from '#engine/games/games';
import { defaultConfig, type TableConfig } from '#engine/games/table-config';
import { useSettings } from '../shared/settings';
import GamePicker from './GamePicker.vue';
import { usePractice } from './practice-store';
import PracticeTable from './PracticeTable.vue';
import SetupDialog from './SetupDialog.vue';
import TableQuiz from './TableQuiz.vue';

const practice = usePractice();
const settings = useSettings();
const settingUp = ref<GameId | null>(null);
const route = useRoute();
const router = useRouter();
void practice.load();

watchEffect(() => {
  if (!('set-up' in route.query) || practice.table === undefined) return;
  settingUp.value = practice.table?.config.game ?? 'holdem';
  void router.replace('/play');
});

const quiz = computed(() =>
  settings.values.askMe && practice.quizDoneAt !== practice.table?.revision ? practice.table?.quiz : null,
);
const configFor = (game: GameId): TableConfig => settings.values.tables[game] ?? defaultConfig(game);

async function start(config: TableConfig): Promise<void> {
  await practice.open(config);
  settingUp.value = null;
}
</script>

<template>
  <TableQuiz
    v-if="quiz && practice.table"
    :key="practice.table.revision"
    :question="quiz"
    @done="practice.quizDoneAt = practice.table.revision"
  />
  <PracticeTable
    v-else-if="practice.table"
    :table="practice.table"
    :held="settingUp !== null"
    @set-up="settingUp = practice.table.config.game"
  />
  <GamePicker v-else-if="practice.table === null" @play="start(configFor($event))" @set-up="settingUp = 'holdem'" />
  <SetupDialog
    v-if="settingUp"
    :first-game="settingUp"
    :config-for="configFor"
    @start="start"
    @close="settingUp = null"
  />
</template>
