<script setup lang="ts">
import { Dumbbell, GraduationCap } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import type { Answer } from '#electron/contract';
import type { GameId } from '#engine/games/games';
import type { RuleId } from '#engine/rulings/rule-ids';
import { entryText } from '#engine/words/rulebook/entry-text';
import { houseRulesOf } from '#engine/words/rulebook/houses';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { scopeNames } from '#engine/words/rulebook/scope-names';
import RichText from '../components/RichText.vue';
import { pathOf } from '../drills/drills-store';
import { call } from '../shared/api';
import { useSettings } from '../shared/settings';
import { useLanguage, useText } from '../shared/text';
import { useTraining } from '../shared/training';
import HouseNote from './HouseNote.vue';
import RuleExample from './RuleExample.vue';

/** `game` is the game whose house rules are asked for. */
const { rule } = defineProps<{ rule: RuleId; game?: GameId }>();
defineEmits<{ leave: [] }>();
const language = useLanguage();
const settings = useSettings();
const training = useTraining();
const text = useText({
  appliesTo: { en: 'Applies to', de: 'Gilt für' },
  houses: { en: 'Where houses differ', de: 'Wo sich Häuser unterscheiden' },
  lesson: { en: 'Take the lesson', de: 'Zur Lektion' },
  drill: { en: 'Drill this rule', de: 'Diese Regel üben' },
});
if (!training.overview) void training.refresh();

const games = computed(() => scopeNames(rule, language.value));
const details = computed(() => RULEBOOK[rule].details?.[language.value]);
const houseRules = computed(() => houseRulesOf(rule));
const lesson = computed(() => training.lessonFor(rule));

const example = shallowRef<Answer<'rules.example'>>();
watch(
  () => rule,
  async (asked) => {
    example.value = undefined;
    const answer = await call('rules.example', asked);
    if (asked === rule) example.value = answer;
  },
  { immediate: true },
);
</script>

<template>
  <div class="entry stack">
    <p class="statement"><RichText :text="entryText(rule)[language]" /></p>
    <p v-if="details" class="details muted"><RichText :text="details" /></p>
    <div class="row">
      <span class="muted small">{{ text.appliesTo }}</span>
      <ul class="row" :aria-label="text.appliesTo">
        <li v-for="name in games" :key="name" class="chip">{{ name }}</li>
      </ul>
      <div class="row push">
        <RouterLink v-if="lesson" class="button compact" :to="`/learn/${lesson}`" @click="$emit('leave')"
          ><GraduationCap />{{ text.lesson }}</RouterLink
        >
        <RouterLink
          v-if="training.isDrilled(rule)"
          class="button compact"
          :to="pathOf({ topic: rule, level: settings.values.drillLevel, game: training.gameFor(rule), timed: false })"
          @click="$emit('leave')"
          ><Dumbbell />{{ text.drill }}</RouterLink
        >
      </div>
    </div>
    <RuleExample :example="example" />
    <section v-if="houseRules.length > 0" class="houses stack">
      <h3 class="eyebrow">{{ text.houses }}</h3>
      <HouseNote
        v-for="each in houseRules"
        :key="each"
        :rule="rule"
        :house-rule="each"
        :game="game"
        :in-example="example?.picture.of === 'hand' ? example.picture.table.hand.setup.house : undefined"
      />
    </section>
  </div>
</template>

<style scoped>
.entry {
  container-type: inline-size;
}

.statement {
  max-width: 52rem;
  font-size: 1.1rem;
}

.details {
  max-width: 52rem;
}

.houses {
  gap: 0.5rem;
}
</style>
