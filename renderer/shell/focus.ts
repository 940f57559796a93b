import { onBeforeUnmount, onMounted, type Ref, watch } from 'vue';
import { useRoute } from 'vue-router';

/**
 * When the focused control goes away, the focus moves to the `data-focus-home` that was around it, or else to the
 * start of the screen: its `data-focus-start` or its heading. It also follows a link in the header to the new screen.
 */
export function useFocusKeeper(screen: Readonly<Ref<HTMLElement | null>>): void {
  const route = useRoute();
  let home: HTMLElement | null = null;
  /** The screen itself holds the focus until it has loaded. */
  let awaitsStart = false;

  function remember({ target }: FocusEvent): void {
    home = target instanceof Element ? target.closest('[data-focus-home]') : null;
    awaitsStart = false;
  }

  function focusStart(): void {
    const start = screen.value?.querySelector<HTMLElement>('[data-focus-start]') ?? screen.value?.querySelector('h1');
    if (start && !start.hasAttribute('tabindex')) start.tabIndex = -1;
    (start ?? screen.value)?.focus({ preventScroll: true });
    awaitsStart = !start;
  }

  const observer = new MutationObserver(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches(':disabled') && !awaitsStart) return;
    if (home?.isConnected) home.focus({ preventScroll: true });
    else focusStart();
  });

  watch(
    () => route.path,
    () => document.activeElement?.closest('header') && focusStart(),
    { flush: 'post' },
  );
  onMounted(() => {
    document.addEventListener('focusin', remember);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  });
  onBeforeUnmount(() => {
    document.removeEventListener('focusin', remember);
    observer.disconnect();
  });
}
