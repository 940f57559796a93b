<script setup lang="ts">
import { cardsOf } from '#engine/cards/notation';
import { CATEGORY_NAMES } from '#engine/ranking/categories';
import { HIGH_CHART, LOW_CHART } from '#engine/words/ranking-chart';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { useLanguage, useText } from '../shared/text';
import AppDialog from './AppDialog.vue';
import { marksFor } from './card-marks';
import CardRow from './CardRow.vue';
import RichText from './RichText.vue';

const language = useLanguage();
const text = useText({
  title: RULEBOOK['hand.ranks'].title,
  high: { en: 'High hands, the best first (kickers faded)', de: 'High-Hände, die beste zuerst (Kicker abgedunkelt)' },
  low: { en: 'Lows, in Hi-Lo only', de: 'Lows, nur bei Hi-Lo' },
  qualifier: RULEBOOK['low.qualifier'].text,
  compare: RULEBOOK['low.compare'].text,
});
</script>

<template>
  <AppDialog :title="text.title" class="chart">
    <div class="columns">
      <section>
        <h3 class="eyebrow">{{ text.high }}</h3>
        <ol>
          <li v-for="{ category, made, kickers, meaning } in HIGH_CHART" :key="category">
            <CardRow :cards="cardsOf(made + kickers)" :marks="marksFor([cardsOf(kickers), 'dim'])" />
            <p>
              <strong>{{ CATEGORY_NAMES[category][language] }}</strong>
              <span class="muted small">{{ meaning[language] }}</span>
            </p>
          </li>
        </ol>
      </section>
      <section>
        <h3 class="eyebrow">{{ text.low }}</h3>
        <ol>
          <li v-for="{ cards, name } in LOW_CHART" :key="cards">
            <CardRow :cards="cardsOf(cards)" />
            <strong>{{ name[language] }}</strong>
          </li>
        </ol>
        <p class="muted"><RichText :text="`${text.qualifier} ${text.compare}`" plain /></p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.chart {
  --dialog-width: 64rem;
  --card-width: 2.2rem;
}

.columns {
  display: flex;
  flex-wrap: wrap;
  gap: 2rem;
}

section {
  flex: 1 1 22rem;
}

section:first-child {
  flex-basis: 31rem;
}

li {
  display: flex;
  align-items: center;
  gap: 1rem;
  margin: 0.65rem 0;
  line-height: 1.25;
}

li p {
  display: grid;
}
</style>
