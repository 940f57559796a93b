<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { useBoxResize } from '../shared/box-resize';
import { closeExplanations, explaining } from '../shared/lookups';
import { useText } from '../shared/text';

/**
 * The panel holds, from the top: `lead`, which never scrolls; `panel`, which does; `now`, for which the others make
 * room; and the `moves`. In a small window they all lie below the table, and the `gist` stands with the actions.
 * Each new `cue` brings the top of the panel into sight, and in a small window the near side of the table.
 */
const { cue } = defineProps<{ title: string; panelLabel: string; gist?: string; cue?: number; widePanel?: boolean }>();
const text = useText({ bar: { en: 'Actions', de: 'Aktionen' } });

const layout = useTemplateRef('layout');
const centre = useTemplateRef('centre');
const bar = useTemplateRef('bar');
const notes = useTemplateRef('notes');
const barHeight = ref(0);

function showNearSide(): void {
  if (!layout.value || !centre.value || !bar.value) return;
  const hidden = centre.value.getBoundingClientRect().bottom - layout.value.getBoundingClientRect().bottom;
  layout.value.scrollBy({ top: Math.ceil(hidden + bar.value.offsetHeight) });
}

watch(
  [() => cue, layout],
  () => {
    if (cue === undefined) return;
    showNearSide();
    notes.value?.scrollTo({ top: 0 });
  },
  { flush: 'post' },
);

// A bar that grows at the window's lower edge would slide over the learner's cards.
useBoxResize(bar, () => {
  if (!layout.value || !bar.value) return;
  const isAtEdge = bar.value.getBoundingClientRect().bottom >= layout.value.getBoundingClientRect().bottom - 2;
  if (isAtEdge && (cue !== undefined || bar.value.querySelector('.bar-note'))) showNearSide();
  barHeight.value = bar.value.offsetHeight;
});

/** Escape closes what is unfolded. The focus stays on the button that opened it, and otherwise goes to the actions. */
function foldUp(event: KeyboardEvent): void {
  if (!explaining.value || document.querySelector('dialog[open]')) return;
  if (document.activeElement?.ariaExpanded === 'true') event.preventDefault();
  closeExplanations();
}
</script>

<template>
  <div
    ref="layout"
    class="layout"
    :class="{ wide: widePanel }"
    :style="{ scrollPaddingBlock: `${barHeight}px` }"
    @keydown.esc="foldUp"
  >
    <Teleport defer to="#screen-title"
      ><span>{{ title }}</span
      ><slot name="title"
    /></Teleport>
    <div class="stage">
      <slot name="strip" />
      <div ref="centre" class="centre"><slot /></div>
      <!-- Outside a toolbar, a screen reader keeps letters, digits and arrows for moving through the page. -->
      <div ref="bar" class="bar" role="toolbar" :aria-label="text.bar" tabindex="0" data-focus-home data-focus-start>
        <p v-if="gist" class="gist" aria-hidden="true">{{ gist }}</p>
        <slot name="bar" />
      </div>
    </div>
    <section class="panel" :aria-label="panelLabel">
      <div v-if="$slots.lead" class="lead"><slot name="lead" /></div>
      <div ref="notes" class="notes stack" tabindex="0"><slot name="panel" /></div>
      <div v-if="$slots.now" class="now"><slot name="now" /></div>
      <div v-if="$slots.moves" class="moves"><slot name="moves" /></div>
      <div v-if="$slots.tools" class="tools row" tabindex="-1" data-focus-home><slot name="tools" /></div>
    </section>
  </div>
</template>

<style scoped>
.layout {
  --panel-width: clamp(21rem, 27vw, 26rem);
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--panel-width);
  height: 100%;
}

.wide {
  --panel-width: clamp(27rem, 32vw, 30rem);
}

.stage,
.panel {
  display: flex;
  flex-direction: column;
}

.centre {
  position: relative;
  flex: 1;
  min-height: 0;
}

.bar {
  position: relative;
  padding: 0.65rem 1.1rem;
  border-top: 1px solid var(--line);
  container: bar / inline-size;
}

.bar > :deep(*) {
  --bar-height: 5.6rem;
}

/* The buttons and the bet's size share one row. */
@container bar (width >= 62rem) {
  .bar > :deep(*) {
    --bar-height: 3.1rem;
  }
}

.gist {
  display: none;
}

.bar:focus-visible {
  border-top-color: var(--link);
  box-shadow: inset 0 1px var(--link);
}

.panel {
  border-left: 1px solid var(--line);
  background: var(--panel);
  overflow-wrap: break-word;
}

.lead {
  padding: 0.9rem 1.1rem 0;
}

.notes {
  position: relative;
  flex: 1 1000 auto;
  min-height: 4rem;
  padding: 0.8rem 1.1rem;
  overflow-y: auto;
  outline-offset: -2px;
  scrollbar-width: thin;
}

.notes:has(~ .moves) {
  flex-grow: 0;
}

.now {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0 1.1rem 0.8rem;
}

.moves {
  flex: 1 1 0;
  min-height: 8rem;
}

.tools {
  gap: 0.35rem;
  padding: 0.65rem 0.8rem;
  border-top: 1px solid var(--line);
}

/* The table keeps its size, so the bar's note lies beside the bar, over the moves. */
@container app (width >= 66rem) {
  .bar :deep(.bar-note) {
    position: absolute;
    bottom: 3.9rem;
    left: calc(100% + 0.6rem);
    z-index: 2;
    width: calc(var(--panel-width) - 1.2rem);
    border-width: 2px;
    box-shadow: var(--shadow);
  }
}

/* One column that scrolls. A note with a lower order than the stage comes before the table. */
@container app (width < 66rem) {
  .layout {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow-y: auto;
  }

  .stage,
  .panel,
  .notes {
    display: contents;
  }

  .stage > :deep(*) {
    flex: none;
    order: -2;
  }

  /* Above or below, what is going on and what can be done stays in sight. */
  .bar {
    position: sticky;
    inset-block: 0;
    z-index: 2;
    padding-block: 0.4rem;
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }

  .gist {
    display: block;
    margin-bottom: 0.3rem;
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }

  .centre {
    overflow-x: auto;
  }

  /* Rather than shrink below legibility, the table scrolls. */
  .centre > :deep(.frame) {
    position: relative;
    inset: 0;
    min-width: 44rem;
    height: clamp(31rem, 56cqw, 34rem);
    margin-block: 0.3rem;
  }

  .notes > :deep(*) {
    margin: 0.6rem 1.1rem 0.2rem;
  }

  .now {
    flex: none;
    padding-top: 0.5rem;
  }

  .moves {
    flex: none;
    min-height: 0;
    margin-top: 0.5rem;
  }

  .moves > :deep(*) {
    max-height: 18rem;
  }
}
</style>
