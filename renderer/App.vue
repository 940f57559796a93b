<script setup lang="ts">
import { Settings as SettingsIcon } from '@lucide/vue';
import { defineAsyncComponent, useTemplateRef, watch, watchEffect } from 'vue';
import { RouterLink, RouterView, useRoute } from 'vue-router';
import { SCREEN_NAMES, SCREENS } from '#engine/words/screens';
import NoticeBar from './components/NoticeBar.vue';
import RankingChart from './components/RankingChart.vue';
import RuleDialog from './components/RuleDialog.vue';
import SuitIcon from './components/SuitIcon.vue';
import JobProgress from './hands/transfer/JobProgress.vue';
import TransferLayer from './hands/transfer/TransferLayer.vue';
import WatchLayer from './hands/watch/WatchLayer.vue';
import DropHandDialog from './play/DropHandDialog.vue';
import { announceAgain, announcements, forgetAnnouncements } from './shared/announcements';
import { useKeys } from './shared/keys';
import { chartIsOpen, openDialog } from './shared/lookups';
import { useSettings } from './shared/settings';
import { useText } from './shared/text';
import { useDesktopCommands } from './shell/desktop-commands';
import { useFocusKeeper } from './shell/focus';

const text = useText({ ...SCREEN_NAMES, settings: { en: 'Settings', de: 'Einstellungen' } });
const AboutDialog = defineAsyncComponent(() => import('./shell/AboutDialog.vue'));
const KeysDialog = defineAsyncComponent(() => import('./shell/KeysDialog.vue'));
const settings = useSettings();
const route = useRoute();

watchEffect(() => {
  document.documentElement.lang = settings.language;
  document.documentElement.dataset.cardColours = settings.values.cardColours;
  document.documentElement.dataset.theme = settings.values.theme;
  document.documentElement.style.setProperty('--zoom', String(settings.values.zoom / 100));
});
watch(() => route.path, forgetAnnouncements);
useDesktopCommands();
useFocusKeeper(useTemplateRef('main'));
useKeys(() => ({ h: () => (chartIsOpen.value = true), x: announceAgain }));
</script>

<template>
  <div class="app">
    <header>
      <span class="brand"><SuitIcon suit="spades" /><span class="name">Kicker</span></span>
      <nav>
        <RouterLink
          v-for="screen in SCREENS"
          :key="screen"
          :to="`/${screen}`"
          :class="{ here: route.path.startsWith(`/${screen}`) }"
        >
          {{ text[screen] }}
        </RouterLink>
      </nav>
      <div id="screen-title" class="muted" />
      <RouterLink
        to="/settings"
        :class="{ here: route.path === '/settings' }"
        :aria-label="text.settings"
        :title="text.settings"
      >
        <SettingsIcon />
      </RouterLink>
    </header>
    <main ref="main" tabindex="-1"><RouterView :key="route.meta.restarts ? route.fullPath : undefined" /></main>
    <div class="spoken-only announcements" role="log" aria-live="polite">
      <p v-for="{ id, words } in announcements" :key="id">{{ words }}</p>
    </div>
    <JobProgress />
    <TransferLayer />
    <WatchLayer />
    <RankingChart v-if="chartIsOpen" @close="chartIsOpen = false" />
    <AboutDialog v-if="openDialog === 'about'" @close="openDialog = null" />
    <KeysDialog v-if="openDialog === 'keys'" @close="openDialog = null" />
    <RuleDialog />
    <DropHandDialog />
    <NoticeBar />
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  /* Narrow layouts ask this container, since a media query does not know how large a rem has grown. */
  container: app / inline-size;
}

.announcements {
  top: 0;
}

header {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: 3.4rem;
  padding: 0 0.7rem 0 1.3rem;
  border-bottom: 1px solid var(--line);
}

.brand {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  margin-right: 1rem;
  font-size: 1.2rem;
  font-weight: 700;
}

nav {
  display: flex;
  gap: 0.15rem;
}

header > a,
nav a {
  display: flex;
  align-items: center;
  height: 2.35rem;
  padding: 0 0.75rem;
  border-radius: 0.55rem;
  color: var(--muted);
}

header > a:hover,
nav a:hover,
a.here {
  background: light-dark(var(--raised-hover), var(--panel));
  color: var(--text);
}

#screen-title {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: end;
  gap: 0.7rem;
  min-width: 0;
  font-size: 0.93rem;
  line-height: 1.2;
  text-align: right;
}

/* A table's title and buttons need the room. */
@container app (width < 80rem) {
  .brand {
    margin-right: 0;
  }

  .name {
    display: none;
  }
}

@container app (width < 66rem) {
  header {
    flex-wrap: wrap;
    gap: 0 0.3rem;
    min-height: 0;
    padding: 0.2rem 0.5rem;
  }

  .brand {
    display: none;
  }

  nav {
    flex: 1;
    flex-wrap: wrap;
  }

  header > a,
  nav a {
    height: 2rem;
    padding: 0 0.55rem;
  }

  #screen-title {
    flex: 1 0 100%;
    order: 1;
    justify-content: start;
    gap: 0.4rem;
    padding: 0.15rem 0 0.1rem 0.55rem;
    text-align: left;
  }

  #screen-title:empty {
    display: none;
  }

  #screen-title > :deep(span) {
    flex: 1;
  }
}

@media (forced-colors: active) {
  a.here {
    border: 2px solid Highlight;
  }
}
</style>
