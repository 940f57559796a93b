<script setup lang="ts">
import { ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { GAME_IDS } from '#engine/games/games';
import { MIX_IDS, type SessionConfig } from '#engine/session/table-config';
import GamePicker from './GamePicker.vue';
import { usePractice } from './practice-store';
import PracticeTable from './PracticeTable.vue';
import { choiceOf, type TableChoice } from './setup-form';
import { useSetup } from './setup-store';
import SetupDialog from './SetupDialog.vue';
import TableQuiz from './TableQuiz.vue';

const practice = usePractice();
const setup = useSetup();
const settingUp = ref(false);
const route = useRoute();
const router = useRouter();
void practice.load();

function setUp(choice?: TableChoice): void {
  setup.choice = choice ?? setup.choice ?? (practice.table ? choiceOf(practice.table.config) : null);
  settingUp.value = true;
}

// `?set-up` may name a game or a mix; `mixed` stands for the first mix.
watch(
  () => practice.table !== undefined && route.query['set-up'],
  (named) => {
    if (named === false || named === undefined) return;
    setUp(named === 'mixed' ? MIX_IDS[0] : [...GAME_IDS, ...MIX_IDS].find((id) => id === named));
    void router.replace('/play');
  },
  { immediate: true },
);

async function start(config: SessionConfig): Promise<void> {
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
