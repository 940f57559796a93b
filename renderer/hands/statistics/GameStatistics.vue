<script setup lang="ts">
import { computed } from 'vue';
import type { Statistics } from '#electron/contract';
import { GAMES } from '#engine/games/games';
import { formatMoney, formatNet } from '#engine/words/money';
import LineChart, { type Tick } from '../../components/LineChart.vue';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';

const { statistics } = defineProps<{ statistics: Statistics }>();
const settings = useSettings();
const text = useText({
  practice: { en: 'practice chips', de: 'Übungschips' },
  chips: { en: 'tournament and play chips', de: 'Turnier- und Spielgeldchips' },
  hands: { en: 'Hands', de: 'Hände' },
  result: { en: 'Result', de: 'Ergebnis' },
  blinds: { en: 'Big blinds per 100 hands', de: 'Big Blinds pro 100 Hände' },
  'button-blind': { en: 'Blinds per 100 hands', de: 'Blinds pro 100 Hände' },
  'bring-in': { en: 'Small bets per 100 hands', de: 'Small Bets pro 100 Hände' },
  entered: { en: 'Entered the pot by choice', de: 'Freiwillig eingestiegen' },
  raised: { en: 'Raised in the first round', de: 'In Runde eins erhöht' },
  reached: { en: 'Reached a showdown', de: 'Showdown erreicht' },
  won: { en: 'Won, of those showdowns', de: 'Davon gewonnen' },
  chart: { en: 'The running result, hand by hand', de: 'Das laufende Ergebnis, Hand für Hand' },
});

const money = computed(() => settings.shown({ unit: 1, currency: statistics.currency }));
const kindOfMoney = computed(() =>
  statistics.currency === 'play' ? text.value.practice : (statistics.currency ?? text.value.chips),
);
const figures = computed(() => {
  const { game, hands, net, netBigBlinds, entered, raised, reachedShowdown, wonShowdown } = statistics;
  const share = (part: number, whole: number): string =>
    whole > 0 ? (part / whole).toLocaleString(settings.numberLocale, { style: 'percent' }) : '–';
  const rate = ((100 * netBigBlinds) / hands).toLocaleString(settings.numberLocale, {
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  return [
    [text.value.hands, hands.toLocaleString(settings.numberLocale)],
    [text.value.result, formatNet(net, money.value, settings.language)],
    [text.value[GAMES[game].forcedBet], rate.replace('-', '−')],
    [text.value.entered, share(entered, hands)],
    [text.value.raised, share(raised, hands)],
    [text.value.reached, share(reachedShowdown, hands)],
    [text.value.won, share(wonShowdown, reachedShowdown)],
  ];
});

/** Round amounts that span the curve and include zero. */
const yTicks = computed((): Tick[] => {
  const nets = statistics.curve.map(({ net }) => net);
  const [low, high] = [Math.min(0, ...nets), Math.max(0, ...nets)];
  const rough = Math.max(high - low, 0.04) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => {
    const at = (first + index) * step;
    return { at, label: formatMoney(at, money.value, settings.language) };
  });
});
const xTicks = computed((): Tick[] => {
  const { curve } = statistics;
  const shown = [...new Set([0, Math.floor(curve.length / 2), curve.length - 1])].flatMap(
    (index) => curve[index] ?? [],
  );
  return shown.map(({ hands, playedAt }) => ({
    at: hands,
    label:
      playedAt === null
        ? `Hand ${Math.max(1, hands).toLocaleString(settings.numberLocale)}`
        : new Date(playedAt * 1000).toLocaleDateString(settings.locale, { dateStyle: 'medium' }),
  }));
});
</script>

<template>
  <section class="tile">
    <h2>
      {{ GAMES[statistics.game].name }} <span class="muted small">{{ kindOfMoney }}</span>
    </h2>
    <dl>
      <div v-for="[name, value] in figures" :key="name">
        <dt class="muted small">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <LineChart
      :label="text.chart"
      :x-ticks="xTicks"
      :y-ticks="yTicks"
      :lines="[{ name: text.result, points: statistics.curve.map(({ hands, net }) => [hands, net]) }]"
    />
  </section>
</template>

<style scoped>
h2 span {
  font-weight: 400;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  gap: 0.7rem;
}

dl div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
  line-height: 1.25;
}

dd {
  font-size: 1.3rem;
  font-weight: 700;
}
</style>
