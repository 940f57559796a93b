<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import type { Statistics } from '#electron/contract';
import type { GameId } from '#engine/games/games';
import GameSelect from '../../components/GameSelect.vue';
import { call } from '../../shared/api';
import { useText } from '../../shared/text';
import GameStatistics from './GameStatistics.vue';

const text = useText({
  title: { en: 'Statistics', de: 'Statistik' },
  about: {
    en: 'Your own finished hands, by game. Practice chips and each currency stand apart. Hands with open cards, a take-back or played on from a review are left out. Over a few hundred hands, luck outweighs skill.',
    de: 'Deine eigenen beendeten Hände, nach Spiel getrennt. Übungschips und jede Währung stehen für sich. Hände mit offenen Karten, zurückgenommene und weitergespielte zählen nicht. Bei ein paar hundert Händen überwiegt das Glück das Können.',
  },
  none: { en: 'There are no such hands yet.', de: 'Solche Hände gibt es noch nicht.' },
  counting: { en: 'Counting…', de: 'Wird gezählt …' },
  game: { en: 'Game', de: 'Spiel' },
  allGames: { en: 'All games', de: 'Alle Spiele' },
  back: { en: 'All hands', de: 'Alle Hände' },
});
const games = shallowRef<Statistics[] | null>(null);
void call('hands.statistics', null).then((counted) => (games.value = counted));

/** Up to this many games are quicker to scroll through than to choose from. */
const FEW_GAMES = 3;
const played = computed(() => [...new Set(games.value?.map(({ game }) => game))]);
const chosen = ref<GameId>();
const shown = computed(() => games.value?.filter(({ game }) => game === (chosen.value ?? game)));
</script>

<template>
  <div class="page stack" tabindex="0">
    <div class="row">
      <h1>{{ text.title }}</h1>
      <GameSelect
        v-if="played.length > FEW_GAMES"
        v-model="chosen"
        :label="text.game"
        :none="text.allGames"
        :games="played"
        bare
      />
      <RouterLink class="button compact push" to="/hands">{{ text.back }}</RouterLink>
    </div>
    <p class="muted">{{ text.about }}</p>
    <p v-if="!games?.length" class="tile" role="status">{{ games ? text.none : text.counting }}</p>
    <GameStatistics v-for="each in shown" :key="`${each.game} ${each.currency}`" :statistics="each" />
  </div>
</template>
