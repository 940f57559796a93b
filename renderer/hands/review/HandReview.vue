<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import type { StoredReview } from '#electron/contract';
import { describeReason } from '#engine/bots/words';
import type { Analysis } from '#engine/review/analysis';
import type { Frame } from '#engine/review/review';
import { describeEvent } from '#engine/words/events';
import { explainAll } from '#engine/words/explain';
import { tableName } from '#engine/words/games';
import { UNFINISHED } from '#engine/review/words/outcome';
import { stageWords } from '#engine/words/stages';
import EventLog from '../../components/EventLog.vue';
import KeyButton from '../../components/KeyButton.vue';
import NoteBox from '../../components/NoteBox.vue';
import OutcomeView from '../../components/outcome/OutcomeView.vue';
import { spokenResult } from '../../components/outcome/spoken-result';
import VerdictNotes from '../../components/outcome/VerdictNotes.vue';
import RichText from '../../components/RichText.vue';
import RulingText from '../../components/RulingText.vue';
import StageStrip from '../../components/StageStrip.vue';
import StreetNotes from '../../components/StreetNotes.vue';
import PokerTable from '../../components/table/PokerTable.vue';
import TableLayout from '../../components/TableLayout.vue';
import { usePractice } from '../../play/practice-store';
import { announce } from '../../shared/announcements';
import { call } from '../../shared/api';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import { useVoice } from '../../shared/voice';
import AnalysisNotes from './AnalysisNotes.vue';
import DrillOffer from './DrillOffer.vue';
import HandTools from './HandTools.vue';
import OwnSeat from './OwnSeat.vue';
import RecordNotes from './RecordNotes.vue';
import ReplayControls from './ReplayControls.vue';

const { id, review } = defineProps<{ id: number; review: StoredReview }>();
defineEmits<{ changed: [] }>();
const settings = useSettings();
const router = useRouter();
const practice = usePractice();
const annotation = ref(review.annotation);
const analysis = shallowRef<Analysis | null>(null);
watch(
  () => review.info.hero,
  async () => (analysis.value = await call('odds.analysis', { id })),
  { immediate: true },
);
const chosenPosition = defineModel<number | null>('position', { required: true });
const allCards = defineModel<boolean>('allCards', { required: true });
const text = useText({
  panel: { en: 'Explanations', de: 'Erklärungen' },
  replay: { en: 'Replay on the table', de: 'Am Tisch nachspielen' },
  result: { en: 'Result', de: 'Ergebnis' },
  allCards: { en: 'All cards', de: 'Alle Karten' },
  now: { en: 'This step', de: 'Dieser Schritt' },
  toTable: { en: 'To the table', de: 'Zum Tisch' },
  playOn: { en: 'Play on from here', de: 'Ab hier weiterspielen' },
  note: { en: 'Your note', de: 'Deine Notiz' },
  thought: { en: 'What the bot thought', de: 'Was der Bot dachte' },
  reveal: { en: 'Show it, with all cards', de: 'Zeigen, samt allen Karten' },
  unfinished: UNFINISHED,
  stops: { en: 'No result', de: 'Kein Ergebnis' },
});

/** A finished hand has one more position after its frames: the result. */
const last = computed(() => review.frames.length - (review.outcome ? 0 : 1));
const position = computed({
  get: () => Math.min(chosenPosition.value ?? Infinity, last.value),
  set: (chosen) => (chosenPosition.value = chosen),
});
const frame = computed(() => review.frames[Math.min(position.value, review.frames.length - 1)] as Frame);
const result = computed(() => (position.value === last.value ? review.outcome : null));
const voice = useVoice(() => ({ info: review.info, setup: frame.value.view.setup }), true);

const eventsBefore = computed(() => review.frames[position.value - 1]?.eventCount ?? 0);
const newEvents = computed(() => review.events.slice(eventsBefore.value, frame.value.eventCount));
const stages = computed(() => [...new Set(review.frames.map(({ view }) => view.stage))]);
const startOf = (stage: number): number => review.frames.findIndex(({ view }) => view.stage === stage);

watch(
  position,
  () =>
    result.value
      ? announce(spokenResult(result.value, voice.value))
      : announce(
          ...newEvents.value.flatMap((event) => [
            describeEvent(event, voice.value),
            explainAll(event.why, voice.value),
          ]),
        ),
  { immediate: true },
);

