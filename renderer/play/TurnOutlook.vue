<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Outlook } from '#engine/coach/outlook';
import { describeLowerPrice, OUTLOOK_WORDS, spokenChances } from '#engine/coach/words/outlook';
import { percent } from '#engine/words/percent';
import type { Voice } from '#engine/words/voice';
import AppDialog from '../components/AppDialog.vue';
import ChanceBar from '../components/coach/ChanceBar.vue';
import OpponentRead from '../components/coach/OpponentRead.vue';
import OutsList from '../components/OutsList.vue';
import { readOut } from '../shared/announcements';
import { useKeys } from '../shared/keys';
import { useLookingUp } from '../shared/lookups';
import { useText } from '../shared/text';

/** In a draw, what the discard ends in takes the place of the figures. */
const { outlook, voice } = defineProps<{ outlook: Outlook; drawing: boolean; voice: Voice }>();
const text = useText(OUTLOOK_WORDS);
const opponent = ref<number | null>(null);
useLookingUp(() => opponent.value !== null);
const first = computed(() => outlook.reads[0]);
useKeys(() => ({
  w: () => (opponent.value = first.value?.player ?? null),
  y: () => readOut(spokenChances(outlook, voice)),
}));

const notes = computed(() => {
  const [high, low] = outlook.byShare.map((share) => percent(share, voice.locale));
  const against = outlook.supposesOneRival ? text.value.againstOne : '';
  return [low ? `High ${high} · Low ${low}` : '', against, describeLowerPrice(outlook, voice)].filter(Boolean);
});
</script>

<template>
  <template v-if="!drawing">
    <ChanceBar :chance="outlook.chance" :price="outlook.bet?.price.needs" />
    <p v-for="note in notes" :key="note" class="muted small">{{ note }}</p>
    <OutsList v-if="outlook.outs && outlook.outs.count > 0" :outs="outlook.outs" />
  </template>
  <button
    v-if="first"
    class="link holdings"
    aria-keyshortcuts="w"
    aria-haspopup="dialog"
    @click="opponent = first.player"
  >
    {{ outlook.reads.length > 1 ? text.whatCouldThey : text.whatCould(voice.who(first.player)) }}
  </button>
  <AppDialog
    v-if="opponent !== null"
    :title="text.whatCould(voice.who(opponent))"
    class="holdings-dialog"
    :class="{ wide: first?.grid }"
    @close="opponent = null"
  >
    <OpponentRead v-model="opponent" :outlook="outlook" :voice="voice" in-full>
      <p v-if="first?.grid" class="muted small">{{ text.gridKey }}</p>
      <p class="muted small">{{ text.basis }}</p>
      <p class="muted small">{{ text.chancesMean }} {{ outlook.bet ? text.priceMeans : '' }}</p></OpponentRead
    >
  </AppDialog>
</template>

<style scoped>
.holdings {
  justify-self: start;
  min-height: 24px;
  font-size: 0.93rem;
  overflow-wrap: anywhere;
}

.holdings-dialog {
  --dialog-width: 33rem;
}

.holdings-dialog.wide {
  --dialog-width: 55rem;
}
</style>
