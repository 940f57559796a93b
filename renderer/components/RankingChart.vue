<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { cardsOf } from '#engine/cards/notation';
import { GAMES } from '#engine/games/games';
import { DEFAULT_HOUSE, HOUSE_CHOICES } from '#engine/games/house-rules';
import { listed } from '#engine/language';
import { choiceName, HOUSE_WORDS } from '#engine/words/house-rules';
import {
  CHART_IDS,
  chartOf,
  CHARTS,
  gamesCharted,
  houseRulesCharted,
  rankingsCharted,
} from '#engine/words/ranking-chart';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { gameInSight } from '../shared/lookups';
import { useLanguage, useText } from '../shared/text';
import AppDialog from './AppDialog.vue';
import { marksFor } from './card-marks';
import CardRow from './CardRow.vue';
import ChoiceGroup from './ChoiceGroup.vue';
import RichText from './RichText.vue';

const language = useLanguage();
const text = useText({
  title: RULEBOOK['hand.ranks'].title,
  ranking: { en: 'Ranking', de: 'Wertung' },
  usedIn: { en: 'Used in', de: 'Gilt für' },
});

const inSight = gameInSight();
const chosen = ref(inSight ? chartOf(inSight.game) : 'high');
/** A copy: trying another house rule here changes no table. */
const house = reactive({ ...DEFAULT_HOUSE, ...inSight?.house });
const rankings = computed(() => rankingsCharted(chosen.value, house));
const games = computed(() => gamesCharted(chosen.value).map((id) => GAMES[id].name));
</script>

<template>
  <AppDialog :title="text.title" class="chart">
    <ChoiceGroup
      v-model="chosen"
      :label="text.ranking"
      :choices="CHART_IDS.map((value) => ({ value, name: CHARTS[value].name[language] }))"
    />
    <div class="columns">
      <section v-for="ranking in rankings" :key="ranking.id">
        <h3 class="eyebrow">{{ CHARTS[ranking.id].heading[language] }}</h3>
        <ol>
          <li v-for="{ cards, faded = '', name, meaning } in CHARTS[ranking.id].rows(ranking)" :key="cards">
            <CardRow :cards="cardsOf(cards + faded)" :marks="marksFor([cardsOf(faded), 'dim'])" />
            <p>
              <strong>{{ name[language] }}</strong>
              <span v-if="meaning" class="muted small">{{ meaning[language] }}</span>
            </p>
          </li>
        </ol>
      </section>
      <div class="notes stack">
        <p v-for="rule in CHARTS[chosen].rules" :key="rule">
          <RichText :text="RULEBOOK[rule].text[language]" plain />
        </p>
        <div v-for="rule in houseRulesCharted(chosen)" :key="rule">
          <h3 class="eyebrow">{{ HOUSE_WORDS[rule].title[language] }} …</h3>
          <ChoiceGroup
            :model-value="house[rule]"
            :label="HOUSE_WORDS[rule].title[language]"
            :choices="HOUSE_CHOICES[rule].map((value) => ({ value, name: choiceName(rule, value, language) }))"
            @update:model-value="Object.assign(house, { [rule]: $event })"
          />
        </div>
        <p class="muted small">{{ text.usedIn }} {{ listed(games, language) }}.</p>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
/* Held at the top, so that the choices stay under the pointer when a shorter chart is picked. */
dialog.chart[open] {
  --dialog-width: 64rem;
  --card-width: 2.1rem;

  margin-top: 1rem;
}

.columns {
  display: grid;
  grid-template: auto 1fr / minmax(0, 4fr) minmax(0, 3fr);
  gap: 0.4rem 2rem;
}

section:first-child {
  grid-row: span 2;
}

.notes {
  gap: 0.6rem;
}

.notes h3 {
  margin-bottom: 0.3rem;
}

li {
  display: flex;
  align-items: center;
  gap: 1rem;
  margin-top: 0.5rem;
  line-height: 1.25;
}

li p {
  display: grid;
}

@container app (width < 52rem) {
  .columns {
    display: flex;
    flex-direction: column;
    gap: 1rem;
  }
}
</style>
