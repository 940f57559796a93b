<script setup lang="ts">
import { computed } from 'vue';
import { OUTLOOK_WORDS } from '#engine/coach/words/outlook';
import { COACH_WORDS } from '#engine/coach/words/verdicts';
import { percent } from '#engine/words/percent';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';

const { chance, price = null } = defineProps<{ chance: number; price?: number | null }>();
const settings = useSettings();
const text = useText({ ...COACH_WORDS, chancesMean: OUTLOOK_WORDS.chancesMean, priceMeans: OUTLOOK_WORDS.priceMeans });

/** From left to right. An estimate is never a certainty, whatever a sample says. */
const marks = computed(() => {
  const own = { kind: 'chance', name: text.value.chances, at: Math.min(0.999, Math.max(0.001, chance)) };
  const all = price === null ? [own] : [{ kind: 'price', name: text.value.price, at: price }, own];
  return all.sort((a, b) => a.at - b.at).map((mark) => ({ ...mark, figure: percent(mark.at, settings.numberLocale) }));
});
const style = computed(() => {
  const [low, high] = [Math.min(chance, price ?? chance), Math.max(chance, price ?? chance)];
  return {
    '--from': `${100 * low}%`,
    '--gap': `${100 * (high - low)}%`,
    '--lower-part': `${(100 * low) / (high || 1)}%`,
  };
});
</script>

<template>
  <div
    class="chance-bar"
    :class="{ short: price !== null && chance < price }"
    :style="style"
    role="img"
    :aria-label="marks.map(({ name, figure }) => `${name} ${figure}`).join(', ')"
  >
    <div class="labels">
      <span v-for="{ kind, name, figure } in marks" :key="kind">
        <span :class="kind" :title="kind === 'price' ? text.priceMeans : text.chancesMean"
          >{{ name }} <b>{{ figure }}</b></span
        >
      </span>
    </div>
    <div class="track">
      <span class="covered" /><span class="gap" />
      <span v-if="price !== null" class="tick" :style="{ left: `${100 * price}%` }" />
    </div>
  </div>
</template>

<style scoped>
.labels {
  display: flex;
  font-size: 0.93rem;
  white-space: nowrap;
  cursor: help;
}

/* The lower figure ends at its mark and the higher starts at its own, for as long as there is room. */
.labels > :first-child {
  flex: 0 1 calc(var(--from) + var(--gap));
}

.labels > :first-child > span {
  display: inline-block;
  min-width: var(--lower-part);
  padding-right: 0.35rem;
  text-align: right;
}

.labels > :nth-child(2) {
  padding-left: 0.35rem;
}

b {
  font-size: 1.05rem;
}

.chance {
  color: var(--good);
}

.track {
  position: relative;
  display: flex;
  height: 0.9rem;
  margin-block: 0.3rem;
  border-radius: 0.45rem;
  background: color-mix(in srgb, var(--text) 14%, transparent);
  forced-color-adjust: none;
}

.covered {
  width: var(--from);
  border-radius: 0.45rem 0 0 0.45rem;
  background: light-dark(var(--primary), #3a9877);
}

.gap {
  width: var(--gap);
  background: light-dark(#52b391, var(--good));
}

.short .gap {
  background: repeating-linear-gradient(135deg, var(--bad) 0 2px, transparent 2px 5px);
}

.tick {
  position: absolute;
  inset-block: -0.3rem;
  width: 2px;
  margin-left: -1px;
  background: var(--text);
}
</style>
