<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { GAMES } from '#engine/games/games';
import type { Fault } from '#engine/referee/dispute';
import { exampleTopicsOf } from '#engine/referee/example-topics';
import { phrase } from '#engine/language';
import { CAVEATS, describeFault, EXAMPLE_TITLES } from '#engine/referee/words';
import NoteBox from '../components/NoteBox.vue';
import OutcomeView from '../components/outcome/OutcomeView.vue';
import VerdictNotes from '../components/outcome/VerdictNotes.vue';
import RichText from '../components/RichText.vue';
import RulingText from '../components/RulingText.vue';
import { useText } from '../shared/text';
import { OPENING_EXAMPLES, OPENING_GAME } from './examples';
import OddsView from './OddsView.vue';
import { useReferee } from './referee-store';
import SharesView from './SharesView.vue';

const referee = useReferee();
const { judgement, voice } = storeToRefs(referee);
const text = useText({
  empty: { en: 'Who wins, and how much?', de: 'Wer gewinnt, und wie viel?' },
  how: {
    en: 'Choose the game, then pick each player’s cards from the deck or type them: “Kh” for the K♥, “10d” for the 10♦, “??” for a card that nobody saw. Or start from an example:',
    de: 'Wähl das Spiel und such die Karten im Deck aus, oder tipp sie ein: „Kh“ für K♥, „10d“ für 10♦, „??“ für eine unbekannte Karte. Oder fang mit einem Beispiel an:',
  },
  impossible: { en: 'No verdict yet', de: 'Noch kein Urteil' },
  mend: { en: 'It follows as soon as this is put right:', de: 'Es folgt, sobald das hier stimmt:' },
  caveats: { en: 'Different from the saved hand', de: 'Anders als in der gespeicherten Hand' },
  returned: phrase(
    (name: string, amount: string) => `${name} gets ${amount} back`,
    (name, amount) => `${name} bekommt ${amount} zurück`,
  ),
});
const examples = computed(() =>
  referee.form.game === OPENING_GAME
    ? OPENING_EXAMPLES.map(({ title, dispute }) => ({ title, start: () => referee.start(dispute) }))
    : exampleTopicsOf(GAMES[referee.form.game]).map((topic) => ({
        title: EXAMPLE_TITLES[topic],
        start: () => referee.startExample(topic),
      })),
);
const returned = computed(() => {
  const now = judgement.value;
  const accounts =
    (now.kind === 'settled' && now.outcome.accounts) || (now.kind === 'open' && now.amounts?.stakes) || [];
  return accounts.flatMap(({ returned: amount }, player) => (amount > 0 ? [{ player, amount }] : []));
});

/** A sentence that holds for several players is given once. */
function sentences(faults: Fault[]): string[] {
  const groups = Map.groupBy(faults, (fault) => describeFault(fault, voice.value));
  return [...groups].map(([sentence, alike]) => {
    const players = alike.flatMap(({ player }) => player ?? []);
    const place = players.length > 0 ? voice.value.who(players) : alike[0]?.field === 'board' && 'Board';
    return place ? `${place}: ${sentence}` : sentence;
  });
}
</script>

<template>
  <NoteBox v-if="referee.caveats.length > 0" :title="text.caveats">
    <p v-for="caveat in referee.caveats" :key="caveat">{{ CAVEATS[caveat][voice.language] }}</p>
  </NoteBox>
  <div v-if="judgement.kind === 'empty'" class="empty">
    <h2>{{ text.empty }}</h2>
    <p><RichText :text="text.how" plain /></p>
    <button v-for="{ title, start } in examples" :key="title.en" class="button" @click="start">
      {{ title[voice.language] }}
    </button>
  </div>
  <div v-else-if="judgement.kind === 'impossible'" class="empty" role="status">
    <h2>{{ text.impossible }}</h2>
    <p>{{ text.mend }}</p>
    <p v-for="sentence in sentences(judgement.faults)" :key="sentence">
      <span class="bad"><RichText :text="sentence" plain /></span>
    </p>
  </div>
  <OddsView v-else-if="judgement.kind === 'open'" :open="judgement" :odds="referee.odds" :voice="voice" />
  <template v-else>
    <OutcomeView v-if="judgement.money" :outcome="judgement.outcome" heading="h2" :voice="voice" />
    <SharesView v-else :outcome="judgement.outcome" :voice="voice" />
    <VerdictNotes :outcome="judgement.outcome" :voice="voice" />
  </template>
  <NoteBox
    v-for="{ player, amount } in returned"
    :key="player"
    :title="text.returned(voice.Who(player), voice.money(amount))"
  >
    <RulingText :rulings="[{ id: 'pot.uncalled-bet', player, amount }]" :voice="voice" />
  </NoteBox>
</template>

<style scoped>
.empty .button {
  min-width: 20rem;
}
</style>
