import { onBeforeUnmount, onMounted, watch } from 'vue';

const DOUBLE_PRESS_MS = 600;

/** Enter hands in an answer and also moves on. A double press or a held key counts once, or the verdict would flash by. */
export function useSingleEnter(verdict: () => unknown): void {
  /** Null once anything else has been pressed. */
  let enteredAt: number | null = null;

  function onPress(event: KeyboardEvent | PointerEvent): void {
    if (!('key' in event) || event.key !== 'Enter') {
      enteredAt = null;
    } else if (event.repeat || (enteredAt !== null && performance.now() - enteredAt < DOUBLE_PRESS_MS)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      enteredAt = performance.now();
    }
  }
  // A verdict that is slow to come gets its full time on the screen.
  watch(verdict, () => (enteredAt &&= performance.now()));

  const presses = ['keydown', 'pointerdown'] as const;
  onMounted(() => presses.forEach((type) => window.addEventListener(type, onPress, true)));
  onBeforeUnmount(() => presses.forEach((type) => window.removeEventListener(type, onPress, true)));
}
