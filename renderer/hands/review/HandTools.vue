<script setup lang="ts">
import { Download, FileText, NotebookPen, Scale, Star, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Annotation } from '#engine/formats/csv';
import AppDialog from '../../components/AppDialog.vue';
import KeyButton from '../../components/KeyButton.vue';
import { call } from '../../shared/api';
import { useSettings } from '../../shared/settings';
import { useText } from '../../shared/text';
import { useLibrary } from '../library/library-store';
import ExportDialog from '../transfer/ExportDialog.vue';

const { id } = defineProps<{ id: number; original: string | null }>();
const annotation = defineModel<Annotation>({ required: true });
const library = useLibrary();
const settings = useSettings();
const router = useRouter();
const text = useText({
  star: { en: 'Star', de: 'Stern' },
  note: { en: 'Note', de: 'Notiz' },
  noteTitle: { en: 'Your note on this hand', de: 'Deine Notiz zu dieser Hand' },
  tags: { en: 'Tags, separated by commas', de: 'Stichwörter, durch Kommas getrennt' },
  done: { en: 'Done', de: 'Fertig' },
  export: { en: 'Export', de: 'Exportieren' },
  referee: { en: 'Open in the referee', de: 'Im Schiedsrichter öffnen' },
  original: { en: 'The imported text', de: 'Der importierte Text' },
  delete: { en: 'Delete', de: 'Löschen' },
});
const open = ref<'note' | 'export' | 'original' | null>(null);
const note = ref(annotation.value.note);
const tags = ref(annotation.value.tags.join(', '));

async function save(change: Partial<Annotation>): Promise<void> {
  annotation.value = await call('hands.annotate', { id, change });
}

/** However the dialog is left, what was typed is kept. */
function closeNote(): Promise<void> {
  open.value = null;
  return save({
    note: note.value,
    tags: tags.value
      .split(',')
      .map((tag) => tag.trim())
      .filter(Boolean),
  });
}

async function remove(): Promise<void> {
  await library.remove({ ids: [id] });
  await router.push('/hands');
}
</script>

<template>
  <KeyButton class="compact grow" shortcut="a" @press="open = 'note'"><NotebookPen />{{ text.note }}</KeyButton>
  <KeyButton
    class="compact"
    shortcut="s"
    :label="text.star"
    :aria-pressed="annotation.starred"
    @press="save({ starred: !annotation.starred })"
  >
    <Star :fill="annotation.starred ? 'currentColor' : 'none'" />
  </KeyButton>
  <KeyButton
    v-if="original && !settings.values.maskNames"
    class="compact"
    shortcut="i"
    :label="text.original"
    @press="open = 'original'"
    ><FileText
  /></KeyButton>
  <KeyButton class="compact" shortcut="e" :label="text.referee" @press="router.push(`/referee?hand=${id}`)"
    ><Scale
  /></KeyButton>
  <KeyButton class="compact" shortcut="d" :label="text.export" @press="open = 'export'"><Download /></KeyButton>
  <KeyButton class="compact" shortcut="Delete" :label="text.delete" @press="remove"><Trash2 /></KeyButton>

  <AppDialog v-if="open === 'note'" :title="text.noteTitle" @close="closeNote">
    <label class="labelled"
      ><span>{{ text.note }}</span
      ><textarea v-model="note" class="field" rows="6" />
    </label>
    <label class="labelled"
      ><span>{{ text.tags }}</span
      ><input v-model="tags" class="field" maxlength="200"
    /></label>
    <template #actions
      ><button class="button primary" @click="closeNote">{{ text.done }}</button></template
    >
  </AppDialog>
  <AppDialog v-if="open === 'original'" :title="text.original" class="original" @close="open = null">
    <pre>{{ original }}</pre>
  </AppDialog>
  <ExportDialog v-if="open === 'export'" :selection="{ ids: [id] }" @close="open = null" />
</template>

<style scoped>
.button.compact {
  padding-inline: 0.5em;
}

.grow {
  flex: 1;
}

.original {
  --dialog-width: 56rem;
}

pre {
  font-size: 0.87rem;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
