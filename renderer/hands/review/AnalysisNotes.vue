<script setup lang="ts">
import { computed } from 'vue';
import { drawCount, type StreetId } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import { phrase } from '#engine/language';
import type { Analysis } from '#engine/review/analysis';
import { CALL_VERDICTS, chartPointName, describeTurningPoint } from '#engine/review/words/analysis';
import { percent } from '#engine/words/percent';
import { streetName } from '#engine/words/streets';
import type { Voice } from '#engine/words/voice';
import LineChart, { type Line } from '../../components/LineChart.vue';
import RichText from '../../components/RichText.vue';
import { useText } from '../../shared/text';

const { analysis, voice } = defineProps<{ analysis: Analysis; voice: Voice }>();
defineEmits<{ jump: [frame: number] }>();
const text = useText({
  chart: { en: 'Share of the pot, street by street', de: 'Anteil am Pot, Runde für Runde' },
  assumes: {
    en: 'Looking back with all cards known, among those who stayed past the first round, as if nobody else folded and there were one pot.',
    de: 'Im Rückblick mit allen Karten, unter denen, die nach der ersten Setzrunde dabei waren, als gäbe es nur einen Pot und niemand passte mehr.',
  },
  unknown: {
    en: '* These cards were never seen and count as random, so the chart can differ from the result.',
    de: '* Diese Karten wurden nie gezeigt und zählen als zufällig. Die Kurve kann deshalb vom Ergebnis abweichen.',
  },
  laterDraws: {
    en: 'Each point knows the discards for the next draw, and assumes the usual way of drawing after that.',
    de: 'Jeder Punkt kennt die Karten, die als Nächstes abgelegt wurden; danach ist der übliche Tausch angenommen.',
  },
  calls: { en: 'Your calls', de: 'Wo du mitgegangen bist' },
  when: { en: 'Call', de: 'Einsatz' },
  needs: { en: 'Needed', de: 'Nötig' },
  had: { en: 'You had', de: 'Chance' },
  basis: {
    en: 'Both figures assume that everyone still in calls. Your chances count only cards that you could see, against random hidden ones. Players who bet usually hold better.',
    de: 'Beide Zahlen nehmen an, dass alle Verbliebenen mitgehen. Deine Chancen beruhen nur auf Karten, die du sehen konntest, gegen zufällige verdeckte. Wer setzt, hält meist Besseres.',
  },
  draws: {
    en: 'After a draw, the number of cards that each player took counts too.',
    de: 'Nach einem Tausch zählt auch, wie viele Karten jeder genommen hat.',
  },
  show: phrase(
    (street: string) => `Show this call (${street}) on the table`,
    (street) => `Diese Stelle (${street}) am Tisch zeigen`,
  ),
});

const game = computed(() => GAMES[analysis.game]);
const nameOf = (id: StreetId): string => streetName(game.value, { id }, voice.language);
const show = (share: number): string => percent(share, voice.locale);
const lines = computed((): Line[] => {
  const players = [...voice.cast.names.keys()].filter(
    (player) => typeof analysis.shares[0]?.shares[player] === 'number',
  );
  return players
    .toSorted((a, b) => Number(voice.isYou(b)) - Number(voice.isYou(a)))
    .map((player) => ({
      name: voice.Who(player) + (analysis.unseen.includes(player) ? '*' : ''),
      points: analysis.shares.flatMap(({ shares }, index): Line['points'] =>
        typeof shares[player] === 'number' ? [[index, shares[player]]] : [],
      ),
    }));
});
const xTicks = computed(() =>
  analysis.shares.map(({ street }, at) => ({
    at,
    label: chartPointName(game.value, street, voice.language).replace(/ street/i, ''),
  })),
);
const spoken = computed(() =>
  lines.value.map(({ name, points }) => `${name}: ${points.map(([, share]) => show(share)).join(', ')}`).join('; '),
);
</script>

<template>
  <div v-if="analysis.shares.length > 0" class="part">
    <h3 class="eyebrow">{{ text.chart }}</h3>
    <LineChart
      :lines="lines"
      :x-ticks="xTicks"
      :y-ticks="[0, 0.5, 1].map((at) => ({ at, label: show(at) }))"
      :label="`${text.chart}. ${spoken}`"
      :title="spoken"
    />
    <p v-if="analysis.turningPoint" class="turning-point">
      <RichText :text="describeTurningPoint(game, analysis.turningPoint, voice)" plain />
    </p>
    <p v-if="analysis.unseen.length > 0" class="small">{{ text.unknown }}</p>
    <p class="muted small">{{ text.assumes }} {{ drawCount(game) > 1 ? text.laterDraws : '' }}</p>
  </div>
  <div v-if="analysis.calls.length > 0" class="part calls">
    <h3 class="eyebrow">{{ text.calls }}</h3>
    <table class="data-table small">
      <thead>
        <tr class="muted">
          <th v-for="column in ['when', 'needs', 'had'] as const" :key="column" scope="col">{{ text[column] }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="{ frame, street, toCall, needsIfAllCall, chances, verdict } in analysis.calls" :key="frame">
          <tr>
            <td>
              <button class="link" :title="text.show(nameOf(street))" @click="$emit('jump', frame)">
                {{ nameOf(street) }}, {{ voice.money(toCall) }}
              </button>
            </td>
            <td>{{ show(needsIfAllCall) }}</td>
            <td :class="{ bad: verdict === 'error' }">{{ show(chances.equity) }}</td>
          </tr>
          <tr v-if="verdict === 'error'">
            <td colspan="3" class="bad">{{ CALL_VERDICTS.error?.[voice.language] }}</td>
          </tr>
        </template>
      </tbody>
    </table>
    <p class="muted small">
      {{ text.basis }}
      {{ analysis.calls.some(({ chances }) => chances.knows === 'draws') ? text.draws : '' }}
      {{ analysis.calls.some(({ verdict }) => verdict === 'short') ? CALL_VERDICTS.short?.[voice.language] : '' }}
    </p>
  </div>
</template>

<style scoped>
.part {
  display: grid;
  gap: 0.4rem;
}
</style>
