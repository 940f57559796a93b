import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef, type UnwrapNestedRefs, watch } from 'vue';
import type { Answer, HandFilter, PageRequest, Selection } from '#electron/contract';
import { call } from '../../shared/api';
import { notice } from '../../shared/notices';
import { useSettings } from '../../shared/settings';
import { handCount } from './hand-count';
import { usePagedList } from './paged-list';

export type PagedList = UnwrapNestedRefs<ReturnType<typeof usePagedList>>;

export const useLibrary = defineStore('library', () => {
  const settings = useSettings();
  const filter = ref<HandFilter>({});
  const order = ref<PageRequest['order']>('date');
  const descending = ref(true);
  const query = computed(() => ({ filter: filter.value, order: order.value, descending: descending.value }));
  const list = reactive(usePagedList(query));
  const bin = reactive(usePagedList(ref({ filter: { binned: true }, order: 'date', descending: true })));
  const choices = shallowRef<Answer<'hands.choices'>>({ sources: [], tags: [], binned: 0 });
  const isFiltered = computed(() => Object.values(filter.value).some((value) => value !== undefined));

  async function refreshChoices(): Promise<void> {
    const { tags, sources } = (choices.value = await call('hands.choices', null));
    // A choice that is no longer offered would go on filtering unseen.
    const { tag, source } = filter.value;
    if (tag && !tags.includes(tag)) filter.value.tag = tags.find((each) => each.toLowerCase() === tag.toLowerCase());
    if (source && !sources.includes(source)) filter.value.source = undefined;
  }

  async function refresh(): Promise<void> {
    await Promise.all([list.reload(), refreshChoices(), bin.page && bin.reload()]);
  }

  async function remove(chosen: Selection): Promise<void> {
    const { hands, deletion } = await call('hands.delete', chosen);
    if (hands > 0) {
      const { en, de } = handCount(hands, settings.numberLocale);
      notice.value = {
        tone: 'info',
        message: { en: `${en} moved to the bin.`, de: `${de} in den Papierkorb verschoben.` },
        action: {
          label: { en: 'Undo', de: 'Rückgängig' },
          run: () => void call('hands.undo-delete', deletion).then(refresh),
        },
      };
    }
    await refresh();
  }

  async function putBack(chosen: Selection): Promise<void> {
    const hands = await call('hands.put-back', chosen);
    const { en, de } = handCount(hands, settings.numberLocale);
    if (hands > 0) notice.value = { tone: 'info', message: { en: `${en} put back.`, de: `${de} zurückgelegt.` } };
    await refresh();
  }

  const isEmptying = ref(false);
  async function emptyBin(): Promise<void> {
    isEmptying.value = true;
    try {
      await call('hands.empty-bin', null);
      notice.value = { tone: 'info', message: { en: 'The bin was emptied.', de: 'Der Papierkorb wurde geleert.' } };
    } finally {
      await refresh().finally(() => (isEmptying.value = false));
    }
  }

  watch(filter, () => list.tickAll(false), { deep: true });
  watch(query, list.restart, { deep: true });
  return { filter, order, descending, list, bin, choices, isFiltered, isEmptying, refresh, remove, putBack, emptyBin };
});
