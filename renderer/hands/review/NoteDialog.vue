<script setup lang="ts">
import { ref, watch } from 'vue';
import type { Annotation } from '#engine/histories/csv';
import AppDialog from '../../components/AppDialog.vue';
import { useText } from '../../shared/text';

const { annotation } = defineProps<{ annotation: Annotation }>();
const emit = defineEmits<{ change: [Partial<Annotation>]; close: [] }>();
const text = useText({
  title: { en: 'Your note on this hand', de: 'Deine Notiz zu dieser Hand' },
  note: { en: 'Note', de: 'Notiz' },
  tags: { en: 'Tags, separated by commas', de: 'Stichwörter, durch Kommas getrennt' },
  saved: { en: 'Saved as you type.', de: 'Wird beim Tippen gespeichert.' },
  done: { en: 'Done', de: 'Fertig' },
});
const note = ref(annotation.note);
const tags = ref(annotation.tags.join(', '));

// Each keystroke is saved, since a menu shortcut, Quit or a crash ends the dialog without closing it.
watch(note, (typed) => emit('change', { note: typed }));
watch(tags, (typed) =>
  emit('change', { tags: [...new Set(typed.split(',').map((tag) => tag.trim()))].filter(Boolean) }),
);
</script>

<template>
  <AppDialog :title="text.title" @close="emit('close')">
    <label class="labelled"
      ><span>{{ text.note }}</span
      ><textarea v-model="note" class="field" rows="6" />
    </label>
    <label class="labelled"
      ><span>{{ text.tags }}</span
      ><input v-model="tags" class="field" maxlength="200"
    /></label>
    <template #actions>
      <span class="muted">{{ text.saved }}</span>
      <button class="button primary" @click="emit('close')">{{ text.done }}</button>
    </template>
  </AppDialog>
</template>
