import { computed, type Ref, shallowRef } from 'vue';
import type { HandPage, HandRow, PageRequest, Selection } from '#electron/contract';
import { call } from '../../shared/api';
import { toggled } from '../../shared/toggled';

/** Where a list was left: its topmost row, how far that is scrolled out of sight, and the row that had the focus. */
interface ListPosition {
  top: { id: number; index: number; offset: number } | null;
  focused: number | null;
}

/** The loaded rows of a list of hands, with their ticks. It lives in a store, and so outlasts its screen. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the inferred type is the store's contract.
export function usePagedList(query: Readonly<Ref<Omit<PageRequest, 'after'>>>) {
  /** Null until the first page has come. */
  const page = shallowRef<HandPage | null>(null);
  /** Null while the hands are being counted. */
  const total = shallowRef<number | null>(null);
  const place = shallowRef<ListPosition>({ top: null, focused: null });
  /** Everything that the filter matches is ticked, or nothing is, but for the hands in `except`. */
  const ticks = shallowRef({ all: false, except: [] as number[] });
  const loadedIds = computed(() => new Set(page.value?.rows.map(({ id }) => id)));
  const loadedExceptions = computed(() => ticks.value.except.filter((id) => loadedIds.value.has(id)));
  const selection = computed((): Selection => {
    const { all, except } = ticks.value;
    return all ? { filter: query.value.filter, except } : { ids: loadedExceptions.value };
  });
  const tickedCount = computed(() => {
    const exceptions = loadedExceptions.value.length;
    if (!ticks.value.all) return exceptions;
    return total.value === null ? null : total.value - exceptions;
  });
  const isTicked = (id: number): boolean => ticks.value.all !== ticks.value.except.includes(id);
  const tick = (id: number): void => void (ticks.value = { ...ticks.value, except: toggled(ticks.value.except, id) });
  const tickAll = (all: boolean): void => void (ticks.value = { all, except: [] });
  const keepPlace = (change: Partial<ListPosition>): void => void (place.value = { ...place.value, ...change });
  let latestRequest = 0;

  /** Loads at least `wanted` rows. The old ones stay on show until then. */
  async function load(wanted: number): Promise<void> {
    const request = ++latestRequest;
    if (page.value) page.value = { ...page.value, next: null };
    const loaded: HandPage = { rows: [], next: null };
    do {
      const { rows, next }: HandPage = await call('hands.list', { ...query.value, after: loaded.next });
      if (request !== latestRequest) return;
      loaded.rows.push(...rows);
      loaded.next = next;
    } while (loaded.next && loaded.rows.length < wanted);
    page.value = loaded;
    const count = loaded.next ? (await call('hands.count', { filter: query.value.filter })).hands : loaded.rows.length;
    if (request === latestRequest) total.value = count;
  }

  /** Brings the rows up to date, and keeps the place and the ticks. */
  const reload = (): Promise<void> => load(page.value?.rows.length ?? 0);

  function restart(): Promise<void> {
    total.value = null;
    place.value = { top: null, focused: null };
    return load(0);
  }

  async function loadMore(): Promise<void> {
    if (!page.value?.next) return;
    const [request, after] = [latestRequest, page.value.next];
    page.value = { ...page.value, next: null };
    const { rows, next } = await call('hands.list', { ...query.value, after });
    if (request === latestRequest) page.value = { rows: [...page.value.rows, ...rows], next };
  }

  async function star({ id, starred }: HandRow): Promise<void> {
    const annotation = await call('hands.annotate', { id, change: { starred: !starred } });
    const rows = page.value?.rows.map((row) => (row.id === id ? { ...row, ...annotation } : row)) ?? [];
    page.value = page.value && { ...page.value, rows };
  }

  return {
    page,
    total,
    place,
    selection,
    tickedCount,
    isTicked,
    tick,
    tickAll,
    keepPlace,
    reload,
    restart,
    loadMore,
    star,
  };
}
