<script setup lang="ts">
import { Info } from '@lucide/vue';
import { computed } from 'vue';
import { GAMES } from '#engine/games/games';
import { phrase } from '#engine/language';
import type { Results } from '#engine/review/report/results';
import { figureWords } from '#engine/review/statistics/words';
import { distinct } from '#engine/lists';
import { LIMIT_NAMES } from '#engine/words/games';
import { percent } from '#engine/words/percent';
import InfoPopover from '../../components/InfoPopover.vue';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import { useAmounts } from './amounts';

const { play } = defineProps<{ play: Results['play'] }>();
const settings = useSettings();
const amounts = useAmounts();
const text = useText({
  title: { en: 'Your play', de: 'Dein Spiel' },
  usual: { en: 'usual', de: 'üblich' },
  low: { en: 'low', de: 'niedrig' },
  high: { en: 'high', de: 'hoch' },
  about: { en: 'About these figures', de: 'Über diese Zahlen' },
  players: { en: 'players', de: 'Spieler' },
  tooFew: phrase(
    (had: number, needed: number) => `needs ${needed} occasions, ${had} so far`,
    (had, needed) => `erst ab ${needed} Gelegenheiten, bisher ${had}`,
  ),
  outOf: phrase(
    (times: string, chances: string) => `${times} of ${chances} occasions`,
    (times, chances) => `${times} von ${chances} Gelegenheiten`,
  ),
  method: {
    en: 'The usual ranges are rules of thumb for solid players in such a cash game. A figure is called low or high only if chance would take it that far less than one time in twenty.',
    de: 'Die üblichen Bereiche sind Faustregeln für solide Spieler in einem solchen Cash Game. Niedrig oder hoch heißt ein Wert nur, wenn der Zufall ihn seltener als jedes zwanzigste Mal so weit abweichen ließe.',
  },
  noRange: {
    en: 'Kicker knows no reliable usual range for this kind of table, so it shows none.',
    de: 'Für diese Art von Tisch kennt Kicker keinen verlässlichen üblichen Bereich und zeigt deshalb keinen.',
  },
});
const hasRanges = computed(() => play.figures.some(({ usual }) => usual));
const basis = computed(() => {
  const { game, limit } = play.format;
  const players = `${distinct(play.players).join('–')} ${text.value.players}`;
  return [amounts.value.hands(play.hands), `${GAMES[game].name} ${LIMIT_NAMES[limit][settings.language]}`, players];
});
const rows = computed(() =>
  play.figures.map((figure) => {
    const { id, usual, value } = figure;
    // The usual range lies in the middle of its track.
    const along = (share: number): number => Math.min(100, (100 * share) / (usual ? usual[0] + usual[1] : 1));
    return {
      ...figure,
      ...figureWords(id, GAMES[play.format.game], settings.language),
      shown: percent(value ?? 0, settings.numberLocale),
      range: usual?.map((share) => Math.round(share * 100)).join('–'),
      band: usual && { left: `${along(usual[0])}%`, right: `${100 - along(usual[1])}%` },
      dot: { left: `${along(value ?? 0)}%` },
    };
  }),
);
</script>

<template>
  <section class="tile play">
    <div class="line">
      <h2 class="eyebrow">{{ text.title }}</h2>
      <span v-if="hasRanges && rows.some(({ enough }) => enough)" class="key muted small">{{ text.usual }}</span>
      <InfoPopover :title="text.about">
        <template #trigger
          ><button class="about muted" :aria-label="text.about"><Info /></button
        ></template>
        <p class="small">{{ basis.join(' · ') }}</p>
        <p v-for="{ id, name, meaning } in rows" :key="id" class="small">
          <b>{{ name }}</b> {{ meaning }}
        </p>
        <p class="small muted">{{ hasRanges ? text.method : text.noRange }}</p>
      </InfoPopover>
    </div>
    <ul>
      <li v-for="row in rows" :key="row.id" :data-figure="row.id">
        <div class="line small">
          <span class="name"
            >{{ row.plain }} <span class="muted">{{ row.name }}</span></span
          >
          <span v-if="row.enough" class="value" :class="{ bad: row.stands }"
            >{{ row.stands && text[row.stands] }} <b>{{ row.shown }}</b></span
          >
        </div>
        <p v-if="!row.enough" class="muted small">{{ text.tooFew(row.outOf, row.needed) }}</p>
        <p v-else-if="!row.band" class="muted small">
          {{ text.outOf(amounts.count(row.times), amounts.count(row.outOf)) }}
        </p>
        <p v-else class="line muted small">
          <span class="track"
            ><span class="band" :style="row.band" /><span class="dot" :class="{ bad: row.stands }" :style="row.dot"
          /></span>
          <span class="range"
            ><span class="spoken-only">{{ text.usual }} </span>{{ row.range }}</span
          >
        </p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  flex: 1;
  align-content: space-around;
  gap: 0.2rem;
  line-height: 1.25;
}

.line {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

.line > :first-child {
  flex: 1;
}

.value {
  white-space: nowrap;
}

.value b {
  font-size: 1rem;
  line-height: 1;
}

.about {
  display: grid;
  place-content: center;
  width: 24px;
  height: 24px;
  margin: -3px;
}

.range {
  min-width: 3em;
  text-align: right;
}

.track {
  position: relative;
  height: 4px;
  margin-inline: 5px;
  border-radius: 2px;
  background: var(--line);
}

.band,
.key::before {
  height: 8px;
  border-radius: 4px;
  background: light-dark(#6fb8a4, #3c8f7f);
  forced-color-adjust: none;
}

.key::before {
  display: inline-block;
  width: 1.2em;
  margin-right: 0.4em;
  content: '';
}

.band,
.dot {
  position: absolute;
  top: -2px;
}

.dot {
  width: 8px;
  height: 8px;
  border-radius: 50%;
  outline: 2px solid var(--panel);
  background: var(--text);
  translate: -50%;
}

.dot.bad {
  background: var(--bad);
}
</style>
