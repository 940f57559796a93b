<script setup lang="ts">
import { computed } from 'vue';
import { OUTLOOK_WORDS } from '#engine/coach/words/outlook';
import type { GameId } from '#engine/games/games';
import type { Decision } from '#engine/review/decisions';
import type { OpenedDecision } from '#engine/review/opened-decision';
import { describeSolved } from '#engine/review/words/decisions';
import type { Voice } from '#engine/words/voice';
import type { PendingAnswer } from '../../shared/answer';
import { useText } from '../../shared/text';
import RichText from '../RichText.vue';
import ChanceBar from './ChanceBar.vue';
import CoachWait from './CoachWait.vue';
import OpponentRead from './OpponentRead.vue';
import { useSaying } from './saying';
import StreetsSoFar from './StreetsSoFar.vue';
import SurenessMeter from './SurenessMeter.vue';
import VerdictNote from './VerdictNote.vue';

/** One decision in full. It needs no table beside it. */
const { decision, opened, voice } = defineProps<{
  eyebrow: string;
  decision: Decision;
  opened: PendingAnswer<OpenedDecision>;
  game: GameId;
  voice: Voice;
}>();
/** Whose probable hands are shown. */
const opponent = defineModel<number>('opponent', { required: true });
const text = useText(OUTLOOK_WORDS);
const say = useSaying();
const saying = computed(() => say(decision.judgement.ground));
const solved = computed(() => describeSolved(decision, voice));
const outlook = computed(() => opened.value?.outlook);
</script>

<template>
  <div class="decision" :aria-busy="opened.state === 'waiting'">
    <div>
      <p class="eyebrow place">{{ eyebrow }}</p>
      <h2>{{ saying.title }}</h2>
    </div>
    <VerdictNote :decision="decision" :voice="voice" />
    <div class="reason">
      <p><RichText :text="saying.text" /></p>
      <SurenessMeter
        v-if="['mistake', 'close'].includes(decision.judgement.verdict)"
        :sureness="decision.judgement.sureness"
      />
      <p v-if="solved" class="muted small">{{ solved }}</p>
    </div>
    <CoachWait :answer="opened" />
    <div v-if="outlook">
      <ChanceBar :chance="outlook.chance" :price="outlook.bet?.price.needs" />
      <p v-if="outlook.supposesOneRival" class="muted small">{{ text.againstOne }}</p>
    </div>
    <StreetsSoFar v-if="opened.value" :streets="opened.value.streets" :game="game" :voice="voice" />
    <div v-if="outlook" class="reason">
      <h3 class="eyebrow">{{ text.likely(voice.who(opponent)) }}</h3>
      <OpponentRead v-model="opponent" :outlook="outlook" :voice="voice" />
      <p v-if="outlook.reads[0]?.grid" class="muted small">{{ text.gridKey }}</p>
    </div>
  </div>
</template>

<style scoped>
.decision,
.reason {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7rem;
}

.reason {
  gap: 0.25rem;
  font-size: 0.95rem;
}

.place {
  color: var(--accent-text);
}
</style>
