<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import SelectField from '../components/SelectField.vue';
import { usePractice } from '../play/practice-store';
import { call } from '../shared/api';
import { useText } from '../shared/text';
import { useReferee } from './referee-store';

const referee = useReferee();
const practice = usePractice();
const router = useRouter();
const text = useText({
  title: { en: 'Play it yourself', de: 'Selbst spielen' },
  seat: { en: 'You play as', de: 'Du spielst als' },
  deal: { en: 'Deal at the practice table', de: 'Am Übungstisch austeilen' },
  note: {
    en: 'A new table replaces your current one. These cards are dealt as far as the play allows, and missing ones are random; the betting starts afresh. The hand stays out of your statistics.',
    de: 'Ein neuer Tisch ersetzt deinen jetzigen. Diese Karten werden ausgeteilt, soweit der Verlauf es zulässt; fehlende sind zufällig, und gesetzt wird von vorn. Die Hand zählt nicht für deine Statistik.',
  },
});
const hero = computed({
  get: () =>
    Math.max(
      0,
      referee.form.players.findIndex((entry) => entry === referee.learner),
    ),
  set: (player) => (referee.learner = referee.form.players[player]),
});

async function deal(): Promise<void> {
  const players = referee.form.players.map((entry, player) => ({
    ...entry,
    name: referee.names[player] ?? entry.name,
  }));
  const dispute = { ...referee.form, players };
  if (await practice.replaceWith(() => call('referee.deal', { dispute, hero: hero.value }))) await router.push('/play');
}
</script>

<template>
  <section>
    <h2 class="eyebrow">{{ text.title }}</h2>
    <div class="row">
      <SelectField
        v-model="hero"
        class="seat"
        :label="text.seat"
        :choices="referee.names.map((name, value) => ({ value, name }))"
      />
      <button
        class="button compact"
        :disabled="['empty', 'impossible'].includes(referee.judgement.kind)"
        @click="$event.detail < 2 && deal()"
      >
        {{ text.deal }}
      </button>
    </div>
    <p class="muted small">{{ text.note }}</p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.4rem;
}

.row {
  align-items: end;
}

.seat {
  flex: 1 1 7rem;
}
</style>
