<script setup lang="ts">
import { Trash2, Undo2 } from '@lucide/vue';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { phrase } from '#engine/language';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import ConfirmDeletion from './ConfirmDeletion.vue';
import { handCount } from './hand-count';
import HandList from './HandList.vue';
import { useLibrary } from './library-store';
import TickAll from './TickAll.vue';

const library = useLibrary();
const { bin } = library;
const settings = useSettings();
const text = useText({
  title: { en: 'Bin', de: 'Papierkorb' },
  about: {
    en: 'Deleted hands stay here, with their notes, until you empty the bin. A backup that you save leaves them out.',
    de: 'Gelöschte Hände bleiben mit ihren Notizen hier, bis du den Papierkorb leerst. Eine Sicherung, die du speicherst, lässt sie aus.',
  },
  back: { en: 'All hands', de: 'Alle Hände' },
  putBack: { en: 'Put back', de: 'Zurücklegen' },
  empty: { en: 'Empty the bin', de: 'Papierkorb leeren' },
  emptying: { en: 'Emptying the bin…', de: 'Der Papierkorb wird geleert …' },
  isEmpty: { en: 'The bin is empty', de: 'Der Papierkorb ist leer' },
  question: phrase(
    (hands: string) => `Delete ${hands} for good?`,
    (hands) => `${hands} endgültig löschen?`,
  ),
  consequence: {
    en: 'Everything in the bin goes, with its notes, tags and stars. This cannot be undone.',
    de: 'Alles im Papierkorb wird gelöscht, samt Notizen, Stichwörtern und Sternen. Das lässt sich nicht rückgängig machen.',
  },
  forGood: { en: 'Delete for good', de: 'Endgültig löschen' },
});
const asking = ref(false);

function putBack(): void {
  const { selection } = bin;
  bin.tickAll(false);
  void library.putBack(selection);
}

function empty(): void {
  asking.value = false;
  bin.tickAll(false);
  void library.emptyBin();
}
void bin.reload();
</script>

<template>
  <div class="bin">
    <div class="heading">
      <div class="row">
        <h1>{{ text.title }}</h1>
        <RouterLink class="button compact push" to="/hands">{{ text.back }}</RouterLink>
      </div>
      <p class="muted">{{ text.about }}</p>
    </div>
    <div v-if="library.isEmptying || bin.page?.rows.length === 0" class="empty" role="status">
      <h2>{{ library.isEmptying ? text.emptying : text.isEmpty }}</h2>
    </div>
    <HandList v-else-if="bin.page" :list="bin" binned>
      <TickAll :list="bin" />
      <button v-if="bin.tickedCount !== 0" class="button compact" @click="putBack"><Undo2 />{{ text.putBack }}</button>
      <button class="button compact push" @click="asking = true"><Trash2 />{{ text.empty }}</button>
    </HandList>
    <ConfirmDeletion
      v-if="asking && bin.total"
      :question="text.question(handCount(bin.total, settings.numberLocale)[settings.language])"
      :consequence="text.consequence"
      :action="text.forGood"
      @confirm="empty"
      @close="asking = false"
    />
  </div>
</template>

<style scoped>
.bin {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  max-width: 64rem;
  height: 100%;
  margin-inline: auto;
}

.heading {
  display: grid;
  gap: 0.4rem;
  padding: 1.2rem 1rem 0.6rem 1.2rem;
}
</style>
