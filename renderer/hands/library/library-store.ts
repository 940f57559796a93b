import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { HandFilter, HandPage, HandRow, PageRequest, Selection } from '#electron/contract';
import { counted } from '#engine/words/language';
import { call } from '../../shared/api';
import { notice } from '../../shared/notices';
import { toggled } from '../../shared/toggled';

export const useLibrary = defineStore('library', () => {
  const filter = ref<HandFilter>({});
  const order = ref<PageRequest['order']>('date');
  const descending = ref(true);
  /** Null until the first page has come. */
  const page = shallowRef<HandPage | null>(null);
  const choices = shallowRef({ sources: [] as string[], tags: [] as string[] });
  /** Everything that the filter matches is ticked, or nothing is, but for the hands in `except`. */
  const ticks = shallowRef({ all: false, except: [] as number[] });
  const selection = computed((): Selection => {
    const { all, except } = ticks.value;
    return all ? { filter: filter.value, except } : { ids: except };
  });
  const isTicked = (id: number): boolean => ticks.value.all !== ticks.value.except.includes(id);
  const tick = (id: number): void => void (ticks.value = { ...ticks.value, except: toggled(ticks.value.except, id) });
  const tickAll = (all: boolean): void => void (ticks.value = { all, except: [] });
  const isFiltered = computed(() => Object.values(filter.value).some((value) => value !== undefined));
  let latestRequest = 0;

  async function fetchPage(after: PageRequest['after'], earlier: HandRow[]): Promise<void> {
    const request = ++latestRequest;
    const next = await call('hands.list', {
      filter: filter.value,
      order: order.value,
      descending: descending.value,
      after,
    });
    if (request === latestRequest) page.value = { ...next, rows: [...earlier, ...next.rows] };
  }

  async function refresh(): Promise<void> {
    tickAll(false);
    if (page.value) page.value = { ...page.value, next: null };
    [choices.value] = await Promise.all([call('hands.choices', null), fetchPage(null, [])]);
  }

  async function loadMore(): Promise<void> {
    const { next, rows = [] } = page.value ?? {};
    if (!next || !page.value) return;
    page.value = { ...page.value, next: null };
    await fetchPage(next, rows);
  }

  async function star({ id, starred }: HandRow): Promise<void> {
    const annotation = await call('hands.annotate', { id, change: { starred: !starred } });
    if (page.value)
      page.value = {
        ...page.value,
        rows: page.value.rows.map((row) => (row.id === id ? { ...row, ...annotation } : row)),
      };
  }

  async function remove(chosen: Selection): Promise<void> {
    const count = await call('hands.delete', chosen);
    notice.value = {
      tone: 'info',
      message: {
        en: `${counted(count, 'hand', 'hands')} deleted.`,
        de: `${counted(count, 'Hand', 'Hände')} gelöscht.`,
      },
      action: {
        label: { en: 'Undo', de: 'Rückgängig' },
        run: () => void call('hands.undo-delete', null).then(refresh),
      },
    };
    await refresh();
  }

  watch([filter, order, descending], refresh, { deep: true });
  return {
    filter,
    order,
    descending,
    page,
    choices,
    ticks,
    selection,
    isFiltered,
    isTicked,
    tick,
    tickAll,
    refresh,
    loadMore,
    star,
    remove,
  };
});
