<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';

defineProps<{ title: string }>();
const open = defineModel<boolean>('open', { default: false });
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="popover" side="top" :side-offset="8" :collision-padding="12" :aria-label="title">
        <strong>{{ title }}</strong>
        <slot />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
