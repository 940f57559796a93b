<script setup lang="ts">
import { computed } from 'vue';
import { piecesOf } from '../shared/rich-text';
import { useLanguage } from '../shared/text';
import GlossaryTerm from './GlossaryTerm.vue';
import TextPiece from './TextPiece.vue';

const { text, plain } = defineProps<{ text: string; plain?: boolean }>();
const language = useLanguage();
const pieces = computed(() => piecesOf(text, language.value, !plain));
</script>

<template>
  <template v-for="(piece, index) in pieces" :key="index">
    <GlossaryTerm v-if="piece.term" :term="piece.term" :text="piece.text" />
    <TextPiece v-else :piece="piece" />
  </template>
</template>
