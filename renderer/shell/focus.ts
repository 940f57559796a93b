import { onBeforeUnmount, onMounted, type Ref, watch } from 'vue';
import { useRoute } from 'vue-router';

/**
 * When the focused control goes away, the focus moves to the `data-focus-home` that was around it, or else to the
 * screen. It also follows a link in the header to the new screen.
 */
export function useFocusKeeper(screen: Readonly<Ref<HTMLElement | null>>): void {
  const route = useRoute();
  let home: HTMLElement | null = null;

  function remember({ target }: FocusEvent): void {
    home = target instanceof Element ? target.closest('[data-focus-home]') : null;
  }
  const observer = new MutationObserver(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled'))
      (home?.isConnected ? home : screen.value)?.focus({ preventScroll: true });
  });

  watch(
    () => route.path,
    () => document.activeElement?.closest('header') && screen.value?.focus(),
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
