<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { TableState } from '#electron/contract';
import type { Chips } from '#engine/chips';
import { isTournament } from '#engine/session/table-config';
import type { Outs } from '#engine/odds/outs';
import { tableName } from '#engine/words/games';
import { headline } from '#engine/review/words/outcome';
import { potsByStage } from '#engine/words/move-list';
import { stageWords } from '#engine/words/stages';
import { typedWager } from '#engine/words/typed-wager';
import ActionBar from '../components/actions/ActionBar.vue';
import MoveList from '../components/moves/MoveList.vue';
import VerdictNotes from '../components/outcome/VerdictNotes.vue';
import StageStrip from '../components/StageStrip.vue';
import StreetNotes from '../components/StreetNotes.vue';
import type { Picking } from '../components/table/picking';
import PokerTable from '../components/table/PokerTable.vue';
import TableLayout from '../components/TableLayout.vue';
import { closeExplanations, explaining, useFold } from '../shared/lookups';
import { useSettings } from '../shared/settings';
import { useText } from '../shared/text';
import { toggled } from '../shared/toggled';
import { useVoice } from '../shared/voice';
import BetweenTurns from './BetweenTurns.vue';
import { useBriefing } from './briefing';
import GameChange from './GameChange.vue';
import DealerRuling from './live/DealerRuling.vue';
import LiveBar from './live/LiveBar.vue';
import RulingPause from './live/RulingPause.vue';
import MistakeWord from './MistakeWord.vue';
import { usePacing, useTableWaits } from './pacing';
import { momentOf, usePractice } from './practice-store';
import ReadingPause from './ReadingPause.vue';
import RotationNotes from './RotationNotes.vue';
import RotationStatus from './RotationStatus.vue';
import { useTableSounds } from './table-sounds';
import { useTableSpeech } from './table-speech';
import TableButtons from './TableButtons.vue';
import TableResult from './TableResult.vue';
import TableTools from './TableTools.vue';
import LevelBadge from './tournament/LevelBadge.vue';
import { useNews } from './tournament/news';
import { useTournament } from './tournament/tournament-store';
import TournamentBar from './tournament/TournamentBar.vue';
import TournamentNews from './tournament/TournamentNews.vue';
import { noteInWords, tournamentTitle } from './tournament/words';
import TurnCard from './TurnCard.vue';

const { table, held } = defineProps<{ table: TableState; held: boolean }>();
defineEmits<{ setUp: []; setUpTournament: [] }>();
const practice = usePractice();
const tournament = useTournament();
const settings = useSettings();
const news = useNews();
const text = useText({
  coach: { en: 'Coach', de: 'Coach' },
  hand: { en: 'hand', de: 'Hand' },
});
const voice = useVoice(() => ({ info: table.info, setup: table.hand.setup }));
const isHeld = (): boolean => held || news.unread.length > 0 || tournament.skipping;
const clock = usePacing(isHeld);
const waits = useTableWaits(isHeld);
const sitAndGo = computed(() =>
  table.tournament && isTournament(table.config) ? { tournament: table.tournament, config: table.config } : null,
);
useTableSounds(() => table);
// Each hand leaves over a thousand elements, which Chromium would keep for dozens of hands.
watch(
  () => table.hand.over,
  (isOver) => isOver && requestIdleCallback(() => globalThis.gc?.()),
);

const turn = computed(() =>
  table.waitingFor === 'hero' && !table.awaitsWord && !table.ruling?.unread
    ? (table.ruling?.choice ?? table.hand.turn)
    : null,
);
/** The turn, if it is made with chips and words. */
const liveTurn = computed(() =>
  settings.values.liveTable && turn.value?.kind === 'bet' && !table.ruling?.choice ? turn.value : null,
);
/** A ruling that has been dealt with gives way to the next turn, and to the result. */
const ruling = computed(() =>
  table.ruling?.unread || table.ruling?.choice || (!turn.value && !table.outcome) ? table.ruling : null,
);
const briefing = useBriefing(() => table, turn, voice);
const hinted = useFold(computed({ get: () => practice.draft.hinted, set: (open) => (practice.draft.hinted = open) }));
/** The button then makes the move that the hint names. An amount that the learner has chosen stays. */
function offerSize(to: Chips): void {
  practice.draft.amount ??= typedWager(to, voice.value.cast.money, voice.value.language);
}
/** The turn's card works them out, and the learner's seat names them. */
const outs = shallowRef<Outs | null>(null);
watch(
  () => momentOf(table),
  () => {
    closeExplanations();
    outs.value = null;
  },
);
const waitsForReader = computed(
  () =>
    explaining.value &&
    !practice.paused &&
    !table.awaitsWord &&
    (table.waitingFor === 'bot' || table.waitingFor === 'dealer'),
);
const gist = computed(() => {
  const notes = table.awaitsWord ? '' : news.inFull.map((note) => noteInWords(note, voice.value)).join(' ');
  const own = table.outcome ? headline(table.outcome, voice.value) : briefing.value.headline;
  return [own, notes].filter(Boolean).join('. ');
});
const title = computed(() => {
  if (table.tournament) return tournamentTitle(table.tournament, voice.value.language);
  const name = tableName(table.hand.setup, voice.value.cast.money, voice.value.language);
  // A mixed table counts the hands of each game instead.
  return table.rotation ? name : `${name} · ${text.value.hand} ${table.info.label}`;
});
/** The rotation, while its new game waits for the learner. */
const changing = computed(() => (table.waitingFor === 'start' ? table.rotation : null));
const discards = computed(() => practice.draft.discards);
const picking = computed((): Picking | undefined => {
  const own = turn.value?.kind === 'draw' ? table.hand.players[turn.value.player] : undefined;
  return own && { of: 'cards', among: own.cards.map(({ card }) => card), picked: discards.value };
});
useTableSpeech(() => table, voice, { turn, liveTurn, picking });
</script>