const canPlayOn = computed(() => frame.value.view.turn !== null && frame.value.view.turn.kind !== 'show');
async function playOn(): Promise<void> {
  if (await practice.playOn(id, frame.value.actionCount)) await router.push('/play');
}
</script>

<template>
  <TableLayout
    :title="tableName(frame.view.setup, settings.shown(review.info), voice.language)"
    :panel-label="text.panel"
  >
    <template #title
      ><RouterLink class="button compact" to="/play">{{ text.toTable }}</RouterLink></template
    >
    <template #strip>
      <StageStrip
        :stages="stageWords(frame.view.setup, voice)"
        :current="frame.view.stage"
        :reachable="stages"
        @jump="position = startOf($event)"
      />
    </template>
    <div v-if="result" class="result" tabindex="0" role="group" :aria-label="text.result">
      <OutcomeView :outcome="result" :voice="voice" />
    </div>
    <template v-else>
      <h1 class="spoken-only">{{ text.replay }}</h1>
      <PokerTable
        :hand="frame.view"
        :events="review.events.slice(0, frame.eventCount)"
        :outcome="review.outcome"
        :voice="voice"
      />
    </template>
    <template #bar>
      <div class="row">
        <ReplayControls v-model="position" :last="last" :street-starts="stages.map(startOf)" />
        <KeyButton v-if="result" shortcut="r" @press="position = 0">{{ text.replay }}</KeyButton>
        <template v-else>
          <KeyButton shortcut="o" :on="allCards" @press="allCards = !allCards"><Eye />{{ text.allCards }}</KeyButton>
          <KeyButton v-if="review.outcome" shortcut="r" @press="position = last">{{ text.result }}</KeyButton>
        </template>
      </div>
    </template>
    <template #panel>
      <NoteBox v-if="annotation.note || annotation.tags.length > 0" :title="text.note">
        <p v-if="annotation.note" class="own-note">{{ annotation.note }}</p>
        <p v-if="annotation.tags.length > 0" class="row">
          <span v-for="tag in annotation.tags" :key="tag" class="chip own-tag">{{ tag }}</span>
        </p>
      </NoteBox>
      <VerdictNotes v-if="result" :outcome="result" :voice="voice" />
      <RecordNotes v-if="position === last" :review="review" :house="frame.view.setup.house" :voice="voice" />
      <OwnSeat
        v-if="position === last && review.info.source !== 'practice'"
        :id="id"
        :voice="voice"
        @changed="$emit('changed')"
      />
      <AnalysisNotes v-if="result && analysis" :analysis="analysis" :voice="voice" @jump="position = $event" />
      <template v-if="!result">
        <StreetNotes v-if="!frame.view.over" :hand="frame.view" :voice="voice" />
        <NoteBox v-if="position === last" :title="text.stops">{{ text.unfinished }}</NoteBox>
        <NoteBox :title="text.now" accent>
          <template v-for="(event, index) in newEvents" :key="`${position} ${index}`">
            <p>
              <strong><RichText :text="describeEvent(event, voice)" plain /></strong>
            </p>
            <RulingText :rulings="event.why" :voice="voice" />
          </template>
        </NoteBox>
        <NoteBox v-if="frame.reason" :title="text.thought" class="thought">
          <button v-if="frame.reason === 'hidden'" class="link" @click="allCards = true">{{ text.reveal }}</button>
          <p v-else>{{ describeReason(frame.reason, voice.language) }}</p>
        </NoteBox>
        <EventLog :events="review.events.slice(0, eventsBefore)" :voice="voice" />
      </template>
    </template>
    <template #tools>
      <KeyButton v-if="!result" class="compact whole" shortcut="p" :disabled="!canPlayOn" @press="playOn">{{
        text.playOn
      }}</KeyButton>
      <DrillOffer v-if="result" :outcome="result" />
      <HandTools :id="id" v-model="annotation" :original="review.original" />
    </template>
  </TableLayout>
</template>

<style scoped>
.result {
  position: relative;
  height: 100%;
  padding: 0.7rem 1.3rem 1.3rem;
  overflow-y: auto;
  outline-offset: -2px;
  scrollbar-width: thin;
}

.own-note {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.own-tag {
  white-space: normal;
  overflow-wrap: anywhere;
}

.whole {
  width: 100%;
}
</style>
