<script setup lang="ts">
import { computed } from 'vue';
import { hasButton, MIN_SEATS } from '#engine/games/definition';
import { GAME_IDS, GAMES } from '#engine/games/games';
import { stakesFrom, stakesPresets } from '#engine/games/stakes';
import type { TableConfig } from '#engine/session/table-config';
import { LIMIT_NAMES, stakesName, tableName } from '#engine/words/games';
import { PRACTICE_MONEY, typedAmount } from '#engine/words/money';
import AppDialog from '../components/AppDialog.vue';
import ChoiceGroup from '../components/ChoiceGroup.vue';
import FormRow from '../components/FormRow.vue';
import { useLanguage, useText } from '../shared/text';
import AmountField from './AmountField.vue';
import HouseRulesField from './HouseRulesField.vue';
import { readForm } from './setup-form';
import { useSetup } from './setup-store';

const emit = defineEmits<{ start: [config: TableConfig] }>();
const setup = useSetup();
const language = useLanguage();
const text = useText({
  title: { en: 'New table', de: 'Neuer Tisch' },
  game: { en: 'Game', de: 'Spiel' },
  stakes: { en: 'Stakes', de: 'Einsätze' },
  seats: { en: 'Seats', de: 'Plätze' },
  stacks: { en: 'Stacks', de: 'Stacks' },
  yours: { en: 'Yours', de: 'Deiner' },
  others: { en: 'The other stacks', de: 'Die anderen Stacks' },
  equal: { en: 'All equal', de: 'Alle gleich' },
  uneven: { en: 'Uneven, for side pots', de: 'Ungleich, für Side Pots' },
  bots: { en: 'Opponents', de: 'Gegner' },
  gentle: { en: 'Gentle: many showdowns', de: 'Sanft: viele Showdowns' },
  solid: { en: 'Solid', de: 'Solide' },
  strong: { en: 'Strong: they read you, and bluff', de: 'Stark: lesen dich und bluffen' },
  house: { en: 'House rules', de: 'Hausregeln' },
  bigBlind: { en: 'Big blind', de: 'Big Blind' },
  smallBet: { en: 'Small bet', de: 'Small Bet' },
  deal: { en: 'Deal me in', de: 'Karten geben' },
});

const form = computed(() => setup.form);
const game = computed(() => GAMES[form.value.game]);
const read = computed(() => readForm(form.value, language.value));
const staked = (choice: Parameters<typeof stakesFrom>[2]): Parameters<typeof stakesName>[0] => ({
  game: form.value.game,
  limit: form.value.limit,
  stakes: stakesFrom(game.value, form.value.limit === 'fixed-limit', choice),
});

const presets = computed(() => stakesPresets(game.value));
const preset = computed({
  get: () =>
    presets.value.findIndex((choice) =>
      (['bet', 'ante', 'bringIn'] as const).every(
        (field) => typedAmount(choice[field], language.value) === form.value[field],
      ),
    ),
  set(index) {
    const choice = presets.value[index];
    if (!choice) return;
    const typed = (cents: number): string => typedAmount(cents, language.value);
    setup.change({ bet: typed(choice.bet), ante: typed(choice.ante), bringIn: typed(choice.bringIn) });
  },
});
const seatChoices = computed(() =>
  Array.from({ length: game.value.maxSeats - MIN_SEATS + 1 }, (_, index) => ({
    value: MIN_SEATS + index,
    name: String(MIN_SEATS + index),
  })),
);

function start(): void {
  if (read.value.config) emit('start', read.value.config);
}
</script>

<template>
  <AppDialog :title="text.title" class="setup">
    <form id="setup" class="stack" @submit.prevent="start">
      <FormRow :label="text.game">
        <ChoiceGroup
          :model-value="form.game"
          :label="text.game"
          :choices="GAME_IDS.map((value) => ({ value, name: GAMES[value].name }))"
          @update:model-value="setup.game = $event"
        />
      </FormRow>
      <FormRow label="Limit">
        <ChoiceGroup
          :model-value="form.limit"
          label="Limit"
          :choices="game.limits.map((value) => ({ value, name: LIMIT_NAMES[value][language] }))"
          @update:model-value="setup.change({ limit: $event })"
        />
      </FormRow>
      <FormRow :label="text.stakes">
        <ChoiceGroup
          v-model="preset"
          :label="text.stakes"
          :choices="
            presets.map((choice, value) => ({ value, name: stakesName(staked(choice), PRACTICE_MONEY, language) }))
          "
        />
        <div class="row">
          <AmountField
            :model-value="form.bet"
            :label="hasButton(game) ? text.bigBlind : text.smallBet"
            :fault="read.faults.get('bet')"
            @update:model-value="setup.change({ bet: $event })"
          />
          <AmountField
            :model-value="form.ante"
            label="Ante"
            :fault="read.faults.get('ante')"
            @update:model-value="setup.change({ ante: $event })"
          />
          <AmountField
            v-if="!hasButton(game)"
            :model-value="form.bringIn"
            label="Bring-in"
            :fault="read.faults.get('bringIn')"
            @update:model-value="setup.change({ bringIn: $event })"
          />
        </div>
      </FormRow>
      <FormRow :label="text.seats"
        ><ChoiceGroup
          :model-value="form.seats"
          :label="text.seats"
          :choices="seatChoices"
          @update:model-value="setup.change({ seats: $event })"
      /></FormRow>
      <FormRow :label="text.bots">
        <ChoiceGroup
          :model-value="form.bots"
          :label="text.bots"
          :choices="(['gentle', 'solid', 'strong'] as const).map((value) => ({ value, name: text[value] }))"
          @update:model-value="setup.change({ bots: $event })"
        />
      </FormRow>
      <FormRow :label="text.stacks">
        <div class="row">
          <AmountField
            :model-value="form.stack"
            :label="text.yours"
            :fault="read.faults.get('stack')"
            @update:model-value="setup.typedStack = $event"
          />
          <ChoiceGroup
            :model-value="form.botStacks"
            :label="text.others"
            :choices="(['equal', 'uneven'] as const).map((value) => ({ value, name: text[value] }))"
            @update:model-value="setup.change({ botStacks: $event })"
          />
        </div>
      </FormRow>
      <FormRow :label="text.house"
        ><HouseRulesField
          :model-value="form.house"
          :game="game"
          :limit="form.limit"
          @update:model-value="setup.change({ house: $event })"
      /></FormRow>
    </form>
    <template #actions>
      <span v-if="read.config" class="muted">{{ tableName(staked(read.config), PRACTICE_MONEY, language) }}</span>
      <button class="button primary push" form="setup" :disabled="!read.config">{{ text.deal }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.setup {
  --dialog-width: 60rem;
}
</style>
