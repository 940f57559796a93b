<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import AppDialog from '../../components/AppDialog.vue';
import { useText } from '../../shared/text';

defineProps<{ question: string; consequence: string; action: string }>();
defineEmits<{ confirm: []; close: [] }>();
const text = useText({ cancel: { en: 'Cancel', de: 'Abbrechen' } });
</script>

<template>
  <AppDialog class="confirmation" :title="question" @close="$emit('close')">
    <p>{{ consequence }}</p>
    <template #actions>
      <button class="button" @click="$emit('close')">{{ text.cancel }}</button>
      <button class="button primary" @click="$emit('confirm')"><Trash2 />{{ action }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.confirmation {
  --dialog-width: 30rem;
}
</style>
