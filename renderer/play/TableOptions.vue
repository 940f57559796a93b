<script setup lang="ts">
import { Check, Ellipsis, Eye, FileText, Gauge, MessageCircleQuestionMark, Percent, TriangleAlert } from '@lucide/vue';
import { computed, useId } from 'vue';
import { RouterLink } from 'vue-router';
import type { Settings } from '#electron/contract';
import KeyButton from '../components/KeyButton.vue';
import SoundSwitch from '../components/sounds/SoundSwitch.vue';
import { readOut } from '../shared/announcements';
import { useSettings } from '../shared/settings';
import { useText } from '../shared/text';
import { SHEET_NAME } from '../sheets/words';
import LiveSwitch from './live/LiveSwitch.vue';
import { usePractice } from './practice-store';

const practice = usePractice();
const settings = useSettings();
const text = useText({
  title: { en: 'Table options', de: 'Optionen am Tisch' },
  openCards: { en: 'Play with open cards', de: 'Mit offenen Karten spielen' },
  showOdds: { en: 'Show odds and outs', de: 'Chancen und Outs zeigen' },
  tellMistakes: { en: 'Tell me when I make a mistake', de: 'Sag mir, wenn ich einen Fehler mache' },
  askMe: { en: 'Ask me who acts first and who wins', de: 'Frag mich, wer beginnt und wer gewinnt' },
  sheet: SHEET_NAME,
  speed: { en: 'Speed', de: 'Tempo' },
  slow: { en: 'Slow', de: 'Langsam' },
  normal: { en: 'Normal', de: 'Normal' },
  fast: { en: 'Fast', de: 'Schnell' },
});
const SWITCHES = [
  { option: 'showOdds', shortcut: 'z', icon: Percent },
  { option: 'openCards', shortcut: 'o', icon: Eye },
  { option: 'tellMistakes', shortcut: 'q', icon: TriangleAlert },
  { option: 'askMe', shortcut: 'a', icon: MessageCircleQuestionMark },
] as const;
const NEXT_SPEED: Record<Settings['speed'], Settings['speed']> = { slow: 'normal', normal: 'fast', fast: 'slow' };
const speed = computed(() => `${text.value.speed}: ${text.value[settings.values.speed]}`);
const menu = useId();

async function changeSpeed(): Promise<void> {
  await settings.change({ speed: NEXT_SPEED[settings.values.speed] });
  if (!document.activeElement?.matches('[aria-keyshortcuts=g]')) readOut(speed.value);
}
</script>

<template>
  <button class="button compact opener" :popovertarget="menu" :aria-label="text.title" :title="text.title">
    <Ellipsis />
  </button>
  <!-- The browser's own popover keeps its buttons alive while it is closed, and with them their keys. -->
  <div :id="menu" class="options" popover role="group" :aria-label="text.title">
    <KeyButton
      v-for="{ option, shortcut, icon } in SWITCHES"
      :key="option"
      :shortcut="shortcut"
      :on="settings.values[option]"
      @press="settings.change({ [option]: !settings.values[option] })"
      ><component :is="icon" /><span>{{ text[option] }}</span
      ><Check class="tick"
    /></KeyButton>
    <LiveSwitch />
    <SoundSwitch />
    <KeyButton shortcut="g" repeatable @press="changeSpeed"
      ><Gauge /><span>{{ speed }}</span></KeyButton
    >
    <RouterLink class="button" :to="`/sheet/${practice.table?.hand.setup.game}`"
      ><FileText /><span>{{ text.sheet }}</span></RouterLink
    >
  </div>
</template>

<style scoped>
.button.opener {
  width: 2.5em;
  padding: 0;
}

.options {
  position-area: top span-left;
  position-try-fallbacks: flip-block;
  max-width: calc(100vw - 1rem);
  max-height: calc(100vh - 1rem);
  margin: 0.4rem 0;
  padding: 0.35rem;
  border: 1px solid var(--line-strong);
  border-radius: 0.7rem;
  background: var(--panel);
  color: inherit;
  box-shadow: var(--shadow);
}

.options > .button {
  display: flex;
  width: 100%;
  min-height: 2.4em;
  padding-inline: 0.6em;
  border-color: transparent;
  background: none;
  font-size: 0.95rem;
  font-weight: 400;
  white-space: normal;
}

.options :deep(span) {
  flex: 1;
}

.options :deep(kbd) {
  width: 1em;
  text-align: center;
}

[aria-pressed='false'] .tick {
  visibility: hidden;
}
</style>
