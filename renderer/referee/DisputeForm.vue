<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed, nextTick, useTemplateRef } from 'vue';
import { boardCardCount, hasButton } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import { HOUSE_CHOICES, HOUSE_RULES } from '#engine/games/house-rules';
import type { Entry } from '#engine/referee/dispute';
import { choiceName, HOUSE_WORDS } from '#engine/words/house-rules';
import GameSelect from '../components/GameSelect.vue';
import SelectField from '../components/SelectField.vue';
import { useGameInSight } from '../shared/lookups';
import { useLanguage, useText } from '../shared/text';
import CardsField from './CardsField.vue';
import { emptyEntry } from './examples';
import PlayerEntry from './PlayerEntry.vue';
import { useReferee } from './referee-store';
import SumField from './SumField.vue';

const referee = useReferee();
const { form } = storeToRefs(referee);
const language = useLanguage();
const text = useText({
  game: { en: 'Game', de: 'Spiel' },
  players: { en: 'Players', de: 'Spieler' },
  fromButton: {
    en: 'Clockwise, starting left of the button. Odd chips go out in this order.',
    de: 'Im Uhrzeigersinn ab dem Platz links vom Button; in dieser Reihenfolge werden übrige Chips verteilt.',
  },
  fromDealer: {
    en: 'Clockwise from the dealer’s left, with the cards in the order they came.',
    de: 'Im Uhrzeigersinn ab dem Platz links vom Dealer, die Karten in der Reihenfolge des Gebens.',
  },
  amounts: {
    en: '“Put in” is optional: the total for the whole hand.',
    de: '„Gesetzt“ (optional) ist die Summe für die ganze Hand.',
  },
  add: { en: 'Add a player', de: 'Spieler hinzufügen' },
  typeBoard: { en: 'Such as Kh 9c 7d', de: 'Etwa Kh 9c 7d' },
  common: { en: 'Common card', de: 'Gemeinschaftskarte' },
  onlyIfShort: { en: 'Only if the deck ran out', de: 'Nur wenn der Talon nicht reichte' },
  details: { en: 'Optional details', de: 'Weitere Angaben' },
  seen: { en: 'Other cards out of play', de: 'Weitere Karten, die aus dem Spiel sind' },
  chip: { en: 'Smallest chip', de: 'Kleinster Chip' },
  automatic: { en: '1, or 0.01 with cents', de: '1, bei Cents 0,01' },
});
const game = computed(() => GAMES[form.value.game]);
/** The house rules that change which hand is better. */
const rankingRules = computed(() =>
  HOUSE_RULES.filter((rule) => game.value.variations?.some(({ under, changes }) => rule in under && changes.shares)),
);
useGameInSight(() => form.value);
const list = useTemplateRef('list');

/** A row keeps its key when it moves, so that its picker moves with it. */
const keys = new WeakMap<Entry, symbol>();
function keyOf(entry: Entry): symbol {
  const key = keys.get(entry) ?? Symbol();
  keys.set(entry, key);
  return key;
}

async function focusRow(player: number): Promise<void> {
  await nextTick();
  list.value?.children[Math.min(player, form.value.players.length - 1)]?.querySelector('input')?.focus();
}

function add(): Promise<void> {
  return focusRow(form.value.players.push(emptyEntry()) - 1);
}

function remove(player: number): Promise<void> {
  form.value.players.splice(player, 1);
  return focusRow(player);
}

function moveUp(player: number): Promise<void> {
  form.value.players.splice(player - 1, 0, ...form.value.players.splice(player, 1));
  return focusRow(player - 1);
}
</script>

<template>
  <section>
    <GameSelect :model-value="form.game" :label="text.game" @update:model-value="referee.chooseGame" />
    <p class="muted small">{{ game.summary[language] }}</p>
    <SelectField
      v-for="rule in rankingRules"
      :key="rule"
      :model-value="form.house[rule]"
      :label="HOUSE_WORDS[rule].title[language]"
      :choices="HOUSE_CHOICES[rule].map((value) => ({ value, name: choiceName(rule, value, language) }))"
      @update:model-value="form.house = { ...form.house, [rule]: $event }"
    />
  </section>
  <section v-if="boardCardCount(game) > 0">
    <h2 class="eyebrow">Board</h2>
    <CardsField
      v-model="form.board"
      label="Board"
      :placeholder="text.typeBoard"
      :most="boardCardCount(game)"
      :fault="referee.faultAt('board')"
    />
  </section>
  <section>
    <h2 class="eyebrow">{{ text.players }}</h2>
    <p class="muted small">{{ hasButton(game) ? text.fromButton : text.fromDealer }} {{ text.amounts }}</p>
    <ol ref="list">
      <li v-for="(entry, player) in form.players" :key="keyOf(entry)">
        <PlayerEntry :model-value="entry" :player="player" @up="moveUp(player)" @remove="remove(player)" />
      </li>
    </ol>
    <p v-if="referee.faultAt('players')" class="bad small">{{ referee.faultAt('players') }}</p>
    <button class="button compact" :disabled="form.players.length >= game.maxSeats" @click="add">
      <Plus /> {{ text.add }}
    </button>
  </section>
  <section>
    <h2 class="eyebrow">{{ text.details }}</h2>
    <div class="sums">
      <SumField v-model="form.chip" :label="text.chip" :placeholder="text.automatic" :fault="referee.faultAt('chip')" />
      <SumField v-model="form.rake" label="Rake" :fault="referee.faultAt('rake')" />
    </div>
    <div v-if="!hasButton(game)" class="labelled">
      <span>{{ text.common }}</span>
      <CardsField
        v-model="form.board"
        :label="text.common"
        :placeholder="text.onlyIfShort"
        :most="1"
        :fault="referee.faultAt('board')"
      />
    </div>
    <div class="labelled">
      <span>{{ text.seen }}</span>
      <CardsField v-model="form.seen" :label="text.seen" :fault="referee.faultAt('seen')" />
    </div>
  </section>
</template>

<style scoped>
section,
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}

section > button {
  justify-self: start;
}

.sums {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}
</style>
