<script setup lang="ts">
import { ref } from 'vue';
import type { GameId } from '#engine/games/games';
import { defaultConfig, type TableConfig } from '#engine/games/table-config';
import { useSettings } from '../shared/settings';
import GamePicker from './GamePicker.vue';
import { usePractice } from './practice-store';
import PracticeTable from './PracticeTable.vue';
import SetupDialog from './SetupDialog.vue';

const practice = usePractice();
const settings = useSettings();
const settingUp = ref<GameId | null>(null);
void practice.load();

const configFor = (game: GameId): TableConfig => settings.values.tables[game] ?? defaultConfig(game);

async function start(config: TableConfig): Promise<void> {
  await practice.open(config);
  settingUp.value = null;
}
</script>

<template>
  <PracticeTable
    v-if="practice.table"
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
