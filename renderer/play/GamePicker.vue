<script setup lang="ts">
import { ArrowRight, GraduationCap } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { cardsOf } from '#engine/cards/notation';
import { GAME_IDS, type GameId, GAMES } from '#engine/games/games';
import CardRow from '../components/CardRow.vue';
import { useText } from '../shared/text';

defineEmits<{ play: [game: GameId]; setUp: [] }>();

const text = useText({
  title: { en: 'Pick a game and you are dealt in', de: 'Wähl ein Spiel, und schon gibt es Karten' },
  lead: {
    en: 'You play for play money against calm opponents, and Kicker explains every step.',
    de: 'Du spielst um Spielgeld gegen ruhige Gegner, und Kicker erklärt jeden Schritt.',
  },
  beginner: { en: 'New to poker?', de: 'Neu beim Poker?' },
  course: { en: 'The course starts with the cards themselves.', de: 'Der Kurs fängt bei den Karten an.' },
  setUp: { en: 'Choose stakes and rules first', de: 'Erst Einsätze und Regeln wählen' },
  holdem: {
    en: 'Two cards for you, five for everyone. The best game to start with.',
    de: 'Zwei Karten für dich, fünf für alle. Ideal für den Anfang.',
  },
  omaha: {
    en: 'Four cards for you, of which you must use exactly two.',
    de: 'Vier Karten für dich, von denen genau zwei spielen.',
  },
  omaha8: {
    en: 'Omaha, where the highest and the lowest hand share the pot.',
    de: 'Omaha, bei dem sich das höchste und das niedrigste Blatt den Pot teilen.',
  },
  draw: {
    en: 'Five hidden cards, and one chance to exchange some.',
    de: 'Fünf verdeckte Karten, und einmal darfst du tauschen.',
  },
  stud: { en: 'Seven cards of your own, four of them face up.', de: 'Sieben eigene Karten, vier davon liegen offen.' },
  stud8: {
    en: 'Stud, where the highest and the lowest hand share the pot.',
    de: 'Stud, bei dem sich das höchste und das niedrigste Blatt den Pot teilen.',
  },
});

const SAMPLES: Record<GameId, string> = {
  holdem: 'AsKh',
  omaha: 'AhAcJhTc',
  omaha8: 'As2d3sKd',
  draw: 'QsQdQh7c4s',
  stud: '????9h9cKd5s??',
  stud8: '????Ad3c4h6s??',
};
</script>

<template>
  <div class="page picker stack">
    <div>
      <h1>{{ text.title }}</h1>
      <p class="muted">{{ text.lead }}</p>
    </div>
    <RouterLink class="tile course" to="/learn"
      ><GraduationCap /><span
        ><b>{{ text.beginner }}</b> {{ text.course }}</span
      ><ArrowRight class="push"
    /></RouterLink>
    <div class="games">
      <button
        v-for="game in GAME_IDS"
        :key="game"
        class="tile"
        :data-game="game"
        @click="$event.detail < 2 && $emit('play', game)"
      >
        <span class="sample" aria-hidden="true"><CardRow :cards="cardsOf(SAMPLES[game])" overlap /></span>
        <strong>{{ GAMES[game].name }}</strong>
        <span class="muted">{{ text[game] }}</span>
      </button>
    </div>
    <div class="row">
      <button class="button" @click="$emit('setUp')">{{ text.setUp }}</button>
    </div>
  </div>
</template>

<style scoped>
.picker {
  justify-content: safe center;
  gap: 1rem;
}

.course {
  flex-direction: row;
  align-items: center;
  gap: 0.8rem;
  padding-block: 0.7rem;
  border-color: var(--accent-text);
  background: var(--accent-wash);
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 1rem;
}

.sample {
  --card-width: 3.1rem;
  display: flex;
  justify-content: center;
  margin-bottom: 0.3rem;
  padding: 0.7rem;
  border-radius: 0.55rem;
  background: radial-gradient(var(--felt-centre), var(--felt-edge));
}

strong {
  font-size: 1.15rem;
}
</style>
