<script setup lang="ts">
import { ref, shallowRef, watchEffect } from 'vue';
import { RouterLink } from 'vue-router';
import type { StoredReview } from '#electron/contract';
import { call } from '../../shared/api';
import { useText } from '../../shared/text';
import HandReview from './HandReview.vue';

const { id } = defineProps<{ id: number }>();
const text = useText({
  gone: { en: 'This hand is not in the library', de: 'Diese Hand ist nicht in der Sammlung' },
  why: { en: 'It has been deleted.', de: 'Sie wurde gelöscht.' },
  back: { en: 'All hands', de: 'Alle Hände' },
});
const allCards = ref(false);
/** Undefined while it loads. */
const review = shallowRef<StoredReview | null>();
watchEffect(async () => {
  review.value = await call('hands.review', { id, allCards: allCards.value });
});
</script>

<template>
  <HandReview v-if="review" :id="id" :key="id" v-model:all-cards="allCards" :review="review" />
  <div v-else-if="review === null" class="empty">
    <h1>{{ text.gone }}</h1>
    <p>{{ text.why }}</p>
    <RouterLink class="button" to="/hands">{{ text.back }}</RouterLink>
  </div>
</template>