<template>
  <TableLayout
    :title="title"
    :panel-label="text.coach"
    :gist="gist"
    :cue="turn || table.outcome || practice.word || ruling?.unread ? table.revision : undefined"
    :data-revision="table.revision"
    :data-waiting-for="ruling?.unread ? 'reader' : table.awaitsWord ? 'coach' : (table.waitingFor ?? 'nobody')"
  >
    <template #title>
      <TableButtons :brief="sitAndGo !== null" @set-up="$emit('setUp')" @set-up-tournament="$emit('setUpTournament')" />
    </template>
    <template #strip>
      <RotationStatus v-if="table.rotation" :rotation="table.rotation" :now="table.hand.setup" />
      <StageStrip
        :stages="stageWords(table.hand.setup, voice)"
        :current="table.hand.stage"
        :pots="potsByStage(table.hand.setup, table.events, voice)"
      />
    </template>
    <h1 class="spoken-only">{{ title }}</h1>
    <GameChange v-if="changing" :rotation="changing" :now="table.hand.setup" :voice="voice" />
    <PokerTable
      v-else
      :key="table.hand.setup.game"
      :hand="table.hand"
      :events="table.events"
      :outcome="table.outcome"
      :voice="voice"
      :empty-chairs="table.emptyChairs"
      :picking="picking"
      :clock="clock"
      :outs="outs"
      @pick="practice.draft.discards = toggled(discards, $event)"
    >
      <template v-if="sitAndGo" #corner-start>
        <LevelBadge v-bind="sitAndGo" :running="!waits && !table.hand.over" />
      </template>
    </PokerTable>
    <template #bar>
      <div class="turns" :class="{ sized: table.hand.setup.limit !== 'fixed-limit', live: settings.values.liveTable }">
        <RulingPause v-if="ruling?.unread" />
        <LiveBar
          v-else-if="liveTurn"
          :key="`live ${momentOf(table)}`"
          v-model="practice.draft.push"
          :hand="table.hand"
          :turn="liveTurn"
          :voice="voice"
          @done="practice.makeGesture"
        />
        <ActionBar
          v-else-if="turn"
          :key="momentOf(table)"
          v-model:amount="practice.draft.amount"
          v-model:refusal="practice.refusal"
          :discards="discards"
          :hand="table.hand"
          :turn="turn"
          :presets="table.presets"
          :voice="voice"
          @act="practice.send({ type: 'act', action: $event })"
        />
        <TournamentBar
          v-else-if="
            sitAndGo && !table.awaitsWord && (table.hand.over || news.unread.length > 0 || tournament.skipping)
          "
          v-bind="sitAndGo"
          :saved-id="table.savedId"
        />
        <ReadingPause v-else-if="waitsForReader" />
        <BetweenTurns v-else :table="table" :voice="voice" />
      </div>
    </template>
    <template v-if="table.outcome" #lead><TableResult :outcome="table.outcome" :voice="voice" /></template>
    <template v-if="changing" #panel><RotationNotes :rotation="changing" :config="table.config" /></template>
    <template v-else #panel>
      <DealerRuling
        v-if="ruling"
        :key="JSON.stringify(ruling.gesture)"
        :ruling="ruling"
        :stakes="table.hand.setup.stakes"
        :voice="voice"
      />
      <MistakeWord v-if="practice.word" :decision="practice.word" :voice="voice" />
      <TournamentNews
        v-if="table.tournament && !table.awaitsWord"
        :tournament="table.tournament"
        :hand-is-over="table.hand.over"
        :voice="voice"
      />
      <VerdictNotes v-if="table.outcome" :outcome="table.outcome" :voice="voice" />
      <StreetNotes
        v-else-if="!practice.word && !ruling?.unread && !ruling?.choice && news.inFull.length === 0"
        :hand="table.hand"
        :reasons="briefing.street"
        :voice="voice"
      />
    </template>
    <template v-if="turn && (!ruling || hinted)" #now>
      <TurnCard
        :key="momentOf(table)"
        :turn="turn"
        :headline="briefing.headline"
        :reasons="briefing.turn"
        :discards="discards"
        :hinted="hinted"
        :voice="voice"
        @outs="outs = $event"
        @hinted-size="offerSize"
      />
    </template>
    <template v-if="!changing && !ruling?.unread" #moves>
      <MoveList
        :key="table.info.identity"
        :setup="table.hand.setup"
        :events="table.events"
        :next="table.hand.turn?.player"
        :voice="voice"
      />
    </template>
    <template #tools><TableTools v-model:hinted="hinted" :table="table" :may-hint="turn !== null" /></template>
  </TableLayout>
</template>

<style scoped>
/* The bar keeps its height between turns, so that the table does not jump. */
.turns {
  display: grid;
  align-content: center;
  min-height: 3.1rem;
}

.sized {
  min-height: var(--bar-height);
}

.live {
  min-height: calc(2.7rem + 80px);
}
</style>
